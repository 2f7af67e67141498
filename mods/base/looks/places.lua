-- What is built on the ground. It is quiet, so that the living stand out.
require "looks.glyphs"
require "looks.rigs.props"
require "looks.terrains"

-- Indoors the light is cold, so that lamps and fire are warm.
terrain "indoors" {
  sun = "e4e7eb", ambient = "6e84a0",
  grass = "48543a", stone = "8c8a84", grass_cover = 0.32, cracks = 0.6,
}

patch.mode "survival" { look = { terrain = "scrubland" } }
patch.mode "rush" { look = { terrain = "scrubland", score_is_time = true } }
patch.level "proving_ground" { look = { terrain = "indoors", beyond = "wall" } }

local warning, girder = "d8b020", "6c7888"
local stairs = { pattern = "steps", colour = "7c8ca0", trim = warning, side = girder }
local basin = { pattern = "mosaic", colour = "8c9c98" }

local tiles = {
  floor = { pattern = "slabs", trim = "989a94", side = "5c6870" },
  grate = { pattern = "slabs", rigs = { "grate" } },
  lamp_wall = { lamp = { colour = "ffc888", brightness = 3.6, radius = 190 } },
  machine = { pattern = "smooth", colour = "a0a8b8", trim = "a8b0c0", side = "60646e", rigs = { "fan" } },
  low_step = stairs,
  high_step = stairs,
  deck = { pattern = "plates", colour = "6c7c90", trim = warning, side = girder },
  pool = basin,
  acid_pool = basin,
  slag_channel = { pattern = "smooth", colour = "302824" },
}

local liquids = {
  acid = { colour = "84b030", deep = "2c5814", clearness = 0.2, glow = 0.5 },
  slag = { colour = "e85814", deep = "38100c", clearness = 0, glow = 1.6 },
}

local areas = {
  door = { colour = "58f0a0" },
  exit_gate = { glyph = "glyph_hourglass" },
}

for id, look in pairs(tiles) do
  patch.tile(id) { look = look }
end
for id, look in pairs(liquids) do
  patch.liquid(id) { look = look }
end
for id, look in pairs(areas) do
  patch.area(id) { look = look }
end
