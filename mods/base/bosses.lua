-- The five great ones. Each has a heavy attack, and leaves a bonus.
local heavy = require "heavy_attacks"

---@param id string
---@return fun(fields: table)
local function boss(id)
  return function(fields)
    fields.drops = { drop {} }
    creature(id)(fields)
  end
end

boss "ravager" {
  name = "Ravager", body = "lizard",
  size = 70, health = 800, speed = 75, bite = 10, reward = 25,
  on = {
    bite = { push { to = "victim", amount = 25 } },
    start = heavy.slam("tail_sweep", {
      name = "Ravager's tail",
      range = 80, seconds = 1.5, radius = 110, damage = 20, rest = 4,
      type = "crush", effect = "quake",
    }),
  },
}

boss "giant" {
  name = "Giant", body = "zombie",
  size = 100, health = 3800, speed = 45, bite = 12, reward = 83,
  on = {
    start = heavy.slam("ground_pound", {
      name = "Giant's fists",
      range = 120, seconds = 1.9, radius = 160, damage = 35, rest = 5,
      type = "crush", effect = "quake",
    }),
  },
}

boss "hulk" {
  name = "Hulk", body = "zombie",
  size = 70, health = 2000, speed = 63, bite = 7.5, reward = 26,
  on = {
    start = heavy.strike("boulder", {
      name = "Hulk's boulder",
      range = 340, seconds = 1.5, radius = 70, damage = 25, rest = 5,
      type = "crush", effect = "quake",
    }),
  },
}

-- It raises the dead as it walks, and under a player's feet.
boss "gravecaller" {
  name = "Gravecaller", body = "zombie",
  size = 64, health = 8500, speed = 39, bite = 25, reward = 367,
  spawner = { creature = "shambler", first = 1, interval = 0.9, limit = 812 },
  on = {
    start = heavy.strike("open_grave", {
      name = "An open grave",
      range = 340, seconds = 1.8, radius = 90, damage = 20, rest = 7,
      type = "poison", effect = "burst",
      also = spawn {
        creature = "shambler", count = 3,
        x = 40 * cos(2.1 * var.index), y = 40 * sin(2.1 * var.index),
      },
    }),
  },
}

projectile "shock_bolt" { speed = 420, radius = 9, seconds = 2.5, damage = 12, type = "plasma" }

boss "shock_queen" {
  name = "Shock Queen", body = "spider",
  size = 90, health = 4500, speed = 60, bite = 25, reward = 250,
  ranged = { projectile = "shock_bolt", interval = 1 },
  on = {
    start = heavy.slam("discharge", {
      name = "Shock Queen's discharge",
      range = 160, seconds = 2.2, radius = 190, damage = 30, rest = 6,
      type = "ion", effect = "shock",
    }),
  },
}
