-- The legion. Each is a broad, plain mass of red round one pale helmet, which shows without the red
-- too, and each kind has an outline of its own.
local s = require "looks.solids"
local g = require "looks.rigs.gunman"

---@param colour string
---@param chips string
local function enamel(colour, chips)
  return s.material(colour, chips, { gloss = 0.45, frequency = 0.45, pattern = "worn" })
end

local suit = s.material("3c363e", "241f28", { gloss = 0.2, bump = 0.3, frequency = 0.9 })
local red, ivory = enamel("ff5840", "e04430"), enamel("f0e4cc", "d0c0a4")
local steel, brass = enamel("9498a4", "50525c"), enamel("f4c040", "906818")
local eye = s.material("ff28a0", "ff28a0", { gloss = 0.9, glow = 1.8 })

--- A wedge with a slit.
---@param shell table
local function helmet(shell)
  return {
    s.ellipsoid(suit, { 2.6, 0, 37, g.head }, { 4.4, 3.8, 3.4 }),
    s.plate(shell, { -0.4, 0, 39, g.head }, { 4.6, 4.2, 3 }, { pitch = -8 }),
    s.limb(eye, { { 4.6, -2.4, 39.2, 0.6, g.head }, { 6, 0, 39, 0.7, g.head }, { 4.6, 2.4, 39.2, 0.6, g.head } }),
  }
end

--- Great round shoulder plates, each with a spike.
local pauldrons = g.shoulders(function(x, y, side, move)
  return {
    s.ellipsoid(red, { x - 0.6, y - 0.4 * side, 31.5, move }, { 6.4, 5.4, 4.2 }, { yaw = 10 }),
    s.limb(ivory, { { x - 1.5, y + 3.6 * side, 33, 1.5, move }, { x - 4, y + 8 * side, 35, 0.3, move } }),
  }
end)

---@param id string
---@param parts table[]
---@param armed boolean whether it is seen to hold its weapon
local function trooper(id, armed, parts)
  rig(id) { scale = 1.32, frames = 12, death = "fall", grip = armed and g.grip or nil, parts = parts }
end

-- A wedge.
trooper("trooper", true, {
  g.legs(suit, ivory), g.trunk(suit, red),
  s.plate(red, { -6.4, -1, 30, g.chest }, { 5, 7.4, 4 }, { yaw = 10 }),
  pauldrons, helmet(ivory),
})

-- Horns and a cape.
local cape = s.material("f04434", "c83024", { gloss = 0.1, bump = 0.5, frequency = 0.3 })
local hem = s.move {
  x = 1, y = 2.4, phase = 0.3, mirror_phase = 0.4, idle = { {}, { 0.6, 1 } }, dying = { { 20 } },
}

trooper("sergeant", true, {
  g.legs(suit, brass), g.trunk(suit, red),
  s.fin(cape, {
    { -3, 0, 32, 0.8, g.chest }, { -4, 9, 31, 0.8, g.chest }, { -19, 12, 16, 0.6, hem }, { -16, 5, 21, 0.6 },
    { -22, 0, 17, 0.6 },
  }, { mirror = true }),
  s.limb(brass, { { -19, 12, 16.5, 1, hem }, { -16, 5, 21.5, 1 }, { -22, 0, 17.5, 1 } }, { mirror = true }),
  pauldrons, helmet(brass),
  s.limb(ivory, {
    { -1, 3.6, 41, 1.5, g.head }, { 2, 7.4, 43, 1.1, g.head }, { 8, 7, 44, 0.3, g.head },
  }, { mirror = true }),
})

-- A wall: slabs for shoulders, a shield, and a drum of rounds.
trooper("gunner", true, {
  g.legs(suit, steel, 1.2), g.trunk(suit, red),
  s.cylinder(steel, { -11.5, 0, 29, g.chest }, { 7, 4 }),
  s.cylinder(brass, { -11.5, 0, 32.6, g.chest }, { 5.4, 1.2 }, { hole = 2.6 }),
  s.limb(brass, {
    { -10, 7, 30, 1.5, g.chest }, { -6, 17, 27, 1.5, g.right }, { 4, 17, 27, 1.5, g.right },
    { 11, 9, 28, 1.3, g.right_hand },
  }),
  g.shoulders(function(x, y, side, move)
    return {
      s.plate(steel, { x, y + 5.6 * side, 31, move }, { 5.6, 3, 1.6 }, { roll = 30 * side }),
      s.plate(red, { x, y + side, 34, move }, { 7.4, 5.8, 2.2 }, { roll = 8 * side }),
    }
  end),
  s.plate(red, { 16, -5.4, 30, g.left_elbow }, { 2, 8.4, 5 }, { yaw = -12, pitch = 20 }),
  helmet(ivory),
})

-- A dart: a hood, and a long cloak in rags.
local rags = s.material("f86048", "d04030", { gloss = 0.05, bump = 0.6, frequency = 0.4 })
local tatter = s.move { x = 1, y = 3, phase = 0.55, idle = { {}, { 0.8, 1.4 } }, dying = { { 28 } } }

trooper("marksman", true, {
  g.legs(suit, steel, 0.85), g.trunk(suit, red),
  s.fin(rags, {
    { 0, 0, 35, 1.2, g.chest }, { 2, 10.5, 32, 1.4, g.chest }, { -13, 11, 24, 0.6, hem }, { -11, 6.4, 28, 0.8 },
    { -23, 6, 18, 0.5, hem }, { -18, 2.4, 24, 0.8 }, { -33, 0, 13, 0.4, tatter },
  }, { mirror = true, blend = 1 }),
  s.limb(ivory, { { 1.5, 0, 38, 4.4, g.head }, { -9, 0, 38, 1, g.head } }),
  s.ellipsoid(suit, { 5.6, 0, 39, g.head }, { 2.6, 3.2, 4 }, { paint = true }),
  s.ellipsoid(eye, { 5.8, 1.6, 39.6, g.head }, { 1.5, 1.5, 1.4 }),
})

-- Two mortars that stand out behind, and a shell in hand.
local hazard = s.material("f8c830", "28241c", { gloss = 0.4, frequency = 0.8, pattern = "stripe" })
local breech = s.move {
  y = 0.5, phase = 0.25, hurt = { { -2.2 } }, attack = { { -5 }, { -2 }, { -1 } }, dying = { { 8, 3 } },
}

trooper("grenadier", false, {
  g.legs(suit, brass), g.trunk(suit, red),
  s.plate(red, { -9, 0, 28, g.chest }, { 4, 7, 4 }),
  pauldrons,
  s.limb(red, { { -20, 11, 28, 3.6, breech }, { -5, 9, 37, 3.6, breech } }, { mirror = true }),
  s.cylinder(brass, { -3, 8.8, 39, breech }, { 4.6, 2.4 }, { hole = 2.8, pitch = -30, mirror = true }),
  s.cylinder(suit, { -3, 8.8, 39, breech }, { 3, 2 }, { pitch = -30, mirror = true }),
  s.limb(steel, { { 10, 5.6, 30, 2.6, g.right_hand }, { 17, 5, 30, 2.8, g.right_hand } }),
  s.limb(hazard, { { 18, 5, 30, 2.8, g.right_hand }, { 23, 4.6, 30, 0.6, g.right_hand } }),
  helmet(ivory),
})

-- All white and round, with a cross on a great pack.
local linen = enamel("f8f8f0", "a8b0a8")
local mercy = s.material("30e070", "30e070", { gloss = 0.6, glow = 1.2 })

trooper("medic", false, {
  g.legs(suit, linen), g.trunk(suit, linen),
  s.cylinder(linen, { -12, 0, 30, g.chest }, { 9, 4 }),
  s.cylinder(suit, { -12, 0, 34, g.chest }, { 7, 1 }, { paint = true }),
  s.box(mercy, { -12, 0, 34.2, g.chest }, { 5.4, 1.8, 0.8 }),
  s.box(mercy, { -12, 0, 34.2, g.chest }, { 1.8, 5.4, 0.8 }),
  g.shoulders(function(x, y, _, move) return s.ellipsoid(red, { x, y, 32, move }, { 4.2, 3.6, 2.8 }) end),
  s.limb(mercy, { { 10, 5.6, 30, 1.8, g.right_hand }, { 17, 5, 30, 1.8, g.right_hand } }),
  s.limb(steel, {
    { 18, 5, 30, 2.2, g.right_hand }, { 20, 4.8, 30, 0.7, g.right_hand }, { 27, 4.4, 30, 0.4, g.right_hand },
  }),
  helmet(linen),
})
