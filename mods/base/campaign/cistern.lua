-- Mission 16. Past the filter room lies the cistern: a dry walk round the wall, four flooded bays
-- with a pillar in each, and catwalks that cross at the well. The steam valves are north and south.
require "campaign.angler"
local parts = require "campaign.parts"
local works = require "campaign.two_look"

liquid "well_water" {
  name = "The well", speed = 0.6, sound = "splash",
  look = { colour = "185050", deep = "041820", clearness = 0.05, glow = 0.1 },
}
tile "cistern_well" { floor = -18, liquid = "well_water", look = { pattern = "mosaic", colour = "506060" } }

area "cistern_well" {}
area "cistern_walk" {}
parts.gate "cistern_gate"
parts.gate "valve_hatch"
parts.switch("steam_valve", "Open the valve", { show { effect = "geyser", radius = 120 } })

-- Six arms come up through the bays, in a ring round the well.
local turn = math.pi / 3 * var.index + 0.35
local arms = spawn {
  creature = "angler_arm", count = 6, area = "cistern_well", x = 330 * cos(turn), y = 240 * sin(turn),
}

return parts.mission "cistern" {
  name = "The Cistern",
  text = "All of the works' water drains to one place, and something has grown fat there.",
  par = 185,
  look = works.look "works_hall", sounds = works.sounds,
  kit = {
    weapons = { "shotgun", "assault_rifle" },
    items = {
      "bullet_box", "bullet_box", "bullet_box", "bullet_box", "shell_box", "shell_box",
      "grenades", "light_armour", "field_kit",
    },
  },
  objectives = {
    {
      kind = "reach", area = "cistern_walk", text = "Follow the water to the cistern",
      on = { start = { operate { area = "cistern_gate" } } },
    },
    {
      kind = "destroy", creature = "angler_arm", text = "Cut down the arms",
      statuses = { "cistern_stirring" },
      on = { start = { operate { area = "cistern_gate", to = "close" }, arms } },
    },
    {
      kind = "press", area = "steam_valve", text = "Open both steam valves, to drive it up",
      statuses = { "cistern_boiling" },
      on = { start = { operate { area = "valve_hatch" } } },
    },
    {
      kind = "destroy", creature = "angler", text = "Kill the Angler",
      on = { start = { spawn { creature = "angler", area = "cistern_well", heading = math.pi } } },
    },
  },
  map = [[
    #############################?###S###?#############
    #############################MM=====MM#############
    #############################MM=d==jMM#############
    ##########################...|||ZZZ|||...##########
    ###*#######?############..V.....___.....V..########
    #cc..#OOO.....%z.#####..o.......;;;..........######
    #....#OOO.z..h.h.###?..V.....~~~;;;~~~.....V..?####
    #.@...OOO..h.h...####.....~~~~~~;;;~~~~~~.....#####
    #.........h..~~~.###.....~*#~~~~;;;~~~~#*~.....####
    #b..h.h.....~~~~.###.b..~~##~~;;;;;;;~~##~~..e.####
    #.o..h.|||..~~l~.###...~~~~~~;;;;;;;;;~~~~~~...####
    ###...........~...*..;T~~~~~~;;WWWWW;;~~~~~~..o.###
    #$Q.z...%..MM.....G;;;T;;;;;;;;WWWWW;;;;;;;;;;..###
    #K#..~~~...MM..h..G;;;T;;;;;;;;WWNWW;;;;;;;;;;V.?##
    ###.~~l~~.......z.G;;;T;;;;;;;;WWWWW;;;;;;;;;;..###
    #...~~~~~.h.h.....*..;T~~~~~~;;WWWWW;;~~~~~~....'##
    #.u..~~..h.z.::::.##...~~~~~~;;;;;;;;;~~~~~~...#'##
    #..........h.:UU:.##.e..~~*#~~;;;;;;;~~#*~~..b.#''#
    #e..&&..z....:UU:.##.....~##~~~~;;;~~~~##~.....##$#
    #...&&....o..::::n###.....~~~~~~;;;~~~~~~.....###H#
    ###?#######*########?..V.....~~~;;;~~~.....V..?####
    ######################..........;;;.......o..######
    ########################..V.....___.....V..########
    ##########################...|||ZZZ|||...##########
    #############################UU=d==jUU#############
    #############################UU=====UU#############
    #############################?###S###?#############
  ]],
  legend = works.legend {
    W = "cistern_well", N = { tile = "cistern_well", area = "cistern_well" },
    T = { tile = "works_plates", area = "cistern_walk" },
    V = { tile = "works_grate", area = "cistern_drain" },
    G = { area = "cistern_gate" }, S = { tile = "works_wall", area = "steam_valve" },
    Z = { tile = "works_high_step", area = "valve_hatch" },
    l = { tile = "works_flood", creature = "lizard" },
    d = { tile = "works_deck", item = "bullet_box" }, j = { tile = "works_deck", item = "stimpack" },
    Q = { tile = "works_grate", creature = "crate" },
    ["$"] = { area = "secret" }, K = { item = "gun", weapon = "plasma_rifle" },
  },
}
