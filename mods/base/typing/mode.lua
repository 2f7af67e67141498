-- Typing: the player stands still, and every creature falls to its name.

local t = var.time
local shade = { red = 0.65 + t / 240, blue = 0.65 + 0.5 * sin(0.1 * t) }

creature "typist" { body = "soldier", health = 100, speed = 0 }

creature "typing_alien" {
  body = "alien",
  size = dice(47, 66), health = 1, speed = 58, bite = 100, reward = 1,
  steering = "charge", tint = shade,
}

creature "typing_spider" {
  body = "spider",
  size = 0.8 * dice(47, 66), health = 1, speed = 70, bite = 100, reward = 1,
  steering = "charge", tint = shade,
  stop_and_go = { run = random(0.7, 1.723), stop = random(0.5, 1.011) },
}

-- A name that has been typed never goes to waste, though every pellet should miss.
status "spelt_out" {
  seconds = 0.4,
  stats = { disarmed = 1 },
  on = { finish = { damage { amount = self.health, pure = true } } },
}

-- The first of these that applies, and wins its roll, gives the number of words in a name.
local lengths = {
  { above_xp = 120, chance = 0.8, words = 4 },
  { above_xp = 80, chance = 0.8, words = 3 },
  { above_xp = 60, chance = 0.4, words = 3 },
  { above_xp = 40, chance = 0.8, words = 2 },
  { above_xp = 20, chance = 0.4, words = 2 },
}
local length = 1
for i = #lengths, 1, -1 do
  local rule = lengths[i]
  length = when(all(above(var.xp, rule.above_xp), chance(rule.chance)), rule.words, length)
end

---@param template string
---@param x number|md.formula
---@param heading number
local function entering(template, x, heading)
  local y = var.height / 2 + 240 * cos(t)
  return spawn { creature = template, at = "origin", x = x, y = y, heading = heading }
end

status "typing_hint" {
  objective = { text = "Type the name on a creature to shoot it. [erase] takes a letter back." },
  every = { { revoke { when = at_least(var.kills, 4), to = "world", status = "typing_hint" } } },
}

mode "typing" {
  name = "Typing",
  text = "You cannot run. Type a creature's name to shoot it, before one reaches you.",
  players = 1,
  player = "typist", weapon = "sawed_off_shotgun",
  stats = { ammo_use = 0, heat = 0, interval = 0 },
  width = 1200, height = 800,
  score = var.xp,
  limits = { creatures = 64 },
  typing = {
    words = require "typing.words",
    length = length, longest = 15,
    hit = { grant { to = "other", status = "spelt_out" } },
    miss = { show { effect = "typing_slip" } },
  },
  on = { start = { grant { to = "world", status = "typing_hint" } } },
  every = {
    {
      first = 0.5, seconds = max(0.1, 3.5 - t / 800),
      entering("typing_alien", -64, 0),
      entering("typing_spider", var.width + 64, math.pi),
    },
  },
}
