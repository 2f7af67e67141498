-- A perk is a status that a player wears for good, plus what happens when it is picked.
-- A {placeholder} puts a plain number on the card, so the card follows a patch to that number.

-- The weight of a perk that is no use to someone whose time is running out.
local with_a_future = no(has(self, "borrowed_time"))

---@param shot string
---@param count number|formula
---@param angle number? of the first shot
local function ring(shot, count, angle)
  return fire { projectile = shot, count = count, arc = 2 * math.pi, angle = angle }
end

-- Guns

perk "sharpshooter" {
  name = "Sharpshooter",
  text = "Your aim never drifts, but shots come {stats.interval|more} slower.",
  stats = { heat = 0, interval = 1.05 },
}

perk "quick_trigger" {
  name = "Quick Trigger",
  text = "{stats.interval|less} less time between shots.",
  stats = { interval = 0.88 },
}

perk "heavy_rounds" {
  name = "Heavy Rounds",
  text = "Bullets do {dealt.bullet} times the damage.",
  dealt = { bullet = 2 },
}

perk "anatomist" {
  name = "Anatomist",
  text = "You know where it hurts: bullets do {dealt.bullet|more} more damage.",
  dealt = { bullet = 1.2 },
}

perk "polished_bore" {
  name = "Polished Bore",
  text = "Shots fly {stats.shot_speed} times as fast, "
    .. "and bullets do {dealt.bullet|more} more damage.",
  stats = { shot_speed = 2 },
  dealt = { bullet = 1.4 },
}

perk "firebug" {
  name = "Firebug",
  text = "Fire does {dealt.fire|more} more damage.",
  weight = uses(self, "fuel"),
  dealt = { fire = 1.5 },
}

perk "dug_in" {
  name = "Dug In",
  text = "Bullets do 5% more damage for each second that you stand still, up to 30.",
  dealt = { bullet = 1 + 0.05 * min(self.still, 30) },
}

perk "venom_rounds" {
  name = "Venom Rounds",
  text = "1 hit in 8 poisons its victim for life.",
  on = { hit = { grant { when = chance(1 / 8), to = "victim", status = "poison" } } },
}

perk "hex_rounds" {
  name = "Hex Rounds",
  text = "1 hit in 4 turns its victim into a slow, unarmed zombie.",
  on = { hit = { grant { when = chance(1 / 4), to = "victim", status = "zombified" } } },
}

-- Clips and reloads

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
  text = "Clips hold {stats.clip_extra} more rounds, and no other gun will ever drop.",
  weight = no(holds(self, "pistol")),
  stats = { clip_extra = 2 },
}

perk "stationary_reloader" {
  name = "Stationary Reloader",
  text = "You reload 3 times as fast while standing still.",
  stats = { reload_rate = when(above(self.still, 0), 3, 1) },
}

perk "tough_reloader" {
  name = "Tough Reloader",
  text = "You take 50% less damage while reloading.",
  stats = { damage_taken = when(self.reloading, 0.5, 1) },
}

perk "angry_reloader" {
  name = "Angry Reloader",
  text = "You run 25% faster while reloading, and throw a ring of plasma half way.",
  stats = { speed = when(self.reloading, 1.25, 1) },
  memory = { "primed" },
  on = { reload = { set { memory = "primed", value = above(self.reload_time, 0.5) } } },
  every = {
    {
      group {
        when = all(mem.primed, self.reloading, at_least(self.reloaded, 0.5)),
        ring("plasma_spark", 7 + floor(4 * self.reload_time)),
        set { memory = "primed", value = 0 },
      },
    },
  },
}

-- Experience is whole, so the small price of a puff of fuel is paid by chance.
local shot_price = when(uses(self, "fuel"), chance(0.44 * self.reload_time), 11 * self.reload_time)

perk "bullets_on_credit" {
  name = "Bullets on Credit",
  text = "Keep firing while you reload, at 11 experience a shot for each second of the reload.",
  stats = { fire_reloading = above(var.xp, 0) },
  on = { fire = { experience { when = self.reloading, amount = -shot_price } } },
}

-- Staying alive

perk "regeneration" {
  name = "Regeneration",
  text = "You heal {every.1.actions.1.amount} health every {every.1.seconds} seconds.",
  weight = with_a_future,
  every = { { seconds = 2, heal { amount = 1 } } },
}

perk "greater_regeneration" {
  name = "Greater Regeneration",
  text = "You heal {every.1.actions.1.amount} more health every {every.1.seconds} seconds.",
  requires = { "regeneration" },
  weight = with_a_future,
  every = { { seconds = 2, heal { amount = 1 } } },
}

perk "thick_skin" {
  name = "Thick Skin",
  text = "Lose a third of your health now; take {stats.damage_taken|less} less damage for good.",
  weight = with_a_future,
  stats = { damage_taken = 2 / 3 },
  on = { pick = { damage { amount = self.health / 3, pure = true } } },
}

perk "sidestep" {
  name = "Sidestep",
  text = "{stats.dodge|percent} of attacks miss you.",
  stats = { dodge = 1 / 5 },
}

perk "untouchable" {
  name = "Untouchable",
  text = "{stats.dodge|percent} of attacks miss you.",
  requires = { "sidestep" },
  stats = { dodge = 1 / 3 },
}

perk "sure_footed" {
  name = "Sure-footed",
  text = "You take no knock-back, and bites no longer spoil your aim.",
  stats = { knock_back = 0 },
}

perk "second_wind" {
  name = "Second Wind",
  text = "Keep running, and you gain up to 40% more speed.",
  memory = { "running" },
  stats = { speed = 1 + min(0.5 * mem.running, 0.4) },
  every = { { set { memory = "running", value = when(self.still, 0, mem.running + var.dt) } } },
}

-- Hitting back

perk "barbed_armour" {
  name = "Barbed Armour",
  text = "Whatever bites you takes {on.bitten.1.amount} damage.",
  on = { bitten = { damage { to = "attacker", amount = 25 } } },
}

perk "red_mist" {
  name = "Red Mist",
  text = "A bite enrages you for {status:rage.seconds} seconds: "
    .. "{status:rage.stats.damage_dealt|more} more damage and "
    .. "{status:rage.stats.speed|more} more speed.",
  on = { bitten = { grant { status = "rage" } } },
}

perk "short_fuse" {
  name = "Short Fuse",
  text = "Every 2 to 9 seconds you throw a ring of 8 plasma bolts.",
  every = {
    {
      first = 2, seconds = dice(2, 9),
      ring("plasma_bolt", 4),
      ring("plasma_spark", 4, math.pi / 4),
    },
  },
}

perk "fallout" {
  name = "Fallout",
  text = "Enemies near you take up to {every.1.actions.1.amount} damage, three times a second.",
  every = {
    { seconds = 1 / 3, blast { radius = 100, amount = 30, type = "radiation", no_drop = true } },
  },
}

perk "cold_stare" {
  name = "Cold Stare",
  text = "The enemy under your crosshair cannot move or attack.",
  every = {
    {
      seconds = 0.1,
      grant {
        to = { who = "enemies", at = "aim", radius = 12, pick = "nearest" },
        status = "stasis", seconds = 0.15,
      },
    },
  },
}

-- The plague burns itself out: the player stops passing it on at 50 deaths, and its victims at 60.
variable "plague_deaths" {}

---@param until_deaths integer
local function infect(until_deaths)
  return grant {
    when = below(var.plague_deaths, until_deaths),
    to = { who = "creatures", radius = 28, where = below(it.health, 150) },
    status = "plague",
  }
end

status "plague" {
  name = "Plague",
  stats = { flees = 1 },
  every = { { seconds = 0.5, infect(60), damage { amount = 15, type = "plague" } } },
  on = {
    death = {
      set { when = damage_is("plague"), variable = "plague_deaths", value = var.plague_deaths + 1 },
    },
  },
}

perk "patient_zero" {
  name = "Patient Zero",
  text = "The weak catch a plague from you, flee, spread it and die. It fades after 50 deaths.",
  every = { { seconds = 0.1, infect(50) } },
}

-- Bonuses

local item_at_aim = { who = "items", at = "aim", radius = 11, pick = "nearest" }

perk "far_grasp" {
  name = "Far Grasp",
  text = "Hold your aim on a pickup for 0.65 seconds to take it from afar.",
  memory = { "held" },
  every = {
    {
      group {
        to = item_at_aim,
        set { memory = "held", value = mem.held + var.dt },
        otherwise = { set { memory = "held", value = 0 } },
      },
      group {
        when = at_least(mem.held, 0.65),
        collect { what = item_at_aim },
        set { memory = "held", value = 0 },
      },
    },
  },
}

-- Survival's drop gate looks for this one.
perk "scavenger" {
  name = "Scavenger",
  text = "An ordinary kill that drops nothing gets another 1 in 10 chance.",
}

perk "make_it_last" {
  name = "Make It Last",
  text = "Timed bonuses last {stats.powerup_time|more} longer.",
  stats = { powerup_time = 1.5 },
}

-- Experience

perk "bloody_mess" {
  name = "Bloody Mess",
  text = "You are a quick learner: kills pay {stats.kill_reward|more} more experience.",
  stats = { kill_reward = 1.3 },
}

perk "lean_mean_xp_machine" {
  name = "Lean Mean XP Machine",
  text = "Every kill pays {stats.kill_extra} more experience.",
  stats = { kill_extra = 1 },
}

perk "windfall" {
  name = "Windfall",
  text = "{on.pick.1.amount} experience, at once.",
  repeatable = true,
  on = { pick = { experience { amount = 139 } } },
}

perk "open_mind" {
  name = "Open Mind",
  text = "Each level offers {stats.offer_extra} more perk.",
  stats = { offer_extra = 1 },
}

-- Bargains

perk "all_or_nothing" {
  name = "All or Nothing",
  text = "Bites take no health, but 1 in 10 kills you outright.",
  weight = with_a_future,
  taken = { bite = 0 },
  on = {
    bitten = {
      damage {
        when = all(chance(1 / 10), no(has(self, "borrowed_time"))),
        amount = self.health, pure = true,
      },
    },
  },
}

perk "borrowed_time" {
  name = "Borrowed Time",
  text = "Full health, and bites do nothing. You die in 30 seconds.",
  damage = { per_second = 100 / 30 },
  taken = { bite = 0 },
  on = {
    pick = {
      heal { amount = self.max_health },
      revoke { status = "regeneration" },
      revoke { status = "greater_regeneration" },
    },
  },
}
