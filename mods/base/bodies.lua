-- Who fights whom, what can hurt, and the shapes that bodies come in.

-- Nobody bears a grudge against a human: a creature won over to them would keep it, and bite on.
faction "humans" { name = "Humans", hostile = { "horde", "legion" }, infighting = false }
faction "horde" { name = "The horde", hostile = { "humans", "legion" }, forgives = { "humans" } }

faction "legion" {
  name = "The legion",
  hostile = { "humans", "horde" },
  infighting = false, forgives = { "humans" },
}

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

-- Blasts and fires are sized for the horde, so a player takes only a part of them.
body "soldier" {
  name = "Soldier",
  radius = 17,
  factions = { "humans" },
  taken = { explosion = 0.15, fire = 0.3 },
}

body "beast" { name = "Beast", radius = 24, reach = 14, bite_type = "bite" }

creature "player" {
  body = "soldier", health = 100, speed = 100,
  drops = {
    drop { possession = "keys" }, drop { possession = "gun" }, drop { possession = "pack" },
  },
}

local headshot = { chance = 0.05, factor = 2 }

--- A body type that bites, and can be shot in the head. It is of the horde unless it says otherwise.
---@param id string
---@return fun(fields: table)
local function species(id)
  return function(fields)
    fields.factions = fields.factions or { "horde" }
    fields.sight = fields.sight or 120 -- short, or the legion would hold the horde at the rim
    fields.bite_type = "bite"
    fields.weak_spots = { headshot }
    body(id)(fields)
  end
end

species "zombie" { name = "Zombie", radius = 17, grudge = 0.15, taken = { poison = 0.5 } }
species "lizard" { name = "Lizard", radius = 18, grudge = 0.5, taken = { fire = 0.5 } }
species "spider" { name = "Spider", radius = 18, grudge = 0.25, taken = { fire = 1.5 } }
species "alien" { name = "Alien", radius = 20, hover = 36 }

species "trooper" {
  name = "Trooper",
  radius = 19, sight = 240, knock_back = 0.5, grudge = 0.5,
  factions = { "legion" },
  collects = { "medikit", "stimpack" },
}

body "den" {
  name = "Den",
  radius = 50,
  knock_back = 0,
  factions = { "horde" },
  immune = { "plague", "zombified" },
  taken = { fire = 1.5 },
}
