-- A boss: all shoulders and iron fists, with fire showing through its hide.
local s = require "looks.solids"

local hide = s.material("b04838", "541810", { gloss = 0.45, bump = 0.9, frequency = 0.5 })
local molten = s.material("381410", "ff8820",
  { gloss = 0.2, glow = 1.9, bump = 0.8, frequency = 0.33, pattern = "vein" })
local iron = s.material("484a54", "988c84", { gloss = 0.55, bump = 0.12, frequency = 0.5, pattern = "worn" })
local bone = s.material("e8dcb8", "988458", { gloss = 0.4, bump = 0.35, frequency = 0.9 })
local ember = s.material("ffa020", "ff6010", { glow = 3 })

-- It lifts both fists over its head, and brings them down together.
local foot = { x = 8, z = 2, mirror_phase = 0.5 }
local back = s.move {
  x = 0.4, idle = { {}, { -0.6 } }, windup = { { -4, 0, 2 } }, attack = { { 5 }, { 5 }, { 2 } },
  hurt = { { -1.2 } },
}
local shoulder = s.move {
  x = 1.4, phase = 0.5, mirror_phase = 0.5, idle = { {}, { -0.4, 0.8 } },
  windup = { { -2, 1.5 }, { -5, 0.5, 3 } },
  attack = { { 6, -1 }, { 7, -1 }, { 3 } }, hurt = { { -1.5, 0.5 } },
}
local elbow = s.move {
  x = 2.6, phase = 0.5, mirror_phase = 0.5, windup = { { -4, 5, 8 }, { -8, 0, 20 } },
  attack = { { 10, -4 }, { 11, -3 }, { 4 } }, hurt = { { -2, 1 } },
}
local fist = s.move {
  x = 4.5, y = 1, phase = 0.5, mirror_phase = 0.5, windup = { { -8, 8, 14 }, { -27, -7, 34 } },
  attack = { { 9, -9, 4 }, { 12, -9, -6 }, { 5, -3 } }, hurt = { { -2, 1.5 } },
}
local head = s.move { x = 0.5, windup = { { -4, 0, 3 } }, attack = { { 7 }, { 8 }, { 3 } }, hurt = { { -2.5 } } }


local spine = {}
for i = 0, 3 do
  local x, z = 1 - 4.2 * i, 38 - 0.8 * i * i
  table.insert(spine, s.limb(bone, { { x, 0, z, 1.9 - 0.15 * i, back }, { x - 5.5, 0, z + 5, 0.3, back } }))
  table.insert(spine, s.limb(bone, {
    { x - 1, 1.5, z - 1, 0.9, back }, { x - 1, 5.5 - 0.4 * i, z - 1.6, 0.8, back },
    { x + 1, 9 - 0.8 * i, z - 5, 0.4, back },
  }, s.pair {}))
end

rig "giant" {
  scale = 1.15, detail = 1.4, frames = 10, death = "fall",
  s.limb(hide, { { -8, 5, 17, 5.2 }, { -10, 8, 3, 3.6, foot } }, s.pair {}),
  s.plate(iron, { -8, 8, 3, foot }, { 5.4, 4, 3 }, s.pair {}),
  s.ellipsoid(hide, { -7, 0, 22 }, { 8, 8.5, 8 }, { blend = 2 }),
  s.ellipsoid(hide, { -2, 0, 29, back }, { 11, 12, 9 }, { blend = 3 }),
  s.ellipsoid(molten, { -6, 0, 34, back }, { 10.5, 7.5, 12 }, { paint = true }),
  s.limb(hide, { { 0, 12, 30, 6.6, shoulder }, { 4, 21, 25, 4.4, elbow } }, s.pair { blend = 2 }),
  s.limb(hide, { { 4, 21, 25, 4.2, elbow }, { 13, 18, 21, 5.2, fist } }, s.pair { blend = 1 }),
  s.plate(iron, { 11.5, 18.6, 23, fist }, { 2.6, 6.2, 5 }, s.pair { yaw = -15 }),
  s.plate(iron, { 18.5, 16.6, 21, fist }, { 5, 6.4, 5.6 }, s.pair { yaw = -15 }),
  s.box(ember, { 14.2, 17.9, 24, fist }, { 0.5, 5, 3 }, s.pair { yaw = -15 }),
  s.limb(bone, {
    { 27, 10, 24, 0.3, fist }, { 20.5, 12.4, 25.5, 1.6, fist }, { 21.4, 15.8, 26, 1.6, fist },
    { 29.5, 13.8, 24, 0.3, fist },
  }, s.pair {}),
  s.limb(bone, { { 22.2, 19.6, 25.5, 1.6, fist }, { 29, 18.6, 24, 0.3, fist } }, s.pair {}),
  s.plate(iron, { 0.5, 17.5, 32, shoulder }, { 6, 3.6, 1.6 }, s.pair { roll = 40 }),
  s.plate(iron, { 0, 12.8, 36.5, shoulder }, { 7.4, 5, 2 }, s.pair { roll = 16 }),
  s.limb(bone, {
    { -2.5, 13.5, 38, 2.5, shoulder }, { -7, 21, 42, 1.6, shoulder }, { -15, 25, 44, 0.3, shoulder },
  }, s.pair {}),
  s.limb(bone, { { 3.4, 14, 38, 1.7, shoulder }, { 3, 23, 42, 0.3, shoulder } }, s.pair {}),
  spine,
  s.plate(iron, { 9.5, 0, 35, head }, { 4.8, 4, 3.6 }, { pitch = -20 }),
  s.limb(ember, { { 12.6, 0.9, 37.2, 0.7, head }, { 11, 3, 37.9, 0.6, head } }, s.pair {}),
  s.limb(bone, {
    { 7.6, 3, 38, 2, head }, { 9.5, 8, 41, 1.7, head }, { 15, 9, 42, 1.2, head }, { 20, 5.6, 42, 0.3, head },
  }, s.pair {}),
}
