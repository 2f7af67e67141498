-- Mission 23: a reactor. Break its cores against the clock, and get out the way you came.
--
-- The way in is quiet enough to be learnt, and passes pens full of the horde. Each core that breaks
-- buys time, and makes the rest flare faster. With the last the pens fail, and the roof comes down.
local cast = require "campaign.three_cast"
local cinder = require "campaign.three_look"
local parts = require "campaign.parts"
local pack = parts.pack

local CORES = 4
local COLD_FIRE = "58c8ff"

tile "reactor_coil" {
  wall = true,
  look = {
    pattern = "smooth", colour = "48444c", trim = "787280", side = "54505a", stripe = COLD_FIRE,
    rigs = { "field_coil" },
  },
}

liquid "coolant" {
  name = "Coolant", speed = 0.7, damage = { per_second = 6, type = "radiation" }, sound = "sizzle",
  look = { colour = "40b0e8", deep = "143c88", clearness = 0.2, glow = 0.9 },
}
tile "reactor_pool" { floor = -12, liquid = "coolant", look = { pattern = "mosaic", colour = "8c9ca8" } }

local broken = CORES - living("reactor_core")

projectile "core_flare" {
  speed = 130, radius = 7, seconds = 3.6, damage = when(other.is_player, 7, 0), type = "radiation",
  look = { shape = "orb", colour = "ff38b8", brightness = 2, length = 60, width = 22, impact = "orb_pop" },
}

status "core_alight" {
  every = {
    {
      seconds = 6 - 1.2 * broken,
      group {
        when = above(var.stage, 1),
        fire { projectile = "core_flare", count = 12, arc = 2 * math.pi, angle = random(0, 1) },
        show { effect = "shock", at = "self", radius = 60 },
      },
    },
  },
}

-- Until the players are in the hall, it cannot be harmed from the bridge.
status "core_sealed" { stats = { shielded = equal(var.stage, 1) } }

creature "reactor_core" {
  name = "Reactor Core", body = "machinery",
  size = 70, health = 1700, reward = 50,
  look = { rig = "field_coil" },
  drops = { drop { item = "bullet_box" }, drop { item = "shell_box" } },
  on = {
    start = { grant { status = "core_alight" }, grant { status = "core_sealed" } },
    death = { cast.wreck, pack("conscript", 2, "barracks") },
  },
}

local debris = cast.shell("falling_roof", { seconds = 1.6, radius = 60, damage = 22 })

status "collapse" {
  every = {
    {
      seconds = 1.1,
      group {
        to = "players",
        fire { projectile = debris, at = "it", x = random(-340, 40), y = random(-150, 150) },
      },
    },
  },
}

area "reactor_door" {}
local pen_gate = parts.gate "reactor_pen_gate"

-- Larger packs come a little less often, as the clock gives no time to wear them down.
local pause = 1 + 0.25 * max(var.difficulty, 0)

local response = parts.stream("reactor_response", {
  first = 4, seconds = 7 * pause,
  pack("conscript", 3, "barracks"),
})
local outbreak = parts.stream("reactor_outbreak", {
  seconds = 3 * pause, most = 90,
  pack("ash_runner", 9, "vent"), pack("ash_hound", 4, "vent"),
})

local plates = "cinder_plates"

return parts.mission "meltdown" {
  name = "Meltdown",
  text = "Break the reactor's cores before it is sealed. Mark the way in: it is the only way out.",
  par = 140,
  look = cinder.indoors, sounds = { music = { "teeth", "flood" }, ambience = { "rumble" } },
  kit = {
    weapons = { "shotgun", "assault_rifle" },
    items = { "bullet_box", "bullet_box", "bullet_box", "shell_box", "grenades" },
  },
  objectives = {
    { kind = "reach", area = "reactor_door", text = "Find the reactor" },
    {
      kind = "destroy", creature = "reactor_core", text = "Break the cores: each buys time",
      time_limit = 50 + 25 * broken - 10 * min(var.difficulty, 0), failure = "The legion sealed the reactor.",
      statuses = { response },
      on = { start = { show { effect = "siren" } } },
    },
    {
      kind = "reach", area = "way_out", text = "Get out the way you came",
      time_limit = 75 - 20 * min(var.difficulty, 0), failure = "The reactor blew with you inside.",
      statuses = { outbreak, "collapse" },
      on = {
        start = {
          show { effect = "siren" }, show { effect = "nuke", area = "reactor_door" },
          operate { area = pen_gate }, pack("zombie", 24, "vent"), pack("ravager", 1, "vent"),
        },
      },
    },
  },
  map = [[
    ############################################################################
    ##################*#########*##############################*################
    ################;;;;;;####;;;;;;#######################....l....############
    ################;pppp;####;pppp;#####################.............##########
    ################;;;;;;####;;;;;;###################.....v.......G...########
    ################V;;;;V####V;;;;V##################.........##........#######
    ################;;;;;;####;;;;;;#################...;;;....*#.........######
    ###############*#PPPP##*###PPPP#*###############!...;C;..........;;;..!#####
    ##############....................###*###*#####.....;;;.......e..;C;....####
    ##############.......t.+..........#~~~~~~~~~###.........t........;;;....####
    ##############......o.........t...;;;;;;g;;;;A;..........;;;;;...........###
    ###*######*###...MMM.......MMM....;;;;;;;;;;;A;.......o;;;;;;;;;....o....###
    #!......MM...#...MMM..WWW..MMM....#~~~~;;~~~#....##...;;;;QQQQ;;;......b..##
    #...e...MM..t#...MMM..WWW..MMM....#~~~~;;~~~#....*#...;;;QQQQQQ;;..t......##
    #....@.......#...............S.o..#~~~~;;~~~#......b.;;;QQUUUUQQ;;........##
    #XX:::::::::::::::::::::::::::::::;;;;;;;;;;;A:::::::;;;QQUUUUQQ;;...##...##
    #XX:::::::::::::::::::::::::::::::;;;;;j;;;;;A:::::::;;;QQUUUUQQ;;...#*..l##
    #XX:::::::::::::::::::::::::::::::;;;;;;;;;;;A:::::::;;;QQUUUUQQ;;........##
    #............#....................#~~~~;;~~~#........;;;;QQQQQQ;;;........##
    #...b...MM..t#...MMM..WWW..MMM....#~~~~;;~~~#....##...;;;;QQQQ;;;..t......##
    #!......MM...#...MMM..WWW..MMM....#~~~~;;~~~#....*#...;;;;;;;;;;;......+..##
    ##############...MMM.......MMM....;;;;;;;;;;;A;........;;;;;;;;;.........###
    ###########??c............o....t..;;;;;;g;;;;A;..........;;;;;.o.........###
    ###########H?#.........b.t........#~~~~~~~~~###.........t........;;;....####
    ##############!..................!#############.....;;;..........;C;....####
    #################PPPP######PPPP#################!...;C;..........;;;..!#####
    ################;;;;;;####;;;;;;#################...;;;....##.........######
    ################V;;;;V####V;;;;V##################.........#*.........c??###
    ################;;;;;;####;;;;;;###################......i......G...###?Y###
    ################;pppp;####;pppp;#####################.............##########
    ################;;;;;;####;;;;;;#######################....l....############
    ############################################################################
    ############################################################################
  ]],
  legend = cinder.legend {
    U = "reactor_coil", Q = "reactor_pool",
    A = { tile = plates, area = "reactor_door" }, X = { tile = "cinder_tiles", area = "way_out" },
    P = { area = pen_gate }, V = cast.grate, l = cast.hatch,
    p = { tile = plates, creature = "zombie" }, t = { creature = "conscript" }, S = { creature = "sergeant" },
    g = { tile = plates, creature = "guard" }, G = { creature = "gunner" },
    C = { tile = plates, creature = "reactor_core" }, j = { tile = plates, item = "stimpack" },
    ["?"] = { area = "secret" }, H = cast.hidden "heavy_armour", Y = cast.hidden "field_kit",
  },
}
