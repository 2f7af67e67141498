-- Mission 14. The gnawers want the dynamo and walk straight past the players, who for once must go
-- to the horde. Halfway through, the breaker trips in a hut far from where anyone wants to be.
local parts = require "campaign.parts"
local works = require "campaign.two_look"

body "dynamo" {
  name = "Dynamo", radius = 44, knock_back = 0, factions = { "humans" },
  immune = { "burning", "plague", "zombified" }, taken = { explosion = 0.2 },
  look = {
    rig = "dynamo", rate = 0, idle_rate = 1.5, shadow = 12, bleeds = false, death_effect = "explosion",
    light = { colour = "a0d8ff", brightness = 3, radius = 320 },
  },
  sounds = works.metal,
}

creature "dynamo" { body = "dynamo", health = 950, look = { health_bar = true }, on = { start = { parts.ward } } }

area "dynamo_bed" {}

local drawn = parts.journey("drawn_to_dynamo", { area = "dynamo_bed" })
local coppery = { green = 0.8, blue = 0.55 }

creature "gnawer" {
  name = "Gnawer", body = "lizard",
  size = dice(40, 50), health = 50, speed = random(52, 70), bite = 3, reward = 2,
  drops = { drop { when = chance(1 / 25), item = "bullet_box" } },
  tint = coppery, on = { start = { drawn } },
}

-- It flies over the bogs and the barrels.
creature "spark_moth" {
  name = "Spark Moth", body = "alien",
  size = dice(36, 44), health = 22, speed = random(70, 90), bite = 3, reward = 3,
  tint = coppery, on = { start = { drawn } },
}

-- Slow, and ruinous if it arrives.
creature "wrecker" {
  name = "Wrecker", body = "zombie",
  size = 88, health = 700, speed = 34, bite = 25, reward = 25,
  drops = { drop { item = "shell_box" } },
  tint = coppery, on = { start = { drawn } },
}

for _, way in ipairs { "west", "east", "north", "south" } do
  area("dynamo_" .. way) {}
end

local function from(way, template, count)
  return parts.pack(template, count, "dynamo_" .. way)
end

-- With the breaker back in, the dynamo strikes at what comes near.
status "dynamo_arcs" {
  every = {
    {
      seconds = 4,
      blast {
        at = "self", radius = 170, amount = 50, falloff = 0.4, push = 50,
        hurts = "enemies", type = "ion", effect = "ion_field",
      },
    },
  },
}

parts.switch("dynamo_breaker", "Reset the breaker", {
  grant { to = { who = "creatures", where = is(it, "dynamo") }, status = "dynamo_arcs" },
})

return parts.mission "the_dynamo" {
  name = "The Dynamo",
  text = "Keep the dynamo turning until the pumps start. It is not you that they want.",
  par = 155,
  look = works.look "works_marsh", sounds = works.marsh_sounds,
  kit = {
    weapons = { "shotgun", "assault_rifle" },
    items = { "bullet_box", "bullet_box", "bullet_box", "bullet_box", "shell_box", "shell_box", "grenades" },
  },
  objectives = {
    {
      kind = "protect", creature = "dynamo", throughout = true,
      text = "Protect the dynamo", failure = "The dynamo was wrecked.",
    },
    parts.waves("dynamo_first_watch", {
      text = "Stop them on the west road, then the east", left = 5, rest = 0.5, patience = 12,
      { from("west", "gnawer", 26) },
      { from("east", "gnawer", 36) },
    }),
    parts.waves("dynamo_second_watch", {
      text = "North and south: stop the wreckers", left = 5, rest = 0.5, patience = 14,
      { from("north", "gnawer", 34), from("north", "wrecker", 1) },
      { from("south", "gnawer", 34), from("south", "wrecker", 1), from("north", "spark_moth", 14) },
    }),
    {
      kind = "press", area = "dynamo_breaker", text = "The breaker has tripped! Run to the hut",
      statuses = { parts.stream("dynamo_unwatched", { seconds = 4, lasts = 18, from("west", "gnawer", 4) }) },
      on = { start = { show { effect = "siren" } } },
    },
    parts.waves("dynamo_last_watch", {
      text = "Back to the dynamo: they come from all sides", first = 4, left = 10, rest = 0.5, patience = 12,
      { from("west", "gnawer", 30), from("east", "gnawer", 30) },
      { from("north", "spark_moth", 20), from("south", "gnawer", 34), from("west", "wrecker", 2) },
      { from("east", "wrecker", 2), from("west", "gnawer", 34), from("north", "gnawer", 34) },
      { from("south", "wrecker", 2), from("east", "gnawer", 42), from("west", "spark_moth", 28) },
    }),
  },
  map = [[
    ^^^^,,,,,,,,,,,,,,,,NNNNNNNN,,,,,,,,,,,,,,,,,,,,
    Y$,,,,,,,,,,,,,,,,,,,,,//,,,,,,,,,,,,,##*1*##,,,
    ^^^^,,,,,,,,,,,,,,,,,,,//,,,,,,,,,,,,,#.....#,,,
    ,,,,,,,,,,,,,,,,,,,,,,,//,,,,,,``,,,,,#e...v#,,,
    ,,,!,,,,,,,,,,,,,,,,,,,//,,,,````,,,,,,.....,,,,
    ,,,,,,,,,,,,",,,,,^^,,,//,,,,,```,,,,,,,,,,,,,,,
    ,,,,,,""""""""",,,,^,!,//,,,,,,,,,,,,,"",,,,,,,,
    ,,,,,"""""""""",,,,,,,,//,,^^,,,,"""""""",,,,,,,
    ,,,,,"""""""""",,,,,,,o//o,^,,,,"""""""""",,,,,,
    ,,,,,,"""""""",,,,,,,,,//,,,,,,,"""""""""",,,,,,
    ,,,,,,,,""""",,,,,,,,,,//,,,,,,,""""""""",,,,,,,
    ,,,,,,,,,,"",,,,##*##,,//,,##*##,,""""""",,,,,,,
    ,,,,,^^,,,,,,,,,#MM..........OO#,,,,,""",,,,,,,,
    ,,,,,,^,,,,,,,,,*MM.b........OO*,,^^,,,,,,,,,,,,
    W,,,,,,,,,,,,,,,,...........e..,,,^,,,,,,,,,,,,E
    W,,,,,,h!h,,,,,,,....;;;;;.....,,,,,,,,,,,,,,,,E
    W,,,,,,hhhho,,,,,....;;;;;.....,,,,,o,,,,,,,,,,E
    W////////////////....;;G;;.....////////////////E
    W////////////////....;;;;;.....////////////////E
    W,,,,,hh,h,o,,,,,....@;;;;.....,,,,,o,,,,,,,,,,E
    W,,,,,,h,,,,,,,,,..............,,,,,,,,!,,,,,,,E
    W,,,,,,,,,,,^^,,,..i.......b...,,,,,,,,,,,,,,,,E
    ,,,,,,,,,,,,^,,,*OO......n...MM*,,,,,,,,,&&,,,,,
    ,,,,,,,,,,,,,,,,#OO..........MM#,,,,,,,,,,^,,,,,
    ,,,,,,,,,""",,,,|||||,,//,,|||||,,,,,,,,,,,,,,,,
    ,,,,,,""""""",,,,,,,,,,//,,,,,,,,,,,,,"",,,,,,,,
    ,,,,"""""""""",,,,,,,,,//,,,,,,,,,,,""""",,,,,,,
    ,,,,"""""""""",,,,,&&,,//o,,,,,,,,"""""""",,,,,,
    ,,,,"""""""""",,,,,,^,o//,,,,,,,,"""""""""",,,,,
    ,,,,,,""""""",,,,,,,,,,//,,,^^,,,"""""""""",,,,,
    ,,,,,,,,,,"",,,,```,,,,//,!,^,,,,,""""""""",,,,,
    ,,,^^,,,,,,,,,,````,,,,//,,,,,,,,,,,,,,,",,,,,,,
    ,,,^,,,,,,,,,,,,,``,,,,//,,,,,,,,^^,,,,,,,,,&&&&
    ,,,,,,,,,,,,,,,,,,,,,,,//,,,,,,,,,^,,,,,,!,,,,$H
    ,,,,,,,,,,,,,,,,,,,,,,,//,,,,,,,,,,,,,,,,,,,&&&&
    ,,,,,,,,,,,,,,,,,,,,SSSSSSSS,,,,,,,,,,,,,,,,,,,,
  ]],
  legend = works.legend {
    G = { tile = "works_plates", area = "dynamo_bed", creature = "dynamo", awake = true, heading = 0 },
    ["@"] = { tile = "works_plates", start = true },
    W = { tile = "ground", area = "dynamo_west" }, E = { tile = "ground", area = "dynamo_east" },
    N = { tile = "ground", area = "dynamo_north" }, S = { tile = "ground", area = "dynamo_south" },
    ["1"] = { tile = "works_wall", area = "dynamo_breaker" },
    h = { tile = "ground", creature = "gnawer", awake = true }, o = { tile = "ground", creature = "barrel" },
    Y = { tile = "ground", item = "gun", weapon = "minigun" }, H = { tile = "ground", item = "freeze" },
    ["$"] = { tile = "ground", area = "secret" },
  },
}
