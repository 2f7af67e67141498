-- A maw in a heap of flesh. Its lumps are lopsided, or it would read as a flower.
local s = require "looks.solids"

local flesh = s.material("96566a", "4a2034", {
  gloss = 0.75, bump = 0.7, frequency = 0.16, pattern = "vein",
})
local root = s.material("643a48", "3a1e28", { gloss = 0.55, bump = 0.8, frequency = 0.4 })
local lip = s.material("c4707c", "8c3c50", { gloss = 0.9, bump = 0.5, frequency = 0.6 })
local bone = s.material("e0d2b0", "a89468", { gloss = 0.45, bump = 0.2, frequency = 0.6 })
local egg = s.material("c8c070", "6c6428", {
  gloss = 0.9, glow = 0.2, bump = 0.2, frequency = 0.3, pattern = "vein",
})
local pit = s.material("1c060a", "100406", { gloss = 0.3, bump = 0.4, frequency = 0.3 })
local core = s.material("ff7a1c", "c02808", {
  gloss = 0.9, glow = 1.8, bump = 0.4, frequency = 0.45,
})

-- It gapes to give birth and clenches when it is hit. In death it bursts open and sinks.
local heave = s.move {
  x = 1.2, z = 1.5, attack = { { 4, 0, 2 }, { 6, 1, 3 }, { -2 } }, hurt = { { -3.5, 0, 1 } },
  dying = { { -4, 0, 4 }, { 7, 2 }, { 5, 3 } },
}
local quiver = s.move {
  x = 0.6, y = 0.6, z = 1, phase = 0.3, hurt = { { -1.5, 1 } }, dying = { { 2, -2 }, { 0, 2 } },
}

rig "den" {
  scale = 1.2, detail = 0.8, frames = 8, death = "sag",
  s.ellipsoid(root, { 0, 0, 0 }, { 33, 30, 6 }),
  s.limb(root, {
    { 20, 0, 3, 6 }, { 34, 6, 2, 3.6 }, { 44, 1, 1, 2.2 }, { 56, 9, 0, 0.6 },
  }, { blend = 5, copies = 5 }),
  s.limb(root, {
    { 22, 12, 2, 4 }, { 29, 26, 1, 2.4 }, { 42, 28, 0, 0.6 },
  }, { blend = 3, copies = 3 }),
  s.ellipsoid(flesh, { 21, 0, 7, heave }, { 10, 13, 10 }, { blend = 4, copies = 5 }),
  s.ellipsoid(flesh, { -24, -15, 5, quiver }, { 14, 11, 11 }, { yaw = 30, blend = 4 }),
  s.cylinder(lip, { 0, 0, 14 }, { 19, 4 }, { hole = 14, blend = 3 }),
  s.cylinder(pit, { 0, 0, 5 }, { 15, 8 }, { paint = true }),
  s.ellipsoid(core, { 0, 0, 6 }, { 6, 6, 3 }),
  s.limb(bone, { { 15.5, 0, 17, 2.1, heave }, { 8.5, 2.4, 19, 0.3, heave } }, { copies = 5 }),
  s.limb(bone, { { 14, 7, 17, 1.4, quiver }, { 10.5, 6, 18, 0.3, quiver } }, { copies = 7 }),
  s.limb(bone, { { 23, 12, 12, 3 }, { 30, 16, 20, 1.9 }, { 33, 24, 26, 0.4 } }, { copies = 3 }),
  s.ellipsoid(egg, { 8, -31, 8, quiver }, { 7.5, 6.4, 6.5 }, { yaw = 60 }),
  s.ellipsoid(egg, { 19, -29, 6, quiver }, { 5.4, 4.6, 5 }, { yaw = -40 }),
  s.ellipsoid(egg, { 13, -39, 4, quiver }, { 4, 3.6, 4 }),
  s.ellipsoid(egg, { -24, 24, 8, quiver }, { 7, 6, 6 }, { yaw = -40 }),
  s.ellipsoid(egg, { -14, 32, 5, quiver }, { 4.6, 4, 4 }),
}
