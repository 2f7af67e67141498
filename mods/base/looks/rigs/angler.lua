-- The thing in the cistern: a blind white fish that is mostly mouth, with a lamp on a stalk. And its arms.
local s = require "looks.solids"

local skin = s.material("d0c8d8", "786890", { gloss = 0.9, bump = 0.5, frequency = 0.3, pattern = "blotch" })
local web = s.material("a04880", "582858", { gloss = 0.8, bump = 0.3, frequency = 0.9, pattern = "stripe" })
local gum = s.material("c85070", "802848", { gloss = 0.9, bump = 0.5, frequency = 0.6 })
local gullet = s.material("200818", "701838", { gloss = 0.5, glow = 0.4, frequency = 0.3, pattern = "vein" })
local tooth = s.material("fff8e0", "c0b088", { gloss = 0.7 })
local lamp = s.material("80f0ff", "80f0ff", { gloss = 1, glow = 3 })

local head = s.move { x = 0.6, windup = { { -3, 0, 2 } }, attack = { { 3 }, { 1 } }, hurt = { { -1 } } }
local jaw = s.move {
  x = 1, windup = { { 5 } }, attack = { { -5 }, { -2 } }, hurt = { { -1 } }, dying = { { 2 }, { 6 } },
}
local lure = s.move {
  x = 1.5, y = 4, phase = 0.25, windup = { { -12, 0, 6 } }, attack = { { 5 } }, dying = { {}, { -6, 16, -20 } },
}
local paddle = s.move { x = 4, y = 1, mirror_phase = 0.5, windup = { { 4, 4 } }, dying = { {}, { -6, -4 } } }

---@param by number
---@param phase number
local function sway(by, phase)
  return s.move {
    y = by, phase = phase, hurt = { { -0.3 * by } }, windup = { { -2.6 * by, 0, 2 * by } },
    attack = { { 2.4 * by, 0, -by }, { by } }, dying = { { -by, by }, { 0, 3 * by, -3 * by } },
  }
end

local teeth = {}
for i = 0, 4 do
  local x, y = math.cos(0.16 + 0.33 * i), math.sin(0.16 + 0.33 * i)
  table.insert(teeth, s.limb(tooth, {
    { 10 + 15 * x, 15.5 * y, 12, 1.5, jaw }, { 10 + 9 * x, 10 * y, 18, 0.2, jaw },
  }, s.pair {}))
  table.insert(teeth, s.limb(tooth, {
    { 8 - 0.25 * i * i, 1.4 + 2.7 * i, 19 - 0.7 * i, 1.2, head }, { 14.5 - 0.3 * i * i, 1.2 + 2.2 * i, 18, 0.2, head },
  }, s.pair {}))
  table.insert(teeth, s.ellipsoid(lamp, { -1 - 5 * i, 11 - 1.7 * i, 18.5 - 0.9 * i, head }, { 1, 1, 1 }, s.pair {}))
end

rig "angler" {
  detail = 1.9, frames = 10, death = "sag",
  s.fin(web, { { -2, 13, 6, 1 }, { 4, 31, 3, 0.4, paddle }, { -8, 33, 3, 0.4, paddle }, { -17, 24, 3, 0.4, paddle } },
    s.pair {}),
  s.limb(skin, { { -2, 13, 7, 2.6 }, { 4, 31, 4, 0.6, paddle } }, s.pair {}),
  s.limb(skin, { { -4, 13, 7, 1.8 }, { -8, 33, 4, 0.5, paddle } }, s.pair {}),
  s.fin(web, { { -30, 0, 7, 1, sway(2, 0) }, { -46, 12, 6, 0.4, sway(4, 0.2) }, { -41, 0, 6, 0.4, sway(4, 0.2) },
    { -46, -12, 6, 0.4, sway(4, 0.2) } }),
  s.limb(skin, { { -10, 0, 9, 11, head }, { -22, 0, 8, 6.5, sway(1, 0) }, { -33, 0, 7, 2.4, sway(2, 0) } }),
  s.ellipsoid(skin, { -3, 0, 11, head }, { 13, 17, 11 }, { blend = 3 }),
  s.ellipsoid(gullet, { 10, 0, 7, jaw }, { 15, 15, 4 }),
  s.cylinder(gum, { 10, 0, 9, jaw }, { 17.5, 3 }, { hole = 14 }),
  teeth,
  s.limb(web, { { -6, 0, 21, 1.8, head }, { -15, 0, 24, 0.3, head } }),
  s.limb(web, { { -16, 0, 17, 1.8, head }, { -26, 0, 20, 0.3, head } }),
  s.limb(web, { { 0, 0, 21, 1.6, head }, { 12, 6, 32, 1, head }, { 31, 3, 30, 0.6, lure } }),
  s.ellipsoid(lamp, { 33, 3, 29, lure }, { 3.4, 3.4, 3.4 }),
}

local arm, suckers = {}, {}
for i = 0, 6 do
  local x, y, z, move = -10 + 8 * i, 6 * math.sin(1.1 * i), 6 + 3 * i, sway(0.3 + 0.9 * i, -0.1 * i)
  table.insert(arm, { x, y, z, 10 - 1.5 * i, move })
  table.insert(suckers, s.ellipsoid(lamp, { x, y, z + 9.4 - 1.5 * i, move }, { 2 - 0.2 * i, 2 - 0.2 * i, 1.2 }))
  table.insert(suckers, s.limb(web, {
    { x, y + 8 - 1.3 * i, z + 2, 2, move }, { x - 5, y + 16 - 2 * i, z + 3, 0.3, move },
  }))
  table.insert(suckers, s.limb(web, {
    { x, y - 8 + 1.3 * i, z + 2, 2, move }, { x - 5, y - 16 + 2 * i, z + 3, 0.3, move },
  }))
end

rig "angler_arm" { detail = 1.2, frames = 10, death = "sag", s.limb(skin, arm), suckers }
