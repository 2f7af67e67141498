-- Mission 4, a checkpoint where the legion has penned its own bitten troopers. Let out, they fight the
-- horde and leave the players alone, until their commandant comes and calls them back to their duty.
-- Then the trick is played the other way round: a last switch opens his kennels on him.
local parts = require "campaign.parts"
local dry = require "campaign.one_look"
local shared = require "campaign.one_parts"

local pack = parts.pack

-- The penned troopers. They are of the legion underneath: the truce is a status that can be revoked.

faction "quarantined" {
  name = "The quarantined",
  hostile = { "horde" }, friendly = { "humans" },
  infighting = false, forgives = { "humans" },
}

patch.faction "horde" { hostile = append { "quarantined" } }

status "pen_truce" {
  factions = { "quarantined" }, taken = { bite = 0.4 }, -- so that some live to turn
  projectile = "squad_shot",
  look = { glyph = "glyph_flag", colour = "58f0a0", tint = 0.35, aura = "sign" },
}

creature "penned_trooper" {
  name = "Quarantined Trooper", body = "trooper",
  health = 200, speed = 62, bite = 3, reward = 10,
  steering = "tight_flank",
  ranged = {
    weapon = "assault_rifle", projectile = "trooper_shot", sound = "trooper_fire",
    -- They shoot with less heart at those who let them out.
    interval = when(has(self, "pen_truce"), random(0.7, 1.1), random(1.8, 2.8)),
    min_range = 0, max_range = 420, aimed = true, spread = 0.08,
  },
  drops = { drop { item = "bullet_box" } },
  on = { start = { grant { status = "pen_truce" } } },
}

-- Where those who are let out march to, fighting whatever they meet.
local road_post, yard_post = area "checkpoint_road_post" {}, area "checkpoint_yard_post" {}
local parade = area "checkpoint_parade" {}

local to_road = status "march_to_road" { journey = { area = road_post, fights = true } }
local to_yard = status "march_to_yard" { priority = 1, journey = { area = yard_post, fights = true } }
local to_parade = status "run_to_parade" { journey = { area = parade, fights = true } }

local prisoners = { who = "creatures", faction = "quarantined" }

--- A gate, and the switch beside it that sends the troopers within on their way.
---@param id string
---@param march string
---@return string gate
---@return string switch
local function pen(id, march)
  local gate = parts.gate(id .. "_gate")
  return gate, parts.switch(id .. "_switch", "Open the pen", {
    operate { area = gate },
    group {
      to = { who = "creatures", faction = "quarantined", at = "self", radius = 380 },
      wake {}, grant { status = march },
    },
  })
end

local road_pen, road_switch = pen("road_pen", to_road)
local north_pen, north_switch = pen("north_pen", to_yard)
local south_pen, south_switch = pen("south_pen", to_yard)

-- The horde

local west, yard = area "checkpoint_west_burrow" {}, area "checkpoint_yard_burrow" {}

local road_horde = parts.stream("checkpoint_road_horde", {
  seconds = 1.8, most = 70,
  choose { pack("husk", 8, west, 3), pack("skink", 6, west, 2), pack("zombie", 3, west, 1) },
})

local yard_horde = parts.stream("checkpoint_yard_horde", {
  seconds = 1.4, most = 85,
  choose {
    pack("husk", 10, yard, 4), pack("skink", 8, yard, 3), pack("spiderling", 7, yard, 2),
    pack("zombie", 4, yard, 2), pack("bloated_zombie", 1, yard, 1),
  },
})

-- The commandant, and his kennels

-- He holds his parade ground, between the kennels. Plate is little use against teeth.
status "on_parade" { journey = { area = parade, fights = true }, taken = { bite = 4 } }

creature "commandant" {
  name = "The Commandant", body = "trooper",
  size = 72, health = 3400, speed = 30, bite = 5, reward = 80,
  steering = "charge", armour = "plate",
  ranged = {
    weapon = "shotgun", projectile = "trooper_pellet", sound = "trooper_fire",
    interval = 1.8, min_range = 0, max_range = 280, aimed = true,
  },
  followers = {
    { creature = "rifleman", count = 4, x = 90 * cos(1.57 * var.index), y = 90 * sin(1.57 * var.index) },
  },
  look = { rig = "sergeant", health_bar = true },
  drops = { drop { item = "medikit" } },
  on = { start = { grant { status = "on_parade" } } },
}

local kennel_gate = parts.gate "kennel_gate"

local kennel_switch = parts.switch("kennel_switch", "Open the kennels", {
  operate { area = kennel_gate },
  group {
    to = { who = "creatures", faction = "horde", where = above(it.x, 46 * 40) }, -- beyond the inner wall
    wake {}, grant { when = living("commandant"), status = to_parade },
  },
})

local outer_gate, inner_gate = parts.gate "checkpoint_outer_gate", parts.gate "checkpoint_inner_gate"
local last_gate, barracks = parts.gate "checkpoint_last_gate", area "checkpoint_barracks" {}

local recall = {
  show { effect = "siren" },
  operate { area = inner_gate },
  spawn { creature = "commandant", area = barracks },
}

local betrayal = group {
  to = prisoners,
  revoke { status = to_road }, revoke { status = to_yard }, revoke { status = "pen_truce" },
}

local paved, road, wall = shared.on "dry_slabs", shared.on "dry_road", shared.on "dry_rust_wall"

return parts.mission "quarantine" {
  name = "Quarantine",
  text = "The legion has caged its own troopers. They hate the horde more than you, for now.",
  par = 175,
  on = { start = { shared.harden(0.45) } },
  look = dry.look "dry_salt", sounds = dry.sounds,
  kit = {
    weapons = { "shotgun", "submachine_gun" }, statuses = { shared.foraging },
    items = { "bullet_box", "bullet_box", "bullet_box", "shell_box", "light_armour" },
  },
  objectives = {
    { kind = "press", area = road_switch, text = "Open the pen", statuses = { road_horde } },
    {
      kind = "clear", faction = "horde", count = 130 * parts.odds // 1,
      text = "Hold the road with the troopers", statuses = { road_horde },
      on = {
        finish = {
          operate { area = outer_gate },
          grant { to = { who = "creatures", where = has(it, to_road) }, status = to_yard },
        },
      },
    },
    { kind = "press", area = north_switch, text = "Open the north pen", statuses = { yard_horde } },
    { kind = "press", area = south_switch, alongside = true, text = "Open the south pen" },
    {
      kind = "clear", faction = "horde", count = 240 * parts.odds // 1,
      text = "Break the horde in the yard", statuses = { yard_horde },
    },
    {
      kind = "survive", seconds = 6, text = "The commandant is here. Get clear of his troopers!",
      on = { start = recall, finish = { betrayal } },
    },
    {
      kind = "press", area = kennel_switch, optional = true, alongside = true, text = "Set the kennels on him",
    },
    {
      kind = "destroy", creature = "commandant", text = "Kill the commandant",
      on = { finish = { operate { area = last_gate }, revoke { to = "creatures", status = to_parade } } },
    },
    { kind = "reach", area = "way_out", text = "Take the road east" },
  },
  map = [[
    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    ^^^^^^^^^^^^^^^^^^^^^###*###|||*|||*||####*###^^^^^^^^^^^^^^^^^^^^
    ^^^^^^^^^^^^^^^^^^^^^#t==C,E|x,q,,q,,|,,,,,v,#......||||||||||^^^^
    ^^^^^^.....|||*||||..#====,,|,,,,,,,,|,,,v,,,#......|nn.nn.nn|^^^^
    ^^^^.......|,q,,q,|..#====,,|,q,qq,,q|,,,,,,,#......|.n.u.n.n|^^^^
    ^^^........|,,,,,x|..#====,,|,,,,,,,,|,,,,,,,#......|nn.nn.nn|^^^^
    ^..........|q,,q,,|..#====,,||*QQQ*T||,,,,Y,,#......|.n.n.u.n|^^^^
    ^..........|,,,,,,|..#,,--,,,,,,,,,,,,,,,,,,,#......|........|^^^^
    ^..V.......|*PPP*S|..#,,__,,,,,,,,,,,,,,,,,,v#......||*JJJJ*||^^^^
    ^....................#,,,,,,,,,,,,,,,,,MM,,,,#................####
    ^.....&&.o.........b.#,,,,,,,,#*#,,,,,,MM,,,,#.b..............####
    ^.V..............!...#,,,,,,,F###Y,,,,,,,,,,,K....&&.....o....####
    ^^h.h.h..............*,,,,,,,,,,,,,,,,,,,,,,,*................*###
    ^:jj:j:::5:::::::::::A:::::::::::6:::::::::::B:::::::7::::::8:G:X#
    ^:;:j:j:;:;:@:;:;:;:;A;:;:;:;:;:;:;:;:;:;:;:;B;:;:;:;:;:;:;:;:G:X#
    ^:jj:j:::::::::::::::A:::::::::::::::::::::::B::::::::::::::::G:X#
    ^^h.h.h..............*,,,,,,,,,,,,,,,,,,,,,,,*................*###
    ^^...o...&&..........#......,,,,,,,,#*#,,,,v,#...!...&&...o...####
    ^^V.....&&.........e.#.W....,,,,I,,Y###F,,,,,#.+..............####
    ^^..............~~...#....OO,,,,,,,,,,,,,,,,,#.e..............####
    ^^.............~~~~..#....OO,,,,,,,,,,,,,,,,x#......|||JJJJ|||^^^^
    ^^..V...........~~...#......,,,,,,,,,,,,,,,xc#......|........|^^^^
    ^^...................#...........|U*NNN*|||&&#......|.n.u.n.n|^^^^
    ^^...............#####...o.......|,,,,,,,,|&&#^^c^^^|nn.nn.nn|^^^^
    ^^^^......V......#1$?x........W..|q,,q,,q,|&&#^^??^^|.n.n.u.n|^^^^
    ^^^^^^^..........#####.W...W.....|,,q,,q,x|&&#^^2?^^|nn.nn.nn|^^^^
    ^^^^^^^^^^^^^^^^^^^^^#...........|,,,,,,,,|&&#^^^^^^||||||||||^^^^
    ^^^^^^^^^^^^^^^^^^^^^############||||||||||###^^^^^^^^^^^^^^^^^^^^
    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  ]],
  legend = dry.legend {
    ["@"] = road { start = true }, X = road { area = "way_out" },
    A = road { area = outer_gate }, B = road { area = inner_gate }, G = road { area = last_gate },
    P = paved { area = road_pen }, Q = paved { area = north_pen }, N = paved { area = south_pen },
    S = wall { area = road_switch }, T = wall { area = north_switch }, U = wall { area = south_switch },
    J = { area = kennel_gate }, K = { tile = "dry_wall", area = kennel_switch },
    ["5"] = road { area = road_post }, ["6"] = road { area = yard_post },
    ["7"] = road { area = parade }, ["8"] = road { area = barracks },
    V = { tile = "dry_burrow", area = west },
    W = { tile = "dry_burrow", area = yard }, v = { tile = "dry_grate", area = yard },

    q = paved { creature = "penned_trooper" }, n = { creature = "dusk_lizard" },
    h = { creature = "husk", awake = true }, j = road { creature = "husk", awake = true },
    x = paved { creature = "crate" }, Y = paved { creature = "barrel" },
    C = { tile = "dry_deck", creature = "gun_crate" }, t = { tile = "dry_deck", item = "medikit" },
    F = paved { item = "bullet_box" }, E = paved { item = "shell_box" }, I = paved { item = "stimpack" },

    -- Crates hide the contraband store off the yard, and a cave beyond the inner gate.
    ["?"] = paved { area = "secret" },
    ["1"] = paved { area = "secret", item = "gun", weapon = "minigun" },
    ["$"] = paved { area = "secret", item = "field_kit" },
    ["2"] = paved { area = "secret", item = "heavy_armour" },
  },
}
