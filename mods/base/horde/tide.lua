-- The tide: how many there should be at each moment, what they are, and where they come from.
local tide = {}

tide.LEAST = 300
tide.HIGH_AT = 540 -- seconds
tide.ENDS_AT = 630
tide.SURPLUS = 1.04 -- it aims this far above its peak, since the dead are not replaced at once

--- How large things look when so many are alive. The camera, the map and the guns all follow it.
---@param count number|md.formula
function tide.zoom(count)
  return (count / tide.LEAST) ^ -0.295
end

--- How many there should be.
---@param peak number|md.formula
---@param share number|md.formula of the time until high tide
function tide.count(peak, share)
  return tide.LEAST + (tide.SURPLUS * peak - tide.LEAST) * share ^ 3
end

variable "tide_peak" {} -- a mode sets it as it starts
variable "tide_wanted" { initial = tide.LEAST }
variable "tide_span" { initial = 1 } -- how many times wider than usual the view is at that count

-- From 0 at the start to 1 at high tide.
local risen = min(var.time / tide.HIGH_AT, 1)

local hardy, hungry = 1 + 3 * risen, 1.5 + 7 * risen
local shade = { red = random(0.85, 1), green = random(0.85, 1), blue = random(0.82, 1) }

projectile "tide_spit" { speed = 230, radius = 8, seconds = 4, damage = 5, type = "poison" }

local kinds = {
  tide_husk = { name = "Husk", body = "zombie", size = dice(44, 52), health = 16, speed = random(26, 34), bite = 1 },
  tide_skink = { name = "Skink", body = "lizard", size = dice(42, 48), health = 20, speed = random(34, 42), bite = 1 },
  tide_spiderling = {
    name = "Spiderling", body = "spider", size = dice(40, 46), health = 10, speed = random(46, 56), bite = 1,
  },
  -- It outlives a shock wave or two, and so walks out of the slaughter to be shot by hand.
  tide_brute = {
    name = "Brute", body = "zombie", size = 68, health = 150, speed = 36, bite = 4, reward = 6,
    tint = { green = 0.6, blue = 0.55 },
  },
  -- It outruns a player, and is on them in the time of a reload.
  tide_pouncer = {
    name = "Pouncer", body = "lizard", size = 56, health = 70, speed = 105, bite = 1.5, reward = 4,
    tint = { green = 0.45, blue = 0.3 },
  },
  -- It shoots from beyond the shock waves, so that nobody can stand still.
  tide_spitter = {
    name = "Spitter", body = "alien", size = 54, health = 40, speed = 45, bite = 1, reward = 4,
    ranged = { projectile = "tide_spit", interval = random(2, 3.5), max_range = 800, aimed = true, spread = 0.1 },
  },
}

for id, fields in pairs(kinds) do
  fields.health, fields.bite = fields.health * hardy, fields.bite * hungry
  fields.reward, fields.steering = fields.reward or 1, "tight_flank"
  fields.tint = fields.tint or shade
  creature(id)(fields)
end

-- Half of the view, with room for a wide screen and for the camera's lead.
local half_width, half_height = 880 * var.tide_span, 520 * var.tide_span

--- Whether a player's screen spans a place along one axis. The camera stops at the world's edge,
--- so there it sees farther the other way.
local function spans(place, player, half, length)
  local inset = min(0.7 * half, length / 2)
  return below(abs(place - clamp(player, inset, length - inset)), half)
end

local watchers = {
  who = "players",
  where = all(spans(mem.x, it.x, half_width, var.width), spans(mem.y, it.y, half_height, var.height)),
}

local neighbours = { who = "bodies", at = "origin", x = mem.x, y = mem.y, radius = 14 }

---@param id string
---@param weight number|md.formula
local function newcomer(id, weight)
  return spawn { creature = id, weight = weight, at = "origin", x = mem.x, y = mem.y }
end

-- The species come in broad bands that drift, so that from afar the tide has currents.
local current = sin(mem.x / (420 * var.tide_span) + var.time / 30) + sin(mem.y / (330 * var.tide_span) - var.time / 45)

local one_creature = choose {
  newcomer("tide_husk", when(below(abs(current), 0.9), 100, 4)),
  newcomer("tide_skink", when(above(current, 0.9), 100, 2) * above(var.time, 20)),
  newcomer("tide_spiderling", when(below(current, -0.9), 100, 1) * above(var.time, 50)),
  newcomer("tide_brute", 1.5 * risen * above(var.time, 110)),
  newcomer("tide_pouncer", 8 * risen * above(var.time, 90)),
  newcomer("tide_spitter", 0.7 * above(var.time, 150)),
}

--- A random place along one axis, within `reach` of a player and inside the world.
local function near(player, reach, length)
  return random(max(player - reach, 20), min(player + reach, length - 20))
end

-- A place is drawn near a player, and given up if someone sees it or stands there.
local one_try = group {
  to = { who = "players", pick = "random" },
  set { memory = "x", value = near(it.x, 1.6 * half_width, var.width) },
  set { memory = "y", value = near(it.y, 2.1 * half_height, var.height) },
  group { to = watchers, otherwise = { group { to = neighbours, otherwise = { one_creature } } } },
}

-- What was killed is made good over some seconds, so that a great blow buys a lull.
local missing = var.tide_wanted - var.alive
local tries = min(missing, 1 + var.tide_wanted / 1500 + missing / 50)

status "tide" {
  memory = { "x", "y" },
  every = {
    {
      set { variable = "tide_wanted", value = tide.count(var.tide_peak, risen) },
      set { variable = "tide_span", value = 1 / tide.zoom(var.tide_wanted) },
      group { count = max(tries, 0), one_try },
    },
  },
}

--- Spawns a creature just out of a player's sight, in the direction `angle`.
---@param id string
---@param angle number|md.formula
function tide.herald(id, angle)
  return group {
    to = { who = "players", pick = "random" },
    spawn {
      creature = id, at = "it",
      x = half_width * clamp(1.5 * cos(angle), -1, 1), y = half_height * clamp(1.5 * sin(angle), -1, 1),
    },
  }
end

return tide
