<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="madder" tilewidth="64" tileheight="64" tilecount="198" columns="18">
 <image source="../../base/tiled/madder.png" width="1152" height="704"/>
 <tile id="0" type="tile">
  <properties>
   <property name="tile" value="floor"/>
  </properties>
 </tile>
 <tile id="1" type="tile">
  <properties>
   <property name="tile" value="grate"/>
  </properties>
 </tile>
 <tile id="2" type="tile">
  <properties>
   <property name="tile" value="wall"/>
  </properties>
 </tile>
 <tile id="3" type="tile">
  <properties>
   <property name="tile" value="lamp_wall"/>
  </properties>
 </tile>
 <tile id="4" type="tile">
  <properties>
   <property name="tile" value="machine"/>
  </properties>
 </tile>
 <tile id="5" type="tile">
  <properties>
   <property name="tile" value="low_step"/>
  </properties>
 </tile>
 <tile id="6" type="tile">
  <properties>
   <property name="tile" value="high_step"/>
  </properties>
 </tile>
 <tile id="7" type="tile">
  <properties>
   <property name="tile" value="deck"/>
  </properties>
 </tile>
 <tile id="8" type="tile">
  <properties>
   <property name="tile" value="pool"/>
  </properties>
 </tile>
 <tile id="9" type="tile">
  <properties>
   <property name="tile" value="acid_pool"/>
  </properties>
 </tile>
 <tile id="10" type="tile">
  <properties>
   <property name="tile" value="slag_channel"/>
  </properties>
 </tile>
 <tile id="11" type="tile">
  <properties>
   <property name="tile" value="campfire"/>
  </properties>
 </tile>
 <tile id="18" type="tile">
  <properties>
   <property name="tile" value="ground"/>
  </properties>
 </tile>
 <tile id="19" type="tile">
  <properties>
   <property name="tile" value="rock"/>
  </properties>
 </tile>
 <tile id="20" type="tile">
  <properties>
   <property name="tile" value="pond"/>
  </properties>
 </tile>
 <tile id="21" type="tile">
  <properties>
   <property name="tile" value="snowy_rock"/>
  </properties>
 </tile>
 <tile id="22" type="tile">
  <properties>
   <property name="tile" value="thaw"/>
  </properties>
 </tile>
 <tile id="23" type="tile">
  <properties>
   <property name="tile" value="sandstone"/>
  </properties>
 </tile>
 <tile id="24" type="tile">
  <properties>
   <property name="tile" value="salt_pool"/>
  </properties>
 </tile>
 <tile id="25" type="tile">
  <properties>
   <property name="tile" value="basalt"/>
  </properties>
 </tile>
 <tile id="26" type="tile">
  <properties>
   <property name="tile" value="lava_pool"/>
  </properties>
 </tile>
 <tile id="27" type="tile">
  <properties>
   <property name="tile" value="mossy_rock"/>
  </properties>
 </tile>
 <tile id="28" type="tile">
  <properties>
   <property name="tile" value="bog"/>
  </properties>
 </tile>
 <tile id="36" type="tile">
  <properties>
   <property name="tile" value="dry_slabs"/>
  </properties>
 </tile>
 <tile id="37" type="tile">
  <properties>
   <property name="tile" value="dry_grate"/>
  </properties>
 </tile>
 <tile id="38" type="tile">
  <properties>
   <property name="tile" value="dry_road"/>
  </properties>
 </tile>
 <tile id="39" type="tile">
  <properties>
   <property name="tile" value="dry_road_line"/>
  </properties>
 </tile>
 <tile id="40" type="tile">
  <properties>
   <property name="tile" value="dry_burrow"/>
  </properties>
 </tile>
 <tile id="41" type="tile">
  <properties>
   <property name="tile" value="dry_fire"/>
  </properties>
 </tile>
 <tile id="42" type="tile">
  <properties>
   <property name="tile" value="dry_wall"/>
  </properties>
 </tile>
 <tile id="43" type="tile">
  <properties>
   <property name="tile" value="dry_lamp_wall"/>
  </properties>
 </tile>
 <tile id="44" type="tile">
  <properties>
   <property name="tile" value="dry_rust_wall"/>
  </properties>
 </tile>
 <tile id="45" type="tile">
  <properties>
   <property name="tile" value="dry_scrap"/>
  </properties>
 </tile>
 <tile id="46" type="tile">
  <properties>
   <property name="tile" value="dry_tank"/>
  </properties>
 </tile>
 <tile id="47" type="tile">
  <properties>
   <property name="tile" value="dry_pump"/>
  </properties>
 </tile>
 <tile id="48" type="tile">
  <properties>
   <property name="tile" value="dry_low_step"/>
  </properties>
 </tile>
 <tile id="49" type="tile">
  <properties>
   <property name="tile" value="dry_high_step"/>
  </properties>
 </tile>
 <tile id="50" type="tile">
  <properties>
   <property name="tile" value="dry_deck"/>
  </properties>
 </tile>
 <tile id="51" type="tile">
  <properties>
   <property name="tile" value="dry_ledge"/>
  </properties>
 </tile>
 <tile id="52" type="tile">
  <properties>
   <property name="tile" value="dry_basin"/>
  </properties>
 </tile>
 <tile id="54" type="tile">
  <properties>
   <property name="tile" value="works_slabs"/>
  </properties>
 </tile>
 <tile id="55" type="tile">
  <properties>
   <property name="tile" value="works_grate"/>
  </properties>
 </tile>
 <tile id="56" type="tile">
  <properties>
   <property name="tile" value="works_plates"/>
  </properties>
 </tile>
 <tile id="57" type="tile">
  <properties>
   <property name="tile" value="works_boards"/>
  </properties>
 </tile>
 <tile id="58" type="tile">
  <properties>
   <property name="tile" value="works_wall"/>
  </properties>
 </tile>
 <tile id="59" type="tile">
  <properties>
   <property name="tile" value="works_lamp_wall"/>
  </properties>
 </tile>
 <tile id="60" type="tile">
  <properties>
   <property name="tile" value="works_green_lamp_wall"/>
  </properties>
 </tile>
 <tile id="61" type="tile">
  <properties>
   <property name="tile" value="works_pipes"/>
  </properties>
 </tile>
 <tile id="62" type="tile">
  <properties>
   <property name="tile" value="works_scrap"/>
  </properties>
 </tile>
 <tile id="63" type="tile">
  <properties>
   <property name="tile" value="works_tank"/>
  </properties>
 </tile>
 <tile id="64" type="tile">
  <properties>
   <property name="tile" value="works_vat"/>
  </properties>
 </tile>
 <tile id="65" type="tile">
  <properties>
   <property name="tile" value="works_pump"/>
  </properties>
 </tile>
 <tile id="66" type="tile">
  <properties>
   <property name="tile" value="works_low_step"/>
  </properties>
 </tile>
 <tile id="67" type="tile">
  <properties>
   <property name="tile" value="works_high_step"/>
  </properties>
 </tile>
 <tile id="68" type="tile">
  <properties>
   <property name="tile" value="works_deck"/>
  </properties>
 </tile>
 <tile id="69" type="tile">
  <properties>
   <property name="tile" value="works_flood"/>
  </properties>
 </tile>
 <tile id="70" type="tile">
  <properties>
   <property name="tile" value="works_acid"/>
  </properties>
 </tile>
 <tile id="71" type="tile">
  <properties>
   <property name="tile" value="works_acid_pond"/>
  </properties>
 </tile>
 <tile id="72" type="tile">
  <properties>
   <property name="tile" value="cinder_slabs"/>
  </properties>
 </tile>
 <tile id="73" type="tile">
  <properties>
   <property name="tile" value="cinder_grate"/>
  </properties>
 </tile>
 <tile id="74" type="tile">
  <properties>
   <property name="tile" value="cinder_tiles"/>
  </properties>
 </tile>
 <tile id="75" type="tile">
  <properties>
   <property name="tile" value="cinder_plates"/>
  </properties>
 </tile>
 <tile id="76" type="tile">
  <properties>
   <property name="tile" value="cinder_seal"/>
  </properties>
 </tile>
 <tile id="77" type="tile">
  <properties>
   <property name="tile" value="cinder_brazier"/>
  </properties>
 </tile>
 <tile id="78" type="tile">
  <properties>
   <property name="tile" value="cinder_wall"/>
  </properties>
 </tile>
 <tile id="79" type="tile">
  <properties>
   <property name="tile" value="cinder_lamp_wall"/>
  </properties>
 </tile>
 <tile id="80" type="tile">
  <properties>
   <property name="tile" value="cinder_crucible"/>
  </properties>
 </tile>
 <tile id="81" type="tile">
  <properties>
   <property name="tile" value="cinder_hammer"/>
  </properties>
 </tile>
 <tile id="82" type="tile">
  <properties>
   <property name="tile" value="cinder_gun"/>
  </properties>
 </tile>
 <tile id="83" type="tile">
  <properties>
   <property name="tile" value="cinder_low_step"/>
  </properties>
 </tile>
 <tile id="84" type="tile">
  <properties>
   <property name="tile" value="cinder_high_step"/>
  </properties>
 </tile>
 <tile id="85" type="tile">
  <properties>
   <property name="tile" value="cinder_deck"/>
  </properties>
 </tile>
 <tile id="86" type="tile">
  <properties>
   <property name="tile" value="cinder_channel"/>
  </properties>
 </tile>
 <tile id="90" type="start"/>
 <tile id="91" type="area">
  <properties>
   <property name="area" value="door"/>
  </properties>
 </tile>
 <tile id="92" type="area">
  <properties>
   <property name="area" value="blue_door"/>
  </properties>
 </tile>
 <tile id="93" type="area">
  <properties>
   <property name="area" value="red_door"/>
  </properties>
 </tile>
 <tile id="94" type="area">
  <properties>
   <property name="area" value="lift"/>
  </properties>
 </tile>
 <tile id="96" type="area">
  <properties>
   <property name="area" value="way_out"/>
  </properties>
 </tile>
 <tile id="97" type="area">
  <properties>
   <property name="area" value="vent"/>
  </properties>
 </tile>
 <tile id="98" type="area">
  <properties>
   <property name="area" value="secret"/>
  </properties>
 </tile>
 <tile id="99" type="creature">
  <properties>
   <property name="creature" value="barrel"/>
  </properties>
 </tile>
 <tile id="100" type="creature">
  <properties>
   <property name="creature" value="crate"/>
  </properties>
 </tile>
 <tile id="101" type="creature">
  <properties>
   <property name="creature" value="gun_crate"/>
  </properties>
 </tile>
 <tile id="108" type="creature">
  <properties>
   <property name="creature" value="husk"/>
  </properties>
 </tile>
 <tile id="109" type="creature">
  <properties>
   <property name="creature" value="zombie"/>
  </properties>
 </tile>
 <tile id="110" type="creature">
  <properties>
   <property name="creature" value="moss_zombie"/>
  </properties>
 </tile>
 <tile id="111" type="creature">
  <properties>
   <property name="creature" value="bloated_zombie"/>
  </properties>
 </tile>
 <tile id="112" type="creature">
  <properties>
   <property name="creature" value="shambler"/>
  </properties>
 </tile>
 <tile id="113" type="creature">
  <properties>
   <property name="creature" value="skink"/>
  </properties>
 </tile>
 <tile id="114" type="creature">
  <properties>
   <property name="creature" value="lizard"/>
  </properties>
 </tile>
 <tile id="115" type="creature">
  <properties>
   <property name="creature" value="ember_lizard"/>
  </properties>
 </tile>
 <tile id="116" type="creature">
  <properties>
   <property name="creature" value="spiderling"/>
  </properties>
 </tile>
 <tile id="117" type="creature">
  <properties>
   <property name="creature" value="spider"/>
  </properties>
 </tile>
 <tile id="118" type="creature">
  <properties>
   <property name="creature" value="ghost_spider"/>
  </properties>
 </tile>
 <tile id="119" type="creature">
  <properties>
   <property name="creature" value="skitterer"/>
  </properties>
 </tile>
 <tile id="120" type="creature">
  <properties>
   <property name="creature" value="spitter"/>
  </properties>
 </tile>
 <tile id="121" type="creature">
  <properties>
   <property name="creature" value="splitter"/>
  </properties>
 </tile>
 <tile id="122" type="creature">
  <properties>
   <property name="creature" value="alien"/>
  </properties>
 </tile>
 <tile id="123" type="creature">
  <properties>
   <property name="creature" value="drone"/>
  </properties>
 </tile>
 <tile id="124" type="creature">
  <properties>
   <property name="creature" value="charger"/>
  </properties>
 </tile>
 <tile id="125" type="creature">
  <properties>
   <property name="creature" value="hulk"/>
  </properties>
 </tile>
 <tile id="126" type="creature">
  <properties>
   <property name="creature" value="grunt"/>
  </properties>
 </tile>
 <tile id="127" type="creature">
  <properties>
   <property name="creature" value="trooper"/>
  </properties>
 </tile>
 <tile id="128" type="creature">
  <properties>
   <property name="creature" value="guard"/>
  </properties>
 </tile>
 <tile id="129" type="creature">
  <properties>
   <property name="creature" value="rifleman"/>
  </properties>
 </tile>
 <tile id="130" type="creature">
  <properties>
   <property name="creature" value="gunner"/>
  </properties>
 </tile>
 <tile id="131" type="creature">
  <properties>
   <property name="creature" value="marksman"/>
  </properties>
 </tile>
 <tile id="132" type="creature">
  <properties>
   <property name="creature" value="grenadier"/>
  </properties>
 </tile>
 <tile id="133" type="creature">
  <properties>
   <property name="creature" value="sergeant"/>
  </properties>
 </tile>
 <tile id="134" type="creature">
  <properties>
   <property name="creature" value="medic"/>
  </properties>
 </tile>
 <tile id="135" type="creature">
  <properties>
   <property name="creature" value="spider_den"/>
  </properties>
 </tile>
 <tile id="136" type="creature">
  <properties>
   <property name="creature" value="lizard_den"/>
  </properties>
 </tile>
 <tile id="137" type="creature">
  <properties>
   <property name="creature" value="alien_den"/>
  </properties>
 </tile>
 <tile id="138" type="creature">
  <properties>
   <property name="creature" value="spitter_den"/>
  </properties>
 </tile>
 <tile id="139" type="creature">
  <properties>
   <property name="creature" value="hive"/>
  </properties>
 </tile>
 <tile id="140" type="creature">
  <properties>
   <property name="creature" value="ravager"/>
  </properties>
 </tile>
 <tile id="141" type="creature">
  <properties>
   <property name="creature" value="giant"/>
  </properties>
 </tile>
 <tile id="142" type="creature">
  <properties>
   <property name="creature" value="gravecaller"/>
  </properties>
 </tile>
 <tile id="143" type="creature">
  <properties>
   <property name="creature" value="shock_queen"/>
  </properties>
 </tile>
 <tile id="144" type="item">
  <properties>
   <property name="item" value="blue_key"/>
  </properties>
 </tile>
 <tile id="145" type="item">
  <properties>
   <property name="item" value="red_key"/>
  </properties>
 </tile>
 <tile id="146" type="item">
  <properties>
   <property name="item" value="medikit"/>
  </properties>
 </tile>
 <tile id="147" type="item">
  <properties>
   <property name="item" value="stimpack"/>
  </properties>
 </tile>
 <tile id="148" type="item">
  <properties>
   <property name="item" value="vitality"/>
  </properties>
 </tile>
 <tile id="149" type="item">
  <properties>
   <property name="item" value="field_kit"/>
  </properties>
 </tile>
 <tile id="150" type="item">
  <properties>
   <property name="item" value="armour_shard"/>
  </properties>
 </tile>
 <tile id="151" type="item">
  <properties>
   <property name="item" value="light_armour"/>
  </properties>
 </tile>
 <tile id="152" type="item">
  <properties>
   <property name="item" value="heavy_armour"/>
  </properties>
 </tile>
 <tile id="153" type="item">
  <properties>
   <property name="item" value="bullet_box"/>
  </properties>
 </tile>
 <tile id="154" type="item">
  <properties>
   <property name="item" value="shell_box"/>
  </properties>
 </tile>
 <tile id="155" type="item">
  <properties>
   <property name="item" value="fuel_can"/>
  </properties>
 </tile>
 <tile id="156" type="item">
  <properties>
   <property name="item" value="grenades"/>
  </properties>
 </tile>
 <tile id="162" type="item">
  <properties>
   <property name="item" value="shield"/>
  </properties>
 </tile>
 <tile id="163" type="item">
  <properties>
   <property name="item" value="speed"/>
  </properties>
 </tile>
 <tile id="164" type="item">
  <properties>
   <property name="item" value="rage"/>
  </properties>
 </tile>
 <tile id="165" type="item">
  <properties>
   <property name="item" value="overdrive"/>
  </properties>
 </tile>
 <tile id="166" type="item">
  <properties>
   <property name="item" value="war_machine"/>
  </properties>
 </tile>
 <tile id="167" type="item">
  <properties>
   <property name="item" value="feral"/>
  </properties>
 </tile>
 <tile id="168" type="item">
  <properties>
   <property name="item" value="freeze"/>
  </properties>
 </tile>
 <tile id="169" type="item">
  <properties>
   <property name="item" value="paralysis"/>
  </properties>
 </tile>
 <tile id="170" type="item">
  <properties>
   <property name="item" value="stasis_charge"/>
  </properties>
 </tile>
 <tile id="171" type="item">
  <properties>
   <property name="item" value="terror"/>
  </properties>
 </tile>
 <tile id="172" type="item">
  <properties>
   <property name="item" value="fire_bullets"/>
  </properties>
 </tile>
 <tile id="173" type="item">
  <properties>
   <property name="item" value="chain_lightning"/>
  </properties>
 </tile>
 <tile id="174" type="item">
  <properties>
   <property name="item" value="plasma_burst"/>
  </properties>
 </tile>
 <tile id="175" type="item">
  <properties>
   <property name="item" value="nuke"/>
  </properties>
 </tile>
 <tile id="180" type="item">
  <properties>
   <property name="item" value="gun"/>
   <property name="weapon" value="pistol"/>
  </properties>
 </tile>
 <tile id="181" type="item">
  <properties>
   <property name="item" value="gun"/>
   <property name="weapon" value="submachine_gun"/>
  </properties>
 </tile>
 <tile id="182" type="item">
  <properties>
   <property name="item" value="gun"/>
   <property name="weapon" value="assault_rifle"/>
  </properties>
 </tile>
 <tile id="183" type="item">
  <properties>
   <property name="item" value="gun"/>
   <property name="weapon" value="minigun"/>
  </properties>
 </tile>
 <tile id="184" type="item">
  <properties>
   <property name="item" value="gun"/>
   <property name="weapon" value="shotgun"/>
  </properties>
 </tile>
 <tile id="185" type="item">
  <properties>
   <property name="item" value="gun"/>
   <property name="weapon" value="sawed_off_shotgun"/>
  </properties>
 </tile>
 <tile id="186" type="item">
  <properties>
   <property name="item" value="gun"/>
   <property name="weapon" value="auto_shotgun"/>
  </properties>
 </tile>
 <tile id="187" type="item">
  <properties>
   <property name="item" value="gun"/>
   <property name="weapon" value="flamethrower"/>
  </properties>
 </tile>
 <tile id="188" type="item">
  <properties>
   <property name="item" value="gun"/>
   <property name="weapon" value="blowtorch"/>
  </properties>
 </tile>
 <tile id="189" type="item">
  <properties>
   <property name="item" value="gun"/>
   <property name="weapon" value="plasma_rifle"/>
  </properties>
 </tile>
 <tile id="190" type="item">
  <properties>
   <property name="item" value="gun"/>
   <property name="weapon" value="plasma_shotgun"/>
  </properties>
 </tile>
 <tile id="191" type="item">
  <properties>
   <property name="item" value="gun"/>
   <property name="weapon" value="gauss_gun"/>
  </properties>
 </tile>
 <tile id="192" type="item">
  <properties>
   <property name="item" value="gun"/>
   <property name="weapon" value="ion_rifle"/>
  </properties>
 </tile>
 <tile id="193" type="item">
  <properties>
   <property name="item" value="gun"/>
   <property name="weapon" value="ion_cannon"/>
  </properties>
 </tile>
 <tile id="194" type="item">
  <properties>
   <property name="item" value="gun"/>
   <property name="weapon" value="rocket_launcher"/>
  </properties>
 </tile>
 <tile id="195" type="item">
  <properties>
   <property name="item" value="gun"/>
   <property name="weapon" value="homing_rockets"/>
  </properties>
 </tile>
 <tile id="196" type="item">
  <properties>
   <property name="item" value="gun"/>
   <property name="weapon" value="acid_gun"/>
  </properties>
 </tile>
 <tile id="197" type="item">
  <properties>
   <property name="item" value="gun"/>
   <property name="weapon" value="saw_thrower"/>
  </properties>
 </tile>
</tileset>
