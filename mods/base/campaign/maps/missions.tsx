<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="missions" tilewidth="64" tileheight="64" tilecount="16" columns="8">
 <image source="missions.png" width="512" height="128"/>
 <tile id="0" type="creature">
  <properties>
   <property name="creature" value="boiler_den"/>
  </properties>
 </tile>
 <tile id="1" type="creature">
  <properties>
   <property name="creature" value="filter_bed_den"/>
  </properties>
 </tile>
 <tile id="2" type="creature">
  <properties>
   <property name="creature" value="forecourt_den"/>
  </properties>
 </tile>
 <tile id="3" type="creature">
  <properties>
   <property name="creature" value="pump_hall_den"/>
  </properties>
 </tile>
 <tile id="4" type="creature">
  <properties>
   <property name="creature" value="well_den"/>
  </properties>
 </tile>
 <tile id="5" type="tile">
  <properties>
   <property name="tile" value="foundry_magnet"/>
  </properties>
 </tile>
 <tile id="6" type="creature">
  <properties>
   <property name="creature" value="foundry_breaker"/>
  </properties>
 </tile>
 <tile id="7" type="creature">
  <properties>
   <property name="creature" value="foundry_crate"/>
  </properties>
 </tile>
 <tile id="8" type="creature">
  <properties>
   <property name="creature" value="foundry_foreman"/>
  </properties>
 </tile>
 <tile id="9" type="creature">
  <properties>
   <property name="creature" value="foundry_hand"/>
  </properties>
 </tile>
 <tile id="10" type="creature">
  <properties>
   <property name="creature" value="foundry_warden"/>
  </properties>
 </tile>
 <tile id="11" type="creature">
  <properties>
   <property name="creature" value="foundry_welder"/>
  </properties>
 </tile>
</tileset>
