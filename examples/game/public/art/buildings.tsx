<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="buildings" tilewidth="112" tileheight="128" tilecount="3" columns="3" objectalignment="bottom">
 <image source="buildings.png" width="336" height="128"/>
</tileset>
