-- The outdoors: each terrain, with the outcrops and ponds of its arena.
require "looks.rigs.flora"
require "looks.rigs.rock"

local function heap(id, rigs)
  patch.tile(id) { look = { pattern = "heap", rigs = rigs } }
end

local function pond(id, rigs)
  patch.tile(id) { look = { pattern = "pond", rigs = rigs } }
end

-- Dry scrub on a fair afternoon.

terrain "scrubland" {
  dirt = "6c604e", dust = "908068", grass = "48563c",
  grass_cover = 0.42, tracks = 0.8, clouds = 0.15,
  scatter = { "rock" }, scatter_density = 10,
  border = { "bush", "bush", "bush", "bush", "crag", "rock", "deadwood" },
}
heap("rock", { "boulder", "crag", "slab" })
pond("pond", { "reeds", "reeds", "slab" })
patch.liquid "water" { look = { colour = "42a49c", deep = "176270" } }

-- Snow under a low sun. It is kept blue and dim, or no shot would show against it.

terrain "snowfield" {
  soil = "snow", dirt = "6c849c", dust = "a8b0bc", grass = "6c6458", stone = "606874",
  sun = "fcf0e0", ambient = "7888a4", clouds = 0.35,
  grass_cover = 0.14, cracks = 0.32, pebbles = 0.4, tracks = 0.7,
  scatter = { "rock", "deadwood" }, scatter_density = 5,
  border = { "fir", "fir", "fir", "fir", "snowy_crag" },
  motes = { count = 150, size = 5, brightness = 0.9, east = 90, south = 70 },
}
heap("snowy_rock", { "snowy_boulder", "snowy_crag" })
pond("thaw", { "rock" })
patch.liquid "meltwater" {
  look = { colour = "3c6c88", deep = "142c48", clearness = 0.15, scum = "a4b8d0", scum_cover = 0.6 },
}
patch.level "whiteout" { look = { terrain = "snowfield" } }

-- Dunes and salt at noon.

terrain "desert" {
  soil = "sand", dirt = "8c7458", dust = "a48c68", grass = "6c6844", stone = "aca698",
  sun = "fcf4e4", ambient = "7884a0",
  grass_cover = 0.2, cracks = 0.44, pebbles = 0.3, tracks = 0.7,
  scatter = { "ribcage", "agave", "deadwood" }, scatter_density = 5,
  border = { "agave", "mesa", "sandy_crag", "sandy_crag" },
  motes = { count = 14, size = 90, colour = "d8b888", brightness = 0.07, east = 150, south = 100, flicker = 0.8 },
}
heap("sandstone", { "mesa", "sandy_crag" })
pond("salt_pool", { "agave", "mesa" })
patch.liquid "brine" {
  look = { colour = "70b0a0", deep = "2c787c", clearness = 0.45, scum = "b8b4a8", scum_cover = 0.3 },
}
patch.level "salt_pan" { look = { terrain = "desert" } }

-- A lava field under a smoky sky.

terrain "ashland" {
  soil = "ash", dirt = "404044", dust = "605e5c", grass = "802810", stone = "504a4c",
  sun = "f4dcc4", ambient = "747488", clouds = 0.5,
  grass_cover = 0.38, cracks = 0.58, pebbles = 0.5, tracks = 0.4,
  scatter = { "stump", "deadwood" }, scatter_density = 4,
  border = { "basalt", "basalt_slab", "stump", "deadwood" },
  motes = { count = 45, size = 3.5, colour = "ff7028", brightness = 2, east = 35, south = -60, flicker = 0.9 },
}
heap("basalt", { "basalt", "basalt_slab" })
pond("lava_pool", {})
patch.liquid "lava" {
  look = { colour = "e85c14", deep = "581008", clearness = 0, glow = 1.1, scum = "382c2c", scum_cover = 0.52 },
}
patch.level "cinder_field" { look = { terrain = "ashland" } }

-- A swamp by moonlight.

terrain "swamp" {
  soil = "mud", dirt = "544838", dust = "78684c", grass = "44523c", stone = "7c8080",
  sun = "586890", ambient = "34445c", clouds = 0.55,
  grass_cover = 0.46, cracks = 0.3, pebbles = 0.25, tracks = 0.3,
  scatter = { "glowcaps", "glowcaps", "fern", "stump", "deadwood" }, scatter_density = 22,
  border = { "fern", "fern", "fern", "bush", "bush", "stump", "glowcaps" },
  torch = { colour = "fff0d0", brightness = 5, radius = 620 },
  motes = { count = 26, size = 5, colour = "d0f060", brightness = 1.6, east = 6, flicker = 1 },
}
heap("mossy_rock", { "mossy_boulder" })
pond("bog", { "reeds", "reeds", "fern", "glowcaps" })
patch.liquid "bog_water" {
  look = { colour = "588478", deep = "305858", clearness = 0.1, scum = "689058", scum_cover = 0.42 },
}
patch.tile "campfire" {
  look = { rigs = { "campfire" }, lamp = { colour = "ffb068", brightness = 5, radius = 220 } },
}
patch.level "blackmire" { look = { terrain = "swamp" } }
