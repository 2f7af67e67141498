-- The legion's warlord: gold and ivory under a red cloak, with a cannon for a left arm and a hammer.
-- When his armour breaks, the furnace inside it shows.
local s = require "looks.solids"

local function enamel(colour, chips)
  return s.material(colour, chips, { gloss = 0.55, frequency = 0.45, pattern = "worn" })
end

local gold, ivory, iron = enamel("f4c040", "906818"), enamel("f0e4cc", "948468"), enamel("585c68", "9498a4")
local cloth = s.material("d83028", "881818", { gloss = 0.1, bump = 0.6, frequency = 0.25 })
local furnace = s.material("481410", "ff9028", { glow = 2.2, bump = 0.8, frequency = 0.4, pattern = "vein" })
local eye = s.material("ff28a0", "ff28a0", { gloss = 0.9, glow = 2.5 })

local foot = { x = 8, z = 2, mirror_phase = 0.5 }
local chest = s.move {
  x = 0.4, idle = { {}, { -0.6 } }, windup = { { -3, 0, 2 } }, attack = { { 3 }, { 1 } }, hurt = { { -1 } },
}
local cannon = s.move { x = 1.2, windup = { { -3, -2 } }, attack = { { -6 }, { -2 } }, hurt = { { -1 } } }
local hand = s.move { x = 2, phase = 0.5, windup = { { -12, 3, 16 } }, attack = { { 8, -6 }, { 4, -2 } } }
local maul = s.move {
  x = 2, y = 1.5, phase = 0.5, windup = { { -14, 10, 14 }, { -42, 0, 22 } }, attack = { { 8, -18, -10 }, { 3, -8 } },
}

--- What he keeps to the end.
---@param hide table the material of his trunk and arms
local function frame(hide)
  return {
    s.limb(iron, { { -3, 5, 17, 4.4 }, { -3, 7, 3, 3.4, foot } }, s.pair {}),
    s.plate(gold, { 0, 7, 3, foot }, { 6, 3.6, 3 }, s.pair {}),
    s.ellipsoid(hide, { -1, 0, 28, chest }, { 9.5, 13, 9 }),
    s.limb(hide, { { 0, 13, 30, 5, chest }, { 4, 20, 25, 3.8, chest }, { 13, 19, 25, 3.8, hand } }),
    s.limb(hide, { { 0, -13, 30, 5, chest }, { 3, -19, 25, 4, cannon } }),
    s.limb(gold, { { 4, 18, 27, 1.2, hand }, { 29, 21, 27, 1.2, maul } }),
    s.plate(iron, { 30, 21, 27, maul }, { 4.6, 9, 4.6 }),
    s.box(furnace, { 30, 21, 29, maul }, { 3, 5.4, 3.2 }),
    s.plate(iron, { 9, -18, 26, cannon }, { 8, 5.6, 4.6 }),
    s.limb(iron, { { 14, -20.4, 28, 2, cannon }, { 30, -19, 28, 1.8, cannon } }),
    s.limb(iron, { { 14, -15.6, 28, 2, cannon }, { 30, -14.6, 28, 1.8, cannon } }),
    s.box(gold, { 25, -17.2, 28, cannon }, { 1.3, 5, 2.6 }),
    s.box(eye, { 9, -18, 30.4, cannon }, { 4.6, 1, 0.6 }),
    s.plate(gold, { 4, 0, 39, chest }, { 5, 4.4, 3.4 }, { pitch = -10 }),
    s.limb(eye, { { 8, -3, 40.6, 0.8, chest }, { 9.8, 0, 40.4, 0.9, chest }, { 8, 3, 40.6, 0.8, chest } }),
    s.limb(ivory, {
      { 2, 3.4, 42, 1.9, chest }, { 4, 9, 45, 1.5, chest }, { 11, 10, 47, 1, chest }, { 17, 6.6, 47, 0.2, chest },
    }, s.pair {}),
  }
end

local hem = s.move { y = 2, x = 1, idle = { {}, { -1, 1 } }, windup = { { -3, 4 } } }

rig "warlord" {
  scale = 1.1, detail = 1.6, frames = 10, death = "fall",
  frame(iron),
  s.fin(cloth, {
    { -4, 0, 37, 1.2, chest }, { -5, 14, 33, 1, chest }, { -27, 20, 12, 0.6, hem }, { -25, 11, 16, 0.6, hem },
    { -33, 6, 11, 0.6, hem }, { -29, 0, 16, 0.6, chest },
  }, s.pair {}),
  s.cylinder(gold, { -13, 0, 31, chest }, { 4.6, 0.8 }, { hole = 2.6, pitch = 35 }),
  s.plate(gold, { -0.5, 14.5, 35, chest }, { 8, 6.4, 2 }, s.pair { roll = 20 }),
  s.plate(ivory, { -0.5, 14, 37, chest }, { 6.2, 4.6, 1.8 }, s.pair { roll = 20 }),
  s.limb(gold, { { -3, 16, 38, 2, chest }, { -10, 27, 42, 0.3, chest } }, s.pair {}),
  s.limb(gold, { { 2, 17, 38, 1.6, chest }, { 1, 27, 41, 0.3, chest } }, s.pair {}),
}

rig "warlord_unbound" {
  scale = 1.1, detail = 1.6, frames = 10, death = "fall",
  frame(furnace),
  s.limb(iron, { { -7, 5, 33, 2.8, chest }, { -18, 8, 39, 2.4, chest } }, s.pair {}),
  s.ellipsoid(eye, { -19, 8.3, 40.4, chest }, { 1.8, 1.8, 1.4 }, s.pair {}),
  s.limb(iron, { { 2, 8, 36, 1, chest }, { -6, 11, 34, 1, chest } }, s.pair {}),
  s.plate(ivory, { -1, -14, 36, chest }, { 5, 3.6, 1.6 }, { roll = -25, yaw = 20 }),
}

local flutter = s.move {
  y = 3, x = 0.6, attack = { { -2 } }, hurt = { { -2, 2 } }, dying = { { 2, 4 }, { 8, 10, -24 } },
}

rig "war_banner" {
  frames = 8, death = "sag",
  s.limb(iron, { { 0, 0, 12, 2.6 }, { 20, 0, 1, 2 } }, { copies = 4 }),
  s.cylinder(iron, { 0, 0, 6 }, { 10, 4 }),
  s.fin(cloth, {
    { 0, 0, 38, 0.8 }, { 0, 17, 38, 0.8 }, { -36, 16, 26, 0.5, flutter }, { -26, 0, 30, 0.5, flutter },
  }, s.pair {}),
  s.limb(gold, { { 0, -20, 40, 1.8 }, { 0, 20, 40, 1.8 } }),
  s.cylinder(gold, { 0, 0, 42 }, { 8, 1.2 }, { hole = 5 }),
  s.ellipsoid(eye, { 0, 0, 43 }, { 4, 4, 3 }),
}
