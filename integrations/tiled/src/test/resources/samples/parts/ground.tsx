<?xml version="1.0" encoding="UTF-8"?>
<tileset name="ground" tilewidth="16" tileheight="16" tilecount="3" columns="3" objectalignment="bottomleft" tilerendersize="grid" fillmode="preserve-aspect-fit">
 <tileoffset x="0" y="0"/>
 <image source="ground.png" width="48" height="16"/>
 <tile id="1" type="Slope">
  <objectgroup><object id="1" x="0" y="16"><polygon points="0,0 16,0 16,-16"/></object></objectgroup>
 </tile>
 <tile id="2" class="Ice"><properties><property name="grip" type="float" value="0.1"/></properties></tile>
</tileset>
