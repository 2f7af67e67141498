-- Shorthand for the parts of a rig. +x is forward, +y is to the right and +z is up.
-- `fields` adds any other field of a part: yaw, pitch, roll, blend, mirror, copies, paint, hole, legs.
local solids = {}

---@param colour string
---@param pattern_colour string
---@param fields? table gloss, glow, bump, frequency, pattern
---@return table
function solids.material(colour, pattern_colour, fields)
  local material = fields or {}
  material.colour, material.pattern_colour = colour, pattern_colour
  return material
end

--- The fields of a part that has a mirror image.
---@param fields table
---@return table
function solids.pair(fields)
  fields.mirror = true
  return fields
end

--- How points move. The keys of its animations are written `{ x, y, z }`.
---@param fields table
---@return table
function solids.move(fields)
  for _, name in ipairs { "idle", "windup", "attack", "hurt", "reload", "dying" } do
    for i, key in ipairs(fields[name] or {}) do
      fields[name][i] = { x = key[1], y = key[2], z = key[3] }
    end
  end
  return fields
end

--- A shape with a centre, `{ x, y, z, move }`, and half sizes, `{ length, width, height }`.
---@param shape string
---@return fun(material: table, at: table, half: number[], fields?: table): table
local function sized(shape)
  return function(material, at, half, fields)
    local part = fields or {}
    part.shape, part.material = shape, material
    part.points = { { x = at[1], y = at[2], z = at[3], move = at[4] } }
    part.half_length, part.half_width, part.half_height = half[1], half[2], half[3]
    return part
  end
end

--- A shape through points, each `{ x, y, z, radius, move }`.
---@param shape string
---@return fun(material: table, points: table[], fields?: table): table
local function strung(shape)
  return function(material, points, fields)
    local part = fields or {}
    part.shape, part.material, part.points = shape, material, {}
    for i, at in ipairs(points) do
      part.points[i] = { x = at[1], y = at[2], z = at[3], radius = at[4], move = at[5] }
    end
    return part
  end
end

solids.ellipsoid = sized "ellipsoid"
solids.box = sized "box"
solids.plate = sized "plate"
solids.limb = strung "limb"
solids.fin = strung "fin"

---@param material table
---@param at table
---@param size number[] the radius and half the height
---@param fields? table
---@return table
function solids.cylinder(material, at, size, fields)
  return sized "cylinder" (material, at, { size[1], size[1], size[2] }, fields)
end

return solids
