-- What is carried and used up: health, armour, rounds, keys and the pack.

-- It is never wasted on a scratch, and comes back, so a level cannot run out of health.
item "stimpack" {
  name = "Stimpack", text = "Heals {amount}, once you need all of it.",
  kind = "health", amount = 25, overflow = "refuse", respawn = 30,
}

armour "vest" { name = "Vest", share = 1 / 3, max_points = 100 }
armour "plate" { name = "Plate", share = 1 / 2, max_points = 150 }

item "light_armour" {
  name = "Vest", text = "Absorbs {armour:vest.share|percent} of damage.",
  kind = "armour", armour = "vest", amount = 40,
  weight = 7, limit = 1, lifetime = 15,
}

item "heavy_armour" {
  name = "Plate Armour", text = "Absorbs {armour:plate.share|percent} of damage.",
  kind = "armour", armour = "plate", amount = 60,
  weight = 2, limit = 1, lifetime = 15,
}

item "armour_shard" {
  name = "Armour Shard", text = "Adds {amount} points to any armour.",
  kind = "armour", amount = 10, lifetime = 30,
}

--- Rounds for a reserve. What does not fit stays lying.
---@param id string
---@return fun(fields: table)
local function rounds(id)
  return function(fields)
    fields.kind, fields.overflow = "ammo", "leave"
    item(id)(fields)
  end
end

rounds "bullet_box" { name = "Bullets", ammo = "bullets", amount = 50, respawn = 40 }
rounds "shell_box" { name = "Shells", ammo = "shells", amount = 12, respawn = 40 }
rounds "fuel_can" { name = "Fuel", ammo = "fuel", amount = 60 }
rounds "grenades" {
  name = "Grenades", text = "{amount} more to throw.",
  ammo = "grenades", amount = 3,
  weight = 10, limit = 1, lifetime = 15,
}

-- Unlike the bonus "weapon", it lies for good.
item "gun" { name = "Gun", kind = "weapon", overflow = "leave" }

item "blue_key" { name = "Blue Key", kind = "key" }
item "red_key" { name = "Red Key", kind = "key" }

item "vitality" {
  name = "Vitality", text = "{max_health} more health, for good.",
  max_health = 25,
  on = { pickup = { heal { amount = 25 } } },
}

item "field_kit" {
  name = "Field Kit", text = "Heals {on.pickup.1.amount} and stops fire, when you choose.",
  pack = 3,
  on = { pickup = { heal { amount = 50 }, revoke { status = "burning" } } },
}

item "stasis_charge" {
  name = "Stasis Charge",
  text = "Holds enemies near you for {status:stasis_field.on.start.1.seconds} s, when you choose.",
  pack = 2,
  on = { pickup = { grant { status = "stasis_field" } } },
}
