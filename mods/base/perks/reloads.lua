-- Perks for clips and reloads.
local parts = require "perks.parts"

perk "fast_loader" {
  name = "Fast Loader",
  text = "Reloads take {stats.reload_time|less} less time.",
  stats = { reload_time = 0.7 },
}

perk "deep_clips" {
  name = "Deep Clips",
  text = "Every clip holds {stats.clip|more} more.",
  stats = { clip = 1.25 },
  on = { pick = { refill {} } },
}

perk "old_faithful" {
  name = "Old Faithful",
  text = "Clips hold {stats.clip_extra} more rounds, but no more guns turn up by chance.",
  weight = no(holds(self, "pistol")),
  stats = { clip_extra = 2 },
}

perk "stationary_reloader" {
  name = "Stationary Reloader",
  text = "You reload {numbers.rate} times as fast while standing still.",
  numbers = { rate = 3 },
  stats = { reload_rate = when(above(self.still, 0), own.rate, 1) },
}

perk "restless_finger" {
  name = "Restless Finger",
  text = "Each fresh pull of the trigger cuts {numbers.seconds} seconds from a reload.",
  numbers = { seconds = 0.05 },
  weight = 0.75,
  memory = { "pulled", "held" },
  stats = { reload_rate = 1 + mem.pulled * own.seconds / var.dt },
  every = {
    {
      set { memory = "pulled", value = all(self.reloading, self.firing, no(mem.held)) },
      set { memory = "held", value = self.firing },
    },
  },
}

perk "tough_reloader" {
  name = "Tough Reloader",
  text = "You take {numbers.taken|less} less damage while reloading.",
  numbers = { taken = 0.5 },
  stats = { damage_taken = when(self.reloading, own.taken, 1) },
}

perk "angry_reloader" {
  name = "Angry Reloader",
  text = "Run {numbers.speed|more} faster in a reload, and midway throw {numbers.bolts} "
    .. "plasma bolts, plus {numbers.per_second} for each second of it.",
  numbers = { speed = 1.25, bolts = 7, per_second = 4 },
  stats = { speed = when(self.reloading, own.speed, 1) },
  memory = { "primed" },
  on = { reload = { set { memory = "primed", value = above(self.reload_time, 0.5) } } },
  every = {
    {
      group {
        when = all(mem.primed, self.reloading, at_least(self.reloaded, 0.5)),
        parts.ring("plasma_spark", own.bolts + floor(own.per_second * self.reload_time)),
        set { memory = "primed", value = 0 },
      },
    },
  },
}

-- Experience is whole, so the small price of a puff of fuel is paid by chance.
local price = own.price * self.reload_time
local shot_price = when(uses(self, "fuel"), chance(own.fuel_share * price), price)

perk "bullets_on_credit" {
  name = "Bullets on Credit",
  text = "Keep firing in a reload. A shot costs {numbers.price} experience for each second of it; "
    .. "a flame, {numbers.fuel_share|percent} of that.",
  numbers = { price = 11, fuel_share = 0.04 },
  stats = { fire_reloading = above(var.xp, 0) },
  on = { fire = { experience { when = self.reloading, amount = -shot_price } } },
}

perk "blood_price" {
  name = "Blood Price",
  text = "Keep firing in a reload. Each shot bites you for {numbers.shot} damage; "
    .. "a flame, for {numbers.flame}.",
  numbers = { shot = 1, flame = 0.15 },
  weight = 0.75 * parts.with_a_future(),
  -- Whoever also has Bullets on Credit pays in experience, and stops when that runs out.
  stats = { fire_reloading = no(has(self, "bullets_on_credit")) },
  on = {
    fire = {
      damage {
        when = all(self.reloading, no(has(self, "bullets_on_credit"))),
        amount = when(uses(self, "fuel"), own.flame, own.shot), type = "bite",
      },
    },
  },
}
