<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="props" tilewidth="24" tileheight="24" tilecount="6" columns="6" objectalignment="bottom">
 <image source="props.png" width="144" height="24"/>
</tileset>
