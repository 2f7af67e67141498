-- What several missions of the Cinder Citadel share: the legion's rank and file, and its machinery.
require "campaign.one_rigs"
local parts = require "campaign.parts"

local cast = {}

status "famine" {} -- while the world wears it, there are no spoils

--- The `drops` of what comes in hundreds: rounds for a player's kill, unless plenty lie about.
---@param share number the chance
---@return table
function cast.spoils(share)
  return {
    choose {
      when = all(other.is_player, chance(share), no(wearers("famine"))),
      drop { item = "bullet_box", weight = 3 * below(lying("bullet_box"), 8) },
      drop { item = "shell_box", weight = 2 * below(lying("shell_box"), 6) },
      drop { item = "armour_shard", weight = 0.5 },
    },
  }
end

-- It comes in numbers, so it leaves rounds and not a gun, which would lie for good.
creature "conscript" {
  name = "Conscript", body = "trooper",
  size = dice(46, 52), health = 90, speed = random(44, 56), bite = 2.5, reward = 6,
  steering = "tight_flank",
  ranged = {
    weapon = "assault_rifle", projectile = "trooper_shot", sound = "trooper_fire",
    interval = random(1.3, 2.1), min_range = 0, max_range = 460, aimed = true, spread = 0.08,
  },
  drops = cast.spoils(1 / 4),
}

-- The horde of the ash. One is nearly as fast as a player, and the other faster. They gain less than
-- others on hard, where there would else be no way out of a pack.

local hard = max(var.difficulty, 0)
local pace, jaw = 1 / (1 + 0.04 * hard), 1 / (1 + 0.1 * hard)

creature "ash_runner" {
  name = "Ash Runner", body = "zombie",
  size = dice(44, 54), health = 34, speed = random(70, 92) * pace, bite = 5 * jaw, reward = 2,
  tint = { green = 0.8, blue = 0.7 }, drops = cast.spoils(1 / 16),
}

creature "ash_hound" {
  name = "Ash Hound", body = "lizard",
  size = dice(40, 46), health = 40, speed = random(116, 134) * pace, bite = 7 * jaw, reward = 4,
  steering = "tight_flank", tint = { green = 0.6, blue = 0.5 }, drops = cast.spoils(1 / 10),
}

body "machinery" {
  name = "Machinery", prop = true, radius = 26, knock_back = 0,
  factions = { "legion" },
  immune = { "plague", "zombified", "poison", "shrinking" },
  look = { rig = "siege_gun", rate = 0, shadow = 10, bleeds = false, death_effect = "scrap" },
  sounds = {
    hurt = { "barrel_hurt_1", "barrel_hurt_2", "barrel_hurt_3" },
    death = { "barrel_death_1", "barrel_death_2", "barrel_death_3" },
  },
}

--- For a machine's `on.death`.
cast.wreck = blast {
  radius = 170, amount = 300, push = 50, hurts = "bodies", type = "explosion", effect = "explosion",
}

--- Defines a projectile that marks a circle and then blows up in it, sparing no side.
---@param id string
---@param shell { seconds: number, radius: number, damage: number } the damage is to a player
---@return string id
function cast.shell(id, shell)
  local function burst(fields)
    fields.radius, fields.falloff, fields.push = shell.radius, 0, 30
    return blast(fields)
  end
  return projectile(id) {
    speed = 0, seconds = shell.seconds, ghost = true,
    look = { shape = "warning", width = 2 * shell.radius, colour = "ff3828" },
    on = {
      finish = {
        burst { hurts = "players", amount = shell.damage, type = "crush", effect = "explosion" },
        burst { hurts = "creatures", amount = 120, type = "explosion" },
      },
    },
  }
end

--- A legend entry for a switch in the citadel's wall. It takes what `parts.switch` does.
---@return table
function cast.switch(...)
  return { tile = "cinder_wall", area = parts.switch(...) }
end

--- A legend entry for a secret's reward.
---@param reward string an item
---@param gun string? if that is "gun"
---@return table
function cast.hidden(reward, gun)
  return { area = "secret", item = reward, weapon = gun }
end

-- Where the horde comes up, outdoors, and where the legion does.
tile "cinder_burrow" { look = { rigs = { "burrow" } } }
area "barracks" {}

cast.burrow = { tile = "cinder_burrow", area = "vent" }
cast.grate = { tile = "cinder_grate", area = "vent" }
cast.hatch = { tile = "cinder_plates", area = "barracks" }

return cast
