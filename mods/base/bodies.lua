-- Who fights whom, what can hurt, and the shapes that bodies come in.

faction "humans" { name = "Humans", hostile = { "horde" } }
faction "horde" { name = "The horde", hostile = { "humans" } }

damage_type "bite" { name = "Bite" }
damage_type "bullet" { name = "Bullet" }
damage_type "explosion" { name = "Explosion" }
damage_type "fire" { name = "Fire" }
damage_type "ion" { name = "Ion" }
damage_type "plague" { name = "Plague" }
damage_type "plasma" { name = "Plasma" }
damage_type "poison" { name = "Poison" }
damage_type "radiation" { name = "Radiation" }
damage_type "shrink" { name = "Shrink ray" }

body "soldier" { name = "Soldier", radius = 17, factions = { "humans" } }

creature "player" { body = "soldier", health = 100, speed = 100 }

local headshot = { chance = 0.05, factor = 2 }

--- A body type of the horde: it bites, and can be shot in the head.
---@param id string
---@return fun(fields: table)
local function species(id)
  return function(fields)
    fields.factions = { "horde" }
    fields.bite_type = "bite"
    fields.weak_spots = { headshot }
    body(id)(fields)
  end
end

species "zombie" { name = "Zombie", radius = 17, resists = { poison = 0.5 } }
species "lizard" { name = "Lizard", radius = 18, resists = { fire = 0.5 } }
species "spider" { name = "Spider", radius = 18, resists = { fire = 1.5 } }
species "alien" { name = "Alien", radius = 20, hover = 36 }
species "trooper" { name = "Trooper", radius = 19, knock_back = 0.5 }

body "den" {
  name = "Den",
  radius = 50,
  knock_back = 0,
  factions = { "horde" },
  immune = { "plague", "zombified" },
  resists = { fire = 1.5 },
}
