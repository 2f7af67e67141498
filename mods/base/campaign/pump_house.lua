-- Mission 3, a pump house full of dens. A den breeds from when it wakes until it dies, and each
-- death makes the rest breed faster. The last, in the well, throws out new dens as it is hurt.
--
-- The forecourt leads to the pump hall. The filter beds to its west have the blue key, on a deck;
-- the boiler room to its east has the red one, up a lift; the red door in its north is the well's.
-- Crates hide two secrets: a closet off the well, and a cleft at the east end of the road.
local parts = require "campaign.parts"
local dry = require "campaign.one_look"
local shared = require "campaign.one_parts"

variable "dens_burst" {}

local teeming = parts.odds * when(above(var.difficulty, 0), 1.6, 1)

--- A den that breeds a litter every `seconds`, or sooner once others have died.
---@param id string
---@param den { name: string, size: number, health: number, child: string, litter: integer, seconds: number, tint: table?, start: table? }
local function den_of(id, den)
  local breeding = status(id .. "_breeding") {
    every = {
      {
        first = 0.5, seconds = den.seconds / (1 + 0.06 * min(var.dens_burst, 7)),
        spawn {
          when = all(no(self.asleep), below(var.enemies, 60 * teeming)),
          creature = den.child, count = den.litter * teeming + 0.5,
          at = "self", x = random(-45, 45), y = random(-45, 45),
        },
      },
    },
  }
  return creature(id) {
    name = den.name, body = "den", size = den.size, health = den.health, reward = 40, tint = den.tint,
    look = { health_bar = den.start ~= nil },
    drops = { drop { item = "bullet_box" }, drop { item = "shell_box" }, drop { item = "armour_shard" } },
    on = {
      start = { grant { status = breeding }, den.start },
      death = { set { variable = "dens_burst", value = var.dens_burst + 1 } },
    },
  }
end

local yard_den = den_of("forecourt_den", {
  name = "Husk Den", size = 42, health = 1300, child = "husk", litter = 4, seconds = 2,
})
local hall_den = den_of("pump_hall_den", {
  name = "Husk Den", size = 50, health = 1500, child = "husk", litter = 4, seconds = 2,
})
local bed_den = den_of("filter_bed_den", {
  name = "Spider Den", size = 46, health = 1200, child = "spiderling", litter = 3, seconds = 2,
  tint = { green = 0.85, blue = 0.5 },
})
local boiler_den = den_of("boiler_den", {
  name = "Lizard Den", size = 46, health = 1200, child = "skink", litter = 3, seconds = 2.2,
  tint = { red = 0.7, blue = 0.6 },
})
local bud = den_of("well_bud", {
  name = "Bud", size = 28, health = 350, child = "spiderling", litter = 2, seconds = 2.5,
})

--- An action of the well's den: a bud on either side of it, this far to the south.
---@param south number
local function buds(south)
  return spawn { creature = bud, count = 2, at = "self", x = 440 * var.index - 200, y = south }
end

local well_den = den_of("well_den", {
  name = "The Thing in the Well", size = 72, health = 4200, child = "husk", litter = 5, seconds = 2.4,
  tint = { green = 0.6, blue = 0.7 },
  start = parts.phases("well_den_phase", { { at = 0.7, buds(30) }, { at = 0.35, buds(220) } }),
})

return parts.mission "pump_house" {
  name = "The Pump House",
  text = "Dens have choked the only water for miles. They breed until they die.",
  par = 200,
  on = { start = { shared.harden(0.2) } },
  look = dry.look "dry_scrub", sounds = dry.sounds,
  kit = {
    weapons = { "assault_rifle" }, statuses = { shared.foraging },
    items = { "bullet_box", "bullet_box", "bullet_box", "bullet_box", "grenades" },
  },
  objectives = {
    { kind = "destroy", creature = yard_den, text = "Destroy the den in the forecourt" },
    { kind = "destroy", creature = hall_den, text = "Destroy the den in the pump hall" },
    { kind = "destroy", creature = bed_den, text = "Clear the filter beds of dens" },
    { kind = "collect", item = "blue_key", alongside = true, text = "Take the blue key from the deck" },
    { kind = "destroy", creature = boiler_den, text = "Clear the boiler room of dens" },
    { kind = "collect", item = "red_key", alongside = true, text = "Ride the lift to the red key" },
    { kind = "destroy", creature = well_den, text = "Kill the thing in the well" },
    { kind = "clear", creature = bud, text = "Leave no bud alive" },
  },
  map = "campaign/maps/pump_house.tmx",
}
