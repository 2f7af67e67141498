-- The look of the Dry Country: sunlit scrub and salt, sandstone, and outposts gone to rust.
--
--   local dry = require "campaign.one_look"
--   level "x" { look = dry.look "dry_scrub", sounds = dry.sounds, legend = dry.legend { z = ... } }
require "campaign.one_rigs"

local dry = {}

-- Terrains: one sun over three kinds of ground.

---@param id string
---@return fun(fields: table)
local function sunlit(id)
  return function(fields)
    fields.sun, fields.ambient = fields.sun or "fff0d8", fields.ambient or "7c88a8"
    fields.border = { "mesa", "sandy_crag", "sandy_crag", "agave", "deadwood" }
    fields.motes = {
      count = 14, size = 90, colour = "d8b888", brightness = 0.06, east = 130, south = 60, flicker = 0.8,
    }
    terrain(id)(fields)
  end
end

sunlit "dry_scrub" {
  dirt = "745840", dust = "9c8060", grass = "64623c", stone = "a08c74",
  grass_cover = 0.3, cracks = 0.6, tracks = 0.8, clouds = 0.15,
  scatter = { "rock", "agave", "deadwood", "ribcage" }, scatter_density = 10,
}

sunlit "dry_salt" {
  soil = "sand", dirt = "8c7458", dust = "a48c68", grass = "6c6844", stone = "aca698",
  grass_cover = 0.1, cracks = 0.7, pebbles = 0.3, tracks = 0.7,
  scatter = { "ribcage", "deadwood" }, scatter_density = 5,
}

-- Red earth, late in the day, when lamps begin to tell.
sunlit "dry_evening" {
  dirt = "745040", dust = "98745c", grass = "605c3c", stone = "9c806c",
  sun = "f4d0a8", ambient = "68749c",
  grass_cover = 0.22, cracks = 0.65, tracks = 0.6,
  scatter = { "rock", "agave", "deadwood" }, scatter_density = 8,
}

-- Tiles. A walker climbs 20 units, so a deck or a ledge takes both steps or a lift.

local warning, rust, girder = "d8a828", "8c5438", "64504c"

--- A wall of sandstone blocks.
---@param lamp? table
local function masonry(lamp)
  return {
    wall = true,
    look = {
      pattern = "smooth", colour = "5c4838", trim = "c4a47c", side = "a48060", stripe = "3c7878",
      lamp = lamp,
    },
  }
end

--- Something solid that stands on a plinth: one rig fills each square block of up to 4 by 4 cells.
---@param rig string
local function plant(rig)
  return {
    wall = true,
    look = {
      pattern = "smooth", colour = "6c645c", trim = "948878", side = "74685c", stripe = warning,
      rigs = { rig },
    },
  }
end

---@param floor number
local function stairs(floor)
  return { floor = floor, look = { pattern = "steps", colour = "8c8074", trim = warning, side = girder } }
end

local concrete = { pattern = "slabs", colour = "847a6c", trim = "a09684", side = "6c6458" }

tile "dry_wall" (masonry())
tile "dry_lamp_wall" (masonry { colour = "ffc888", brightness = 2.6, radius = 180 })
tile "dry_rust_wall" {
  wall = true,
  look = { pattern = "plates", colour = "6c4430", trim = "a06c48", side = rust, stripe = warning },
}
tile "dry_tank" (plant "storage_tank")
tile "dry_pump" (plant "pump")
tile "dry_scrap" { wall = true, look = { pattern = "heap", rigs = { "torn_plate", "tyres", "torn_girder" } } }
tile "dry_slabs" { look = concrete }
tile "dry_grate" { look = { pattern = "slabs", colour = concrete.colour, rigs = { "grate" } } }
tile "dry_road" { look = { pattern = "slabs", colour = "5c5650" } }
tile "dry_road_line" { look = { pattern = "slabs", colour = "5c5650", rigs = { "road_line" } } }
tile "dry_burrow" { look = { rigs = { "burrow" } } }
tile "dry_fire" {
  look = { rigs = { "campfire" }, lamp = { colour = "ffa058", brightness = 3, radius = 170 } },
}
tile "dry_low_step" (stairs(12))
tile "dry_high_step" (stairs(24))
tile "dry_deck" {
  floor = 36, look = { pattern = "plates", colour = "80685c", trim = warning, side = girder },
}
tile "dry_ledge" { floor = 36, look = { trim = "c09c70", side = "946c4c" } }
tile "dry_basin" { floor = -16, liquid = "water", look = { pattern = "mosaic", colour = "98a094" } }

local signs = {
  ["."] = "ground", [","] = "dry_slabs", ["%"] = "dry_grate", [":"] = "dry_road", [";"] = "dry_road_line",
  ["#"] = "dry_wall", ["*"] = "dry_lamp_wall", ["|"] = "dry_rust_wall",
  ["^"] = "sandstone", ["&"] = "dry_scrap", O = "dry_tank", M = "dry_pump",
  ["_"] = "dry_low_step", ["-"] = "dry_high_step", ["="] = "dry_deck", ["/"] = "dry_ledge",
  ["~"] = "salt_pool", W = "dry_basin", ["!"] = "dry_fire", ["`"] = "dry_burrow",
}

--- The chapter's signs, and a level's own, which win.
---@param more table
---@return table
function dry.legend(more)
  for sign, meaning in pairs(signs) do
    more[sign] = more[sign] or meaning
  end
  return more
end

---@param ground "dry_scrub"|"dry_salt"|"dry_evening"
---@return table
function dry.look(ground)
  return { terrain = ground }
end

dry.sounds = { music = { "red_soil", "teeth" }, ambience = { "blown_sand", "breeze", "howl" } }

return dry
