-- Mission 9. What comes out of the marsh wears its mist, which turns most of every shot aside.
-- Only a beacon's light burns the mist off, so the fight is where the light is.
local parts = require "campaign.parts"
local works = require "campaign.two_look"

local LIGHT = 250 -- how far a beacon burns the mist off

status "mist_clad" {
  name = "Mist",
  stats = { damage_taken = 0.3, speed = 1.25 },
  look = { colour = "b8d0e0", tint = 0.8, aura = "fumes" },
  on = { finish = { show { effect = "mist_burnt", at = "self" } } },
}

effect "mist_rises" { { shape = "smoke", count = 5, colour = "90a8b0", seconds = 1.2, size = 0.6, travel = 0.6 } }
effect "mist_burnt" {
  sound = "scorch",
  { shape = "spark", count = 6, colour = "ffc070", brightness = 4, seconds = 0.5, travel = 1 },
}

--- Defines a creature that rises from the marsh in its mist.
local function misty(id, fields)
  fields.on = { start = { grant { status = "mist_clad" }, show { effect = "mist_rises" } } }
  return creature(id)(fields)
end

misty("mire_walker", {
  name = "Mire Walker", body = "zombie",
  size = dice(44, 58), health = 50, speed = random(48, 64), bite = 6, reward = 3,
})
misty("mire_newt", {
  name = "Mire Newt", body = "lizard",
  size = dice(42, 52), health = 60, speed = random(110, 128), bite = 7, reward = 3, steering = "tight_flank",
})
misty("mire_moth", {
  name = "Mire Moth", body = "alien",
  size = dice(38, 46), health = 24, speed = random(60, 80), bite = 2, reward = 4, steering = "wide_flank",
  ranged = { projectile = "spit", sound = "spit", interval = random(2.5, 4), aimed = true, spread = 0.12 },
})

--- About `count` of a template rise together, some way off from a player.
local function rise(template, count, weight)
  local angle = 2.4 * var.time + random(-0.5, 0.5)
  return group {
    to = { who = "players", pick = "random" }, weight = weight,
    spawn {
      creature = template, count = count * parts.odds + 0.5, at = "origin",
      x = clamp(it.x + 520 * cos(angle), 20, var.width - 20),
      y = clamp(it.y + 440 * sin(angle), 180, var.height - 20),
    },
  }
end

--- Burns the mist off all who are near.
local function dispel(radius)
  return revoke { to = { who = "creatures", radius = radius }, status = "mist_clad" }
end

-- A fire is a projectile that stays where it is, so that it stops no shot and nothing can harm it.
projectile "beacon_fire" {
  speed = 0, seconds = 600, ghost = true,
  look = {
    shape = "blaze", colour = "ff9838", width = 64,
    light = { colour = "ffb060", brightness = 5, radius = 1.5 * LIGHT },
  },
  on = { tick = { group { when = chance(1 / 8), dispel(LIGHT) } } },
}

tile "beacon_hearth" { look = { pattern = "slabs", colour = "747c74", rigs = { "campfire" } } }

--- The two objectives of a beacon: to light it, and to hold its platform against a stream.
local function beacon(number, text, stream)
  local hearth, platform = "beacon_" .. number, "beacon_platform_" .. number
  area(hearth) { name = "Beacon", look = { glyph = "glyph_flame", colour = "ffb060" } }
  area(platform) {}
  local light = { fire { projectile = "beacon_fire", area = hearth }, show { effect = "fireblast", area = hearth } }
  return {
    kind = "hold", area = hearth, seconds = 0.5, text = text, statuses = { "marsh_stirs" }, on = { finish = light },
  }, {
    kind = "hold", area = platform, seconds = 15 + 5 * number, text = "Hold the beacon: fight in its light",
    statuses = { parts.stream("beacon_draws_" .. number, stream) },
  }
end

parts.stream("marsh_stirs", { first = 3, seconds = 4, lasts = 20, rise("mire_walker", 3) })

local light_first, hold_first = beacon(1, "Light the beacon", { seconds = 2.4, lasts = 36, rise("mire_walker", 6) })
local light_second, hold_second = beacon(2, "Follow the boards to the next beacon", {
  seconds = 2.4, lasts = 36, choose { rise("mire_walker", 10, 3), rise("mire_newt", 7, 2) },
})
local light_third, hold_third = beacon(3, "Cross the marsh to the last beacon", {
  seconds = 2.4, lasts = 36, choose { rise("mire_walker", 13, 3), rise("mire_newt", 15, 4), rise("mire_moth", 8, 2) },
})

-- At the end the players are the beacons.
status "flame_bearer" {
  name = "The flame",
  immune = { "burning" },
  look = { glyph = "glyph_flame", colour = "ffb060", aura = "glow" },
  every = {
    {
      seconds = 0.2,
      dispel(170),
      grant { to = { who = "enemies", at = "self", radius = 110 }, status = "burning" },
    },
  },
}

parts.gate "works_gate"

return parts.mission "marsh_lights" {
  name = "Marsh Lights",
  text = "The mist turns bullets. Light the beacons, and fight where it burns off.",
  par = 200,
  look = works.look "works_marsh", sounds = works.marsh_sounds,
  kit = { weapons = { "shotgun", "assault_rifle" }, items = { "bullet_box", "bullet_box", "bullet_box", "shell_box" } },
  objectives = {
    light_first, hold_first, light_second, hold_second, light_third, hold_third,
    {
      kind = "reach", area = "way_out", text = "Carry the flame to the gate before it dies",
      time_limit = 70, failure = "The flame went out.",
      statuses = { parts.stream("marsh_wakes", { seconds = 1.5, lasts = 12, rise("mire_walker", 10) }) },
      on = {
        start = {
          grant { to = "players", status = "flame_bearer" },
          operate { area = "works_gate" },
          parts.pack("mire_walker", 30, "vent"),
          parts.pack("mire_newt", 12, "vent"),
        },
      },
    },
  },
  map = [[
    .......................^^^^^^#######*XXX*#######....
    .......................^^H^^^#OO,,,#,XXX,#,,,OO#....
    .""""".............""...^$^^^#OO,c,*GGGGG*,o,OO#....
    """""""......."""""""".......||,,VVVVVVVVVVVVV||....
    ."""""".......""""""""....!.....,,,.,,,,,,.,,.......
    .""""".........""""""................./.............
    ..""".o...i.......""................../.............
    ..""............................."".../..o..........
    ........22222.e........^^......."""o../....^........
    ......b2222222..........^......"""""../....^........
    .......222B222.////............"""""../.............
    .......2222222..../...............".../.............
    ........22222...../..............&&.../.......```...
    ....&&..../....o../......""""....^^.../......````...
    ....^...../v....../..""""n""""......../........``...
    ........../"......///////////////...b./.............
    ....."""""/"""......""""""""""../...../.............
    ....""""""/"""......""""""""""../...../"""""".......
    ....""""""/"""........""""""".../...""/"""""".......
    ....."""""/"".h..........""""...///////"""""""......
    ......."""/"..hh....................""/"""""""......
    ........."/..........^^.............../"""""".......
    ........../....h.....^................/W.......OO&..
    ..^^....../......^..........```......./.....&&.OO...
    ..^......./.......^.h.h....`````....../...o.^.......
    ........../.........h...h..`````....33333...........
    ........11111.......hhh...........e3333333..........
    ......i1111111@........h...........333C333b.....&&..
    .......111A111............^^.......3333333.......&..
    .......1111111..o...""h....^.....o..33333...........
    ........11111....o"""""......................"".....
    ^^^^...b.....e.."""""""".......^^.....i....."""""...
    Y$.............."""""""".......^^.........."""""""".
    ^^^^...........^.....""...................."""""""".
    ...............^............................".......
    ....................................................
  ]],
  legend = works.legend {
    ["."] = "ground", [","] = "works_slabs",
    A = { tile = "beacon_hearth", area = "beacon_1" }, ["1"] = { tile = "works_slabs", area = "beacon_platform_1" },
    B = { tile = "beacon_hearth", area = "beacon_2" }, ["2"] = { tile = "works_slabs", area = "beacon_platform_2" },
    C = { tile = "beacon_hearth", area = "beacon_3" }, ["3"] = { tile = "works_slabs", area = "beacon_platform_3" },
    G = { tile = "works_slabs", area = "works_gate" }, X = { tile = "works_slabs", area = "way_out" },
    V = { tile = "works_slabs", area = "vent" },
    h = { creature = "mire_walker", awake = true },
    W = { item = "gun", weapon = "submachine_gun" }, Y = { item = "vitality" }, ["$"] = { area = "secret" },
  },
}
