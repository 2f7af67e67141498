-- A weapon with a projectile, a look and a sound of its own. It drops in Survival like any other.
--
--   madder --mod mods/examples/maelstrom --mode survival --give maelstrom

weapon "maelstrom" {
  name = "Maelstrom",
  -- The card's figures are placeholders, so they follow any patch.
  text = "A whirl drags enemies in for {projectile:maelstrom_whirl.seconds} s, "
    .. "and bursts for {projectile:maelstrom_whirl.numbers.damage} damage.",
  projectile = "maelstrom_seed",
  ammo = "cells", clip = 4, interval = 0.7, reload = 1.8, heat = 0,
}

-- Ids are shared by all mods, so each of ours starts with the mod's own.
projectile "maelstrom_seed" {
  speed = 1100, seconds = 0.35,
  lobbed = true, -- it ends at the crosshair
  ghost = true, -- and hits nothing on the way
  on = { finish = { fire { projectile = "maelstrom_whirl" }, show { effect = "maelstrom_pull" } } },
}

-- A projectile that stands still is how a rule stays in one place for a while.
projectile "maelstrom_whirl" {
  numbers = { reach = 150, damage = 140 }, -- read below as own.reach and own.damage
  speed = 0, seconds = 1, ghost = true,
  on = {
    -- A push is away from the middle of its search, so a negative one pulls.
    tick = { push { to = { who = "enemies", radius = own.reach }, amount = -130 * var.dt } },
    finish = {
      blast {
        radius = own.reach / 2, amount = own.damage, falloff = 0,
        type = "plasma", effect = "maelstrom_burst",
      },
    },
  },
}

-- Nothing in these two can change a run.
require "look"
require "sound"
