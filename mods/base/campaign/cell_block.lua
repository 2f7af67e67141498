-- Mission 15. Every cell that is opened adds guns to the squad, and sounds an alarm that is
-- answered by something worse than the last. The last cell holds no prisoner.
local parts = require "campaign.parts"
local works = require "campaign.two_look"

status "in_the_squad" {
  factions = { "humans" },
  journey = { follow = 110 },
  look = { colour = "30c8a0", tint = 0.9 },
}

creature "inmate" {
  name = "Prisoner", body = "trooper",
  size = 46, health = 160, speed = random(88, 100), bite = 4,
  ranged = {
    weapon = "submachine_gun", projectile = "squad_pellet", sound = "trooper_fire",
    interval = 0.3, min_range = 0, max_range = 270, aimed = true, spread = 0.06,
  },
  drops = { drop { possession = "gun" } },
  on = { start = { grant { status = "in_the_squad" }, parts.ward } },
}

creature "inmate_zero" {
  name = "Inmate Zero", body = "zombie",
  size = 110, health = 3200, speed = 84, bite = 16, reward = 80, steering = "charge",
  tint = { red = 0.9, green = 0.6, blue = 0.55 }, look = { health_bar = true },
  drops = { drop { item = "medikit" } },
}

area "guardroom" {}
parts.gate "prison_gate"

--- An objective: open a cell. For a while its alarm sends `answer` every `seconds`.
local function cell(number, text, seconds, answer)
  local door = parts.gate("cell_door_" .. number, { name = "Cell door", look = { colour = "30c8a0" } })
  local alarm = parts.stream("cell_alarm_" .. number, { first = 2, seconds = seconds, lasts = 24, answer })
  local lever = parts.switch("cell_switch_" .. number, "Open the cell", {
    operate { area = door },
    wake { to = { who = "creatures", radius = 320 } },
    show { effect = "siren" },
    grant { to = "world", status = alarm },
  })
  return { kind = "press", area = lever, text = text }
end

local function switch(number)
  return { tile = "works_wall", area = "cell_switch_" .. number }
end

tile "cell_floor" { look = { pattern = "mosaic", colour = "7c7868" } }

return parts.mission "cell_block" {
  name = "Cell Block",
  text = "Each cell that you open gives you a squad, and gives you away.",
  par = 175,
  look = works.look "works_hall", sounds = works.sounds,
  rules = { creature_friendly_fire = false },
  kit = { weapons = { "shotgun", "assault_rifle" }, items = { "bullet_box", "bullet_box", "bullet_box", "shell_box" } },
  objectives = {
    cell(1, "Open the south cell", 3, parts.pack("husk", 14, "vent")),
    cell(2, "Open the west cell", 3, parts.pack("spider", 12, "vent")),
    { kind = "clear", awake = true, when = no(wearers("cell_alarm_2")), text = "Stand with your squad" },
    cell(3, "Open the north cell", 3, parts.pack("sprinter", 15, "vent")),
    cell(4, "Open solitary", 4, parts.pack("darter", 10, "vent")),
    { kind = "destroy", creature = "inmate_zero", text = "That was no prisoner. Kill it" },
    {
      kind = "reach", area = "way_out", text = "Storm the yard",
      on = { start = { operate { area = "prison_gate" }, parts.pack("sergeant", 1, "guardroom") } },
    },
  },
  map = [[
    ########################################################
    ########################################################
    ######################,,,,,,############################
    ##############,,,,####pp,,,,##,,j,######################
    ##############,jj,####,,,p,,##,,,j######################
    ##############m,,,####,,,,,,##,,,m######################
    ###############..##*###CCC#3#*#..##*####################
    #############VV......................VV#################
    #############.........t......t........o#,,,,jjj#########
    #############......||....%....||.......#,,,j,,,#########
    #############...z..................t...F,Z,j,j,,$H######
    #############o............e............Fj,,,,,,#########
    ############*..l..###############b.....F,j,,j,j#########
    #############..%lz###############...s.s#,j,,,,,#########
    ########,,,,#.....####?#####?####...zsz4,j,,,,,#########
    #####Y$,,,,,B.z...#.............#..MM..#################
    ########,,,pB....b#.~~~~~~~~~~~.#..MM..#################
    ########,,,,B.....#.~~~k===k~~~.#......####*######*#####
    ########p,,,#.z.....~~~==w==~~~.......i#...........TTTT#
    ############2.......~~~=====~~~........#...........TTTT#
    #############i......~~~~---~~~~.......z*.......g.......#
    #########j,,#.....#.~~~~___~~~~.#......#...OO..........#
    #########,,,......#.~~~~~~~~~~~.#..MM..#...OO.o....g...#
    #########mj,#.....#.............#..MM..#.............XX#
    #############..%..###############......G........MM...XX#
    #####*###*###.....##m,j#####j,j##ez....G..o.....MM...XX#
    #cc.......h.#...*.###.###*###.##*....z.G.............XX#
    #.......h...#....eh.h..h.....h.z.....b.#...............#
    #...|||...h...............z.....h......#...MM......g...#
    #.......h.........||..%...||...%.......#...MM..........#
    #.........h.......h..........z.........#......~~~~~~~..#
    #..@........#VV.................o...VVV#......~~~~~~~..#
    #.......h...###########AAA#1############......~~~~~~~..#
    #b......h...##########,,,pp,############################
    ########################################################
  ]],
  legend = works.legend {
    [","] = "cell_floor",
    A = { area = "cell_door_1" }, B = { area = "cell_door_2" }, C = { area = "cell_door_3" },
    F = { area = "cell_door_4" }, G = { area = "prison_gate" },
    ["1"] = switch(1), ["2"] = switch(2), ["3"] = switch(3), ["4"] = switch(4),
    V = { tile = "works_grate", area = "vent" }, T = { tile = "works_plates", area = "guardroom" },
    p = { tile = "cell_floor", creature = "inmate" }, Z = { tile = "cell_floor", creature = "inmate_zero" },
    j = { tile = "cell_floor", creature = "zombie" }, m = { tile = "cell_floor", item = "armour_shard" },
    k = { tile = "works_deck", creature = "guard" }, w = { tile = "works_deck", item = "gun", weapon = "auto_shotgun" },
    Y = { item = "vitality" }, ["$"] = { area = "secret" },
  },
}
