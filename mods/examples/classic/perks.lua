patch.mode "survival" {
  without_perks = {
    "hex_rounds", "live_wire", "quartermaster", "red_mist", "scrap_smith", "silver_tongue", "wildfire",
  },
}

-- Experience

patch.perk "windfall" { on = { pick = { experience { amount = 2500 } } } }
patch.perk "coin_toss" { numbers = { prize = 10000 } }
patch.perk "bullets_on_credit" { numbers = { price = 200, fuel_share = 0.02 } }

patch.perk "lean_mean_xp_machine" {
  text = "{every.1.actions.1.amount} experience every {every.1.seconds} seconds.",
  stats = { kill_extra = unset },
  every = { { seconds = 0.25, experience { amount = 10 } } },
}

-- These two soften bites, and nothing else.

patch.perk "thick_skin" {
  text = "Lose {numbers.price|percent} of your health now; bites do {taken.bite|less} less for good.",
  stats = { damage_taken = unset },
  taken = { bite = 0.666 },
}

patch.perk "tough_reloader" {
  text = "Bites do {numbers.taken|less} less while you reload.",
  stats = { damage_taken = unset },
  taken = { bite = when(self.reloading, own.taken, 1) },
}

-- The rest

patch.perk "angry_reloader" {
  text = "Midway through a reload you throw {numbers.bolts} plasma bolts, "
    .. "plus {numbers.per_second} for each second of it.",
  numbers = { speed = unset },
  stats = { speed = unset },
}

patch.perk "quick_wits" {
  text = "The whole game runs {stats.time_scale|less} slower.",
  stats = { speed = 0.9, interval = 1 / 0.9, reload_rate = 0.9, shot_speed = 0.9 },
}

patch.perk "blood_price" {
  stats = { fire_reloading = all(above(var.xp, 0), no(has(self, "bullets_on_credit"))) },
}

patch.perk "firebug" { weight = holds(self, "flamethrower") }
patch.perk "old_faithful" { weight = 1 }
patch.perk "clean_slate" { weight = all(above(var.players, 1), no(has(self, "borrowed_time"))) }
