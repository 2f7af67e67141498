-- What grows and lies about on each terrain. All of it is drab, so that none is taken for a creature.
local s = require "looks.solids"

--- A ring of `count` limbs from the middle out to `reach`, turned by `turn` radians.
---@param material table
---@param count integer
---@param reach number
---@param heights number[] at the middle, halfway and the tip
---@param girths number[] the same
---@param turn number
local function whorl(material, count, reach, heights, girths, turn)
  local x, y = reach * math.cos(turn), reach * math.sin(turn)
  return s.limb(material, {
    { 0, 0, heights[1], girths[1] },
    { 0.55 * x, 0.55 * y, heights[2], girths[2] },
    { x - 0.12 * y, y + 0.12 * x, heights[3], girths[3] },
  }, { copies = count })
end

local scrub = s.material("748850", "4c6038", { bump = 0.6, frequency = 0.3 })

-- Leaves in a sunflower's spiral, each a little above the one before.
local leaves = {}
for i = 54, 1, -1 do
  local angle, out = 2.4 * i, 2.8 * math.sqrt(i) * (1 + 0.2 * math.sin(7.2 * i))
  table.insert(leaves, s.ellipsoid(scrub, { out * math.cos(angle), out * math.sin(angle), 22 - 0.36 * i },
    { 5.4, 2.7, 1.6 }, { yaw = (math.deg(angle) + 35 * math.sin(i)) % 360 - 180 }))
end
rig "bush" (leaves)

local needles = s.material("3c5c50", "28403c", { bump = 1, frequency = 0.5 })
local laden = s.material("d0dcec", "4c6c64", { bump = 0.6, frequency = 0.3 })

rig "fir" {
  whorl(needles, 11, 29, { 10, 6, 2 }, { 5, 5, 0.8 }, 0),
  whorl(laden, 8, 21, { 20, 15, 10 }, { 4, 4.4, 0.8 }, 0.3),
  whorl(laden, 5, 12, { 31, 25, 20 }, { 3, 3.4, 0.8 }, 0.9),
}

local bark = s.material("6c5c4c", "40342c", { bump = 1, frequency = 0.35 })
local heartwood = s.material("988464", "6c5a44", { bump = 0.3, frequency = 0.5 })

rig "stump" {
  s.cylinder(bark, { 0, 0, 6 }, { 9, 8 }),
  whorl(bark, 3, 24, { 8, 3, 1 }, { 5, 3.2, 0.9 }, 0.4),
  whorl(bark, 2, 17, { 8, 3, 1 }, { 5, 3, 0.9 }, 1.5),
  s.cylinder(heartwood, { 0, 0, 14 }, { 6, 1 }),
}

rig "deadwood" {
  s.limb(bark, { { -24, 2, 3, 3.4 }, { -4, -2, 4, 2.8 }, { 12, 2, 3, 2 }, { 25, -3, 2, 0.8 } }),
  s.limb(bark, { { -6, -2, 4, 2 }, { 4, -11, 5, 1.4 }, { 14, -14, 4, 0.7 } }),
  s.limb(bark, { { 8, 1, 3, 1.6 }, { 16, 10, 3, 0.7 } }),
}

local succulent = s.material("6c8468", "8c9878", { gloss = 0.3, frequency = 0.12 })

rig "agave" {
  whorl(succulent, 9, 21, { 2, 5, 6 }, { 2.5, 3.2, 0.5 }, 0),
  whorl(succulent, 6, 13, { 6, 12, 17 }, { 2.5, 2.6, 0.5 }, 0.35),
}

local bone = s.material("d8ccb4", "a89878", { bump = 0.3, frequency = 0.3 })
local ribs = { s.limb(bone, { { -26, 3, 2, 0.9 }, { -12, 0, 3, 1.8 }, { 13, 0, 3, 2 } }) }
for i, reach in ipairs { 8, 11, 13, 12 } do
  local x = 5.5 * i - 16
  table.insert(ribs, s.limb(bone, {
    { x, 0, 3, 1.3 }, { x + 1, 0.65 * reach, 6, 1.2 }, { x - 2.5, reach, 1, 0.7 },
  }, { mirror = true }))
end

rig "ribcage" { ribs, s.ellipsoid(bone, { 20, 2, 3 }, { 7, 4.5, 4 }, { yaw = 20 }) }

local frond = s.material("507850", "386048", { gloss = 0.3, bump = 0.9, frequency = 0.6 })

rig "fern" {
  whorl(frond, 7, 27, { 2, 9, 4 }, { 1, 4, 0.6 }, 0),
  whorl(frond, 5, 16, { 4, 16, 15 }, { 1, 3.2, 0.6 }, 0.5),
}

local cap = s.material("58b890", "307860", { gloss = 0.4, glow = 0.9, frequency = 0.6 })

rig "glowcaps" {
  s.ellipsoid(cap, { 0, 0, 5 }, { 4, 4, 2.5 }),
  s.ellipsoid(cap, { 7, 4, 3 }, { 2.8, 2.8, 2 }),
  s.ellipsoid(cap, { -4, 7, 2 }, { 2.2, 2.2, 1.6 }),
  s.ellipsoid(cap, { 5, -7, 2 }, { 1.8, 1.8, 1.4 }),
}

local hearth = s.material("8890a0", "586070", { bump = 0.8, frequency = 0.4 })
local coals = s.material("b03810", "301008", { glow = 0.7, bump = 1, frequency = 0.5 })
local charred = s.material("302824", "1c1818", { bump = 1, frequency = 0.5 })

rig "campfire" {
  s.ellipsoid(hearth, { 15, 0, 3 }, { 4, 5.4, 4 }, { copies = 9 }),
  s.ellipsoid(coals, { 0, 0, 1 }, { 11, 11, 3 }),
  s.limb(charred, { { -11, -4, 4, 2.2 }, { 12, 5, 6, 1.8 } }),
  s.limb(charred, { { -5, 11, 4, 2 }, { 4, -12, 8, 1.8 } }),
}
