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
  name = "Points", text = "Experience, at once.",
  weight = 13, limit = 0,
  on = { pickup = { experience { amount = when(chance(5 / 8), 28, 56) } } },
}

-- Never under the killer's feet, where it would swap their gun unasked.
local underfoot = all(other.is_player, below(other.distance, 56))

bonus "weapon" {
  name = "Weapon", text = "Replaces the gun in your hand.",
  kind = "weapon",
  weight = when(any(lying("fire_bullets"), wearers("old_faithful"), underfoot), 0, 10.984375),
}

bonus "medikit" {
  name = "Medikit", text = "Heals your wounds.",
  kind = "health", amount = 50,
  weight = when(wearers("borrowed_time"), 0, 10),
}

-- For whoever takes them

bonus "speed" { name = "Speed", text = "You run faster.", statuses = { "speed" } }

status "shield" { name = "Shield", seconds = 7, stats = { shielded = 1 } }

bonus "shield" {
  name = "Shield", text = "Stops bites and shots.",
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
  name = "Fire Bullets", text = "Free shots that burn through a crowd.",
  statuses = { "fire_bullets" },
  on = { pickup = { refill {} } },
}

-- For all players

status "overdrive" {
  name = "Overdrive", seconds = 10, affects = "players",
  stats = { interval = 1 / 1.5, reload_time = 0.6 },
}

bonus "overdrive" {
  name = "Overdrive", text = "Guns fire and reload faster.",
  world_statuses = { "overdrive" },
  on = { pickup = { refill {} } },
}

status "double_experience" {
  name = "Double Experience", seconds = 6, affects = "players",
  stats = { kill_payments = 2 },
}

bonus "double_experience" {
  name = "Double Experience", text = "Kills pay twice.",
  world_statuses = { "double_experience" },
}

status "slow_motion" {
  name = "Slow Motion", seconds = 6, affects = "players",
  stats = { time_scale = max(0.3, 1 - 0.35 * var.left), ammo_use = 0 },
}

bonus "slow_motion" {
  name = "Slow Motion", text = "The world crawls, and you do not.",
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
  name = "Freeze", text = "Stops every enemy.",
  world_statuses = { "freeze" },
  weight = when(wearers("freeze"), 0, 10),
  on = { pickup = { show { effect = "freeze" } } },
}

status "terror" {
  name = "Terror", seconds = 8, affects = "enemies",
  stats = { disarmed = 1, flees = below(self.max_health, 500) },
  every = {
    {
      group {
        to = "players",
        damage {
          to = { who = "enemies", at = "it", radius = 24, where = below(it.max_health, 380) },
          amount = 380, pure = true, no_drop = true,
        },
      },
    },
  },
}

bonus "terror" {
  name = "Terror", text = "The weak flee from you, and die at your touch.",
  world_statuses = { "terror" },
  weight = 0.015625,
}

bonus "nuke" {
  name = "Nuke", text = "Flattens everything nearby.",
  on = {
    pickup = {
      blast {
        radius = 256, amount = 1280, push = 80,
        type = "explosion", no_drop = true, effect = "nuke",
      },
      fire {
        projectile = "pistol_round", count = dice(4, 7),
        jitter = math.pi, speed = random(0.5, 0.99),
      },
      fire { projectile = "gauss_slug", count = 2, jitter = math.pi },
    },
  },
}

bonus "plasma_burst" {
  name = "Plasma Burst", text = "A ring of plasma bolts.",
  on = {
    pickup = {
      fire { projectile = "plasma_bolt", count = 16, arc = 2 * math.pi },
      show { effect = "fireblast" },
    },
  },
}

bonus "chain_lightning" {
  name = "Chain Lightning", text = "A bolt that leaps from enemy to enemy.",
  weight = when(flying("chain_bolt"), 0, 10),
  on = {
    pickup = {
      fire { projectile = "chain_bolt", toward = { who = "enemies", pick = "nearest" } },
      show { effect = "shock" },
    },
  },
}
