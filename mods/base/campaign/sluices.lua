-- Mission 13. Each side of the pump yard has a dry gangway and a race of lye, and one of them is
-- always shut. A lever sends its own side through the lye, and so leaves the other dry.
local parts = require "campaign.parts"
local works = require "campaign.two_look"

-- It eats the shells off the dredgers, which little else does.
liquid "lye" {
  name = "Lye", speed = 0.7, status = "shell_eaten", sound = "sizzle",
  damage = { per_second = 7, type = "poison" },
  look = { colour = "689828", deep = "284c14", clearness = 0.15, glow = 0.35 },
}
tile "lye_race" { floor = -12, liquid = "lye", look = { pattern = "mosaic", colour = "8c9c90" } }

status "shell_eaten" {
  name = "Lye Burns", seconds = 20,
  stats = { damage_taken = when(self.is_player, 1, 2.5) },
  look = { glyph = "glyph_flask", colour = "e8f4ff", tint = 0.15, aura = "drips" },
}

local shell = { red = 0.9, green = 0.6, blue = 0.7 }

creature "dredger" {
  name = "Dredger", body = "spider",
  size = dice(50, 62), health = random(260, 380), speed = random(88, 114), bite = 8, reward = 4, tint = shell,
}

variable "lye_side" { initial = 1 } -- whose race is open: -1 for the west, and 1 for the east

parts.gate("amber_sluice", { look = { colour = "ffb040", glyph = "glyph_waves" }, seconds = 0.7 })
parts.gate("green_sluice", { look = { colour = "58f0a0", glyph = "glyph_waves" }, seconds = 0.7 })
parts.gate "outfall_gate"

--- Defines a side's culvert and its lever, which can be pulled again and again.
local function side(name, sign, opens, shuts, key)
  area(name .. "_culvert") {}
  area(name .. "_lever") {
    name = "Send the " .. name .. " through the lye", key = key, sound = "switch_throw",
    on = {
      press = {
        set { variable = "lye_side", value = sign },
        operate { area = opens },
        operate { area = shuts, to = "close" },
      },
    },
  }
  return { name = name, is_set = equal(var.lye_side, sign) }
end

local west = side("west", -1, "green_sluice", "amber_sluice")
local east = side("east", 1, "amber_sluice", "green_sluice", "blue_key")

area "sluice_gantry" {}

local function dredgers(from, count)
  return parts.pack("dredger", count, from.name .. "_culvert")
end

--- A stream of dredgers from one side.
local function flow(id, from, count, seconds)
  return parts.stream(id, { seconds = seconds, most = 50, dredgers(from, count) })
end

local west_seep = parts.stream("west_seep", { seconds = 3, lasts = 30, parts.pack("sprinter", 9, "west_culvert") })

local function pull(lever, text, statuses)
  return { kind = "press", area = lever.name .. "_lever", when = lever.is_set, text = text, statuses = statuses }
end

local function melt(count, text, statuses)
  return { kind = "clear", creature = "dredger", count = count * parts.odds, text = text, statuses = statuses }
end

return parts.mission "sluices" {
  name = "The Sluices",
  text = "Bullets barely scratch a dredger. Work the gates, and let the lye do it.",
  par = 190,
  look = works.look "works_hall", sounds = works.sounds,
  kit = {
    weapons = { "shotgun", "assault_rifle" },
    items = { "bullet_box", "bullet_box", "bullet_box", "bullet_box", "shell_box", "shell_box" },
  },
  on = { start = { operate { area = "amber_sluice" } } },
  objectives = {
    pull(west, "Dredgers in the west: pull the west lever", { flow("west_trickle", west, 1, 5) }),
    melt(40, "Finish what comes out of the lye", { flow("west_flow", west, 5, 2.4) }),
    {
      kind = "collect", item = "blue_key", text = "Now from the east! Fetch its key from the gantry",
      statuses = { flow("east_trickle", east, 1, 2.5) },
      on = { start = { drop { item = "blue_key", area = "sluice_gantry" }, show { effect = "siren" } } },
    },
    pull(east, "Pull the east lever", { "east_trickle" }),
    melt(50, "Hold the yard: the west gangway is open", { flow("east_flow", east, 7, 2.4), west_seep }),
    melt(80, "Both sides at once: choose which to melt", { "east_flow", flow("west_surge", west, 7, 3) }),
    {
      kind = "reach", area = "way_out", text = "Leave by the west gangway",
      on = { start = { operate { area = "outfall_gate" } } },
    },
  },
  map = [[
    #####*#####################################################
    #XXX......#################################################
    #XXX...OO.#################################################
    #...s..OO.#################################################
    #.....ss..###################?#############################
    #..ss...ss#################v===k###########################
    #.........#################==K==###############Y###########
    ##?#GGG####################=====###############$########?##
    #......#################*##=====##*############;####..MM..#
    #......#######*#######.b....---....e.#######*##;####..MM..#
    #......A;;;;;;;;;;;;;A......___......B;;;;;;;;;;;;;B......#
    #......A;;;;;;%;;;;;;A...........z...B;;;;;;%;;;;;;B......#
    #W.....A;;;;;;;;;;;;;A.z.MMz.z..MM...B;;;;;;;;;;;;;B.....E#
    #W.....#|||||||||||||#...MM..n..MM.l.#|||||||||||||#.....E#
    #W.....###############...........+...###############.....E#
    #W.....##UUU#OOO#UUU##......UUU......##UUU#OOO#UUU##.....E#
    #W.....##UUU#OOO#UUU#1......UUU......2#UUU#OOO#UUU##.....E#
    #W.....##UUU#OOO#UUU##...lz.UUU......##UUU#OOO#UUU##.....E#
    #W.....#|||||||||||||#....z..........#|||||||||||||#.....E#
    #W.....B::::::::::::::~.............~::::::::::::::A.....E#
    #W.....B::::::::::::::~......i......~::::::::::::::A.....E#
    #W.....B::::::::::::::~.............~::::::::::::::A.....E#
    #......B::::::::::::::~.............~::::::::::::::A......#
    #......B::::::::::::::~.............~::::::::::::::A......#
    #..MM..###############.e...........b.###############..MM..#
    #..MM..####################.....####################..MM..#
    ########################*##.....##*########################
    #####################..h.h...hhh..h.cc#####################
    #####################..h.h...h..hh...h#####################
    #####################.................#####################
    ##################H$~~~~~~.......OOO..#####################
    #####################.~~~~.......OOO..#####################
    #####################.~~~~...@...OOO..#####################
    #####################o...............o#####################
    ###########################################################
  ]],
  legend = works.legend {
    [":"] = "lye_race",
    A = { area = "amber_sluice" }, B = { area = "green_sluice" }, G = { area = "outfall_gate" },
    W = { tile = "works_grate", area = "west_culvert" }, E = { tile = "works_grate", area = "east_culvert" },
    ["1"] = { tile = "works_wall", area = "west_lever" }, ["2"] = { tile = "works_wall", area = "east_lever" },
    v = { tile = "works_deck", item = "light_armour" }, k = { tile = "works_deck", item = "gun", weapon = "gauss_gun" },
    K = { tile = "works_deck", area = "sluice_gantry" },
    Y = { item = "vitality" }, ["$"] = { area = "secret" },
  },
}
