-- The signs on pickups, timers and perk cards: flat white rigs, about 24 units across.
local s = require "looks.solids"

local white = s.material("ffffff", "ffffff")
local black = s.material("101418", "101418")

--- Points at one height, from x and y in turn.
---@param radius number
---@param coordinates number[]
---@return table[]
local function outline(radius, coordinates)
  local points = {}
  for i = 1, #coordinates, 2 do
    table.insert(points, { coordinates[i], coordinates[i + 1], 0, radius })
  end
  return points
end

---@param radius number
---@param coordinates number[]
---@param fields? table
local function stroke(radius, coordinates, fields)
  return s.limb(white, outline(radius, coordinates), fields)
end

--- A polygon, all of which can be seen from its first corner.
---@param coordinates number[]
---@param fields? table
local function polygon(coordinates, fields)
  return s.fin(white, outline(0.5, coordinates), fields)
end

---@param x number
---@param y number
---@param radius number
---@param hole? number
local function disc(x, y, radius, hole)
  return s.cylinder(white, { x, y, 0 }, { radius, 1 }, { hole = hole })
end

---@param x number
---@param y number
---@param radius number
local function spot(x, y, radius)
  return s.cylinder(black, { x, y, 0 }, { radius, 9 }, { paint = true })
end

---@param x number
local function cartridge(x)
  return { polygon { x, -11, x + 2.4, -5, x + 2.4, 10, x - 2.4, 10, x - 2.4, -5 } }
end

---@param x number
local function chevron(x)
  return stroke(2.1, { x - 4, -8, x + 3.5, 0, x - 4, 8 })
end

local glyphs = {
  cross = { s.box(white, { 0, 0, 0 }, { 11, 3.8, 1 }, { copies = 4 }) },
  bolt = { polygon { 4, -12, -7.5, 2, 0.5, 2 }, polygon { -4, 12, 7.5, -2, -0.5, -2 } },
  shield = { polygon { 0, -11.5, 9.5, -8, 9, 2, 5.5, 8, 0, 12, -5.5, 8, -9, 2, -9.5, -8 } },
  bullets = { cartridge(-7.5), cartridge(0), cartridge(7.5) },
  chevrons = { chevron(-5), chevron(5.5) },
  star = { polygon({ 0, -12.5, 3.2, -3, 0, 0, -3.2, -3 }, { copies = 5 }) },
  flame = {
    s.limb(white, { { 0, 4.5, 0, 7.5 }, { 2.5, -12, 0, 0.4 } }),
    s.limb(white, { { -3.5, 4, 0, 4.5 }, { -7, -6, 0, 0.4 } }),
    spot(0, 7, 3),
  },
  drop = { s.limb(white, { { 0, 4.5, 0, 7.5 }, { 0, -12, 0, 0.4 } }) },
  snowflake = {
    stroke(1.2, { 0, 0, 0, -11.5 }, { copies = 6 }),
    stroke(1.1, { -3.2, -9.5, 0, -6, 3.2, -9.5 }, { copies = 6 }),
  },
  hourglass = {
    polygon({ 0, 0, -7, -9, 7, -9 }, { mirror = true }),
    stroke(1.3, { -8, -10.5, 8, -10.5 }, { mirror = true }),
  },
  radiation = {
    disc(0, 0, 2.2),
    polygon({ -1.8, 4.2, 1.8, 4.2, 5.6, 10.2, 0, 11.8, -5.6, 10.2 }, { copies = 3 }),
  },
  burst = { disc(0, 0, 4), stroke(1.6, { 7.5, 0, 11, 0 }, { copies = 8 }) },
  skull = {
    disc(0, -2.5, 9.5), s.box(white, { 0, 7, 0 }, { 5.5, 4.5, 1 }),
    spot(-4, -1.5, 2.8), spot(4, -1.5, 2.8), spot(0, 4, 1.4),
  },
  double = {
    stroke(1.5, { -11, -2, -4, 7 }), stroke(1.5, { -4, -2, -11, 7 }),
    stroke(1.8, { 1, -6, 3, -8.5, 7.5, -8.5, 10, -6, 9.5, -2.5, 1, 7.5, 10.5, 7.5 }),
  },
  heart = { s.limb(white, { { -5, -4, 0, 6 }, { 0, 10, 0, 0.6 }, { 5, -4, 0, 6 } }) },
  sight = { disc(0, 0, 9, 6.6), disc(0, 0, 2), stroke(1.2, { 5.5, 0, 11.5, 0 }, { copies = 4 }) },
  clock = { disc(0, 0, 11.5, 9), stroke(1.3, { 0, -6, 0, 0, 4.5, 3 }) },
  inward = { polygon({ 2.5, 2.5, 10.5, 3.5, 3.5, 10.5 }, { copies = 4 }) },
  key = { disc(-6, 0, 6, 2.4), stroke(1.6, { -1, 0, 10.5, 0, 10.5, 4.5 }), stroke(1.4, { 6, 0, 6, 3.5 }) },
  vest = {
    polygon { 0, 0, -2.5, -6, -5, -11, -8.5, -11, -8, -3, -10, 0, -9, 11, 0, 11 },
    polygon { 0, 0, 2.5, -6, 5, -11, 8.5, -11, 8, -3, 10, 0, 9, 11, 0, 11 },
    polygon { 0, 0, -2.5, -6, 2.5, -6 },
  },
  shard = { polygon { 0, -11, 7, 0, 0, 11, -7, 0 } },
  shells = {
    s.box(white, { 5.5, -2, 0 }, { 3.6, 8, 1 }), s.box(white, { -5.5, -2, 0 }, { 3.6, 8, 1 }),
    stroke(1.4, { 2, 9, 9, 9 }), stroke(1.4, { -2, 9, -9, 9 }),
  },
  grenade = { disc(0, 3.5, 8), stroke(2.2, { 0, -4, 0, -8 }), stroke(1.2, { 0, -9.5, 6, -8.5, 10, -1 }) },
  claws = {
    s.limb(white, { { -4, -11, 0, 0.5 }, { -8, -2, 0, 2 }, { -9, 8, 0, 0.4 } }),
    s.limb(white, { { 4, -11, 0, 0.5 }, { -0.5, 0, 0, 2.2 }, { -2, 11, 0, 0.4 } }),
    s.limb(white, { { 11, -9, 0, 0.5 }, { 7, 1, 0, 2 }, { 5.5, 10, 0, 0.4 } }),
  },
  flag = { stroke(1.3, { -7, -11, -7, 11 }), polygon { -7, -11, 10, -5, -7, 1 } },
  kit = {
    s.box(white, { 0, 2, 0 }, { 11, 8.5, 4 }), stroke(1.2, { -4, -6, -4, -10, 4, -10, 4, -6 }),
    s.box(black, { 0, 2, 0 }, { 5.5, 1.8, 9 }, { paint = true }),
    s.box(black, { 0, 2, 0 }, { 1.8, 5.5, 9 }, { paint = true }),
  },
  eye = {
    stroke(1.2, { -12, 0, -6.5, -5.5, 0, -7.2, 6.5, -5.5, 12, 0 }, { mirror = true }), disc(0, 0, 4.2, 1.4),
  },
  atom = {
    disc(0, 0, 2.4),
    stroke(0.8, { 0, -12, 3.2, -8, 4.4, 0, 3.2, 8, 0, 12, -3.2, 8, -4.4, 0 }, { copies = 6 }),
  },
  cog = { disc(0, 0, 8.5, 4), stroke(2, { 7.5, 0, 10, 0 }, { copies = 8 }) },
  bag = {
    s.box(white, { 0, 3, 0 }, { 10.5, 7.5, 5 }), spot(0, 2, 2.4),
    stroke(1.2, { -4.5, -4, -4.5, -9.5, 4.5, -9.5, 4.5, -4 }),
  },
  syringe = {
    stroke(3, { -3, 3, 4, -4 }), stroke(0.9, { -11, 11, 9, -9 }),
    stroke(1.2, { 2, -9, 9, -2 }), stroke(1.2, { 7, -11, 11, -7 }),
  },
  helmet = {
    polygon { 0, 0, -10, 9, -10, -3, -6, -9.5, 0, -11, 6, -9.5, 10, -3, 10, 9, 4, 11, 3, 4, -3, 4, -4, 11, -10, 9 },
    s.box(black, { 0, -1, 0 }, { 7, 1.8, 9 }, { paint = true }),
  },
  chain = { stroke(1.5, { -9, 9, -7, -5, 4, 6, 9, -8 }), disc(-9, 9, 3), disc(-7, -5, 3), disc(4, 6, 3), disc(9, -8, 3) },
  can = {
    polygon { -8, 11, -8, -4, -3, -8, 8, -8, 8, 11 }, stroke(1.5, { -6, -7, -9.5, -10.5 }),
    s.limb(black, outline(1, { -4, -1, 4, 8, 0, 3.5, 4, -1, -4, 8 }), { paint = true }),
  },
  ghost = {
    disc(0, -3, 9), polygon { 0, -3, -9, -3, -9, 11, -4.5, 7, 0, 11, 4.5, 7, 9, 11, 9, -3 },
    spot(-3.6, -3.5, 2.2), spot(3.6, -3.5, 2.2),
  },
  fangs = {
    stroke(1.8, { -10, -9, 0, -6.5, 10, -9 }), polygon { -10, -8, -2.5, -7, -5, 11 }, polygon { 10, -8, 2.5, -7, 5, 11 },
  },
  spores = { disc(0, -6, 5.5, 2.6), disc(-6, 5, 5.5, 2.6), disc(6, 5, 5.5, 2.6) },
  flask = { polygon { 0, 4, -2.5, -10, -2.5, -3, -10, 11, 10, 11, 2.5, -3, 2.5, -10, -2.5, -10 }, spot(1, 6, 2) },
  keycard = { s.box(white, { 0, 0, 0 }, { 11, 7.5, 4 }), s.box(black, { 0, -2.5, 0 }, { 12, 1.5, 9 }, { paint = true }) },
  waves = {
    stroke(1.7, { -11, -3, -5.5, -8, 0, -3, 5.5, -8, 11, -3 }), stroke(1.7, { -11, 8, -5.5, 3, 0, 8, 5.5, 3, 11, 8 }),
  },
  sun = { disc(0, 0, 6), polygon({ 7.5, -2.2, 12.5, 0, 7.5, 2.2 }, { copies = 10 }) },
  dice = {
    s.box(white, { 0, 0, 0 }, { 10, 10, 5 }), spot(-5, -5, 2.2), spot(0, 0, 2.2), spot(5, 5, 2.2),
  },
}

for name, parts in pairs(glyphs) do
  rig("glyph_" .. name) { flat = true, parts = parts }
end
