-- Perks with a price.
local parts = require "perks.parts"

--- The weight of a perk that may kill whoever picks it, which would leave other players short.
local function deadly()
  return all(parts.alone(), parts.with_a_future())
end

perk "all_or_nothing" {
  name = "All or Nothing",
  text = "Bites take no health, but one in {numbers.odds} kills you outright.",
  numbers = { odds = 10 },
  weight = deadly(),
  taken = { bite = 0 },
  on = { bitten = { parts.slay { when = all(chance(1 / own.odds), parts.with_a_future()) } } },
}

perk "borrowed_time" {
  name = "Borrowed Time",
  text = "Full health, and bites do nothing. You die in {numbers.seconds} seconds.",
  numbers = { seconds = 30 },
  damage = { per_second = self.max_health / own.seconds },
  taken = { bite = 0 },
  on = {
    pick = {
      heal { amount = self.max_health },
      revoke { status = "regeneration" },
      revoke { status = "greater_regeneration" },
    },
  },
}

perk "last_will" {
  name = "Last Will",
  text = "Gain {numbers.share|percent} more experience, and die.",
  numbers = { share = 0.18 },
  weight = deadly(),
  on = { pick = { experience { amount = own.share * var.xp }, parts.slay {} } },
}

perk "coin_toss" {
  name = "Coin Toss",
  text = "A {numbers.chance|percent} chance of {numbers.prize} experience. Otherwise you die.",
  numbers = { chance = 0.5, prize = 556 },
  repeatable = true,
  weight = deadly(),
  memory = { "won" },
  on = {
    pick = {
      set { memory = "won", value = chance(own.chance) },
      experience { when = mem.won, amount = own.prize },
      parts.slay { when = no(mem.won) },
    },
  },
}

perk "devils_due" {
  name = "Devil's Due",
  text = "Gain {numbers.levels} levels, each with its perk. "
    .. "Every player falls to {numbers.health} health.",
  numbers = { levels = 3, health = 0.1 },
  weight = parts.with_a_future(),
  on = {
    pick = {
      level_up { count = own.levels },
      damage { to = "players", amount = it.health - own.health, pure = true },
    },
  },
}

perk "clean_slate" {
  name = "Clean Slate",
  text = "Every enemy dies, for no reward. "
    .. "Every player loses {numbers.price|percent} of their health.",
  numbers = { price = 2 / 3 },
  weight = parts.with_a_future(),
  on = {
    pick = {
      parts.slay { to = "enemies", no_experience = true, no_drop = true },
      damage { to = "players", amount = own.price * it.health, pure = true },
    },
  },
}

perk "cull" {
  name = "Cull",
  text = "{numbers.share|percent} of enemies die, for no reward. "
    .. "Dens and those above {numbers.toughest} health are spared.",
  numbers = { share = 0.5, toughest = 500 },
  on = {
    pick = {
      parts.slay {
        to = { who = "enemies", where = all(parts.is_minor(), chance(own.share)) },
        no_experience = true, no_drop = true,
      },
    },
  },
}

perk "ill_omen" {
  name = "Ill Omen",
  text = "Every {numbers.soonest} to {numbers.latest} seconds a lesser enemy drops dead. "
    .. "One time in {numbers.odds}, you lose {numbers.price} health.",
  numbers = { soonest = 2, latest = 3.9, odds = 10, price = 5, toughest = 500 },
  weight = 0.75 * parts.with_a_future(),
  every = {
    {
      seconds = random(own.soonest, own.latest),
      damage { when = chance(1 / own.odds), amount = own.price, pure = true },
      parts.slay {
        when = no(wearers("freeze")),
        to = { who = "enemies", where = parts.is_minor(), pick = "random" },
        no_drop = true,
      },
    },
  },
}
