-- A boss: a crowned skull over a ragged cloak, with a scythe that burns green.
local s = require "looks.solids"

local cloak = s.material("8868d8", "40288c", { gloss = 0.15, bump = 0.7, frequency = 0.35 })
local lining = s.material("2c2048", "181028", { gloss = 0.1, bump = 0.5 })
local bone = s.material("e8dcb8", "988458", { gloss = 0.4, bump = 0.35, frequency = 0.9 })
local gold = s.material("e8b838", "806018", { gloss = 0.7, frequency = 0.7, pattern = "worn" })
local steel = s.material("c8d4d0", "607068", { gloss = 0.7, frequency = 0.5, pattern = "worn" })
local wisp = s.material("40ff90", "18c060", { glow = 2.2 })

-- It draws the scythe back, and reaps.
local flutter = s.move { x = 1.5, y = 2.4, mirror_phase = 0.3, attack = { { 1, 3 }, { -1, -1 }, { 0, 1 } } }
local hem = s.move { x = 1, y = 2.8, phase = 0.4, mirror_phase = 0.3, attack = { { 2, 4 }, { -2, -2 }, { 0, 1 } } }
local chest = s.move { idle = { {}, { -0.8 } }, attack = { { -2 }, { 3 }, { 2 } }, hurt = { { -1.6 } } }
local claw = s.move {
  x = 1.4, phase = 0.5, attack = { { 4, -2, 4 }, { -5, -5 }, { -2, -2 } }, hurt = { { -3, -1 } },
}
local hand = s.move { x = 1, phase = 0.25, attack = { { -5, 4 }, { 6, -6 }, { 4, -5 } }, hurt = { { -2, 1 } } }
local butt = s.move { x = 1, phase = 0.25, attack = { { -2, -4 }, { 10, 5 }, { 7, 3 } }, hurt = { { -2 } } }
local neck = s.move {
  x = 1, y = 1, phase = 0.25, attack = { { -9, 12 }, { 1, -19 }, { 0, -14 } }, hurt = { { -2, 2 } },
}
local belly = s.move {
  x = 1, y = 1, phase = 0.25, attack = { { -4, 14 }, { -5, -19 }, { -4, -14 } }, hurt = { { -2, 2 } },
}
local point = s.move {
  x = 1, y = 1, phase = 0.25, attack = { { 4, 12 }, { -14, -13 }, { -10, -10 } }, hurt = { { -1, 2 } },
}

local mantle = {}
for i = 0, 3 do
  mantle[i + 1] = s.limb(bone, {
    { -1 - 1.6 * i, 7 - 1.5 * i, 33, 1.2, chest }, { -3 - 3 * i, 13 - 2.8 * i, 37, 0.9, chest },
    { -3 - 5 * i, 19 - 4.2 * i, 41, 0.25, chest },
  }, s.pair {})
end

rig "gravecaller" {
  scale = 1.7, frames = 10, death = "sag",
  s.fin(lining, {
    { 0, 0, 22, 0.8 }, { -8, 22, 8, 0.5, hem }, { -12, 12, 8, 0.6 }, { -24, 16, 2, 0.5, flutter },
    { -17, 5, 6, 0.6 },
    { -30, 4, 1, 0.5, hem },
  }, s.pair {}),
  s.fin(cloak, {
    { 0, 0, 29, 1.2, chest }, { 0, 13, 25, 1, chest }, { -16, 19, 10, 0.5, flutter }, { -12, 10, 17, 0.8 },
    { -25, 10, 8, 0.5, hem }, { -16, 3, 15, 0.8 }, { -29, 0, 7, 0.5, flutter },
  }, s.pair {}),
  s.ellipsoid(cloak, { -1, 0, 26, chest }, { 7, 10, 8 }),
  mantle,
  s.plate(gold, { 0.5, 9, 32.5, chest }, { 3.8, 3.4, 1.4 }, s.pair { roll = 22 }),
  s.limb(cloak, { { 1, -10, 28, 2.8, chest }, { 8, -13, 27, 3.3, claw } }),
  s.limb(cloak, { { 1, 10, 28, 2.8, chest }, { 7, 14, 27, 3.3, hand } }),
  s.limb(bone, {
    { 18, -18, 27, 0.3, claw }, { 11, -13.6, 28, 1, claw }, { 20, -14, 27, 0.3, claw }, { 11, -13, 28, 1, claw },
    { 18, -9.6, 27, 0.3, claw },
  }),
  s.ellipsoid(wisp, { 17.5, -13.8, 24, claw }, { 3, 3, 2 }),
  s.limb(lining, { { -8, 19, 24, 0.8, butt }, { 10, 15.6, 31, 1, hand }, { 28, 13, 35, 1.1, neck } }),
  s.ellipsoid(bone, { 10, 15.4, 31.4, hand }, { 2, 2, 1.6 }),
  s.fin(steel, {
    { 27.6, 2, 34, 0.5, belly }, { 24.6, 13, 35, 0.6, neck }, { 30.5, 13, 36, 0.8, neck },
    { 32, 1, 35.4, 0.8, belly }, { 25, -12, 34, 0.3, point },
  }),
  s.limb(wisp, { { 24.6, 11.6, 35.2, 0.7, neck }, { 27.4, 2, 34.4, 0.7, belly }, { 24.8, -11.6, 34, 0.4, point } }),
  s.ellipsoid(gold, { 27.6, 13.4, 36, neck }, { 3, 2, 1.8 }),
  s.ellipsoid(bone, { 2.4, 0, 37, chest }, { 5.2, 4.2, 4.2 }),
  s.ellipsoid(lining, { 5.4, 1.8, 40, chest }, { 1.7, 1.5, 3 }, s.pair { paint = true }),
  s.ellipsoid(wisp, { 5.6, 1.8, 39.6, chest }, { 0.9, 0.8, 0.9 }, s.pair {}),
  s.limb(gold, {
    { 2.6, 3.4, 40, 0.9, chest }, { 0, 3, 40.6, 0.9, chest }, { -1.6, 0, 40.6, 0.9, chest },
    { -7, 0, 46, 0.25, chest },
  }, s.pair {}),
  s.limb(gold, {
    { 2.6, 7.4, 44, 0.25, chest }, { 1.4, 3.2, 40.4, 0.9, chest }, { -3.6, 6, 45, 0.25, chest },
  }, s.pair {}),
}
