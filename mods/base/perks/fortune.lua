-- Perks for pickups, experience and the choice of perks.

local item_at_aim = { who = "items", at = "aim", radius = 11, pick = "nearest" }

perk "far_grasp" {
  name = "Far Grasp",
  text = "Hold your aim on a pickup for {numbers.seconds} seconds to take it from afar.",
  numbers = { seconds = 0.65 },
  memory = { "held" },
  every = {
    {
      group {
        to = item_at_aim,
        set { memory = "held", value = mem.held + var.dt },
        otherwise = { set { memory = "held", value = 0 } },
      },
      group {
        when = at_least(mem.held, own.seconds),
        collect { what = item_at_aim },
        set { memory = "held", value = 0 },
      },
    },
  },
}

-- Survival's drop gate reads this.
variable "scavenger_chance" { initial = 0.1 }

perk "scavenger" {
  name = "Scavenger",
  text = "An ordinary kill that drops nothing gets a further "
    .. "{variable:scavenger_chance.initial|percent} chance.",
}

perk "make_it_last" {
  name = "Make It Last",
  text = "Timed bonuses last {stats.powerup_time|more} longer.",
  stats = { powerup_time = 1.5 },
}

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

perk "polymath" {
  name = "Polymath",
  text = "Each level offers {stats.offer_extra} more perk again.",
  requires = { "open_mind" },
  stats = { offer_extra = 1 },
}
