-- Mission 11. A freight lift climbs past two floors to the roof, but only while its deck is light:
-- the horde drops onto it from the galleries, and every body aboard is weight.
local parts = require "campaign.parts"
local works = require "campaign.two_look"

local STOREY, CLIMB = 24, 24 -- the height of one floor, and the seconds that it takes
local MOST = 12 -- creatures that the winch can raise
local DECK = { left = 17 * 40, top = 13 * 40, right = 30 * 40, bottom = 24 * 40 }
local BEAT = 0.25 -- seconds between the winch's decisions

area "freight_lift" {
  name = "Freight lift", kind = "lift", automatic = false,
  height = 3 * STOREY, seconds = 3 * CLIMB, sound = "gate_grind",
}

variable "lift_climbed" {} -- seconds of climbing, from the bottom
variable "lift_delay" {} -- seconds that stalls and slips have added to this ride

local aboard = all(above(it.x, DECK.left), below(it.x, DECK.right), above(it.y, DECK.top), below(it.y, DECK.bottom))

--- Counts those on the deck into a cell of memory.
local function weigh(who, cell)
  return {
    set { memory = cell, value = 0 },
    group { to = { who = who, where = aboard }, set { memory = cell, value = mem[cell] + 1 } },
  }
end

status "lift_overloaded" { seconds = 2 * BEAT, objective = { text = "Too heavy! Clear the deck" } }

--- An objective: ride up from a floor, whose gate is shut behind. With nobody aboard the lift goes
--- back for them. If it `slips`, it also sinks when it is overloaded.
local function ride(stop, fields)
  local from, gate = stop * CLIMB, "lift_gate_" .. stop
  local heavy = above(mem.load, MOST * parts.odds)
  local sinks = all(above(var.lift_climbed, from), any(no(mem.riders), fields.slips and heavy or 0))
  local winch = status("lift_winch_" .. stop) {
    memory = { "riders", "load", "way" },
    on = { start = { set { variable = "lift_delay", value = 0 } } },
    every = {
      {
        seconds = BEAT,
        weigh("players", "riders"),
        weigh("creatures", "load"),
        set { memory = "way", value = when(sinks, -1, all(mem.riders, no(heavy))) },
        set { variable = "lift_climbed", value = var.lift_climbed + BEAT * mem.way },
        set { variable = "lift_delay", value = var.lift_delay + BEAT * (min(mem.riders, 1) - mem.way) },
        operate { when = above(mem.way, 0), area = "freight_lift" },
        operate { when = below(mem.way, 0), area = "freight_lift", to = "close" },
        operate { when = no(mem.way), area = "freight_lift", to = "stop" },
        group { when = mem.riders, operate { area = gate, to = "close" }, otherwise = { operate { area = gate } } },
        grant { when = heavy, to = "world", status = "lift_overloaded" },
      },
    },
  }
  return {
    kind = "hold", area = "freight_lift", seconds = CLIMB + var.lift_delay, text = fields.text,
    when = at_least(var.lift_climbed, from + CLIMB),
    statuses = { winch, parts.stream("lift_boarders_" .. stop, { seconds = 2, lasts = 30, fields.sends }) },
    on = { finish = { operate { area = "freight_lift", to = "stop" }, operate { area = "lift_gate_" .. stop + 1 } } },
  }
end

local function boarders(template, count, weight)
  return parts.pack(template, count, "vent", weight)
end

for stop = 0, 3 do
  parts.gate("lift_gate_" .. stop)
end

parts.switch("lift_call", "Call the lift", { operate { area = "lift_gate_0" } })
parts.switch("lift_brake", "Free the brake", { boarders("spider", 10), boarders("husk", 14) })
parts.switch("lift_breaker", "Reset the breaker", { boarders("bloated_zombie", 2), boarders("sprinter", 8) })

--- Defines the tile of a floor that is this many storeys up.
local function storey(id, storeys, pattern, colour)
  return tile(id) {
    floor = storeys * STOREY, look = { pattern = pattern, colour = colour, trim = "d8a828", side = "546468" },
  }
end

local stores = storey("shaft_stores", 1, "slabs", "847c68")
local tanks = storey("shaft_tanks", 2, "plates", "5c7870")
local roof = storey("shaft_roof", 3, "slabs", "7c8894")
local gallery = storey("shaft_gallery", 4, "plates", "80685c") -- out of reach, even from the top
local wall = tile "shaft_wall" (works.wall(nil, 2 * STOREY))
local lamp_wall = tile "shaft_lamp_wall" (works.wall(works.sodium, 2 * STOREY))

return parts.mission "dead_weight" {
  name = "Dead Weight",
  text = "Ride the freight lift to the roof. It will not climb with the horde aboard.",
  par = 180,
  look = { terrain = "works_hall", beyond = wall }, sounds = works.sounds,
  kit = {
    weapons = { "shotgun", "assault_rifle" },
    items = { "bullet_box", "bullet_box", "bullet_box", "bullet_box", "shell_box", "grenades" },
  },
  objectives = {
    { kind = "press", area = "lift_call", text = "Call the lift" },
    ride(0, {
      text = "Ride the lift, and keep its deck clear",
      sends = choose { boarders("husk", 10, 2), boarders("lizard", 5, 1) },
    }),
    { kind = "press", area = "lift_brake", text = "The brake has seized: free it in the stores" },
    ride(1, {
      text = "Ride on to the tank floor",
      sends = choose { boarders("husk", 10, 2), boarders("spider", 7, 2), boarders("sprinter", 6, 3) },
    }),
    { kind = "press", area = "lift_breaker", text = "The power has failed: reset the breaker" },
    ride(2, {
      text = "Ride to the roof. The brake is gone: weight drags you down", slips = true,
      sends = choose { boarders("skink", 10), boarders("sprinter", 11), boarders("darter", 7) },
    }),
    { kind = "reach", area = "way_out", text = "Fight your way across the roof" },
  },
  map = [[
    ###############################################
    ####################*#XXX#*####################
    ##############yy::::::XXX:::t::::##############
    ##############::::::::::t:t::::::##############
    ##############:::##:::::::::##:::##############
    ##############:::*#::::t::::#*:::##############
    ##############::::::::t::::::::::##############
    ##############::::::::::::::::::y##############
    ##############::::::::::::::::::y##############
    #####################:::::##########*######*###
    ###*######*###V=====#:::::#=====V#;;l;;;;;;;;m#
    #kk,,,,s,,,,j#=V====#:::::#====V=#;qq;;;;g;;;l#
    #,,,,,,s,z,,,#======#EEEEE#======#;;;;;ll;;;l;#
    #,,,,,,z,,,,,#===LLLLLLLLLLLLL===#;;;;UUUl;lg;#
    #s,,MM,,|||,,#===LNLLLLLLLLLLL===#;;;;UUU;;;;;#
    #,,zMMz,,,,,,#===LLLLLLLLLLLLL===#;;;;UUU;;;;;#
    #,,,,,,,,,s,,#*##LLLKLLLLLKLLL##*#;;;;;;;;;;l;#
    #,z,z,,,z,,,,,,,BLLLKLLLLLLLLLC;;;;;;l;;;OO;;;#
    2,,,,,||z,z,,,,,BLLLLLLLLLLLLLC;;;;;;;l;;OO;;;3
    #,,,,,,,,,,,,,,,BLLLLLLLLLLLLLC;;;;;;;;;;;;;;;#
    #zw,,,,,,,z,,####LLLKLLLLLKKLL####;;;;;;;;l;;;#
    #,,,MM,,,,,,,#===LLLLLLLLLLLLL===#;;;;UUU;;;;;#
    #s,,MMzz|||,,#===LLLLLLLLLLLNL===#;;;;UUU;;;;;#
    #z,,,,,,z,,,,#===LLLLLLLLLLLLL===#;;;;UUU;;;g;#
    #,,,,,,,,,s,,#======#AAAAA#======#;;;;;;;;;;;;#
    #Wk,,z,,,,,kk#=V====#.....#====V=#;;;l;;;;;;q;#
    ##############V=====#....b#=====V#u;;;;;;;;;;;#
    #################*##1.....###*#############;###
    #############cc...h..........h.oho#########;###
    #############hhh.h.............hh.#########SY##
    #############..............hh.....#############
    #############.~~~~~....@.........h#############
    #############.~~~~~..........OO.OO#############
    ##########H$~~~~~~~.%........OO.OO#############
    #############.~~~~~....%..........#############
    #############.............e.......#############
    ###############################################
  ]],
  legend = works.legend {
    ["#"] = wall, ["*"] = lamp_wall, [","] = stores, [";"] = tanks, [":"] = roof, ["="] = gallery,
    L = { area = "freight_lift" }, V = { tile = gallery, area = "vent" }, X = { tile = roof, area = "way_out" },
    K = { area = "freight_lift", creature = "crate" }, N = { area = "freight_lift", creature = "barrel" },
    A = { area = "lift_gate_0" }, B = { tile = stores, area = "lift_gate_1" },
    C = { tile = tanks, area = "lift_gate_2" }, E = { tile = roof, area = "lift_gate_3" },
    ["1"] = { tile = wall, area = "lift_call" },
    ["2"] = { tile = wall, area = "lift_brake" },
    ["3"] = { tile = wall, area = "lift_breaker" },
    ["$"] = { area = "secret" }, S = { tile = tanks, area = "secret" },

    z = { tile = stores, creature = "zombie" }, s = { tile = stores, creature = "spider" },
    k = { tile = stores, creature = "crate" }, j = { tile = stores, item = "bullet_box" },
    w = { tile = stores, item = "medikit" }, W = { tile = stores, item = "gun", weapon = "sawed_off_shotgun" },

    l = { tile = tanks, creature = "lizard" }, g = { tile = tanks, creature = "guard" },
    q = { tile = tanks, creature = "barrel" }, m = { tile = tanks, item = "shell_box" },
    u = { tile = tanks, item = "bullet_box" }, Y = { tile = tanks, item = "vitality" },

    t = { tile = roof, creature = "trooper" }, y = { tile = roof, creature = "crate" },
  },
}
