-- Mission 2, a fuel depot with next to no ammunition. The drums do the killing: first one row along
-- the road, then a yard of rows to lead the horde over, and last a horde that is itself full of fuel.
local parts = require "campaign.parts"
local dry = require "campaign.one_look"
require "campaign.one_parts"

local pack = parts.pack

--- Whatever burns here goes up like this. It reaches the next drum of a row, two cells away.
local fireball = blast {
  radius = 135, amount = 110, falloff = 0.7, push = 30,
  hurts = "bodies", type = "explosion", effect = "explosion",
}

-- Each drum stands on a hatch, which in time sends up another: the depot never runs dry.

projectile "drum_hoist" {
  speed = 0, seconds = 11, ghost = true,
  look = { shape = "hidden" },
  on = { finish = { spawn { creature = "fuel_drum" }, show { effect = "breaking_ground" } } },
}

creature "fuel_drum" {
  name = "Fuel Drum", body = "barrel", health = 40,
  on = { death = { fireball, fire { projectile = "drum_hoist" } } },
}

tile "drum_hatch" { look = { pattern = "plates", colour = "846c38" } }

-- The usual frail ones may drop a gun, so the depot has its own.

creature "depot_husk" {
  name = "Husk", body = "zombie",
  size = dice(44, 54), health = 16, speed = random(28, 36), bite = 1, reward = 3,
}

creature "depot_skink" {
  name = "Skink", body = "lizard",
  size = dice(42, 50), health = 18, speed = random(36, 44), bite = 1, reward = 3,
}

-- The tank farm's dead have been wading in fuel.

status "fuel_soaked" { look = { colour = "ffb020", tint = 0.55, aura = "drips" } }

creature "soaked_zombie" {
  name = "Soaked Zombie", body = "zombie",
  size = 62, health = 50, speed = 44, bite = 3, reward = 6,
  on = { start = { grant { status = "fuel_soaked" } }, death = { fireball } },
}

-- A tank's valve shrugs off most of a bullet. Once it breaks there are three seconds to get clear.

local TANK_BLAST = 240

projectile "tank_fuse" {
  speed = 0, seconds = 3, ghost = true,
  look = { shape = "warning", width = 2 * TANK_BLAST, colour = "ff3828" },
  on = {
    finish = {
      blast {
        radius = TANK_BLAST, amount = 200, falloff = 0.4, push = 90,
        hurts = "bodies", type = "explosion", effect = "nuke",
      },
    },
  },
}

status "valve_casing" { taken = { bullet = 0.5, explosion = 5 } }

creature "tank_valve" {
  name = "Tank Valve", body = "barrel", size = 80, health = 1500,
  look = { rig = "tank_valve" },
  drops = { drop { item = "medikit" } },
  on = {
    start = { grant { status = "valve_casing" } },
    death = { fire { projectile = "tank_fuse" }, show { effect = "siren" } },
  },
}

-- The three yards, each with its own burrows

local road, yard, farm = area "depot_road_burrow" {}, area "depot_yard_drain" {}, area "depot_farm_burrow" {}

local road_horde = parts.stream("depot_road_horde", { seconds = 2.5, most = 55, pack("depot_husk", 8, road) })

local first_comers = parts.stream("depot_first_comers", {
  seconds = 4, most = 16, pack("depot_husk", 8, yard),
})

local yard_horde = parts.stream("depot_yard_horde", {
  seconds = 2.2, most = 75,
  choose { pack("depot_husk", 12, yard, 3), pack("depot_skink", 9, yard, 2) },
})

local farm_horde = parts.stream("depot_farm_horde", {
  seconds = 2.4, most = 80,
  choose { pack("depot_husk", 8, farm, 2), pack("depot_skink", 6, farm, 1) },
  pack("soaked_zombie", 2, farm),
})

local yard_gate, farm_gate = parts.gate "depot_yard_gate", parts.gate "depot_farm_gate"
local last_gate = parts.gate "depot_last_gate"
local pump = parts.switch("depot_pump", "Start the pump", { show { effect = "siren" } })

local function opens(gate)
  return { finish = { operate { area = gate } } }
end

return parts.mission "flashpoint" {
  name = "Flashpoint",
  text = "The depot has no ammunition left. It has a great deal of fuel.",
  par = 145,
  look = dry.look "dry_evening", sounds = dry.sounds,
  rules = {
    only_player_kills_pay = false, -- or a chain would pay nothing
    drops = {
      choose { when = chance(1 / 30), drop { item = "armour_shard", weight = 2 }, drop { item = "medikit" } },
    },
  },
  objectives = {
    {
      kind = "clear", count = 80 * parts.odds // 1, text = "Shoot a drum when the horde is beside it",
      statuses = { road_horde }, on = opens(yard_gate),
    },
    { kind = "press", area = pump, text = "Start the pump on the loading dock", statuses = { first_comers } },
    {
      kind = "clear", count = 170 * parts.odds // 1, text = "Lead the horde over the drums",
      statuses = { yard_horde }, on = opens(farm_gate),
    },
    {
      kind = "destroy", creature = "tank_valve", text = "Blow the valves: the soaked ones explode",
      statuses = { farm_horde }, on = opens(last_gate),
    },
    { kind = "reach", area = "way_out", text = "Leave by the east gate", statuses = { farm_horde } },
  },
  map = [[
    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^........................^^^^
    ^^^^###*#####*###S####*#####*###......,,,,,,,,..Y.........^^
    ^^^^|vv,,,,,==CC====t===,,,,,vv|.MM...,OOO,,,,.....OOOO..^^^
    ^^^^|,,,,,,,============,,,,,,,|.MM...,OOO,,,,.....OOOO...^^
    ^^^^|,,,o,,,============,,,,o,,|......,OOO,,,,.o...OOOO...^^
    ^####,,,,,,,--,,,,,,,,--,,,,,,,|......,,,,,,,,.....OOOO....^
    ^#1?#,,,o,,,__,,,,,,,,__,,,,o,,|.i....,,,,,T,o.o...........^
    ^#$?x,,,,,,,,,,,MM,,,,,,,,,,,,,|....o.,,,,,,o,............^^
    ^####,,,,o,o,o,,MM,,o,o,o,o,o,,|......,,,,,,,,.o........Y.^^
    ^^^^|,,,,,,,,,,,,,,,,,,,,,,,,,,*.................,,,,,,,,.^^
    ^^^^|,,o,::::::::::::::::::::::B:::::............,OOO,,,,.^^
    ^^^^|,,,,:;:;:;:;:;:;:;:;:;:;::B:::::.......WW...,OOO,,,,.^^
    ^^^^|,,o,::::::::::::::::::::::B:::::......WWWW..,OOO,,,,.^^
    ^^^^|,,,,o,o,o,o,o,o,o,,:::,,,,*............WWW..,,,,,,,,.^^
    ^^^^|x,,,,,,,,,,,,,,,,,,:::,o,,|.................,,,,,T,,.^^
    ^^^^|x,,,,OO,I,,OO,,,,,,:::,,,,|....o.o.o......i.,,,,,,o,.^^
    ^^^^|,,,,,OO,,,,OO,,,,o,:::,o,,|.................,,,,,o,,.^^
    ^^^^|,,,,,,,,,,,,,,,,,,,:::,,,x|.........................^^^
    ^^^^|v,,o,o,o,o,o,o,o,,,:::o,,,|.....,,,,,,,,..o.o.o.o...^^^
    ^^^^|v,,,,,,,,,,,,,,,,,,:::,,,,|.....,OOO,,,,............^^^
    ^^^^|||||||||||||||||||*AAA*||||.....,OOO,,,,...........Y^^^
    ^^^^^..^^^....&&...............|.....,OOO,,,,.............^^
    ^^^...........&.....h..ohh.o.V.|.....,,,,,,,,.............^^
    ^^...................h.h..h.h..|.....,,,,,T,o.........||||||
    ^..........o.o.o.o.o.o.o.o.o...|.....,,,,,,o,.........*,,,,|
    ^:::::::::::::j:jj:j:jj:j:j:jj:|..Y..,,,,,,,,..:::::::G::XX|
    ^:;:@:;:;:;:;:;j;j;j;j;j;j;j;j:|...............:;:;:;:G:;XX|
    ^:::::::::::::j:jj::jj:j:jj:jj:|......o.o.o.o..:::::::G::XX|
    ^^.......#*,,##*#.o.o.o.o.o....|......................*,,,,|
    ^........#,,,,,,#..............|.&&............&&c&&&^||||||
    ^........#,,,,I,#......&&....V.|.&&&........Y..&&??&&^^^^^^^
    ^^^^^....#x,,,,x#.....&&&^..V^^|...............&&2?&&^^^^^^^
    ^^^^^....########^.......^^^^^^|^^^^^^^^^^....^^^^^^^^^^^^^^
    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  ]],
  legend = dry.legend {
    ["@"] = { tile = "dry_road", start = true }, X = { tile = "dry_road", area = "way_out" },
    A = { tile = "dry_road", area = yard_gate }, B = { tile = "dry_road", area = farm_gate },
    G = { tile = "dry_road", area = last_gate }, S = { tile = "dry_wall", area = pump },
    V = { tile = "dry_burrow", area = road }, v = { tile = "dry_grate", area = yard },
    Y = { tile = "dry_burrow", area = farm },

    o = { tile = "drum_hatch", creature = "fuel_drum" }, T = { tile = "drum_hatch", creature = "tank_valve" },
    h = { creature = "depot_husk", awake = true },
    j = { tile = "dry_road", creature = "depot_husk", awake = true },
    x = { tile = "dry_slabs", creature = "crate" }, C = { tile = "dry_deck", creature = "crate" },
    I = { tile = "dry_slabs", item = "stimpack" }, t = { tile = "dry_deck", item = "medikit" },

    -- Crates hide the quartermaster's store, and a hollow in the scrap by the east gate.
    ["?"] = { tile = "dry_slabs", area = "secret" },
    ["1"] = { tile = "dry_slabs", area = "secret", item = "gun", weapon = "rocket_launcher" },
    ["$"] = { tile = "dry_slabs", area = "secret", item = "grenades" },
    ["2"] = { tile = "dry_slabs", area = "secret", item = "heavy_armour" },
  },
}
