<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="camp" tilewidth="64" tileheight="64" tilecount="3" columns="3" objectalignment="bottom">
 <image source="camp.png" width="192" height="64"/>
 <tile id="0">
  <objectgroup draworder="index">
   <object id="1" x="8" y="32" width="48" height="32"/>
  </objectgroup>
 </tile>
 <tile id="1">
  <objectgroup draworder="index">
   <object id="1" x="8" y="32" width="48" height="32"/>
  </objectgroup>
 </tile>
 <tile id="2">
  <objectgroup draworder="index">
   <object id="1" x="8" y="32" width="48" height="32"/>
  </objectgroup>
 </tile>
</tileset>
