-- Mission 22: a plague. Health drains all the time, and nothing but a kill gives it back.
--
-- So the horde is food. The pits that breed it must go all the same, and once they have, what is
-- left of it runs away and has to be hunted.
local heavy = require "heavy_attacks"
local cast = require "campaign.three_cast"
local cinder = require "campaign.three_look"
local parts = require "campaign.parts"
local pack = parts.pack

-- The world wears it, so one who is helped up or joins late is sick too. It worsens with each stage.
-- A difficulty scales it like any damage, which is too much for a drain, so part of that is undone.
status "lung_rot" {
  name = "Grey Lung", affects = "players",
  damage = { per_second = (2 + 1.38 * var.stage) / (1 + 0.15 * var.difficulty), type = "plague" },
  look = { glyph = "glyph_spores", colour = "b8b8c0", aura = "fumes" },
  on = {
    kill = {
      group {
        when = other.is_creature,
        heal { to = "self", amount = 2 * var.players }, -- a party shares its prey
        show { effect = "mending", at = "self" },
      },
    },
  },
}

local sick = { red = 0.85, blue = 0.55 }

creature "plague_walker" {
  name = "Plague Walker", body = "zombie",
  size = dice(44, 56), health = 26, speed = random(42, 60), bite = 3, reward = 2, tint = sick,
}

status "skittish" { stats = { flees = when(below(var.time % 6, 4), 1, 0) } }

creature "plague_rat" {
  name = "Carrion Skink", body = "lizard",
  size = dice(36, 42), health = 16, speed = random(70, 84), bite = 3, reward = 2, tint = sick,
  on = { start = { grant { status = "skittish" } } },
}

creature "plague_pit" {
  name = "Plague Pit", body = "den",
  health = 800, reward = 40, tint = sick,
  spawner = { creature = "plague_walker", first = 1, interval = 1.6, limit = 1000 },
  drops = { drop { item = "bullet_box" }, drop { item = "shell_box" } },
}

creature "plague_bearer" {
  name = "The Bearer", body = "zombie",
  size = 92, health = 4000, speed = 50, bite = 10, reward = 100,
  tint = sick, look = { rig = "hulk", strip = "long", health_bar = true, gesture = "strike_warning" },
  spawner = { creature = "plague_rat", first = 1, interval = 0.8, limit = 1000 },
  drops = { group {} },
  on = {
    start = heavy.strike("bile", {
      name = "The Bearer's bile",
      range = 380, seconds = 1.5, radius = 75, damage = 20, rest = 3, type = "poison", effect = "burst",
    }),
    death = { drop { item = "plague_serum" } },
  },
}

item "plague_serum" {
  name = "Serum", text = "Cures the grey lung.", sound = "trigger_pickup",
  look = { glyph = "glyph_flask", colour = "58f090" },
}

area "bearers_road" {}

--- Opens a pit at a cell of the map.
local function pit(column, row)
  local place = { at = "origin", x = 40 * column + 20, y = 40 * row + 20 }
  return {
    spawn { creature = "plague_pit", at = place.at, x = place.x, y = place.y },
    show { effect = "burst", at = place.at, x = place.x, y = place.y },
  }
end

local feast = parts.stream("plague_feast", {
  seconds = 4, most = 90,
  pack("plague_walker", 10, "vent"), pack("ash_hound", 2, "vent"),
})
local scraps = parts.stream("plague_scraps", {
  seconds = 7, most = 90,
  pack("ash_hound", 3, "vent"), pack("alien", 1, "vent"),
})

return parts.mission "grey_lung" {
  name = "Grey Lung",
  text = "You are dying of the plague, and only killing holds it off. Find the serum.",
  par = 165,
  look = { terrain = "cinder_blight" }, sounds = cinder.sounds,
  sleep = {},
  rules = { drops = cast.spoils(1 / 12) }, -- and so no medikits
  kit = {
    weapons = { "shotgun", "assault_rifle" },
    items = { "bullet_box", "bullet_box", "bullet_box", "shell_box" },
  },
  statuses = { "lung_rot" },
  objectives = {
    { kind = "clear", count = 100, text = "Kill to stay alive", statuses = { feast } },
    {
      kind = "destroy", creature = "plague_pit", text = "Destroy the pits, though they feed you",
      statuses = { scraps },
      on = { start = { pit(7, 6), pit(42, 6), pit(7, 31), pit(39, 32) } },
    },
    {
      kind = "collect", item = "plague_serum", creature = "plague_bearer",
      text = "Take the serum from the Bearer", statuses = { scraps },
      on = { start = { spawn { creature = "plague_bearer", area = "bearers_road" }, show { effect = "siren" } } },
    },
  },
  map = [[
    #####*#................,,,,...................^^^^
    #??#,,#................,hh,.....................^^
    #H?c,,,....^^^.........,,K,...`````..............^
    ####,,#.....^^.....^...,,,,..```````..............
    .......................,,,,...`````...............
    ..............h........,,,,.......................
    .......D...............,,,,...............D.......
    ..................o....,,,,o......................
    ..............##*#,,#..,,,,.......................
    ..............#,,,,,#..,,,,....##,,#*#.......h....
    .............e#,,,,,,..,,,,....,,,,,,#............
    ....`````.....,,,,,,,.z,,,,...b#,,,,,#........^^..
    ...```````....##,,###zz,,,,zzzz#,,,,,,............
    ....`````.....z.z,zzzz,,,,,,zzz###,,#,............
    ................z..z,,,,,,,,,,,zzz,....`````......
    ..................z,!,,,zz,,,!,,z.....```````.....
    ..........o.......z,,,,z,,zzz,,,zzzz...`````......
    ,,,,,,,,,,,,,,,,,,,,,,,$$$$e,,,,,,,,,,,,,,,,,,,,,,
    ,h,,,,,,,,,,,,,,,,,,,,,$$$$,,,,,,,,,,,,,,,,,,,,,h,
    ,h,,,,,,,,,,,,,,,,,,,,,$$$$,,,,,,,,,,,,,,,,,,,,,h,
    ,,,,,,,,,,,,,,,,,,,,,,,$$$$,,,,,,,,,,,,,,,,,,,,,,,
    .........^^........,,,,,@,,,,,,........o..........
    ................zzz,!,,,,,,,,!,zz.e...h...........
    ..```..........bz.z,,,,,,,,,,,#*#,,##.....```.....
    .`````......#,,#*##,zz,,,,,,zz#,,,,,#.....```.....
    ..```.......#,,,,,#zz.z,,,,zzo,,,,,,,....`````....
    ............,,,,,,,,...,,,,...#,,,,,,.....```.....
    ............#,,,,,#,...,,,,...###,,##.....```.....
    ............##,,###,..o,,,,.......................
    ...............o,.b,..n,,,,.......................
    .......................,,,,.......................
    .......D............`..,,,,.......................
    ...................```.,,,,............D..........
    ..................`````,,,,.......................
    ^..................```.,,,,...^^...........#,,#*##
    ^^..........h.......`..,,,,...^^^..........,,,c??#
    ^^^....................,hh,................#,,#?Y#
    ^^^^^..................,,,,................#######
  ]],
  legend = cinder.legend {
    ["."] = "ground", [","] = "cinder_slabs", D = "cinder_burrow",
    h = cast.burrow, K = { tile = "cinder_slabs", area = "bearers_road" },
    ["@"] = { tile = "cinder_slabs", start = true }, z = { creature = "plague_walker" },
    ["?"] = { area = "secret" }, H = cast.hidden "heavy_armour", Y = cast.hidden "vitality",
  },
}
