-- A round belly on eight legs, which step in two alternating sets.
local s = require "looks.solids"

local shell = s.material("9c5020", "783818", { gloss = 0.8, bump = 0.15, frequency = 1 })
local leg = s.material("ffa840", "f08c30", { gloss = 0.5, bump = 0.2, frequency = 0.5 })
local shin = s.material("d06c24", "a04c1c", { gloss = 0.6, bump = 0.2, frequency = 0.5 })
local belly = s.material("ffac38", "f88c28", { gloss = 0.8, bump = 0.15, frequency = 0.4 })
local fang = s.material("f2e8c8", "c9b890", { gloss = 0.6, frequency = 1 })
local eye = s.material("ff3020", "ff3020", { gloss = 1, glow = 3 })

local odd_foot = s.move {
  x = 4, z = 3, mirror_phase = 0.5, hurt = { { -1, -3 } }, dying = { { 0, 2 }, { 3, -4, 9 } },
}
local odd_knee = s.move { x = 2, z = 2, mirror_phase = 0.5, hurt = { { -2, -2, 2 } } }
local even_foot = s.move {
  x = 4, z = 3, phase = 0.5, mirror_phase = 0.5, hurt = { { -1, -3 } }, dying = { { 0, 2 }, { 1, -4, 9 } },
}
local even_knee = s.move { x = 2, z = 2, phase = 0.5, mirror_phase = 0.5, hurt = { { -2, -2, 2 } } }
-- It throws its front legs wide, and snaps them shut with its fangs.
local fore_foot = s.move {
  x = 4, z = 3, mirror_phase = 0.5, idle = { {}, { -1.5, 2, 3 } }, hurt = { { -8, 2, 4 } },
  attack = { { -8, 11, 10 }, { 8, -5 }, { 3, -4 } }, dying = { { -4, 6 }, { -11, -5, 10 } },
}
local fore_knee = s.move {
  x = 2, z = 2, mirror_phase = 0.5, hurt = { { -4, 1 } }, attack = { { -4, 3, 3 }, { 7, -1 }, { 3, -1 } },
}
local head = s.move { hurt = { { -3.5 } }, attack = { { -3 }, { 7 }, { 3 } } }
local jaw = s.move {
  idle = { {}, { 0, 1 } }, hurt = { { -4, 2 } }, attack = { { -3, 4 }, { 9, -0.5 }, { 3, -0.5 } },
}
local sway = s.move {
  y = 0.9, phase = 0.25, idle = { {}, { -0.7 } }, hurt = { { -2, 1.5 } }, attack = { { -2 }, { 4.5 }, { 2 } },
}

rig "spider" {
  scale = 0.98, frames = 12, death = "curl",
  s.limb(leg, {
    { 7, 3, 8, 1.3, head }, { 14, 10, 14, 1.5, fore_knee }, { 22, 11.5, 9, 1.1, fore_foot },
    { 29, 9, 1, 0.5, fore_foot },
  }, { mirror = true }),
  s.limb(leg, {
    { 5, 4, 8, 1.3, head }, { 9, 14, 14, 1.5, even_knee }, { 14, 20, 9, 1.1, even_foot },
    { 19, 23, 1, 0.5, even_foot },
  }, { mirror = true }),
  s.limb(leg, {
    { 3, 4, 8, 1.3, head }, { 1, 15, 14, 1.5, odd_knee }, { -3, 22, 9, 1.1, odd_foot },
    { -8, 26, 1, 0.5, odd_foot },
  }, { mirror = true }),
  s.limb(leg, {
    { 2, 3, 8, 1.3 }, { -6, 13, 14, 1.5, even_knee }, { -16, 17, 9, 1.1, even_foot },
    { -24, 17.5, 1, 0.5, even_foot },
  }, { mirror = true }),
  s.cylinder(shin, { 4, 0, 9, head }, { 11, 9 }, { paint = true }),
  s.ellipsoid(shell, { 5, 0, 10, head }, { 6.4, 5.2, 4.4 }, { blend = 1 }),
  s.ellipsoid(belly, { -9.5, 0, 11, sway }, { 10.4, 8.6, 7.5 }),
  s.box(shell, { -6.5, 0, 18, sway }, { 2.1, 2.1, 5 }, { yaw = 45, paint = true }),
  s.box(shell, { -11.4, 0, 18, sway }, { 1.7, 1.7, 5 }, { yaw = 45, paint = true }),
  s.box(shell, { -15.4, 0, 16, sway }, { 1.1, 1.1, 5 }, { yaw = 45, paint = true }),
  s.limb(fang, { { 10, 2, 8, 1.3, head }, { 14, 2.8, 7, 0.9, jaw }, { 16.5, 1, 5, 0.3, jaw } }, { mirror = true }),
  s.ellipsoid(eye, { 9, 1.7, 12.8, head }, { 1.1, 1, 1 }, { mirror = true }),
}
