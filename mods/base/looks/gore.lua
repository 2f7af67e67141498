-- What each body type bleeds, and what is left of it when it is torn apart.
local s = require "looks.solids"

-- Pieces are pale where their effect tints them with the colour of the body.
local hide = s.material("ffffff", "c8c8c8", { bump = 0.4 })
local meat = s.material("b82830", "701018", { gloss = 0.8, bump = 0.6 })
local bone = s.material("e8dcc0", "c0b090")
local shell = s.material("ffffff", "b0b0b0", { gloss = 0.8 })

local pieces = {
  lump = {
    s.ellipsoid(hide, { 0, 0, 3 }, { 6, 4.5, 3 }),
    s.ellipsoid(hide, { 4, 3, 3 }, { 3.5, 3, 2.5 }, { blend = 2 }),
    s.ellipsoid(hide, { -5, -2, 3 }, { 3, 2.5, 2 }, { blend = 2 }),
  },
  bone = {
    s.limb(bone, { { -8, 0, 2, 1.4 }, { 8, 0, 2, 1.4 } }),
    s.ellipsoid(bone, { 8.5, 1.3, 2 }, { 2, 2, 2 }, { mirror = true, blend = 1 }),
    s.ellipsoid(meat, { -5, 0, 2 }, { 5, 3.4, 3 }),
  },
  limb = {
    s.limb(hide, { { -10, -2, 3, 3.4 }, { 0, 2, 3, 2.6 }, { 9, -1, 2, 2 } }),
    s.limb(hide, { { 13, -4, 2, 0.8 }, { 9, -1, 2, 1.4 }, { 14, 1, 2, 0.8 } }),
    s.ellipsoid(meat, { -12, -2.6, 3 }, { 2.6, 3.4, 3.4 }),
  },
  tail = {
    s.limb(hide, { { -11, 0, 3, 4 }, { -2, 3, 3, 3 }, { 7, 0, 2, 1.8 }, { 13, -5, 2, 0.6 } }),
  },
  leg = { s.limb(shell, { { -12, 3, 2, 2 }, { -1, -4, 4, 1.7 }, { 13, 4, 1, 0.7 } }) },
  wing = {
    s.fin(hide, { { -10, 0, 2, 0.6 }, { 10, -8, 2, 0.6 }, { 6, 1, 1, 0.6 }, { 8, 8, 1, 0.6 } }),
    s.limb(shell, { { 10, -8, 3, 0.7 }, { -10, 0, 3, 1.4 }, { 8, 8, 3, 0.7 } }),
  },
  plate = {
    s.box(shell, { 0, 0, 2 }, { 6, 4, 1.5 }), s.box(shell, { 4, 2, 2 }, { 4, 2.5, 1.2 }, { yaw = 0.6 }),
  },
}

for name, parts in pairs(pieces) do
  rig("piece_" .. name) { parts = parts }
end

---@param name string
---@param colour string
---@param count integer
---@param size number
local function piece(name, colour, count, size)
  return {
    shape = "piece", rig = "piece_" .. name, colour = colour, count = count, size = size, gore = true,
    seconds = 0.7, scatter = 0.15, travel = 1.5, arc = 3.4,
  }
end

local bodies = {
  zombie = { blood = "8a0c16", piece("limb", "b4c494", 2, 0.22), piece("bone", "ffffff", 1, 0.17) },
  lizard = { blood = "8c200c", piece("tail", "82bc34", 1, 0.28), piece("lump", "82bc34", 2, 0.13) },
  spider = { blood = "7c4c10", piece("leg", "f09438", 4, 0.22) },
  alien = { blood = "681450", piece("wing", "9c62dc", 2, 0.26) },
  trooper = { blood = "a81014", piece("plate", "f4503c", 3, 0.12), piece("bone", "ffffff", 1, 0.17) },
}

for id, body in pairs(bodies) do
  effect(id .. "_gibs") {
    radius = 56,
    { shape = "smoke", count = 4, colour = body.blood, brightness = 0.7, gore = true,
      seconds = 0.45, size = 0.25, growth = 1.8, travel = 0.6, arc = 3.4 },
    { shape = "drop", count = 14, colour = body.blood, brightness = 2.4, gore = true,
      seconds = 0.5, size = 0.07, growth = 0.6, travel = 1.7, arc = 3.4 },
    piece("lump", body.blood, 2, 0.1),
    table.unpack(body),
  }
  patch.body(id) { look = { blood = body.blood, gibs = id .. "_gibs", gib_damage = 125 } }
end

patch.body "den" { look = { blood = "801840" } }

effect "den_death" {
  radius = 100, shake = 4,
  { shape = "smoke", count = 14, colour = "4a2034", seconds = 1.1, size = 0.25, growth = 1.6, travel = 0.6 },
  { shape = "shard", count = 24, colour = "e0d2b0", seconds = 0.7, size = 0.07, travel = 1.3 },
  { shape = "drop", count = 50, colour = "c4506c", seconds = 0.7, size = 0.045, travel = 1.4, gore = true },
  { shape = "piece", rig = "piece_lump", count = 8, colour = "c4607c", seconds = 0.8, size = 0.11, travel = 1.4,
    gore = true },
}

effect "splinters" {
  radius = 60,
  { shape = "smoke", count = 7, colour = "8c7c64", seconds = 0.8, size = 0.25, growth = 1.7, travel = 0.5 },
  { shape = "shard", count = 18, colour = "c09860", seconds = 0.8, size = 0.14, scatter = 0.25, travel = 1 },
  { shape = "piece", rig = "piece_plate", count = 5, colour = "c09860", seconds = 0.6, size = 0.13, travel = 0.9 },
}

effect "scrap" {
  radius = 120,
  { shape = "shard", count = 10, colour = "e8a81c", seconds = 0.9, size = 0.06, travel = 1.4 },
  { shape = "piece", rig = "piece_plate", count = 4, colour = "e8a81c", seconds = 0.9, size = 0.06, travel = 1.3 },
}
