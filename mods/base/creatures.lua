-- Spawn templates: the horde's four species and their variants, but for the bosses.
-- A template's figures are worked out as it spawns, in the order size, health, speed, bite, reward.

-- What the horde fires. It is slow enough to be dodged.

projectile "spit" { speed = 150, radius = 7, seconds = 4.5, damage = 4, type = "poison" }

local darting = { run = random(0.7, 1.723), stop = random(0.5, 1.011) }

-- The plain variants. They grow tougher and faster as the players gain experience.

local toughness = var.xp / 44 + dice(0, 15)
local haste = 1.35 * (var.xp // 222)
local bite = self.size / 21
local shade = { red = random(0.88, 1), green = random(0.88, 1), blue = random(0.85, 1) }

creature "zombie" {
  body = "zombie",
  size = dice(44, 63), health = 40 + toughness, speed = min(39 + 0.5 * haste, 70),
  bite = bite, reward = 4, tint = shade,
}

creature "lizard" {
  body = "lizard",
  size = dice(44, 60), health = 58 + toughness, speed = min(56 + 0.8 * haste, 98),
  bite = 1.25 * bite, reward = 4, tint = shade,
}

creature "spider" {
  body = "spider",
  size = dice(42, 56), health = 14 + 0.6 * toughness, speed = min(92 + haste, 140),
  bite = bite, reward = 4, tint = shade,
  stop_and_go = darting,
}

creature "alien" {
  body = "alien",
  size = dice(44, 56), health = 30 + 0.6 * toughness, speed = min(48 + 0.5 * haste, 90),
  bite = 0.5 * bite, reward = 6, tint = shade,
  steering = "wide_flank",
  ranged = {
    projectile = "spit", interval = random(1.8, 3), max_range = 560, aimed = true, spread = 0.12,
  },
}

-- The frail ones, which come in packs. They fall to a hit or two and seldom drop anything.

variable "hardening" {} -- a mode raises it from 0 to make the new ones tougher, faster and hungrier

local hardening = var.hardening
local hardy, hurried, hungry = 1 + 2 * hardening, 1 + 0.6 * hardening, 1 + 1.5 * hardening
local seldom = { drop { when = chance(1 / 45) } }

creature "husk" {
  name = "Husk", body = "zombie",
  size = dice(44, 54), health = 16 * hardy, speed = random(22, 30) * hurried,
  bite = hungry, reward = 4,
  drops = seldom, tint = shade,
}

creature "skink" {
  name = "Skink", body = "lizard",
  size = dice(42, 50), health = 18 * hardy, speed = random(28, 36) * hurried,
  bite = hungry, reward = 4,
  steering = "wide_flank", drops = seldom, tint = shade,
}

creature "spiderling" {
  name = "Spiderling", body = "spider",
  size = dice(40, 48), health = 10 * hardy, speed = random(40, 50) * hurried,
  bite = hungry, reward = 4,
  stop_and_go = darting, drops = seldom, tint = shade,
}

-- Rare variants, which pay well.

creature "ember_lizard" {
  name = "Ember Lizard", body = "lizard",
  size = 54, health = 65, speed = 70 + haste, bite = 3, reward = 14,
  steering = "tight_flank", tint = { green = 0.55, blue = 0.4 },
}

creature "moss_zombie" {
  name = "Moss Zombie", body = "zombie",
  size = 58, health = 85, speed = 44 + 0.5 * haste, bite = 3, reward = 19,
  tint = { red = 0.55, blue = 0.5 },
}

creature "ghost_spider" {
  name = "Ghost Spider", body = "spider",
  size = 52, health = 125, speed = 60 + haste, bite = 4, reward = 23,
  tint = { alpha = 0.45 },
}

creature "bloated_zombie" {
  name = "Bloated Zombie", body = "zombie",
  size = 80, health = 280 + toughness, speed = 39 + 0.5 * haste, bite = 4, reward = 27,
  tint = { green = 0.65 },
  on = {
    death = {
      blast {
        radius = 110, amount = 90, push = 30,
        hurts = "creatures", type = "poison", effect = "burst",
      },
    },
  },
}

creature "gilded_lizard" {
  name = "Gilded Lizard", body = "lizard",
  size = 85, health = 2280 + toughness, speed = 40 + 0.5 * haste, bite = 4, reward = 40,
  tint = { green = 0.8, blue = 0.3 },
  drops = { drop { item = "double_experience", seconds = 15 } },
}

-- What dens and bosses breed. They do not grow with the players, and the larger are the tougher.

local bulk = 8 / 7 * self.size + 10
local by_size = (2 * self.size + 50) // 18

creature "shambler" {
  name = "Shambler", body = "zombie",
  size = dice(40, 69), health = bulk, speed = 27 + 0.075 * self.size,
  bite = random(2, 6.5), reward = by_size, tint = { red = 0.8, green = 0.8, blue = 0.95 },
}

creature "prowler" {
  name = "Prowler", body = "lizard",
  size = dice(40, 69), health = bulk, speed = random(33, 84),
  bite = 0.07 * self.size + 2, reward = by_size, tint = { green = 0.8, blue = 0.5 },
}

creature "skitterer" {
  name = "Skitterer", body = "spider",
  size = dice(40, 64), health = self.size + 10, speed = random(39.6, 97.2),
  bite = 0.07 * self.size + 2, reward = by_size,
  stop_and_go = darting, tint = { red = 0.8, green = 0.8, blue = 0.8 },
}

creature "drone" {
  name = "Drone", body = "alien",
  size = dice(35, 54), health = bulk, speed = random(33, 75),
  bite = random(2, 6.5), reward = dice(3, 8), tint = { red = 0.75, green = random(0.75, 1) },
  ranged = { projectile = "spit", interval = random(3, 5), aimed = true, spread = 0.12 },
}

-- Specialists

creature "grunt" {
  name = "Grunt", body = "zombie",
  health = 20, speed = 60, bite = 2, reward = 6, tint = { red = 0.55, blue = 0.55 },
}

creature "stalker" {
  name = "Stalker", body = "lizard",
  health = 25, speed = 51, bite = 4, reward = 8, tint = { alpha = 0.2 },
}

creature "dusk_lizard" {
  name = "Dusk Lizard", body = "lizard",
  health = 50, speed = 72, bite = 2.5, reward = 7,
  steering = "tight_flank", tint = { red = 0.55, green = 0.6 },
}

creature "charger" {
  name = "Charger", body = "lizard",
  size = 42, health = 45, speed = 93, bite = 1.5, reward = 11,
  steering = "charge", tint = { red = 0.7 },
}

creature "sprinter" {
  name = "Sprinter", body = "lizard",
  size = 38, health = 30, speed = 108, bite = 10, reward = 25,
  tint = { green = 0.45, blue = 0.4 },
}

creature "lurker" {
  name = "Lurker", body = "zombie",
  health = 10, speed = 54, bite = 20, reward = 8,
  steering = "hold", hold = 1.5, tint = { red = 0.65, green = 0.67 },
}

creature "crawler" {
  name = "Crawler", body = "spider",
  size = dice(30, 39), health = 8 / 7 * self.size + 20, speed = random(33, 84),
  bite = random(2, 6.5), reward = by_size,
}

creature "darter" {
  name = "Darter", body = "spider",
  size = dice(41, 44), health = 50, speed = 144, bite = 5, reward = 24,
  stop_and_go = darting, tint = { green = 0.9, blue = 0.2 },
}

creature "spitter" {
  name = "Spitter", body = "spider",
  size = 44, health = 200, speed = 72, bite = 10, reward = 11,
  steering = "charge", stop_and_go = darting,
  ranged = { projectile = "spit", interval = 0.4 + 0.1 * dice(0, 3) },
  tint = { green = 0.35, blue = 0.35 },
}

creature "gun_runner" {
  name = "Gun Runner", body = "trooper",
  size = 45, health = 50, speed = 63, bite = 5, reward = 7,
  drops = { drop { item = "weapon" } },
  on = { start = { grant { status = "enthralled" } } },
  tint = { green = 0.9, blue = 0.4 },
}

creature "splitter" {
  name = "Splitter", body = "spider",
  size = 80, health = 400, speed = 60, bite = 8.5, reward = 55,
  split = { count = 2 },
  drops = seldom,
  tint = { red = 0.85, green = 0.8, blue = 0.5 },
}

-- Dens. Each leaves a bonus.

creature "spider_den" {
  name = "Spider Den", body = "den",
  health = 3000, reward = 55,
  spawner = { creature = "spiderling", first = 1, interval = 1.2, limit = 100 },
  drops = { drop {} },
}

creature "lizard_den" {
  name = "Lizard Den", body = "den",
  size = 44, health = 2600, reward = 55,
  spawner = { creature = "skink", first = 1.5, interval = 1.4, limit = 100 },
  drops = { drop {} },
}

creature "alien_den" {
  name = "Alien Den", body = "den",
  size = 55, health = 3000, reward = 55,
  spawner = { creature = "alien", first = 1, interval = 4.8, limit = 100 },
  drops = { drop {} },
}

-- The dens of a long run, and the nests, which are frail but breed fast.

creature "hive" {
  name = "Hive", body = "den",
  health = 1000, reward = 167,
  spawner = { creature = "drone", first = 1, interval = 2.4, limit = 100 },
  drops = { drop {} }, tint = { red = 0.75, green = 0.75 },
}

creature "small_hive" {
  name = "Small Hive", body = "den",
  size = 40, health = 450, reward = 56,
  spawner = { creature = "drone", first = 1, interval = 2.2, limit = 16 },
  drops = { drop {} }, tint = { red = 0.75, green = 0.75 },
}

creature "skitterer_den" {
  name = "Skitterer Den", body = "den",
  size = 55, health = 1000, reward = 167,
  spawner = { creature = "skitterer", first = 2, interval = 5.2, limit = 100 },
  drops = { drop {} }, tint = { green = 0.9, blue = 0.5 },
}

creature "spitter_den" {
  name = "Spitter Den", body = "den",
  size = 65, health = 3500, reward = 278,
  spawner = { creature = "spitter", first = 2, interval = 6.2, limit = 100 },
  drops = { drop {} }, tint = { green = 0.45, blue = 0.45 },
}

creature "lizard_nest" {
  name = "Lizard Nest", body = "den",
  size = 32, health = 50, reward = 56,
  spawner = { creature = "prowler", first = 1.5, interval = 2.2, limit = 100 },
  drops = { drop {} }, tint = { red = 0.8, blue = 0.5 },
}
