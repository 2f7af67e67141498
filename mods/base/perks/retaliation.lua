-- Perks that answer a bite, or a death.
local parts = require "perks.parts"

perk "barbed_armour" {
  name = "Barbed Armour",
  text = "Whatever bites you takes {on.bitten.1.amount} damage.",
  on = { bitten = { damage { to = "attacker", amount = 25 } } },
}

perk "bad_blood" {
  name = "Bad Blood",
  text = "Whatever bites you is poisoned: "
    .. "{status:poison.damage.per_second} damage a second, for life.",
  on = { bitten = { grant { to = "attacker", status = "poison" } } },
}

perk "black_blood" {
  name = "Black Blood",
  text = "The poison in your blood is {on.bitten.1.strength} times as strong.",
  requires = { "bad_blood" },
  on = { bitten = { grant { to = "attacker", status = "poison", strength = 3 } } },
}

perk "red_mist" {
  name = "Red Mist",
  text = "A bite enrages you for {on.bitten.1.seconds} seconds: "
    .. "{status:rage.stats.damage_dealt|more} more damage and "
    .. "{status:rage.stats.speed|more} more speed.",
  on = { bitten = { grant { status = "rage", seconds = 4 } } },
}

perk "live_wire" {
  name = "Live Wire",
  text = "Gain {item:light_armour.amount} armour. While you have any, "
    .. "whatever bites you is paralysed for {on.bitten.1.seconds} seconds.",
  on = {
    pick = { collect { item = "light_armour" } },
    bitten = {
      grant { when = above(self.armour, 0), to = "attacker", status = "paralysis", seconds = 3 },
    },
  },
}

perk "parting_gift" {
  name = "Parting Gift",
  text = "When you die, a blast does up to {on.death.1.amount} damage within "
    .. "{on.death.1.radius} units.",
  weight = parts.alone(),
  on = {
    death = {
      blast {
        radius = 512, amount = 2560, push = 80,
        type = "explosion", no_drop = true, effect = "nuke",
      },
    },
  },
}
