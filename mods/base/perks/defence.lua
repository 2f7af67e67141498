-- Perks for staying alive.
local parts = require "perks.parts"

perk "regeneration" {
  name = "Regeneration",
  text = "You heal {every.1.actions.1.amount} health every {every.1.seconds} seconds.",
  weight = parts.with_a_future(),
  every = { { seconds = 2, heal { amount = 1 } } },
}

perk "greater_regeneration" {
  name = "Greater Regeneration",
  text = "You heal {every.1.actions.1.amount} more health every {every.1.seconds} seconds.",
  requires = { "regeneration" },
  weight = parts.with_a_future(),
  every = { { seconds = 2, heal { amount = 1 } } },
}

perk "bandage" {
  name = "Bandage",
  text = "Every player heals {numbers.least} to {numbers.most} health, at once.",
  numbers = { least = 1, most = 50 },
  weight = parts.with_a_future(),
  on = { pick = { heal { to = "players", amount = dice(own.least, own.most) } } },
}

perk "thick_skin" {
  name = "Thick Skin",
  text = "Lose {numbers.price|percent} of your health now; "
    .. "take {stats.damage_taken|less} less damage for good.",
  numbers = { price = 1 / 3 },
  weight = parts.with_a_future(),
  stats = { damage_taken = 2 / 3 },
  on = {
    pick = { damage { amount = min(own.price * self.health, self.health - 1), pure = true } },
  },
}

perk "sidestep" {
  name = "Sidestep",
  text = "{stats.dodge|percent} of attacks miss you.",
  stats = { dodge = 1 / 5 },
}

perk "untouchable" {
  name = "Untouchable",
  text = "{stats.dodge|percent} of attacks miss you, up from {perk:sidestep.stats.dodge|percent}.",
  requires = { "sidestep" },
  stats = { dodge = 1 / 3 },
}

perk "sure_footed" {
  name = "Sure-footed",
  text = "Knock-back, and the sway that bites put in your aim, are cut by {stats.knock_back|less}.",
  stats = { knock_back = 0 },
}

perk "second_wind" {
  name = "Second Wind",
  text = "Keep running, and you gain up to {numbers.most|percent} more speed.",
  numbers = { most = 0.4, per_second = 0.5 },
  memory = { "running" },
  stats = { speed = 1 + min(own.per_second * mem.running, own.most) },
  every = { { set { memory = "running", value = when(self.still, 0, mem.running + var.dt) } } },
}

perk "quick_wits" {
  name = "Quick Wits",
  text = "The world runs {stats.time_scale|less} slower, and you do not.",
  stats = { time_scale = 0.9 },
}

-- It changes only the picture.
perk "heat_vision" {
  name = "Heat Vision",
  text = "Every enemy glows, however faint it is.",
  weight = 0.75,
}

perk "scrap_smith" {
  name = "Scrap Smith",
  text = "One kill in every {numbers.kills} leaves a shard worth "
    .. "{item:armour_shard.amount} armour.",
  numbers = { kills = 25 },
  memory = { "kills" },
  on = {
    kill = {
      group {
        when = other.is_creature,
        set { memory = "kills", value = (mem.kills + 1) % own.kills },
        drop { when = no(mem.kills), item = "armour_shard", at = "other" },
      },
    },
  },
}

local issue_kit = collect { item = "field_kit" }

perk "quartermaster" {
  name = "Quartermaster",
  text = "Your pack gains a Field Kit now, and every {numbers.levels} levels. "
    .. "Each heals {item:field_kit.on.pickup.1.amount}.",
  numbers = { levels = 5 },
  weight = parts.with_a_future(),
  memory = { "levels" },
  on = {
    pick = { issue_kit },
    level = {
      set { memory = "levels", value = (mem.levels + 1) % own.levels },
      group { when = no(mem.levels), issue_kit },
    },
  },
}
