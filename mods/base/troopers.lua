-- The legion: troopers who fight the players and the horde alike. Each carries a real gun, which
-- it drops, but fires slow rounds from it, so that they can be dodged.

-- A trooper's round is slight to a player, and deadly to the rest.
local function round(to_player, to_others)
  return when(other.is_player, to_player, to_others)
end

projectile "trooper_shot" {
  speed = 220, radius = 6, seconds = 3, damage = round(4, 30), type = "bullet", push = 2,
}

projectile "trooper_pellet" {
  speed = 200, radius = 5, seconds = 1.4, damage = round(1.5, 14), type = "bullet", push = 2,
}

---@param fields table
---@return table
local function rifle(fields)
  fields.weapon, fields.projectile = "assault_rifle", "trooper_shot"
  fields.max_range, fields.aimed, fields.jitter = 560, true, 0.08
  fields.min_range = 0
  return fields
end

local gun = drop { possession = "gun" }
local remains = { gun, drop { when = chance(1 / 4), item = "armour_shard" } }
local health = 150 + var.xp / 30 + dice(0, 22)

creature "trooper" {
  body = "trooper",
  size = dice(48, 58), health = health, speed = min(34 + var.xp / 550, 60),
  bite = self.size / 21, reward = 8,
  steering = "tight_flank",
  ranged = rifle { cooldown = random(1.4, 2.4) },
  drops = remains,
}

creature "rifleman" {
  name = "Rifleman", body = "trooper",
  health = health, speed = 52, bite = 2.5, reward = 8,
  steering = "escort",
  ranged = rifle { cooldown = random(1.1, 1.9) },
  drops = remains,
}

-- It leads a squad.
creature "sergeant" {
  name = "Sergeant", body = "trooper",
  size = 60, health = 1.5 * health, speed = 42, bite = 3, reward = 20,
  steering = "charge", armour = "vest",
  ranged = {
    weapon = "shotgun", projectile = "trooper_pellet",
    cooldown = 2.6, min_range = 0, max_range = 260, aimed = true,
  },
  followers = {
    { creature = "rifleman", count = 3, x = 70 * cos(2.1 * var.index), y = 70 * sin(2.1 * var.index) },
  },
  drops = { gun, drop { item = "light_armour" } },
}

-- It keeps its post.
creature "guard" {
  name = "Guard", body = "trooper",
  health = 220, speed = 40, bite = 2.5, reward = 12,
  steering = "hold",
  ranged = rifle { cooldown = random(0.9, 1.5) },
  drops = { gun, drop { item = "bullet_box" } },
}

-- Worn by a trooper that the horde has taken for its own.
status "enthralled" { factions = { "horde" } }
