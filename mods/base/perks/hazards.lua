-- Perks that fight by themselves.
local parts = require "perks.parts"

perk "short_fuse" {
  name = "Short Fuse",
  text = "Every {numbers.soonest} to {numbers.latest} seconds "
    .. "you throw a ring of {numbers.bolts} plasma bolts.",
  numbers = { soonest = 2, latest = 9, bolts = 8 },
  every = {
    {
      first = own.soonest, seconds = dice(own.soonest, own.latest),
      parts.mixed_ring("plasma_bolt", "plasma_spark"),
    },
  },
}

perk "static_charge" {
  name = "Static Charge",
  text = "For every {numbers.seconds} seconds that you stand still, "
    .. "you throw a ring of {numbers.bolts} ion bolts.",
  numbers = { seconds = 4, bolts = 8 },
  memory = { "charge" },
  every = {
    {
      set { memory = "charge", value = when(self.still, mem.charge + var.dt, 0) },
      group {
        when = at_least(mem.charge, own.seconds),
        parts.mixed_ring("ion_bolt", "ion_spark", 0.25),
        set { memory = "charge", value = 0 },
      },
    },
  },
}

perk "dragon_breath" {
  name = "Dragon Breath",
  text = "Every {numbers.soonest} to {numbers.latest} seconds "
    .. "a free fire bullet goes off along your aim.",
  numbers = { soonest = 2, latest = 5 },
  every = {
    {
      first = own.soonest, seconds = dice(own.soonest, own.latest),
      fire { projectile = "fire_bullet" },
    },
  },
}

perk "fallout" {
  name = "Fallout",
  text = "Enemies within {every.1.actions.1.radius} units take up to {every.1.actions.1.amount} "
    .. "damage, {numbers.pulses} times a second.",
  numbers = { pulses = 3 },
  every = {
    {
      seconds = 1 / own.pulses,
      blast { radius = 100, amount = 30, hurts = "enemies", type = "radiation", no_drop = true },
    },
  },
}

perk "cold_stare" {
  name = "Cold Stare",
  text = "The enemy under your crosshair cannot move or attack.",
  every = {
    { seconds = 0.1, grant { to = parts.enemy_at_aim, status = "stasis", seconds = 0.15 } },
  },
}

perk "burning_gaze" {
  name = "Burning Gaze",
  text = "The enemy under your crosshair burns for {numbers.per_second} damage a second.",
  numbers = { per_second = 44, interval = 0.5 },
  every = {
    {
      seconds = own.interval,
      group {
        to = parts.enemy_at_aim,
        show { effect = "gaze_flames", at = "it" },
        damage { amount = own.per_second * own.interval, type = "fire" },
      },
    },
  },
}

perk "wildfire" {
  name = "Wildfire",
  text = "A burning enemy that you kill sets fire to those within {numbers.radius} units.",
  numbers = { radius = 70 },
  weight = any(uses(self, "fuel"), wearers("burning")),
  on = {
    kill = {
      group {
        when = has(other, "burning"),
        show { effect = "gaze_flames", radius = own.radius },
        grant { to = { who = "enemies", radius = own.radius }, status = "burning" },
      },
    },
  },
}

-- The plague burns itself out: the player stops passing it on, and a little later its victims do.
variable "plague_deaths" {}

---@param whom string
local function infect(whom)
  return grant {
    when = below(var.plague_deaths, own.deaths),
    to = { who = whom, radius = 28, where = below(it.health, own.weak) },
    status = "plague",
  }
end

status "plague" {
  name = "Plague",
  numbers = { weak = 150, deaths = 60, per_second = 30, interval = 0.5 },
  stats = { flees = 1 },
  every = {
    {
      seconds = own.interval,
      infect "creatures",
      damage { amount = own.per_second * own.interval, type = "plague" },
    },
  },
  on = {
    death = {
      set { when = damage_is("plague"), variable = "plague_deaths", value = var.plague_deaths + 1 },
    },
  },
}

perk "patient_zero" {
  name = "Patient Zero",
  text = "Enemies under {numbers.weak} health catch a plague from you: "
    .. "{status:plague.numbers.per_second} damage a second. "
    .. "It fades after {numbers.deaths} deaths.",
  numbers = { weak = 150, deaths = 50 },
  every = { { seconds = 0.1, infect "enemies" } },
}

-- A bite is sized for a player's health, so it needs the factor to matter to a creature.
status "won_over" {
  name = "Won Over", seconds = 10,
  factions = { "humans" },
  stats = { damage_dealt = 10, speed = 1.5 },
}

perk "silver_tongue" {
  name = "Silver Tongue",
  text = "Every {every.1.seconds} seconds a nearby enemy joins you for {status:won_over.seconds}, "
    .. "and does {status:won_over.stats.damage_dealt} times the damage.",
  numbers = { toughest = 500 },
  every = {
    {
      seconds = 5,
      grant {
        to = { who = "enemies", radius = 300, where = parts.is_minor(), pick = "nearest" },
        status = "won_over",
      },
    },
  },
}
