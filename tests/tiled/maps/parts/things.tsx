<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="things" tilewidth="16" tileheight="16" tilecount="4" columns="4">
 <image source="tiles.png" width="64" height="16"/>
 <tile id="0" type="creature"><properties><property name="creature" value="rat"/></properties></tile>
 <tile id="1" type="item"><properties><property name="item" value="gun"/><property name="weapon" value="sling"/></properties></tile>
 <tile id="2" type="start"/>
 <tile id="3" type="area"><properties><property name="area" value="door"/></properties></tile>
</tileset>
