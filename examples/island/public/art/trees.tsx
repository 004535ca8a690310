<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="trees" tilewidth="48" tileheight="56" tilecount="6" columns="6" objectalignment="bottom">
 <image source="trees.png" width="288" height="56"/>
</tileset>
