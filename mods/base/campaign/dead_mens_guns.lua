-- Mission 19: a foundry, with no gun and no ammunition but what the dead leave.
--
-- A trooper's gun holds what is left of its clip, so the legion is the supply and the horde the
-- expense. Halfway, a magnet takes every gun and drops it on the scrap heap by the way out.
local rescue = require "revive"
require "campaign.three_cast"
local cinder = require "campaign.three_look"
local parts = require "campaign.parts"
local pack = parts.pack

-- Nobody is ever helpless: with nothing to fire, a player strikes whatever they touch.
local dry = equal(self.rounds, 0)
status "bare_hands" { affects = "players", stats = { bite = 60 * dry, speed = 1 + 0.2 * dry } }

projectile "foundry_round" {
  speed = 270, radius = 6, seconds = 2, damage = when(other.is_player, 8, 14), type = "bullet", push = 2,
  wall_sound = "ricochet",
  look = { shape = "orb", colour = "ff38b8", brightness = 2, length = 56, width = 20, impact = "orb_pop" },
}

--- Defines a trooper who is worth killing for its gun.
---@param id string
---@param fields table a creature's, with its `gun`, that gun's `interval` and any other `shot`
local function bearer(id, fields)
  return creature(id) {
    name = fields.name, body = "trooper", look = fields.look,
    size = fields.size, health = fields.health, speed = fields.speed or 50, bite = 2.5, reward = 10,
    steering = fields.steering or "charge",
    ranged = {
      weapon = fields.gun, projectile = fields.shot or "foundry_round", sound = "trooper_fire",
      interval = fields.interval * random(0.8, 1.2), min_range = 0, max_range = 380, aimed = true, spread = 0.1,
    },
    drops = { drop { possession = "gun" } },
    on = fields.on,
  }
end

bearer("foundry_warden", { name = "Warden", gun = "assault_rifle", interval = 2, health = 55 })
bearer("foundry_hand", { name = "Foundry Hand", gun = "submachine_gun", interval = 1.6, health = 80 })
bearer("foundry_breaker", {
  name = "Breaker", gun = "sawed_off_shotgun", shot = "trooper_pellet", interval = 3.2, health = 110,
  look = { rig = "sergeant" },
})
bearer("foundry_welder", {
  name = "Welder", gun = "plasma_rifle", interval = 1.8, health = 110, look = { rig = "marksman" },
})
bearer("foundry_foreman", {
  name = "The Foreman", gun = "minigun", interval = 0.4, size = 66, health = 800, steering = "hold",
  look = { rig = "gunner", health_bar = true },
  on = { death = { drop { item = "red_key" } } },
})
bearer("foundry_armourer", {
  name = "The Armourer", gun = "plasma_minigun", interval = 0.22, size = 80, health = 5000, speed = 38,
  look = { rig = "gunner", health_bar = true },
})

-- The magnet

tile "foundry_magnet" {
  wall = true,
  look = {
    pattern = "smooth", colour = "48444c", trim = "787280", side = "54505a", stripe = "58c8ff",
    rigs = { "field_coil" },
  },
}
area "foundry_scrap_heap" { look = { glyph = "glyph_bolt", colour = "58c8ff" } }
area "casting_floor" {}
area "armourers_door" {}

status "stripped" {
  on = {
    start = {
      show { effect = "shock", at = "self" },
      group { count = 12, drop { possession = "gun", area = "foundry_scrap_heap" } },
    },
  },
}

area "foundry_field" {
  look = { glyph = "glyph_bolt", colour = "58c8ff" },
  on = { enter = { grant { when = no(has(self, "stripped")), to = "self", status = "stripped" } } },
}

-- Each part of the works has hatches and grates of its own, so that what comes is never far.
for _, id in ipairs { "mill_hatch", "mill_grate", "casting_hatch", "casting_grate" } do
  area(id) {}
end

--- A status that sends the horde, and enough troopers to arm the players against it.
---@param id string
---@param grates string
---@param hatches string
---@param horde number
local function shift(id, grates, hatches, horde)
  return parts.stream(id, {
    first = 3, seconds = 6, most = 90,
    pack("ash_runner", horde, grates), pack("ash_hound", 0.6 * horde, grates),
    choose {
      pack("foundry_warden", 2, hatches), pack("foundry_hand", 2, hatches),
      pack("foundry_breaker", 1, hatches), pack("foundry_welder", 1, hatches),
    },
  })
end

local shutter = parts.gate "foundry_shutter"
parts.cache("foundry_crate", { items = { "grenades" } })

return parts.mission "dead_mens_guns" {
  name = "Dead Men's Guns",
  text = "You have only your fists: walk into a foe to strike. Live on their guns, a clip at a time.",
  par = 220,
  look = cinder.indoors, sounds = cinder.sounds,
  rules = {
    weapon = false,
    drops = { drop { when = chance(1 / 30), item = "armour_shard" } },
    rescue = rescue("assault_rifle"), -- one clip, where a pistol would never run dry
  },
  statuses = { "famine", "bare_hands" },
  objectives = {
    {
      kind = "clear", creature = "foundry_warden", count = 2,
      text = "Walk into the wardens to strike them, and take their guns",
    },
    {
      kind = "collect", item = "red_key", creature = "foundry_foreman", text = "Take the Foreman's key",
      statuses = { shift("crucible_shift", "vent", "barracks", 8) },
    },
    { kind = "reach", area = "foundry_field", text = "Pass under the magnet" },
    {
      kind = "reach", area = "casting_floor", text = "Follow your guns to the casting floor",
      statuses = { shift("mill_shift", "mill_grate", "mill_hatch", 11) },
    },
    {
      kind = "destroy", creature = "foundry_armourer", text = "Kill the Armourer",
      statuses = { shift("casting_shift", "casting_grate", "casting_hatch", 22) },
      on = {
        start = { spawn { creature = "foundry_armourer", area = "armourers_door" } },
        finish = { operate { area = shutter } },
      },
    },
    { kind = "reach", area = "way_out", text = "Leave the foundry" },
  },
  map = "campaign/maps/dead_mens_guns.tmj",
}
