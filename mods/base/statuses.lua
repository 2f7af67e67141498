-- Effects that last, for any body. Those that only a bonus or a perk gives stand beside it.

status "burning" {
  name = "Burning",
  seconds = 4,
  damage = { per_second = 20, type = "fire" },
  doused_by = { "water" },
}

status "corroded" {
  name = "Corroded",
  seconds = 6,
  stats = { damage_taken = 1.5 },
  doused_by = { "water" },
}

status "poison" { name = "Poison", damage = { per_second = 60, type = "poison" } }

status "speed" { name = "Speed", seconds = 8, stats = { speed = 1.5 } }

status "rage" { name = "Rage", seconds = 10, stats = { damage_dealt = 1.5, speed = 1.2 } }

-- Both stop a body dead. A flyer hangs in stasis, and falls when paralysed.
status "stasis" {
  name = "Stasis",
  seconds = 2,
  stats = { pinned = 1, disarmed = 1, weightless = 1 },
}

-- Holds the wearer's enemies, all round it.
status "stasis_field" {
  seconds = 0.1,
  on = {
    start = {
      grant { to = { who = "enemies", at = "self", radius = 300 }, status = "stasis", seconds = 7 },
      show { effect = "ion_field", at = "self", radius = 300 },
    },
  },
}

status "paralysis" { name = "Paralysis", seconds = 1.5, stats = { pinned = 1, disarmed = 1 } }

-- Each further hit of the shrink ray shrinks the wearer again, until nothing is left.
local scale = own.scale ^ (1 + mem.hits)

status "shrinking" {
  name = "Shrinking",
  numbers = { scale = 0.65 },
  memory = { "hits" },
  stats = { size = scale },
  on = {
    hurt = {
      group {
        when = damage_is("shrink"),
        set { memory = "hits", value = mem.hits + 1 },
        damage { when = below(self.size * scale, 16), amount = self.health, pure = true },
      },
    },
  },
}

status "zombified" {
  name = "Zombified",
  seconds = 12,
  body = "zombie",
  stats = { speed = 0.5, melee_only = 1 },
}
