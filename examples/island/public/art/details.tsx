<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="details" tilewidth="16" tileheight="16" tilecount="9" columns="9">
 <image source="details.png" width="144" height="16"/>
</tileset>
