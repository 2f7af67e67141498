-- Survival: a steady trickle from the edges, and set pieces at some levels. The trickle's pace and the
-- chance of a drop are the base mod's already.
local xp = var.xp

-- The plain creatures

local health = 52 + xp / 800 + dice(0, 15)
local speed = 27 + 1.35 * (xp // 4000)

local species = {
  { id = "alien", body = "alien", health = health, speed = speed },
  {
    id = "darter", body = "spider", health = health, speed = 1.3 * speed,
    stop_and_go = { run = random(0.7, 1.723), stop = random(0.5, 1.011) },
  },
  { id = "crawler", body = "spider", health = health, speed = speed },
  { id = "zombie", body = "zombie", health = 1.5 * health, speed = max(39, 0.6 * speed) },
}

local late = above(xp, 50000)
local plain_tint = {
  red = 1 - 1 / (10 + xp // 1000) - 0.1 * late,
  green = 0.9 + random(0, 0.09) - 1 / (10 + xp // 10000) - 0.1 * late,
  blue = max(0.5, 0.7 + random(0, 0.09) + 6e-6 * clamp(xp - 50000, 0, 50000) - 3e-6 * max(0, xp - 100000)),
}

-- Each is tried in turn, and the plain one is what is left.
local variants = {
  { id = "gold", odds = 405, size = 85, more_health = 2230, reward = 720, tint = { 0.94, 0.84, 0.29 } },
  { id = "purple", odds = 330, size = 80, more_health = 230, reward = 480, tint = { 0.84, 0.24, 0.89 } },
  { id = "red", odds = 90, health = 65, reward = 256, tint = { 0.9, 0.4, 0.4 } },
  { id = "green", odds = 120, health = 85, reward = 336, tint = { 0.4, 0.9, 0.4 } },
  { id = "blue", odds = 180, health = 125, reward = 416, tint = { 0.4, 0.4, 0.9 } },
  { id = "plain", odds = 1 },
}

local function template(kind, variant)
  local tint = variant.tint
  return creature("classic_" .. variant.id .. "_" .. kind.id) {
    body = kind.body, stop_and_go = kind.stop_and_go,
    size = variant.size or dice(44, 63),
    health = variant.health or kind.health + (variant.more_health or 0),
    speed = min(kind.speed, 105),
    bite = 2 * (variant.size and dice(44, 63) or self.size) / 21,
    reward = variant.reward or 0.8 * (0.4 * self.health + 0.8 * self.bite + self.speed / 6 + dice(10, 19)),
    tint = tint and { red = tint[1], green = tint[2], blue = tint[3] } or plain_tint,
  }
end

-- The species' shares, in the order above, until the players have that much experience.
local stages = {
  { until_xp = 12000, 90, 10, 0, 0 },
  { until_xp = 25000, 10, 50, 0, 40 },
  { until_xp = 42000, 50, 25, 25, 0 },
  { until_xp = 50000, 100, 0, 0, 0 },
  { until_xp = 90000, 0, 0, 100, 0 },
  { until_xp = 110000, 0, 0, 0, 100 },
  { 60, 0, 30, 10 },
}

local function share(column)
  local result = stages[#stages][column]
  for i = #stages - 1, 1, -1 do
    result = when(below(xp, stages[i].until_xp), stages[i][column], result)
  end
  return result
end

local one_creature = {}
for column, kind in ipairs(species) do
  -- At any stage, one in 32 is a darter.
  local draw, left = { weight = 31 * share(column) + (kind.id == "darter" and 100 or 0) }, 1
  for _, variant in ipairs(variants) do
    table.insert(draw, spawn { creature = template(kind, variant), at = "edge", weight = left / variant.odds })
    left = left - left / variant.odds
  end
  table.insert(one_creature, choose(draw))
end

local gap = 500 - var.time // 1.8 -- in milliseconds
local extra = max(0, (1 - gap) // 2)

patch.status "steady_spawner" {
  every = {
    {
      set { memory = "countdown", value = mem.countdown - 1000 * var.players * var.dt },
      group {
        when = at_most(mem.countdown, -1),
        set { memory = "countdown", value = mem.countdown + max(1, gap + 2 * extra) },
        group { count = 1 + extra, choose(one_creature) },
      },
    },
  },
}

-- The set pieces

--- At that level, a row of creatures from x, y onward.
local function row(at_level, id, count, x, y, step_x, step_y)
  return spawn {
    when = equal(var.amount, at_level), creature = id, count = count, at = "origin",
    x = x + (step_x or 0) * var.index, y = y + (step_y or 0) * var.index,
  }
end

patch.status "milestones" {
  on = {
    level = {
      row(5, "ring_captain", 2, -164, 512, 1352, 0),
      row(9, "giant", 1, 1088, 512),
      row(11, "crawler", 12, 1088, 256, 0, 512 / 12),
      row(13, "sprinter", 4, 1088, 384, 0, 64),
      row(15, "darter", 4, 1088, 384, 0, 64), row(15, "darter", 4, -64, 384, 0, 64),
      row(17, "shock_queen", 1, 1088, 512),
      row(19, "splitter", 1, 640, 512),
      row(21, "splitter", 2, 384, 256, 256, 512),
      row(26, "spitter", 4, 1088, 384, 0, 64), row(26, "spitter", 4, -64, 384, 0, 64),
      row(32, "shock_queen", 2, -64, 512, 1152, 0),
      row(32, "spitter", 4, 384, -64, 64, 0), row(32, "spitter", 4, 384, 1088, 64, 0),
    },
  },
}

patch.mode "survival" {
  level = unset, grenade = unset,
  all_unlocked = true, -- since the campaign, which unlocks things, is hidden
  next_level = floor(1000 + 1000 * var.level ^ 1.8) + 1,
  on = {
    start = {
      grant { to = "world", status = "steady_spawner" },
      grant { to = "world", status = "milestones" },
      grant { to = "world", status = "secret_handouts" },
    },
  },
}
