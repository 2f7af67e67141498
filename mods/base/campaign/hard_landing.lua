-- Mission 1, an arena. The horde bursts out of the ground in shapes, and each wave that is beaten
-- leaves a gun that suits the next shape. The last wave comes up round wherever a player has run to.
local parts = require "campaign.parts"
local dry = require "campaign.one_look"
local shared = require "campaign.one_parts"

local WIDTH, HEIGHT, MARGIN = 44 * 40, 32 * 40, 190
local TURN = 2 * math.pi

-- What comes up

---@param id string
---@return fun(fields: table): string
local function burrower(id)
  return function(fields)
    fields.reward = fields.reward or 3
    fields.steering = fields.steering or "charge" -- which keeps a shape in one piece
    fields.on = { start = { shared.surface } }
    return creature(id)(fields)
  end
end

local husk = burrower "buried_husk" {
  name = "Husk", body = "zombie", size = dice(44, 54), health = 22, speed = 36, bite = 2,
}
local skink = burrower "buried_skink" {
  name = "Skink", body = "lizard", size = dice(42, 50), health = 30, speed = 54, bite = 2,
}
local spider = burrower "buried_spider" {
  name = "Spiderling", body = "spider", size = dice(40, 46), health = 16, speed = 70, bite = 2,
  steering = "flank",
}

-- Shapes. Each places its creatures by `var.index`, round a player who is drawn at random.

---@param template string
---@param count integer on normal, for one player
---@param place fun(share: md.number): md.number, md.number x and y, for a share from 0 to 1 of the count
local function shape(template, count, place)
  local many = floor(count * parts.odds + 0.5)
  local x, y = place(var.index / many)
  return group {
    to = { who = "players", pick = "random" },
    show { effect = "ground_tremor", at = "it" },
    spawn {
      creature = template, count = many, at = "origin",
      x = clamp(it.x + x, MARGIN / 2, WIDTH - MARGIN / 2), y = clamp(it.y + y, MARGIN, HEIGHT - MARGIN),
    },
  }
end

local function polar(radius, angle)
  return radius * cos(angle), radius * sin(angle)
end

local function ring(template, count, radius)
  return shape(template, count, function(share) return polar(radius, TURN * share) end)
end

--- Two straight walls, to the east and west or else to the north and south.
local function walls(template, count, upright)
  return shape(template, count, function(share)
    local side, along = 2 * (var.index % 2) - 1, 640 * share - 320
    if upright then return 380 * side, along end
    return 1.4 * along, 280 * side
  end)
end

local function spiral(template, count)
  return shape(template, count, function(share) return polar(190 + 280 * share, 2 * TURN * share) end)
end

local function spokes(template, count, arms)
  return shape(template, count, function(share)
    return polar(220 + 380 * share, TURN * (var.index % arms + 0.5) / arms)
  end)
end

--- Tight knots, each laid out like the seeds of a sunflower.
local function knots(template, count, heads)
  return shape(template, count, function(share)
    local x, y = polar(350, TURN * (var.index % heads) / heads)
    local dx, dy = polar(95 * sqrt(share), 2.4 * (var.index // heads))
    return x + dx, y + dy
  end)
end

--- An objective of several shapes in a row, which leaves `gun` beside each player.
---@param number integer
---@param gun string?
---@param fields table as for `parts.waves`
local function wave(number, gun, fields)
  fields.first, fields.rest, fields.patience = number == 1 and 0.3 or 2.5, 0.5, fields.patience or 14
  fields.left = 2 * number
  fields.on = {
    finish = gun and {
      group {
        to = "players",
        drop { item = "gun", weapon = gun, at = "it", x = 45 },
        drop { when = below(it.health, 60), item = "medikit", at = "it", x = -45 },
      },
    },
  }
  return parts.waves("landing_wave_" .. number, fields)
end

-- The wreck

local hull = { pattern = "plates", colour = "a8a490", trim = "c4bca4", side = "7c8480", stripe = "3c7878" }

tile "wreck_hull" { wall = true, look = hull }
tile "wreck_beacon" { wall = true, look = hull }
patch.tile "wreck_beacon" { look = { lamp = { colour = "ff6040", brightness = 3, radius = 150 } } }
tile "wreck_canopy" {
  wall = true,
  look = { pattern = "mosaic", colour = "306880", trim = hull.trim, side = hull.side, stripe = hull.stripe },
}
tile "wreck_engine" {
  wall = true,
  look = { pattern = "smooth", colour = "4c8884", trim = hull.trim, side = hull.side, rigs = { "fan" } },
}
tile "wreck_wing" {
  floor = 14, look = { pattern = "plates", colour = "948c78", trim = "4c8884", side = hull.side },
}
tile "wreck_cabin" { look = { pattern = "plates", colour = "585c60" } }
tile "wreck_furrow" { floor = -8, look = { pattern = "pond", rigs = { "rock", "torn_plate", "rock" } } }

return parts.mission "hard_landing" {
  name = "Hard Landing",
  text = "The ship is down, and the noise has woken everything under the sand.",
  par = 215,
  look = dry.look "dry_scrub", sounds = dry.sounds,
  -- The first mission counts no rounds.
  rules = {
    bottomless = true,
    drops = {
      choose {
        when = chance(1 / 30),
        drop { item = "armour_shard", weight = 3 }, drop { item = "medikit" }, drop { item = "speed" },
      },
    },
  },
  objectives = {
    wave(1, "submachine_gun", {
      text = "Break out of the ring",
      { ring(husk, 9, 270) }, { ring(husk, 12, 300) },
    }),
    wave(2, "shotgun", {
      text = "Mow down the walls",
      { walls(husk, 28, true) }, { walls(husk, 32, false) },
      { walls(husk, 24, true), walls(skink, 16, false) },
    }),
    wave(3, "gauss_gun", {
      text = "Unwind the spirals",
      { spiral(husk, 50) }, { spiral(skink, 40) },
    }),
    wave(4, "rocket_launcher", {
      text = "Shoot along the spokes",
      { spokes(husk, 48, 4) }, { spokes(skink, 45, 3) }, { spokes(husk, 66, 6) },
    }),
    wave(5, "plasma_minigun", {
      text = "Blast the knots apart",
      { knots(husk, 60, 3) }, { knots(skink, 56, 4) }, { knots(husk, 80, 5) },
    }),
    wave(6, nil, {
      text = "Keep moving, and kill them all", patience = 6,
      { ring(husk, 14, 130), ring(husk, 36, 330) },
      { ring(spider, 12, 150) },
      { ring(husk, 14, 130), spokes(skink, 32, 4) },
      { ring(spider, 12, 150), walls(husk, 36, true) },
      { ring(husk, 14, 130), spiral(husk, 50) },
      { ring(skink, 24, 320), spawn { creature = "ravager", at = "origin", x = 120, y = 620 } },
    }),
  },
  map = [[
    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^1?^^^^^^
    ^^^^^^....^^^^^.......^^^^^^^...^^^^??^^^^^^
    ^^^^.......^^...........^^^......^^^c^^^^^^^
    ^^^.......................................^^
    ^^....~~~.................................^^
    ^^...~~~~~.........................o......^^
    ^^....~~~~............................^^..^^
    ^^..................!................^^^...^
    ^^^.................www...............^....^
    ^^^..........&......wwww...................^
    ^^......o...........wEEww..................^
    ^...................wEEwww..........!.....^^
    ^fff.......!.......HHHLHddHLHH............^^
    ^ffffffff.....fff..Hxdddddd+dHHH...........^
    ^fffffffffffffffffdddddddddddCCHH..&.......^
    ^ffffffffffff@ffffdddddddddddCCHH.&&.......^
    ^^...fffffffffff...HddddddddxHHH...........^
    ^^.................HHHLHddHLHH.............^
    ^^...!..............wwwwww................^^
    ^...HHH.............wwww.......o..........^^
    ^..HH2x.............ww.!.......o.........^^^
    ^..HH$x..................................^^^
    ^...HHH..................&................^^
    ^^......................wEE...............^^
    ^^.............o.......wwEE.......~~~......^
    ^^^.....^^.............ww.!......~~~~~.....^
    ^^^....^^^........................~~.......^
    ^^^^......................................^^
    ^^^^^^.......^^^^...........^^^.........^^^^
    ^^^^^^^^^..^^^^^^^^^....^^^^^^^^^^^..^^^^^^^
    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  ]],
  legend = dry.legend {
    H = "wreck_hull", L = "wreck_beacon", C = "wreck_canopy", E = "wreck_engine",
    w = "wreck_wing", d = "wreck_cabin", f = "wreck_furrow",
    ["@"] = { tile = "wreck_furrow", start = true },
    ["+"] = { tile = "wreck_cabin", item = "stimpack" },
    x = { tile = "wreck_cabin", creature = "crate" },

    -- Crates stop up the broken tail, and a cave in the north east.
    ["?"] = { area = "secret" },
    ["1"] = { area = "secret", item = "vitality" },
    ["2"] = { tile = "wreck_cabin", area = "secret", item = "heavy_armour" },
    ["$"] = { tile = "wreck_cabin", area = "secret", item = "grenades" },
  },
}
