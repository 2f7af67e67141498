-- A status, and a perk that gives it. The perk is offered in Survival like any other.
--
--   madder --mod mods/examples/bounty --mode survival --give bounty_hunter

status "bounty" {
  name = "Bounty",
  seconds = 6,
  numbers = { health = 5, experience = 20 },

  -- What only lasts needs no rule: it is a stat, and ends with the status.
  stats = { speed = 1.3 },

  -- In a status's rules, self is the wearer. At a death, other is the killer.
  on = {
    death = {
      group {
        when = other.is_player, -- a formula, which is worked out in play; Lua's `if` cannot be
        heal { to = "other", amount = own.health },
        experience { amount = own.experience },
        show { effect = "bounty_paid" },
      },
    },
  },

  look = { glyph = "bounty_coin", colour = "ffd040", tint = 0.6, aura = "sign" },
}

-- A perk is a status that a player wears for good, so here self is the player.
perk "bounty_hunter" {
  name = "Bounty Hunter",
  text = "Every {every.1.seconds} seconds an enemy is marked. Kill it within {status:bounty.seconds} "
    .. "for {status:bounty.numbers.health} health and {status:bounty.numbers.experience} experience.",
  every = {
    {
      first = 1, seconds = 8,
      grant {
        status = "bounty",
        -- A search. `where` is asked of each one found, as `it`.
        to = { who = "enemies", radius = 350, where = below(it.health, 300), pick = "random" },
      },
    },
  },
  look = { glyph = "bounty_coin", colour = "ffd040" },
}

-- A glyph is a flat white rig, about 24 units across. The game gives it its owner's colour.
rig "bounty_coin" {
  flat = true,
  { shape = "cylinder", half_length = 12, half_width = 12, hole = 8.5, points = { {} } },
  { shape = "box", half_length = 3.5, half_width = 3.5, yaw = 45, points = { {} } },
}

effect "bounty_paid" {
  sound = "perk_picked", -- one of the base mod's
  { shape = "shard", count = 14, colour = "ffd040", brightness = 2, size = 0.1, travel = 1.5 },
}
