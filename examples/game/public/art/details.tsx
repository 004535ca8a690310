<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="details" tilewidth="16" tileheight="16" tilecount="22" columns="16">
 <image source="details.png" width="256" height="32"/>
</tileset>
