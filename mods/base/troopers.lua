-- The legion: troopers who fight the players and the horde alike. Each carries a real gun, which
-- it drops, but fires slow rounds from it, so that they can be dodged.
local heavy = require "heavy_attacks"

-- A trooper's round is slight to a player, and deadly to the rest.
local function round(to_player, to_others)
  return when(other.is_player, to_player, to_others)
end

-- The second of each pair is an ally's, and differs only in not looking like enemy fire.
for _, id in ipairs { "trooper_shot", "squad_shot" } do
  projectile(id) {
    speed = 220, radius = 6, seconds = 3, damage = round(4, 30), type = "bullet", push = 2,
  }
end

for _, id in ipairs { "trooper_pellet", "squad_pellet" } do
  projectile(id) { speed = 200, radius = 5, seconds = 1.4, damage = round(1.5, 14), type = "bullet", push = 2 }
end

---@param fields table
---@return table
local function rifle(fields)
  fields.weapon, fields.projectile = "assault_rifle", "trooper_shot"
  fields.max_range, fields.aimed, fields.spread = 560, true, 0.08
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
  ranged = rifle { interval = random(1.4, 2.4) },
  drops = remains,
}

creature "rifleman" {
  name = "Rifleman", body = "trooper",
  health = health, speed = 52, bite = 2.5, reward = 8,
  steering = "escort",
  ranged = rifle { interval = random(1.1, 1.9) },
  drops = remains,
}

-- It leads a squad.
creature "sergeant" {
  name = "Sergeant", body = "trooper",
  size = 60, health = 1.5 * health, speed = 42, bite = 3, reward = 20,
  steering = "charge", armour = "vest",
  ranged = {
    weapon = "shotgun", projectile = "trooper_pellet",
    interval = 2.6, min_range = 0, max_range = 260, aimed = true,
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
  ranged = rifle { interval = random(0.9, 1.5) },
  drops = { gun, drop { item = "bullet_box" } },
}

-- Specialists, who come late in Survival.

creature "gunner" {
  name = "Gunner", body = "trooper",
  size = 66, health = 2 * health, speed = 30, bite = 4, reward = 30,
  steering = "charge", armour = "plate",
  ranged = {
    weapon = "submachine_gun", projectile = "trooper_pellet",
    interval = 0.16, min_range = 0, max_range = 280, aimed = true, spread = 0.2,
  },
  drops = { gun, drop { item = "heavy_armour", when = chance(1 / 3) } },
}

projectile "marksman_shot" {
  speed = 380, radius = 6, seconds = 2.2, damage = round(10, 120), type = "bullet", push = 6,
}

creature "marksman" {
  name = "Marksman", body = "trooper",
  size = 46, health = 0.6 * health, speed = 30, bite = 2, reward = 16,
  steering = "wide_flank",
  ranged = {
    weapon = "gauss_gun", projectile = "marksman_shot",
    interval = random(3, 4), min_range = 0, max_range = 620, aimed = true,
  },
  drops = remains,
}

creature "grenadier" {
  name = "Grenadier", body = "trooper",
  size = 54, health = health, speed = 40, bite = 2.5, reward = 16,
  on = {
    start = heavy.strike("mortar", {
      name = "Grenadier's shell",
      range = 340, seconds = 1.5, radius = 60, damage = 80, rest = 4,
      type = "explosion", effect = "explosion",
    }),
  },
  drops = { drop { item = "grenades" } },
}

status "field_surgery" {
  every = {
    {
      seconds = 1,
      group {
        to = {
          who = "creatures", at = "self", radius = 160,
          where = all(is(it, "trooper"), member(it, "legion"), below(it.health, it.max_health)),
        },
        heal { amount = 25 },
        show { effect = "mending", at = "it" },
      },
    },
  },
}

-- It heals the troopers round it, and never comes alone.
creature "medic" {
  name = "Medic", body = "trooper",
  size = 48, health = health, speed = 42, bite = 2, reward = 16,
  followers = { { creature = "rifleman", count = 2, x = 120 * var.index - 60 } },
  on = { start = { grant { status = "field_surgery" } } },
  drops = {
    group {
      when = carries(other, "field_kit"),
      drop { item = "medikit" },
      otherwise = { drop { item = "field_kit" } },
    },
  },
}

-- Worn by a trooper that the horde has taken for its own.
status "enthralled" { factions = { "horde" } }
