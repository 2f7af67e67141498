-- What several perks have in common.
local parts = {}

--- The weight of a perk that is no use to someone whose time is running out.
function parts.with_a_future()
  return no(has(self, "borrowed_time"))
end

--- The weight of a perk that is offered only to a lone player.
function parts.alone()
  return equal(var.players, 1)
end

--- Shots at even angles, all round the player.
---@param shot string
---@param count number|md.formula
---@param fields? table
function parts.ring(shot, count, fields)
  fields = fields or {}
  fields.projectile, fields.count, fields.arc = shot, count, 2 * math.pi
  return fire(fields)
end

--- A ring of `own.bolts` shots, heavy and light in turn.
---@param heavy string
---@param light string
---@param spread? number
function parts.mixed_ring(heavy, light, spread)
  return {
    parts.ring(heavy, (own.bolts + 1) // 2, { spread = spread }),
    parts.ring(light, own.bolts // 2, { spread = spread, angle = 2 * math.pi / own.bolts }),
  }
end

--- Kills whoever is selected, whatever protects them.
---@param fields table
function parts.slay(fields)
  fields.amount, fields.pure = it.health, true
  return damage(fields)
end

--- Whether `it` is neither a den nor tougher than `own.toughest`.
function parts.is_minor()
  return all(at_most(it.health, own.toughest), no(is(it, "den")))
end

parts.enemy_at_aim = { who = "enemies", at = "aim", radius = 12, pick = "nearest" }

return parts
