-- What creatures drop. A random drop is drawn by `weight`: 0 while a bonus would be wasted.

--- An item that lies for ten seconds, and is not dropped while another like it does.
---@param id string
---@return fun(fields: table)
local function bonus(id)
  return function(fields)
    fields.lifetime = 10
    fields.weight = fields.weight or 10
    fields.limit = fields.limit or 1
    item(id)(fields)
  end
end

bonus "points" {
  name = "Points",
  text = "{numbers.small} or {numbers.large} experience, at once.",
  numbers = { small = 28, large = 56 },
  weight = 13, limit = 0,
  on = { pickup = { experience { amount = when(chance(5 / 8), own.small, own.large) } } },
}

-- A gun under the killer's feet would swap theirs unasked, so there a few points take its share.
local gun_weight = when(any(lying("fire_bullets"), wearers("old_faithful")), 0, 10.984375)
local underfoot = all(other.is_player, below(other.distance, 56))

bonus "weapon" {
  name = "Weapon",
  text = "Replaces the gun in your hand, fully loaded.",
  kind = "weapon",
  weight = when(underfoot, 0, gun_weight),
}

bonus "few_points" {
  name = "Points",
  text = "{on.pickup.1.amount} experience, at once.",
  weight = when(underfoot, gun_weight, 0), limit = 0,
  on = { pickup = { experience { amount = 6 } } },
}

bonus "medikit" {
  name = "Medikit",
  text = "Heals {amount}.",
  kind = "health", amount = 50,
  weight = when(wearers("borrowed_time"), 0, 10),
}

-- For whoever takes them

bonus "speed" {
  name = "Speed",
  text = "You run {status:speed.stats.speed|more} faster for {status:speed.seconds} s.",
  statuses = { "speed" },
}

status "shield" { name = "Shield", seconds = 7, stats = { shielded = 1 } }

bonus "shield" {
  name = "Shield",
  text = "Stops bites and shots for {status:shield.seconds} s.",
  statuses = { "shield" },
  weight = when(wearers("shield"), 0, 10),
}

status "fire_bullets" {
  name = "Fire Bullets",
  seconds = 4,
  projectile = "fire_bullet",
  stats = {
    ammo_use = 0,
    -- Stats are factors, so these divide the gun's own figure out.
    interval = when(equal(self.pellets, 1), 0.14 / self.interval, 1),
    heat = 0.286 / self.shot_heat,
  },
}

bonus "fire_bullets" {
  name = "Fire Bullets",
  text = "For {status:fire_bullets.seconds} s, free piercing shots "
    .. "of almost {projectile:fire_bullet.pierce} damage.",
  statuses = { "fire_bullets" },
  on = { pickup = { refill {} } },
}

bonus "rage" {
  name = "Rage",
  text = "{status:rage.stats.damage_dealt|more} more damage and "
    .. "{status:rage.stats.speed|more} more speed for {status:rage.seconds} s.",
  statuses = { "rage" },
  weight = 6,
}

status "numbing_rounds" {
  name = "Paralysis", seconds = 12,
  on = {
    hit = { grant { to = { who = "enemies", radius = 40 }, status = "paralysis", seconds = 4 } },
  },
}

bonus "paralysis" {
  name = "Paralysis",
  text = "For {status:numbing_rounds.seconds} s, your hits paralyse "
    .. "for {status:numbing_rounds.on.hit.1.seconds} s, and ground flyers.",
  statuses = { "numbing_rounds" },
  weight = 5,
}

status "feral" {
  name = "Feral", seconds = 10,
  body = "beast",
  immune = { "burning" },
  stats = { melee_only = 1, bite = 220, speed = 1.7, damage_taken = 0.2 },
  on = {
    bite = { blast { at = "self", radius = 90, amount = 120, falloff = 0.5, push = 30, type = "bite" } },
    kill = { heal { amount = 1 } },
  },
}

bonus "feral" {
  name = "Feral",
  text = "A beast for {status:feral.seconds} s: you bite for {status:feral.stats.bite}, "
    .. "and take {status:feral.stats.damage_taken|less} less damage.",
  statuses = { "feral" },
  weight = 5,
}

status "war_machine" {
  name = "War Machine", seconds = 10,
  lends = "minigun",
  immune = { "braced" },
}

bonus "war_machine" {
  name = "War Machine",
  text = "For {status:war_machine.seconds} s, a minigun that does not slow you.",
  statuses = { "war_machine" },
  weight = 4,
}

-- For all players

status "overdrive" {
  name = "Overdrive", seconds = 10, affects = "players",
  stats = { interval = 1 / 1.5, reload_time = 0.6 },
}

bonus "overdrive" {
  name = "Overdrive",
  text = "For {status:overdrive.seconds} s, fire {status:overdrive.stats.interval|faster} faster, "
    .. "with {status:overdrive.stats.reload_time|less} shorter reloads.",
  world_statuses = { "overdrive" },
  on = { pickup = { refill {} } },
}

status "double_experience" {
  name = "Double Experience", seconds = 6, affects = "players",
  stats = { kill_payments = 2 },
}

bonus "double_experience" {
  name = "Double Experience",
  text = "Kills pay {status:double_experience.stats.kill_payments} times over "
    .. "for {status:double_experience.seconds} s.",
  world_statuses = { "double_experience" },
}

status "slow_motion" {
  name = "Slow Motion", seconds = 6, affects = "players",
  numbers = { pace = 0.3 },
  stats = { time_scale = max(own.pace, 1 - 0.35 * var.left), ammo_use = 0 },
}

bonus "slow_motion" {
  name = "Slow Motion",
  text = "For {status:slow_motion.seconds} s, the world runs at "
    .. "{status:slow_motion.numbers.pace|percent}, and shots are free.",
  world_statuses = { "slow_motion" },
  on = { pickup = { refill { to = "players" } } },
}

-- Against the horde

status "freeze" {
  name = "Freeze", seconds = 5, affects = "enemies",
  stats = { pinned = 1, disarmed = 1, weightless = 1 },
  taken = { poison = 0 },
}

bonus "freeze" {
  name = "Freeze",
  text = "Stops every enemy for {status:freeze.seconds} s.",
  world_statuses = { "freeze" },
  weight = when(wearers("freeze"), 0, 10),
  on = { pickup = { show { effect = "freeze" } } },
}

bonus "stasis" {
  name = "Stasis",
  text = "Holds every enemy near you still for {status:stasis_field.on.start.1.seconds} s.",
  statuses = { "stasis_field" },
  weight = 5,
}

status "terror" {
  name = "Terror", seconds = 8, affects = "enemies",
  numbers = { frail = 380 },
  stats = { disarmed = 1, flees = below(self.max_health, 500) },
  every = {
    {
      group {
        to = "players",
        damage {
          to = { who = "enemies", at = "it", radius = 24, where = below(it.max_health, own.frail) },
          amount = own.frail, pure = true, no_drop = true,
        },
      },
    },
  },
}

bonus "terror" {
  name = "Terror",
  text = "For {status:terror.seconds} s nothing bites, "
    .. "and a touch kills all under {status:terror.numbers.frail} health.",
  world_statuses = { "terror" },
  weight = 0.015625,
}

bonus "nuke" {
  name = "Nuke",
  text = "A blast of {on.pickup.1.amount} damage, which fades out {on.pickup.1.radius} away.",
  on = {
    pickup = {
      blast {
        radius = 256, amount = 1280, push = 80,
        type = "explosion", no_drop = true, effect = "nuke",
      },
      fire {
        projectile = "pistol_round", count = dice(4, 7),
        spread = math.pi, speed = random(0.5, 0.99),
      },
      fire { projectile = "gauss_slug", count = 2, spread = math.pi },
    },
  },
}

bonus "plasma_burst" {
  name = "Plasma Burst",
  text = "A ring of {on.pickup.1.count} plasma bolts.",
  on = {
    pickup = {
      fire { projectile = "plasma_bolt", count = 16, arc = 2 * math.pi },
      show { effect = "fireblast" },
    },
  },
}

bonus "chain_lightning" {
  name = "Chain Lightning",
  text = "A bolt that leaps from enemy to enemy, {projectile:chain_bolt.numbers.jumps} times.",
  weight = when(flying("chain_bolt"), 0, 10),
  on = {
    pickup = {
      fire { projectile = "chain_bolt", toward = { who = "enemies", pick = "nearest" } },
      show { effect = "shock" },
    },
  },
}
