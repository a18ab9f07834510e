<?xml version="1.0" encoding="UTF-8"?>
<tileset name="pictures" tilewidth="12" tileheight="20" tilecount="1" columns="0" objectalignment="center">
 <tileoffset x="1" y="-2"/>
 <tile id="3"><image width="12" height="20" source="tall.png"/></tile>
</tileset>
