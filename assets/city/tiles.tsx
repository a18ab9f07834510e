<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="city" tilewidth="8" tileheight="8" tilecount="512" columns="32">
 <image source="tiles.png" width="256" height="128"/>
</tileset>
