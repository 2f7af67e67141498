-- What the guns are built from.
local parts = {}

local LEAST = 9.5 -- the damage that no range takes away
local POINT_BLANK = 50

--- A projectile that weakens with range. Its `power` gives `numbers.damage`, which it does at point
--- blank: at power 1 that is 66.5, and 23.75 is left at 200 units.
---@param id string
---@return fun(fields: table)
function parts.fading(id)
  return function(fields)
    fields.numbers = fields.numbers or {}
    fields.numbers.damage, fields.power = LEAST + 57 * fields.power, nil
    fields.damage = LEAST + (own.damage - LEAST) * POINT_BLANK / max(var.travelled, POINT_BLANK)
    projectile(id)(fields)
  end
end

--- What an ion bolt leaves where it hits: `numbers.field` damage for all within `numbers.reach`.
parts.ion_field = blast {
  radius = own.reach * when(has(self, "ion_master"), var.ion_master_reach, 1),
  amount = own.field, falloff = 0,
  type = "ion", effect = "ion_field",
}

return parts
