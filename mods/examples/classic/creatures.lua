-- Bodies are small, take every hit alike, and bite when their middles are about 30 apart.
for _, id in ipairs { "soldier", "zombie", "lizard", "spider", "alien", "den" } do
  patch.body(id) { radius = 50 / 7 + 3, reach = 10, hover = 0, weak_spots = {}, taken = unset }
end
patch.creature "player" { size = 48 }

local bulk, jaws, worth = 8 / 7 * self.size, 0.14 * self.size + 4, 2 * self.size + 50

-- Body, size, health, speed, bite, reward, tint. Steering, breeding and splitting need no patch.
local templates = {
  grunt = { "alien", 50, 20, 60, 4, 110, { 0.1, 0.7, 0.11 } },
  drone = { "alien", dice(35, 54), bulk + 10, random(33, 75), dice(4, 13), dice(50, 149), { 0.62, 0.74, 0.62 } },
  charger = { "alien", 38, 45, 93, 3, 200, { 0, 0.9, 0.8 } },
  sprinter = { "alien", 35, 30, 108, 20, 450, { 1, 0.3, 0.3 } },
  stalker = { "alien", 50, 25, 51, 8, 150, { 0.1, 0.7, 0.51, 0.05 } },
  lurker = { "alien", 50, 10, 54, 40, 150, { 0.65, 0.67, 0.95 } },
  prowler = { "lizard", dice(40, 69), bulk + 10, random(33, 84), jaws, worth, { 0.74, 0.74, 0.38 } },
  dusk_lizard = { "lizard", 50, 50, 72, 5, 125, { 0.7, 0.7, 1 } },
  shambler = { "zombie", dice(40, 69), bulk + 10, 27 + 0.075 * self.size, dice(4, 13), worth, { 0.79, 0.79, 0.79 } },
  crawler = { "spider", dice(30, 39), bulk + 20, random(33, 84), dice(4, 13), worth, { 0.8, 0.9, 0.8 } },
  skitterer = { "spider", dice(40, 64), self.size + 10, random(39.6, 97.2), jaws, worth, { 0.79, 0.79, 0.79 } },
  darter = { "spider", dice(41, 44), 50, 144, 10, 433, { 1, 0.75, 0.1 } },
  ravager = { "alien", 70, 800, 75, 20, 450, { 0.8, 0.8, 0.8 } },
  giant = { "alien", 80, 3800, 60, 40, 1500, { 0.85, 0.2, 0.2 } },
  hulk = { "zombie", 70, 2000, 63, 15, 460, { 0.2, 0.6, 0.1 } },
  gravecaller = { "zombie", 64, 8500, 39, 50, 6600, { 0.6, 0.6, 1, 0.8 } },
  shock_queen = { "spider", 64, 4500, 60, 50, 4500, { 1, 1, 1 } },
  spitter = { "spider", 40, 200, 72, 20, 200, { 0.9, 0.1, 0.1 } },
  splitter = { "spider", 80, 400, 60, 17, 1000, { 0.8, 0.7, 0.4 } },
  gun_runner = { "alien", 45, 50, 63, 10, 125, { 1, 0.8, 0.1 } },
  hive = { "den", 50, 1000, 0, 0, 3000, { 1, 1, 1 } },
  small_hive = { "den", 40, 450, 0, 0, 1000, { 1, 1, 1 } },
  skitterer_den = { "den", 55, 1000, 0, 0, 3000, { 0.8, 0.7, 0.4 } },
  spitter_den = { "den", 65, 3500, 0, 0, 5000, { 0.9, 0.1, 0.1 } },
  lizard_nest = { "den", 32, 50, 0, 0, 1000, { 0.9, 0.8, 0.4 } },
  guarded_nest = { "den", 32, 50, 0, 0, 5000, { 0.9, 0.8, 0.4 } },
  nest_guard = { "alien", 35, 40, 120, 30, 350, { 1, 0.3, 0.3 } },
  ring_captain = { "alien", 55, 200, 66, 14, 600, { 0.65, 0.85, 0.97 } },
  ring_escort = { "alien", 50, 40, 72, 4, 60, { 0.32, 0.59, 0.43 } },
  phantom_caller = { "alien", 55, 50, 114, 40, 300, { 0.95, 0.55, 0.37 } },
  phantom = { "alien", 50, 220, 114, 35, 60, { 0.71, 0.41, 0.28, 0.6 } },
  chain_head = { "lizard", 69, 1500, 63, 150, 1000, { 0.99, 0.99, 0.21 } },
  chain_link = { "lizard", 50, 60, 72, 14, 60, { 0.6, 0.6, 0.31 } },
  loop_head = { "alien", 40, 200, 60, 20, 600, { 0.6, 0.8, 0.91 } },
  loop_link = { "alien", 50, 60, 60, 4, 60, { 0.4, 0.7, 0.11 } },
  phalanx_master = { "alien", 50, 1500, 60, 40, 600, { 0.7, 0.8, 0.31 } },
  phalanx_soldier = { "alien", 50, 40, 60, 4, 60, { 0.4, 0.7, 0.11 } },
  swarm_master = { "alien", 60, 1500, 60, 40, 600, { 1, 1, 1 } },
  swarm_thrall = { "alien", 50, 40, 60, 4, 60, { 0.4, 0.7, 0.11 } },
}

local parade = {}

for id, row in pairs(templates) do
  local species, size, health, speed, bite, reward, tint = table.unpack(row)
  patch.creature(id) {
    body = species, size = size, health = health, speed = speed, bite = bite, reward = reward,
    tint = { red = tint[1], green = tint[2], blue = tint[3], alpha = tint[4] or 1 },
    on = unset, drops = unset, -- no heavy attacks, and no bonus for sure
  }
  table.insert(parade, spawn { creature = id, at = "edge" })
end

-- Most of them came only in quests, which we do not have. This shows them all.
mode "classic_parade" {
  name = "Parade", hidden = true,
  player = "player", weapon = "gauss_gun", score = var.xp,
  every = { { first = 1, seconds = 5, choose(parade) } },
  look = { terrain = "scrubland" },
}

patch.creature "drone" { ranged = unset }
patch.creature "gun_runner" { drops = { drop { item = "weapon", weapon = "submachine_gun" } } }

--- An enemy's bolt does 10 to a player, and to anything else what a player's shot of that power does.
local function bolt(power)
  return when(other.is_player, 10, 0.95 * (3000 * power / max(var.travelled, 50) + 10))
end

patch.projectile "spit" { speed = 240, radius = 1, seconds = unset, damage = bolt(0.5) }
patch.projectile "shock_bolt" { speed = 600, radius = 1, seconds = unset, damage = bolt(5) }
