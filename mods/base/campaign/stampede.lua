-- Mission 6, an arena. Supplies fall all over a salt flat that a herd stampedes across. The herd hunts
-- nobody: it runs down a marked lane and tramples what stands there. It comes first from the west,
-- then from the north, and at last from both.
local parts = require "campaign.parts"
local dry = require "campaign.one_look"
local shared = require "campaign.one_parts"

local WIDTH, HEIGHT = 56 * 40, 40 * 40
local LANE = 180 -- how wide it is
local RUN_UP = 620 -- how far from a player the herd comes out of the ground

-- The herd

-- At the far side a runner dives back under the salt.
status "diving" {
  seconds = 0.4,
  stats = { disarmed = 1, size = 0.05 + 2 * var.left },
  on = {
    start = { show { effect = "breaking_ground", at = "self" } },
    finish = {
      damage { to = "self", amount = self.health, pure = true, no_drop = true, no_experience = true },
    },
  },
}

projectile "lane_mark" {
  speed = 0, seconds = 4.4, ghost = true,
  look = { shape = "warning", width = LANE, colour = "ff9040" },
}

--- Defines a herd, and gives the action that sends it down a lane through a player.
---@param id string
---@param eastward boolean or else southward
local function herd(id, eastward)
  local far = eastward and above(self.x, WIDTH - 120) or above(self.y, HEIGHT - 120)
  local running = status(id .. "_running") {
    journey = { area = area(id .. "_goal") {} },
    every = { { seconds = 0.2, grant { when = all(far, no(has(self, "diving"))), status = "diving" } } },
  }
  local runner = creature(id) {
    name = "Salt Runner", body = "lizard",
    size = dice(54, 68), health = 70, speed = random(190, 220), bite = 7, reward = 2,
    tint = { green = 0.62, blue = 0.5 }, drops = { drop { when = chance(1 / 20), item = "armour_shard" } },
    on = {
      start = { shared.surface, grant { status = running } },
      bite = { push { to = "victim", amount = 20 } },
    },
  }

  --- A place this far along the lane from the player, and this far to its side.
  local function on_lane(fields, along, aside)
    fields.at = "origin"
    if eastward then
      fields.x, fields.y = max(it.x, RUN_UP + 160) + along, clamp(it.y, 200, HEIGHT - 200) + aside
    else
      fields.x, fields.y = clamp(it.x, 200, WIDTH - 200) + aside, max(it.y, RUN_UP + 160) + along
    end
    return fields
  end

  local marks = {}
  for step = 0, 7 do
    table.insert(marks, fire(on_lane({ projectile = "lane_mark" }, LANE * step - RUN_UP, 0)))
  end
  local spread = random(-LANE / 2, LANE / 2)
  return group {
    to = { who = "players", pick = "random" },
    show { effect = "ground_tremor", at = "it" },
    marks,
    spawn(on_lane({ creature = runner, count = 30 * parts.odds }, random(-140, 140) - RUN_UP, spread)),
  }
end

local from_west, from_north = herd("west_runner", true), herd("north_runner", false)

local scavengers = parts.stream("salt_scavengers", {
  seconds = 3, most = 70,
  choose {
    parts.pack("skink", 6, nil, 3), parts.pack("spiderling", 6, nil, 2), parts.pack("spider", 2, nil, 1),
  },
})

-- The supplies

--- An objective: collect a flight of drops, each of which also gives `gift`.
---@param id string
---@param flight { name: string, glyph: string, text: string, gift: table, cells: integer[][], herds: table[] }
local function supplies(id, flight)
  local crate = item(id) {
    name = flight.name, radius = 20, sound = "ammo_pickup",
    look = { glyph = flight.glyph, colour = "ffffff" },
    on = { pickup = flight.gift },
  }
  local fall = {}
  for _, cell in ipairs(flight.cells) do
    local x, y = 40 * cell[1] + 20, 40 * cell[2] + 20
    table.insert(fall, drop { item = crate, at = "origin", x = x, y = y })
    table.insert(fall, show { effect = "breaking_ground", radius = 80, at = "origin", x = x, y = y })
  end
  return {
    kind = "collect", item = crate, count = #flight.cells, text = flight.text,
    statuses = { scavengers, status(id .. "_herds") { every = flight.herds } },
    on = { start = fall },
  }
end

local bullets = collect { item = "bullet_box" }

return parts.mission "stampede" {
  name = "Stampede",
  text = "The supply plane missed. Everything we need is out on the salt, and so is the herd.",
  par = 170,
  on = { start = { shared.harden(0.45) } },
  look = dry.look "dry_salt", sounds = dry.sounds,
  kit = {
    weapons = { "sawed_off_shotgun", "submachine_gun" }, statuses = { shared.foraging },
    items = { "bullet_box", "bullet_box", "bullet_box", "shell_box", "shell_box", "light_armour" },
  },
  objectives = {
    supplies("ammunition_drop", {
      name = "Ammunition Drop", glyph = "glyph_bullets",
      text = "Collect the ammunition, and keep out of the lanes",
      gift = { bullets, bullets, collect { item = "shell_box" } },
      cells = { { 37, 16 }, { 47, 7 }, { 46, 27 }, { 26, 31 } },
      herds = { { first = 3, seconds = 9, from_west } },
    }),
    supplies("medical_drop", {
      name = "Medical Drop", glyph = "glyph_cross",
      text = "Collect the medicine: the herd has turned south",
      gift = { bullets, heal { amount = 20 } },
      cells = { { 10, 34 }, { 8, 17 }, { 9, 5 }, { 30, 8 } },
      herds = { { first = 2, seconds = 7, from_north } },
    }),
    supplies("ordnance_drop", {
      name = "Ordnance Drop", glyph = "glyph_grenade",
      text = "Collect the ordnance between two herds",
      gift = { bullets, collect { item = "grenades" }, collect { item = "armour_shard" } },
      cells = { { 44, 15 }, { 46, 33 }, { 34, 26 }, { 14, 24 }, { 18, 6 } },
      herds = { { first = 2, seconds = 12, from_west }, { first = 8, seconds = 12, from_north } },
    }),
  },
  map = [[
    ^^^..................................................^^^
    ^^......................#*###.........................^^
    ^.......................#?1$#..........................^
    ........................##x##..........................E
    ......................................................E.
    .................................&&....................E
    .................................&....................E.
    ...........................o...........................E
    .............^^.......................................E.
    ............^^^^.........................^^............E
    .............^^..........................^^^..........E.
    .......................................................E
    ......................~~~.............................E.
    ....................~~~~~~..........o.......b..........E
    .........o...........~~~..............................E.
    .......................................................E
    ......................................................E.
    .........................,,,,,,,.......................E
    .........................,OO,,,,.!............~~......E.
    .........................,OO,,I,.............~~~~......E
    .....~~...........o......,,,,,,,...h.h........~~~.....E.
    .....~~~.................,N,,,x,....h.h................E
    ...................................h.h................E.
    ..................h.h.......@..........................E
    ...................h.h.............o..................E.
    ...........b......h.h..................................E
    ......................................................E.
    .......................o................^^.............E
    .............^^^.......................^^^............E.
    ..............^^.......................^^..............E
    ................................~~~...................E.
    .....&&&&......................~~~~~...........o.......E
    .....&2?c........................~~...................E.
    .....&&&&............&&................................E
    ......................................................E.
    .......................................................E
    ......................................................E.
    ^......................................................^
    ^^..S.S.S.S.S.S.S.S.S.S.S.S.S.S.S.S.S.S.S.S.S.S.S.S.S.^^
    ^^^S.S.S.S.S.S.S.S.S.S.S.S.S.S.S.S.S.S.S.S.S.S.S.S.S.^^^
  ]],
  legend = dry.legend {
    -- No two goals touch, so each runner has one straight ahead.
    E = { area = "west_runner_goal" }, S = { area = "north_runner_goal" },
    h = { creature = "husk", awake = true }, x = { tile = "dry_slabs", creature = "crate" },
    N = { tile = "dry_slabs", item = "bullet_box" }, I = { tile = "dry_slabs", item = "stimpack" },

    -- Crates shut the salter's hut in the north, and a wreck in the south west.
    ["?"] = { tile = "dry_slabs", area = "secret" },
    ["1"] = { tile = "dry_slabs", area = "secret", item = "gun", weapon = "gauss_gun" },
    ["$"] = { tile = "dry_slabs", area = "secret", item = "field_kit" },
    ["2"] = { tile = "dry_slabs", area = "secret", item = "heavy_armour" },
  },
}
