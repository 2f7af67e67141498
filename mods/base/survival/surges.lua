-- What gives Survival its ebb and flow: packs of frail creatures, and dens that take root.

-- Swells and sinks between 0.4 and 1.6, every 40 seconds.
local tide = 1 - 0.6 * cos(2 * math.pi * var.time / 40)

--- A crowd that walks in together from the side of the arena that `mem.bearing` points to.
---@param member string
---@param count any a number or a formula
---@param weight any
local function pack(member, count, weight)
  return spawn {
    creature = member, count = count, weight = weight,
    at = "origin",
    x = clamp(var.width * (0.5 + 0.8 * cos(mem.bearing)), -110, var.width + 110) + random(-70, 70),
    y = clamp(var.height * (0.5 + 0.8 * sin(mem.bearing)), -110, var.height + 110) + random(-70, 70),
  }
end

local pack_size = var.players * min(4 + var.time / 14, 22)

-- A den takes root a good way from the middle, and never beside a player.
local den_x = var.width * (0.5 + 0.33 * cos(mem.bearing))
local den_y = var.height * (0.5 + 0.25 * sin(mem.bearing))
local beside_den = below((it.x - den_x) ^ 2 + (it.y - den_y) ^ 2, 250 ^ 2)

---@param kind string
---@param weight any
local function den(kind, weight)
  return spawn { creature = kind, weight = weight, at = "origin", x = den_x, y = den_y }
end

-- The golden angle, so that no two packs in a row come from one side.
local turn = set { memory = "bearing", value = (mem.bearing + 2.4) % (2 * math.pi) }

status "surges" {
  memory = { "bearing" },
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
  every = {
    {
      first = 14, seconds = 3.2 / tide,
      turn,
      choose {
        pack("husk", pack_size, 4),
        pack("skink", 0.8 * pack_size, 3 * above(var.time, 30)),
        pack("spiderling", 0.8 * pack_size, 3 * above(var.time, 50)),
      },
    },
    {
      first = 75, seconds = 35,
      turn,
      group {
        to = { who = "players", where = beside_den, pick = "nearest" },
        set { memory = "bearing", value = mem.bearing + math.pi },
      },
      choose { den("spider_den", 3), den("lizard_den", 2), den("alien_den", above(var.time, 120)) },
      show { effect = "burst", at = "origin", x = den_x, y = den_y, radius = 90 },
    },
  },
}
