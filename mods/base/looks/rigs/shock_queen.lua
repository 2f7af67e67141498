-- A boss: long pale blades for legs, round a belly full of lightning that is crowned with crystals.
local s = require "looks.solids"

local chitin = s.material("3c3050", "8878a8", { gloss = 0.75, bump = 0.1, frequency = 0.7, pattern = "worn" })
local porcelain = s.material("e8e0f0", "9080b0", { gloss = 0.7, bump = 0.15, frequency = 0.7 })
local storm = s.material("482888", "fff0a0", { gloss = 0.9, glow = 1.5, frequency = 0.26, pattern = "vein" })
local crystal = s.material("ffe060", "ffa820", { gloss = 1, glow = 1.5 })
local eye = s.material("ff3020", "ff3020", { gloss = 1, glow = 3 })

-- She rears and draws her legs in, and then stamps them all down.
local belly = s.move { x = 0.5, windup = { { -3, 0, 3 } }, attack = { { 2 }, { 3 }, { 1 } }, hurt = { { -1.5 } } }
local head = s.move { windup = { { -3, 0, 4 } }, attack = { { 3 }, { 5 }, { 2 } }, hurt = { { -2.5 } } }
local jaw = s.move {
  y = 0.8, idle = { {}, { -0.5, 2 } }, windup = { { -4, 5, 4 } }, attack = { { 3, 4 }, { 7, -1 }, { 3 } },
  hurt = { { -3, 2 } },
}

--- A pair of legs, each from the body over an armoured knee to a blade.
---@param knee number[]
---@param toe number[]
---@param phase number
local function legs(knee, toe, phase)
  local function stride(reach, at)
    local function out(by, up) return { by * at[1], by * at[2], up } end
    return s.move {
      x = reach, z = 2, phase = phase, mirror_phase = 0.5, windup = { out(-0.06 * reach, 8) },
      attack = { out(0.05 * reach, 0), out(0.04 * reach, 0), out(0.01 * reach, 0) },
      hurt = { out(-0.02 * reach, 0) },
      dying = { out(0, 0), out(-0.1 * reach, 3 * reach) },
    }
  end
  local bend, step = stride(1.6, knee), stride(3.4, toe)
  return {
    s.limb(chitin, { { 5, 3, 9, 2.2, head }, { knee[1], knee[2], 17, 1.5, bend } }, s.pair {}),
    s.limb(porcelain, { { knee[1], knee[2], 17, 2.4, bend }, { toe[1], toe[2], 1, 0.3, step } }, s.pair {}),
    s.limb(crystal, {
      { knee[1], knee[2], 18.5, 1.2, bend }, { knee[1] - 4.5, knee[2] + 2.5, 23, 0.2, bend },
    }, s.pair {}),
  }
end

rig "shock_queen" {
  scale = 1, detail = 1.25, frames = 10, death = "curl",
  legs({ 18, 14 }, { 37, 12 }, 0), legs({ 10, 20 }, { 23, 32 }, 0.5),
  legs({ 0, 21 }, { -5, 36 }, 0), legs({ -10, 19 }, { -28, 28 }, 0.5),
  s.ellipsoid(storm, { -14, 0, 12, belly }, { 14.5, 11.5, 8 }),
  s.limb(chitin, {
    { -4, 7, 15, 1.4, belly }, { -11, 10.6, 15, 1.5, belly }, { -21, 9.4, 14, 1.3, belly },
    { -34, 3, 13, 0.3, belly },
  }, s.pair {}),
  s.plate(chitin, { -5, 0, 18, belly }, { 4, 4, 1.6 }, { yaw = 45 }),
  s.limb(crystal, { { -11, 5, 18, 1.9, belly }, { -16, 15, 25, 0.2, belly } }, s.pair {}),
  s.limb(crystal, { { -19, 4, 18, 1.9, belly }, { -29, 12, 24, 0.2, belly } }, s.pair {}),
  s.limb(crystal, { { -23, 0, 17, 2.2, belly }, { -39, 0, 21, 0.2, belly } }),
  s.plate(chitin, { 6, 0, 12, head }, { 7.6, 6.2, 4 }),
  s.fin(porcelain, {
    { 11, 0, 17.6, 0.9, head }, { 6, 5, 16.6, 0.5, head }, { -1, 8.6, 21, 0.3, head }, { 3, 2.6, 19, 0.5, head },
    { -3, 0, 23, 0.3, head },
  }, s.pair {}),
  s.limb(porcelain, { { 12, 3.4, 10, 2, head }, { 19, 6.4, 10, 1.7, jaw }, { 26, 2, 9, 0.3, jaw } }, s.pair {}),
  s.ellipsoid(crystal, { 19.5, 0, 10, head }, { 2, 2, 2 }),
  s.ellipsoid(eye, { 12.8, 1.5, 15, head }, { 1.1, 1, 1 }, s.pair {}),
  s.ellipsoid(eye, { 11, 4, 15.4, head }, { 0.9, 0.8, 0.9 }, s.pair {}),
}
