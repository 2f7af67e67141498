-- The look of the Cinder Citadel: snow on the approach, then ash, lava and the legion's black walls.
--
--   local cinder = require "campaign.three_look"
--   level "x" { look = cinder.indoors, sounds = cinder.sounds, legend = cinder.legend { z = ... } }
require "campaign.three_rigs"

local cinder = {}

-- Terrains. The stone is cold and dim, so that fire, and the legion's red, stand out.

local function embers(count)
  return { count = count, size = 3.2, colour = "ff7028", brightness = 2, east = 25, south = -55, flicker = 0.9 }
end

-- Snow that the citadel's smoke has dirtied, at dusk.
terrain "cinder_snow" {
  soil = "snow", dirt = "606c84", dust = "9c9ea8", grass = "484040", stone = "48484e",
  sun = "fce0c8", ambient = "7480a4", clouds = 0.4,
  grass_cover = 0.2, cracks = 0.26, pebbles = 0.6, tracks = 1,
  scatter = { "rock", "deadwood", "stump", "ribcage" }, scatter_density = 9,
  border = { "fir", "fir", "fir", "snowy_crag", "stump" },
  motes = { count = 130, size = 4.5, brightness = 0.8, east = -70, south = 80 },
}

terrain "cinder_ash" {
  soil = "ash", dirt = "48464a", dust = "686464", grass = "802810", stone = "585254",
  sun = "f0d8c8", ambient = "70748c", clouds = 0.45,
  grass_cover = 0.25, cracks = 0.55, pebbles = 0.5, tracks = 0.4,
  scatter = { "stump", "ribcage" }, scatter_density = 3,
  border = { "basalt", "basalt_slab" },
  motes = embers(50),
}

terrain "cinder_halls" {
  soil = "ash", dirt = "48464a", dust = "686464", grass = "38302e", stone = "68646a",
  sun = "c8c4d4", ambient = "646c8c",
  grass_cover = 0.25, cracks = 0.5, pebbles = 0.4, tracks = 0,
  motes = embers(24),
}

terrain "cinder_crypt" {
  soil = "ash", dirt = "48464a", dust = "686464", grass = "2c4438", stone = "8c8878",
  sun = "98b0b8", ambient = "546880",
  grass_cover = 0.4, cracks = 0.7, pebbles = 0.6, tracks = 0,
  motes = { count = 22, size = 3.5, colour = "78f0c0", brightness = 1, south = -14, flicker = 1 },
}

-- Ash under a yellow sky, where the plague has been.
terrain "cinder_blight" {
  soil = "ash", dirt = "484844", dust = "6c6a60", grass = "485010", stone = "605c54",
  sun = "e8e0b8", ambient = "707c80", clouds = 0.55,
  grass_cover = 0.3, cracks = 0.5, pebbles = 0.6, tracks = 0.7,
  scatter = { "ribcage", "ribcage", "stump", "deadwood" }, scatter_density = 14,
  border = { "basalt", "basalt_slab", "deadwood", "stump" },
  motes = { count = 70, size = 4, colour = "b8c060", brightness = 0.7, east = 30, south = 16, flicker = 0.7 },
}

-- Tiles. A walker climbs 20 units, so a deck takes both steps or a lift.

local brass, crimson, girder = "c08c40", "b02828", "54505c"
local fire = { colour = "ff9850", brightness = 3.4, radius = 190 }

--- A wall of black stone.
---@param lamp? table
local function rampart(lamp)
  return {
    wall = true,
    look = {
      pattern = "smooth", colour = "201e26", trim = "6c6878", side = "504c5a", stripe = crimson, lamp = lamp,
    },
  }
end

--- Something solid that stands on a plinth: one rig fills each square block of up to 4 by 4 cells.
---@param rig string
local function plant(rig)
  return {
    wall = true,
    look = {
      pattern = "smooth", colour = "48444c", trim = "787280", side = "54505a", stripe = brass, rigs = { rig },
    },
  }
end

---@param floor number
local function stairs(floor)
  return { floor = floor, look = { pattern = "steps", colour = "747080", trim = brass, side = girder } }
end

--- Flagstones, with something on them.
---@param rig? string
---@param lamp? table
local function paved(rig, lamp)
  return {
    look = { pattern = "slabs", colour = "625e66", trim = "8c8690", side = "403c44", rigs = { rig }, lamp = lamp },
  }
end

tile "cinder_wall" (rampart())
tile "cinder_lamp_wall" (rampart { colour = "ffb070", brightness = 3.4, radius = 200 })
tile "cinder_crucible" (plant "crucible")
tile "cinder_hammer" (plant "drop_hammer")
tile "cinder_gun" (plant "siege_gun")
tile "cinder_slabs" (paved())
tile "cinder_grate" (paved "ember_grate")
tile "cinder_seal" (paved "legion_seal")
tile "cinder_brazier" (paved("brazier", fire))
tile "cinder_tiles" { look = { pattern = "mosaic", colour = "6c4448" } }
tile "cinder_plates" { look = { pattern = "plates", colour = "5c606c", trim = brass, side = girder } }
tile "cinder_low_step" (stairs(12))
tile "cinder_high_step" (stairs(24))
tile "cinder_deck" { floor = 36, look = { pattern = "plates", colour = "686c7c", trim = brass, side = girder } }
tile "cinder_channel" { floor = -8, liquid = "lava", look = { pattern = "smooth", colour = "302824" } }

local signs = {
  ["."] = "cinder_slabs", [","] = "ground", [":"] = "cinder_tiles", [";"] = "cinder_plates",
  ["%"] = "cinder_grate", ["$"] = "cinder_seal", ["!"] = "cinder_brazier",
  ["#"] = "cinder_wall", ["*"] = "cinder_lamp_wall", ["^"] = "basalt",
  O = "cinder_crucible", M = "cinder_hammer", ["&"] = "cinder_gun",
  ["_"] = "cinder_low_step", ["-"] = "cinder_high_step", ["="] = "cinder_deck",
  ["~"] = "cinder_channel", ["`"] = "lava_pool", W = "pool",
}

--- The chapter's signs, and a level's own, which win.
---@param more table
---@return table
function cinder.legend(more)
  for sign, meaning in pairs(signs) do
    more[sign] = more[sign] or meaning
  end
  return more
end

cinder.snow = { terrain = "cinder_snow" }
cinder.outdoors = { terrain = "cinder_ash" }
cinder.indoors = { terrain = "cinder_halls", beyond = "cinder_wall" }

cinder.sounds = { music = { "teeth", "flood", "long_night" }, ambience = { "rumble", "howl" } }

return cinder
