-- All that is seen. docs/looks.md and docs/places.md explain it.

local function coat(colour, pattern_colour, fields)
  fields = fields or {}
  fields.colour, fields.pattern_colour, fields.gloss = colour, pattern_colour, 0.1
  return fields
end

--- An ellipsoid at { x, y, z } with half sizes { length, width, height }; off the spine, a pair.
local function blob(material, at, half)
  return {
    material = material, blend = 1.5, mirror = at[2] ~= 0,
    points = { { x = at[1], y = at[2], z = at[3] } },
    half_length = half[1], half_width = half[2], half_height = half[3],
  }
end

--- A pair of legs, whose feet swing in turn.
local function legs(material, x, phase)
  local step = { x = 6, z = 2, phase = phase, mirror_phase = 0.5 }
  return {
    shape = "limb", material = material, mirror = true,
    points = { { x = x, y = 5, z = 9, radius = 2.6 }, { x = x, y = 8, radius = 1.8, move = step } },
  }
end

--- The dog and the wolf are one shape in two coats.
local function canine(id, scale, fur, ruff)
  local wag = { y = 4, idle = { { y = 5 }, { y = -5 } } }
  return rig(id) {
    scale = scale, frames = 10, death = "fall",
    legs(ruff, 7, 0), legs(ruff, -9, 0.5),
    blob(fur, { -2, 0, 11 }, { 14, 6.5, 6 }),
    blob(ruff, { 8, 0, 13 }, { 5, 7.5, 6 }),
    blob(fur, { 15, 0, 16 }, { 6, 5, 4.5 }), -- the head
    blob(ruff, { 22, 0, 15 }, { 4.5, 2.4, 2.2 }), -- the muzzle
    blob(fur, { 12, 5, 20 }, { 2.5, 2, 3 }), -- the ears
    {
      shape = "limb", material = fur,
      points = { { x = -14, z = 12, radius = 2.8 }, { x = -27, z = 12, radius = 1.6, move = wag } },
    },
  }
end

-- `livery` gives each player's dog their own colour.
canine("dog", 1, coat("c87838", "8c4820"), coat("ffffff", "e8e8e8", { livery = true }))
canine("wolf", 1.25, coat("4c4c58", "282830", { bump = 0.4 }), coat("a8a8b4", "70707c"))

local wool, skin = coat("fffcf0", "e0d8c4", { bump = 1, frequency = 0.35 }), coat("38302c", "28201c")

rig "sheep" {
  frames = 8, death = "fall",
  legs(skin, 7, 0), legs(skin, -8, 0.5),
  blob(wool, { -1, 0, 12 }, { 15, 12, 9 }),
  blob(skin, { 17, 0, 14 }, { 6, 4, 4 }),
  blob(skin, { 15, 6, 16 }, { 1.6, 3.2, 1 }),
}

for _, animal in ipairs { "dog", "sheep", "wolf" } do
  patch.body(animal) { look = { rig = animal, shadow = 8, bleeds = false } }
end
patch.body "dog" { look = { ring = 24 } }

patch.status "cowed" { look = { aura = "drips", colour = "c0e0ff" } }
patch.projectile "bark" { look = { shape = "crescent", colour = "fff4d8", brightness = 1.5, width = 60 } }

-- The bark's picture on the HUD. The dog's rig has no `grip`, so it is never seen in a paw.
rig "bone" {
  gun = true,
  blob(wool, { 0, 0, 4 }, { 30, 5, 4 }),
  blob(wool, { 28, 6, 4 }, { 8, 7, 5 }),
  blob(wool, { -28, 6, 4 }, { 8, 7, 5 }),
}
patch.weapon "bark" { look = { rig = "bone", flash = 0, casings = false } }

effect "folded" { { shape = "ring", colour = "fff0a0", brightness = 2, size = 0.3, growth = 4 } }

local leaves = coat("3c7034", "24481f", { bump = 1.2, frequency = 0.4 })

rig "hawthorn" {
  blob(leaves, { 0, 0, 14 }, { 20, 19, 16 }),
  blob(leaves, { 10, 11, 9 }, { 13, 12, 11 }),
  blob(leaves, { -13, 7, 9 }, { 11, 12, 10 }),
}

terrain "meadow" {
  dirt = "5c6438", dust = "74784c", grass = "4c7438",
  grass_cover = 0.9, cracks = 0, pebbles = 0.1, tracks = 0, clouds = 0.2,
  border = { "hawthorn" },
}

patch.tile "hedge" { look = { pattern = "heap", rigs = { "hawthorn" } } }
patch.tile "straw" { look = { pattern = "smooth", colour = "a89050" } }
patch.tile "puddle" { look = { pattern = "pond" } }
patch.liquid "mire" { look = { colour = "587868", deep = "30504c", scum_cover = 0.3 } }
patch.mode "drover" { look = { terrain = "meadow", mascot = "sheep", colour = "8cd060" } }
