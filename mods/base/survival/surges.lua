-- What gives Survival its ebb and flow: packs of frail creatures, squads, and dens that take root.

-- The golden angle, so that no two packs in a row come from one side.
local turn = set { memory = "bearing", value = (mem.bearing + 2.4) % (2 * math.pi) }

--- One coordinate of a place outside the arena, scattered a little for each creature.
---@param length number|md.formula the arena's width or height
---@param way number|md.formula from -1 to 1
local function outside(length, way)
  return clamp(length * (0.5 + 0.8 * way), -110, length + 110) + random(-70, 70)
end

--- A `spawn` of creatures that walk in together, from the side that `mem.bearing` points to.
---@param fields table
local function pack(fields)
  fields.at = "origin"
  fields.x = outside(var.width, cos(mem.bearing))
  fields.y = outside(var.height, sin(mem.bearing))
  return spawn(fields)
end

-- Packs top the horde up to a size that grows with time, and swells and ebbs every 40 seconds.
-- So a poor gun is not swamped at once, and a great one never runs out of targets.
local tide = 1 - 0.2 * cos(2 * math.pi * var.time / 40)
local wanted = var.players * tide * min(2 * var.time, 270 + 0.3 * var.time)
local pack_size = min(wanted - var.alive, var.players * (6 + var.time / 8))

-- The species take turns, once the opening is over.
local species = when(below(var.time, 35), 0, mem.packs % 3)

-- From the third minute on the frail ones harden, which is what ends a long run.
local hardening = max(0, var.time - 135) / 32

local walkers = {
  seconds = 1.2,
  set { variable = "hardening", value = hardening },
  group {
    when = at_least(pack_size, 5),
    turn,
    set { memory = "packs", value = mem.packs + 1 },
    pack { when = equal(species, 0), creature = "husk", count = pack_size },
    pack { when = equal(species, 1), creature = "skink", count = 0.7 * pack_size },
    pack { when = equal(species, 2), creature = "spiderling", count = 0.7 * pack_size },
  },
}

local shooters = {
  first = 70, seconds = 6,
  turn,
  pack { creature = "alien", count = 2 },
}

-- From the fifth minute on, specialists and the greater dens join the draw.
local late, very_late = above(var.time, 240), above(var.time, 300)

local squads = {
  first = 55, seconds = 16,
  turn,
  choose {
    pack { creature = "sergeant" },
    pack { creature = "gunner", weight = late },
    pack { creature = "marksman", count = 2, weight = late },
    pack { creature = "grenadier", count = 2, weight = late },
    pack { creature = "medic", weight = late },
  },
}

-- A den takes root where it will be seen: on a ring round the point halfway from a player to the
-- middle. It keeps clear of players, and of other dens, since a row of them would dam the horde.
local den_x = clamp((mem.x + var.width / 2) / 2 + 420 * cos(mem.bearing), 160, var.width - 160)
local den_y = clamp((mem.y + var.height / 2) / 2 + 240 * sin(mem.bearing), 160, var.height - 160)
local close = below((it.x - den_x) ^ 2 + (it.y - den_y) ^ 2, 300 ^ 2)
local too_near = {
  who = "bodies", where = all(any(it.is_player, is(it, "den")), close), pick = "nearest",
}

---@param template string
---@param weight number|md.formula
local function den(template, weight)
  return spawn { creature = template, weight = weight, at = "origin", x = den_x, y = den_y }
end

local take_root = {
  choose {
    den("spider_den", 3), den("lizard_den", 2), den("alien_den", above(var.time, 120)),
    den("small_hive", late), den("lizard_nest", late), den("skitterer_den", late),
    den("hive", late), den("spitter_den", very_late), den("guarded_nest", very_late),
  },
  show { effect = "burst", at = "origin", x = den_x, y = den_y, radius = 90 },
}

local dens = {
  first = 75, seconds = 18,
  turn,
  group {
    to = { who = "players", pick = "random" },
    set { memory = "x", value = it.x },
    set { memory = "y", value = it.y },
  },
  group { count = 7, group { to = too_near, turn } },
  group { to = too_near, otherwise = take_root },
}

-- Barrels are replaced while they are few, out of the players' sight.
local out_of_sight = above(abs(it.x - mem.x), 660) + above(abs(it.y - mem.y), 380)

local barrels = {
  seconds = 4,
  set { memory = "x", value = var.width * random(0.1, 0.9) },
  set { memory = "y", value = var.height * random(0.1, 0.9) },
  group {
    to = { who = "players", where = no(out_of_sight) },
    otherwise = {
      spawn { when = below(var.barrels, 10), creature = "barrel", at = "origin", x = mem.x, y = mem.y },
    },
  },
}

status "restocking" { memory = { "x", "y" }, every = { barrels } }

status "surges" {
  memory = { "bearing", "packs", "x", "y" },
  every = { walkers, shooters, squads, dens },
  on = {
    start = {
      set { memory = "bearing", value = random(0, 2 * math.pi) },
      -- The first few are already at the rim of the view.
      spawn {
        creature = "husk", count = 6, at = "origin",
        x = var.width / 2 + 660 * cos(mem.bearing + 1.05 * var.index),
        y = var.height / 2 + 400 * sin(mem.bearing + 1.05 * var.index),
      },
    },
  },
}
