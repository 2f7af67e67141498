-- The look of the Drowned Works: a refinery sunk in a swamp, at night. Water is green, acid glows,
-- and the few lamps that still burn are sodium orange.
--
--   local works = require "campaign.two_look"
--   level "x" { look = works.look "works_hall", sounds = works.sounds, legend = works.legend { z = ... } }
require "campaign.two_rigs"
local sounds = require "sounds.parts"

local works = {}

-- Terrains

local torch = { colour = "fff0d0", brightness = 3.2, radius = 560 }

terrain "works_marsh" {
  soil = "mud", dirt = "544838", dust = "78684c", grass = "44583c", stone = "7c8080",
  sun = "6880a0", ambient = "405468", clouds = 0.45, torch = torch,
  grass_cover = 0.46, cracks = 0.3, pebbles = 0.25, tracks = 0.3,
  scatter = { "glowcaps", "glowcaps", "fern", "stump", "deadwood" }, scatter_density = 22,
  border = { "fern", "fern", "bush", "bush", "stump", "glowcaps", "sunk_pipe" },
  motes = { count = 26, size = 5, colour = "d0f060", brightness = 1.6, east = 6, flicker = 1 },
}

-- Under what is left of a roof, where mist drifts.
terrain "works_hall" {
  soil = "mud", dirt = "4c4838", dust = "686450", grass = "44603c", stone = "7c8480",
  sun = "88a4b4", ambient = "4c686c", clouds = 0.3, torch = torch,
  grass_cover = 0.42, cracks = 0.5, pebbles = 0.4, tracks = 0,
  motes = { count = 12, size = 110, colour = "90c8a8", brightness = 0.035, east = 14, flicker = 0.7 },
}

-- Liquids

liquid "floodwater" {
  name = "Floodwater", speed = 0.75, sound = "splash",
  look = { colour = "48a080", deep = "1c6054", clearness = 0.35, glow = 0.12, scum = "689058", scum_cover = 0.2 },
}
patch.status "burning" { doused_by = append { "floodwater" } }
patch.status "corroded" { doused_by = append { "floodwater" } }

-- Tiles. A walker climbs 20 units, so a deck takes both steps or a lift.

local warning, girder = "d8a828", "546468"
local concrete = { pattern = "slabs", colour = "747c74", trim = "98a098", side = "54605c" }

works.sodium = { colour = "ffb060", brightness = 4.5, radius = 240 }

--- The fields of a wall's tile.
---@param lamp? table
---@param floor? number the height that it stands on
function works.wall(lamp, floor)
  return {
    wall = true, floor = floor,
    look = {
      pattern = "smooth", colour = "28343a", trim = "8ca09c", side = "6c807c", stripe = "c07838",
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
      pattern = "smooth", colour = "4c5858", trim = "80908c", side = "586864", stripe = warning,
      rigs = { rig },
    },
  }
end

---@param floor number
local function stairs(floor)
  return { floor = floor, look = { pattern = "steps", colour = "78888c", trim = warning, side = girder } }
end

local basin = { pattern = "mosaic", colour = "8c9c90" }

tile "works_wall" (works.wall())
tile "works_lamp_wall" (works.wall(works.sodium))
tile "works_green_lamp_wall" (works.wall { colour = "90ffb8", brightness = 3, radius = 220 })
tile "works_tank" (plant "works_tank")
tile "works_vat" (plant "works_vat")
tile "works_pump" (plant "works_pump")
tile "works_pipes" (plant "works_pipes")
tile "works_scrap" { wall = true, look = { pattern = "heap", rigs = { "sunk_drums", "sunk_pipe" } } }
tile "works_slabs" { look = concrete }
tile "works_grate" { look = { pattern = "slabs", colour = concrete.colour, rigs = { "grate" } } }
tile "works_plates" { look = { pattern = "plates", colour = "607074", trim = warning, side = girder } }
tile "works_boards" { look = { rigs = { "duckboards" } } }
tile "works_low_step" (stairs(12))
tile "works_high_step" (stairs(24))
tile "works_deck" { floor = 36, look = { pattern = "plates", colour = "6c8488", trim = warning, side = girder } }
tile "works_flood" { floor = -14, liquid = "floodwater", look = basin }
tile "works_acid" { floor = -12, liquid = "acid", look = basin }
tile "works_acid_pond" { floor = -8, liquid = "acid", look = { pattern = "pond", rigs = { "sunk_drums", "stump" } } }

local signs = {
  ["."] = "works_slabs", [","] = "ground", ["%"] = "works_grate", [";"] = "works_plates", ["/"] = "works_boards",
  ["#"] = "works_wall", ["*"] = "works_lamp_wall", ["?"] = "works_green_lamp_wall", ["|"] = "works_pipes",
  ["^"] = "mossy_rock", ["&"] = "works_scrap", O = "works_tank", U = "works_vat", M = "works_pump",
  ["_"] = "works_low_step", ["-"] = "works_high_step", ["="] = "works_deck",
  ["~"] = "works_flood", [":"] = "works_acid", ['"'] = "bog", ["`"] = "works_acid_pond", ["!"] = "campfire",
}

--- The chapter's signs, and a level's own, which win.
---@param more table
---@return table
function works.legend(more)
  for sign, meaning in pairs(signs) do
    more[sign] = more[sign] or meaning
  end
  return more
end

---@param ground "works_marsh"|"works_hall"
---@return table
function works.look(ground)
  return { terrain = ground, beyond = ground == "works_hall" and "works_wall" or nil }
end

-- Sounds

local faint = { priority = sounds.rank.hit, voices = 2, pitch_variation = 0.2 }

sound "works_drip"(sounds.with({
  volume = 0.14, tail = { seconds = 1.4, volume = 0.7 },
  layers = {
    {
      wave = "sine", pitch = 800, pitch_end = 1700, decay = 0.06,
      repeats = { count = 2, interval = 0.7, pitch = 0.9, volume = 0.7 },
    },
  },
}, faint))

sound "works_groan"(sounds.with({
  volume = 0.14, tail = { seconds = 1.2, volume = 0.5 },
  layers = {
    {
      wave = "saw", pitch = 58, pitch_end = 44, roughness = 0.4, attack = 0.6, hold = 0.5, decay = 0.9,
      filter = "bandpass", cutoff = 420, cutoff_end = 300, resonance = 12,
    },
  },
}, faint))

--- The banks of a body that is a machine.
works.metal = {
  hurt = { "barrel_hurt_1", "barrel_hurt_2", "barrel_hurt_3" },
  death = { "barrel_death_1", "barrel_death_2", "barrel_death_3" },
}

local music = { "long_night", "flood", "teeth" }

works.sounds = { music = music, ambience = { "works_drip", "works_groan", "frog" } }
works.marsh_sounds = { music = music, ambience = { "crickets", "frog", "breeze" } }

return works
