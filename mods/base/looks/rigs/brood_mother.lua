-- The brood mother in her three shapes, and her eggs: bone plates on plum, and amber that glows.
local s = require "looks.solids"

local chitin = s.material("5c2440", "a05070", { gloss = 0.75, bump = 0.15, frequency = 0.7, pattern = "worn" })
local bone = s.material("f0e4c4", "a08858", { gloss = 0.5, bump = 0.3, frequency = 0.8 })
local sac = s.material("e8b890", "a03848", { gloss = 0.9, bump = 0.4, frequency = 0.25, pattern = "vein" })
local yolk = s.material("ffc040", "e06018", { gloss = 1, glow = 0.7, frequency = 0.5 })
local wound = s.material("701828", "ff9030", { gloss = 0.9, glow = 1.5, frequency = 0.35, pattern = "vein" })
local eye = s.material("80ff60", "80ff60", { gloss = 1, glow = 3 })
local earth = s.material("a07c54", "60442c", { gloss = 0.05, bump = 1.4, frequency = 0.5 })

local belly = s.move {
  x = 0.6, z = 1, idle = { {}, { -1, 0, 1 } }, windup = { { -2, 0, 3 } }, attack = { { -3, 0, 3 }, { 2 } },
  hurt = { { -1 } },
}
local head = s.move { windup = { { -3, 0, 5 } }, attack = { { 3 }, { 5 }, { 2 } }, hurt = { { -1.5 } } }
local scythe = s.move {
  y = 1, idle = { {}, { -1, 2.5 } }, windup = { { -7, 10, 8 } }, attack = { { 4, 5 }, { 7, -4 }, { 3 } },
  hurt = { { -2, 1.5 } }, dying = { {}, { -8, 6 } },
}

--- A pair of thick legs, each with a plate on its knee.
---@param knee number[]
---@param toe number[]
---@param phase number
local function legs(knee, toe, phase)
  local function stride(reach, at)
    local function out(by, up) return { by * reach * at[1], by * reach * at[2], up } end
    return s.move {
      x = reach, z = 2, phase = phase, mirror_phase = 0.5,
      windup = { out(-0.07, 4) }, attack = { out(0.04, 0) }, dying = { out(0, 0), out(-0.1, 3 * reach) },
    }
  end
  local bend, step = stride(1.5, knee), stride(3.2, toe)
  return {
    s.limb(chitin, {
      { 3, 4, 9, 3, head }, { knee[1], knee[2], 17, 2.3, bend }, { toe[1], toe[2], 1, 0.5, step },
    }, s.pair {}),
    s.limb(bone, {
      { knee[1], knee[2], 18.5, 2.5, bend }, { knee[1] - 4, knee[2] + 5, 22, 0.3, bend },
    }, s.pair {}),
  }
end

--- All that is forward of her waist.
local function fore()
  return {
    legs({ 13, 19 }, { 23, 31 }, 0), legs({ 3, 22 }, { 4, 37 }, 0.5), legs({ -6, 20 }, { -17, 34 }, 0),
    s.ellipsoid(chitin, { 3, 0, 12, head }, { 11, 9.5, 6 }),
    s.plate(bone, { 0, 0, 18, head }, { 5, 5, 1.6 }, { yaw = 45 }),
    s.fin(bone, {
      { 15, 0, 17.5, 1.2, head }, { 11, 8, 16.5, 0.8, head }, { 0, 14, 22, 0.3, head }, { 5, 5, 20, 0.8, head },
      { 5, 0, 21, 1, head },
    }, s.pair {}),
    s.limb(chitin, { { 11, 5, 10, 2.6, head }, { 21, 11, 12, 2.4, scythe } }, s.pair {}),
    s.limb(bone, { { 21, 11, 13, 2.8, scythe }, { 30, 9, 11, 1.8, scythe }, { 37, 2.5, 8, 0.3, scythe } }, s.pair {}),
    s.ellipsoid(chitin, { 16, 0, 12, head }, { 4.5, 5, 3.5 }),
    s.ellipsoid(eye, { 18.4, 1.6, 15, head }, { 1.2, 1.1, 1 }, s.pair {}),
    s.ellipsoid(eye, { 16.6, 4, 14.6, head }, { 1, 0.9, 0.9 }, s.pair {}),
  }
end

local clutch = {}
for i = 0, 10 do
  local turn, out = 2.4 * i, math.sqrt((i + 0.3) / 11)
  local at = { -24 + 15 * out * math.cos(turn), 12 * out * math.sin(turn), 21.5 - 5.5 * out * out, belly }
  table.insert(clutch, s.ellipsoid(yolk, at, { 3.4, 3, 2.6 }))
end

rig "brood_mother_laden" {
  detail = 1.7, frames = 8, death = "curl",
  s.ellipsoid(sac, { -24, 0, 11, belly }, { 21, 17.5, 11.5 }), clutch, fore(),
}

rig "brood_mother" {
  detail = 1.7, frames = 10, death = "curl",
  s.ellipsoid(wound, { -14, 0, 11, belly }, { 11, 8.5, 6 }),
  s.limb(bone, { { -8, 6, 15, 1.4, belly }, { -17, 9, 15, 1.3, belly }, { -30, 5, 13, 0.3, belly } }, s.pair {}),
  s.limb(sac, { { -22, 2, 8, 2, belly }, { -30, -1, 3, 1.4, scythe }, { -38, 3, 1, 0.4, scythe } }),
  fore(),
}

local churn = s.move {
  x = 2, y = 1, z = 2.5, attack = { { 4, 0, 3 } }, hurt = { { -1 } }, dying = { { 3 } },
}

-- Underground, only her crest shows.
rig "brood_mound" {
  detail = 1.2, frames = 8, death = "sag",
  s.ellipsoid(earth, { 0, 0, 0 }, { 17, 15, 7 }),
  s.ellipsoid(earth, { 13, 0, 2, churn }, { 4.5, 5.5, 4 }, { copies = 7, blend = 1.5 }),
  s.plate(earth, { 19, 7, 1, churn }, { 1.8, 1.5, 1.5 }, { copies = 9, yaw = 30 }),
  s.limb(bone, { { 8, 0, 6, 2.4 }, { -2, 0, 15, 0.3 } }),
  s.limb(bone, { { 3, 5, 5, 2.2 }, { -8, 10, 12, 0.3 } }, s.pair {}),
}

local throb = s.move {
  x = 0.8, z = 1.2, attack = { { 3 } }, hurt = { { -1.5 } }, dying = { { 3, 0, 2 }, { 6, 0, -3 } },
}

rig "brood_egg" {
  frames = 6, death = "sag",
  s.limb(chitin, { { 8, 0, 2, 3 }, { 16, 3, 1, 1.6 }, { 23, 0, 0, 0.4 } }, { copies = 5 }),
  s.ellipsoid(yolk, { 0, 0, 10 }, { 9, 9, 9 }),
  s.ellipsoid(sac, { 9, 0, 8, throb }, { 5.5, 8, 9 }, { copies = 4 }),
}
