-- Rush: two streams of fast creatures, a rifle that never runs dry, and no help of any kind.

local t = var.time
local size, health, speed = 47 + 0.01 * t, 10 + 0.1 * t, 75 + 0.3 * t
-- They change colour as the minutes pass.
local shade = { red = 0.65 + t / 240, blue = 0.65 + 0.5 * sin(0.1 * t) }

creature "rush_lizard" {
  body = "lizard",
  size = size, health = health, speed = speed, bite = 2,
  steering = "wide_flank", tint = shade,
}

creature "rush_spider" {
  body = "spider",
  size = size, health = health, speed = 1.4 * speed, bite = 2,
  steering = "wide_flank", tint = shade,
  stop_and_go = { run = random(0.7, 1.723), stop = random(0.5, 1.011) },
}

--- A creature at a point that swings over the middle half of one side.
---@param template string
---@param x number|md.formula
---@param swing number|md.formula from -1 to 1
---@param heading number
local function stream(template, x, swing, heading)
  return spawn {
    creature = template, at = "origin", x = x, y = var.height * (0.5 + swing / 4), heading = heading,
  }
end

variable "survived" {} -- seconds; the world's own clock runs on after the last death

mode "rush" {
  name = "Rush",
  text = "No perks and no bonuses. Your score is how long you last.",
  player = "player", weapon = "assault_rifle",
  stats = { ammo_use = 0 },
  width = 1440, -- so that the first of them are in view within 3 seconds
  score = var.survived,
  rescue = require("revive")("assault_rifle"),
  limits = { creatures = 2048 },
  every = {
    {
      seconds = 0.25 / var.players,
      stream("rush_lizard", var.width + 64, cos(t), math.pi),
      stream("rush_spider", -64, sin(t), 0),
    },
    { group { to = "players", set { variable = "survived", value = t + var.dt } } },
  },
}
