-- Mission 17: a snowfield between two armies, who would sooner fight each other than you.
--
-- The horde marches east and the legion west. Each is a shield against the other, until one loses
-- its leader: that army breaks, and the other has only you left to fight.
local heavy = require "heavy_attacks"
local cast = require "campaign.three_cast"
local cinder = require "campaign.three_look"
local parts = require "campaign.parts"
local pack = parts.pack

tile "war_tent" { wall = true, look = { pattern = "heap", rigs = { "legion_tent" } } }
tile "war_sandbags" { wall = true, look = { pattern = "heap", rigs = { "sandbags" } } }
area "war_barrow" {}
area "war_command" {}

-- A marcher fights whatever it meets on its way to the other camp, and after that hunts as usual.
status "marching_east" { seconds = 22, journey = { area = "barracks", fights = true } }
status "marching_west" { seconds = 22, journey = { area = "vent", fights = true } }

creature "war_thrall" {
  name = "Thrall", body = "zombie",
  size = dice(44, 58), health = 40, speed = random(62, 88), bite = 5, reward = 2,
  tint = { red = 0.8, green = 0.9 },
  drops = cast.spoils(1 / 14),
  on = { start = { grant { when = chance(0.6), status = "marching_east" } } },
}

local function platoon(count)
  return {
    pack("conscript", count, "barracks"),
    grant {
      to = { who = "creatures", where = all(is(it, "trooper"), above(it.x, 2000), below(it.max_health, 100)) },
      status = "marching_west",
    },
  }
end

creature "war_den" {
  name = "War Den", body = "den",
  health = 850, reward = 40,
  spawner = { creature = "skink", first = 1, interval = 2.5, limit = 60 },
  drops = { drop { item = "medikit" }, drop { item = "shell_box" } },
}

creature "war_captain" {
  name = "Captain", body = "trooper",
  size = 62, health = 600, speed = 40, bite = 4, reward = 40,
  steering = "hold", hold = 60, look = { rig = "sergeant" },
  ranged = {
    weapon = "shotgun", projectile = "trooper_pellet", sound = "trooper_fire",
    interval = 1.8, min_range = 0, max_range = 280, aimed = true,
  },
  drops = { drop { item = "light_armour" }, drop { item = "bullet_box" } },
}

-- The leaders

status "routed" { name = "Routed", seconds = 15, stats = { flees = 1, disarmed = 1 }, look = { aura = "none" } }

--- For a leader's `on.death`: its army runs, and the other scents victory.
local function rout(beaten, victor)
  return {
    grant { to = { who = "world", faction = beaten }, status = "routed" },
    grant { to = { who = "world", faction = victor }, status = "rage", seconds = 15 },
    show { effect = "siren" },
  }
end

creature "winter_king" {
  name = "The Winter King", body = "zombie",
  size = 112, health = 6000, speed = 62, bite = 14, reward = 120,
  tint = { red = 0.65, green = 0.85 }, look = { rig = "giant", strip = "long", health_bar = true },
  drops = { drop { item = "freeze" } },
  on = {
    start = heavy.slam("frost_pound", {
      name = "The Winter King's fists",
      range = 130, seconds = 1.8, radius = 160, damage = 35, rest = 4, type = "crush", effect = "quake",
    }),
    death = rout("horde", "legion"),
  },
}

creature "field_marshal" {
  name = "The Field Marshal", body = "trooper",
  size = 84, health = 4200, speed = 44, bite = 8, reward = 120,
  steering = "charge", look = { rig = "gunner", health_bar = true },
  ranged = {
    weapon = "submachine_gun", projectile = "trooper_shot", sound = "trooper_fire",
    interval = 0.2, min_range = 0, max_range = 420, aimed = true, spread = 0.25,
  },
  drops = { drop { item = "war_machine" } },
  on = { death = rout("legion", "horde") },
}

local king, marshal = living("winter_king"), living("field_marshal")

local skirmish = parts.stream("war_skirmish", {
  seconds = 6, most = 130,
  pack("war_thrall", 18, "vent"), pack("ash_hound", 4, "vent"), platoon(5),
})

-- An army whose rival has no leader sends twice as many.
local battle = parts.stream("war_battle", {
  seconds = 4, most = 190,
  group { when = king, count = 2 - marshal, pack("war_thrall", 20, "vent"), pack("ash_hound", 14, "vent") },
  group { when = marshal, count = 2 - king, platoon(5), pack("marksman", 2, "barracks") },
})

local paved = "cinder_slabs"

return parts.mission "no_mans_land" {
  name = "No Man's Land",
  text = "Two armies are at war before the citadel. Let them bleed each other, and behead both.",
  par = 230,
  look = cinder.snow,
  sounds = { music = cinder.sounds.music, ambience = { "howl", "breeze" } },
  sleep = {},
  statuses = { skirmish },
  kit = {
    weapons = { "shotgun", "assault_rifle" },
    items = { "bullet_box", "bullet_box", "bullet_box", "shell_box", "grenades" },
  },
  objectives = {
    { kind = "destroy", creature = "war_den", text = "Destroy the horde's dens" },
    { kind = "destroy", creature = "war_captain", text = "Kill the legion's captains", alongside = true },
    {
      kind = "destroy", creature = "winter_king", text = "Kill the Winter King",
      on = {
        start = {
          spawn { creature = "winter_king", area = "war_barrow" },
          revoke { to = "world", status = skirmish },
          grant { to = "world", status = battle },
          show { effect = "siren" },
        },
      },
    },
    {
      kind = "destroy", creature = "field_marshal", text = "Kill the Field Marshal", alongside = true,
      on = { start = { spawn { creature = "field_marshal", area = "war_command" } } },
    },
  },
  map = [[
    ^^^^^^^^^^^^^^.............~~~..............................
    ^^^^..^^^^^....h...........~~~..............T....o..........
    ^^^.H?^^^..................~~~.....^^^..........##*##*##....
    ^^^.??^^...........^^.......~~~.....^.........&&,,,,,,,#....
    ^^^^c^^............^^^..zzzz~~~..o....t...ss..&&,,,,,l,#....
    ^^^..........e..........z.+..~~~.........s....,,,,,,,,,#..T.
    ^^.............~~........z.z.~~~.t.......sg...,,,,C,,,,#....
    ^..............~~~......zzzz......s..t...s.o..,,,,,,,,,.....
    .........D...............z.z......s...........,,,,,,,,,b.T..
    ............k.k........^^z.z.....t.t..........!,,,,,,,,.....
    ...h..........k...o.....zzz...~~t.....t............,,.......
    ..........k.............zzzz..~~~............ss.o..,,##*##*#
    .............^^..............~~~...~~............##,,,,,,l,#
    ^^^...........^^^z.zz....o...~~~...~~~.........T.#,,,,,,,,,#
    ^^^^^.............zz.z.......~~~.......ss........,,,,,,,,!,#
    ^^.....h...k........^.z................s...t.....!,,,,,,,,,#
    ^................z.z^.......e...........t........,,,,$$$$,,#
    ^...K.....k.k.b..............@.......o......b....,,,,$$$$,L#
    ^.h..............zz...v..........................,,,,$$$$,L#
    ^.........k......~~..z.....n...b........t........,,,,$$$$,,#
    ^^.....h.........~~~...................s...t.....!,,,,,,,,,#
    ^^^^............kk............~~~......ss........,,,,,,,,!,#
    ^^^..........^^^k.......^^....~~~..............T.#,,,,,,,,,#
    ............^^.................~~~....t..........##,,,,,,l,#
    ..............k..........z.z...~~~..~~.......ss.o..,,##*##*#
    ..............k...o......z.zzzz~~~t.~~~............,,.......
    ....h......k..k..k......ozz...................!,,,,,,,,.....
    .........D..................zz.....s.t........,,,,,,,,,e.T..
    .........................zzzzz.....st....s.o..,,,,,,,,,.....
    ^............b.......^^..zz.z.~~~.t......sg...,,,,C,,,,#....
    ^^..................^^^....zz~~~.+.....t.s....,,,,,,,,,#..T.
    ^^^.......................z..~~~...t......ss..&&,,,,,l,#....
    ^^^^^...........h............~~~....^^........&&,,,,,,,#^^^^
    ^^^^^^^....^^.........~~....~~~.....^^^.........##*##*##??.^
    ^^^^^^^^^^^^^^^.......~~~...~~~.............T....o......c?Y^
    ^^^^^^^^^^^^^^^^^^..........~~~........................^^^^^
  ]],
  legend = cinder.legend {
    ["."] = "ground", [","] = paved, ["^"] = "snowy_rock", ["~"] = "thaw", s = "war_sandbags", T = "war_tent",
    h = cast.burrow, l = cast.hatch,
    K = { tile = "cinder_burrow", area = "war_barrow" }, L = { tile = "cinder_tiles", area = "war_command" },
    z = { creature = "war_thrall" }, k = { creature = "skink" }, t = { creature = "conscript" },
    D = { creature = "war_den" }, C = { tile = paved, creature = "war_captain" },
    ["?"] = { area = "secret" }, H = cast.hidden "heavy_armour", Y = cast.hidden("gun", "plasma_rifle"),
  },
}
