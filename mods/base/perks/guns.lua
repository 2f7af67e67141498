-- Perks for shooting.
local parts = require "perks.parts"

perk "sharpshooter" {
  name = "Sharpshooter",
  text = "A laser sight, and firing never spoils your aim. "
    .. "{stats.interval|more} more time between shots.",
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
  text = "Bullets do {dealt.bullet|more} more damage, and you see the health of what you aim at.",
  dealt = { bullet = 1.2 },
}

perk "polished_bore" {
  name = "Polished Bore",
  text = "Shots fly {stats.shot_speed} times as fast, "
    .. "and bullets do {dealt.bullet|more} more damage.",
  stats = { shot_speed = 2 },
  dealt = { bullet = 1.4 },
}

perk "dug_in" {
  name = "Dug In",
  text = "Bullets do {numbers.share|percent} more damage for each second that you stand still, "
    .. "up to {numbers.seconds} seconds.",
  numbers = { share = 0.05, seconds = 30 },
  dealt = { bullet = 1 + own.share * min(self.still, own.seconds) },
}

perk "firebug" {
  name = "Firebug",
  text = "Fire does {dealt.fire|more} more damage.",
  weight = uses(self, "fuel"),
  dealt = { fire = 1.5 },
}

-- Ion fields read this.
variable "ion_master_reach" { initial = 1.2 }

perk "ion_master" {
  name = "Ion Master",
  text = "Ions do {dealt.ion|more} more damage, "
    .. "and their fields reach {variable:ion_master_reach.initial|more} farther.",
  dealt = { ion = 1.2 },
}

--- One hit in `own.odds` gives its victim a status.
---@param given string
local function laced_with(given)
  return { hit = { grant { when = chance(1 / own.odds), to = "victim", status = given } } }
end

perk "venom_rounds" {
  name = "Venom Rounds",
  text = "One hit in {numbers.odds} poisons its victim: "
    .. "{status:poison.damage.per_second} damage a second, for life.",
  numbers = { odds = 8 },
  on = laced_with "poison",
}

perk "hex_rounds" {
  name = "Hex Rounds",
  text = "One hit in {numbers.odds} turns its victim into a slow, unarmed zombie "
    .. "for {status:zombified.seconds} seconds.",
  numbers = { odds = 4 },
  on = laced_with "zombified",
}

perk "spare_holster" {
  name = "Spare Holster",
  text = "Carry {stats.guns_extra} more gun, and switch with the wheel. "
    .. "You walk {stats.speed|less} slower.",
  weight = parts.alone(),
  stats = { guns_extra = 1, speed = 0.8 },
}

perk "lucky_dip" {
  name = "Lucky Dip",
  text = "A random gun lands in your hand.",
  repeatable = true,
  weight = parts.alone(),
  on = { pick = { equip {} } },
}
