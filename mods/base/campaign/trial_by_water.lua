-- Mission 10. The stokers are on fire: fast, and their bite sets you alight. Water puts out both.
-- It fills the first hall, is broken up by slag in the second, and has all but boiled off in the third.
local parts = require "campaign.parts"
local works = require "campaign.two_look"

status "stoked" {
  name = "Ablaze",
  doused_by = { "floodwater" },
  immune = { "burning" },
  stats = { speed = 2.5, damage_taken = 0.5 },
  look = { colour = "ff7020", tint = 0.6, aura = "flames" },
  on = {
    bite = { grant { to = "other", status = "burning", seconds = 3 } },
    death = { fire { projectile = "burning_oil", speed = 0 } },
    finish = { show { effect = "steam_burst", at = "self" } },
  },
}

effect "steam_burst" {
  sound = "sizzle",
  { shape = "smoke", count = 7, colour = "d0dcdc", seconds = 1.1, size = 0.4, growth = 2, travel = 0.9 },
}

local alight = { start = { grant { status = "stoked" } } }
local charred = { red = 0.7, green = 0.62, blue = 0.6 }

creature "stoker" {
  name = "Stoker", body = "zombie",
  size = dice(46, 58), health = 40, speed = random(36, 46), bite = 7, reward = 3, tint = charred, on = alight,
}

creature "furnace_stoker" {
  name = "Furnace Stoker", body = "zombie",
  size = 82, health = 420, speed = 34, bite = 7, reward = 25, steering = "charge", tint = charred, on = alight,
}

-- Oil that burns on the floor. It lights whatever wades through it, a doused stoker too.
liquid "burning_slick" {
  name = "Burning oil", speed = 0.9, status = "burning", sound = "sizzle",
  look = { colour = "e86818", deep = "581408", clearness = 0, glow = 1.3, scum = "2c2420", scum_cover = 0.4 },
}
tile "slick_channel" { floor = -8, liquid = "burning_slick", look = { pattern = "smooth", colour = "302824" } }

status "rekindling" {
  every = {
    {
      seconds = 0.3,
      group {
        to = { who = "creatures", where = all(is(it, "zombie"), has(it, "burning")) },
        revoke { status = "burning" },
        grant { status = "stoked" },
      },
    },
  },
}

area "hall_flue" {}
area "gallery_flue" {}
area "boiler_flue" {}
for _, gate in ipairs { "gallery_gate", "boiler_gate", "boiler_exit" } do
  parts.gate(gate)
end

-- Shutting a valve drives the fire out of its flues.
for number = 1, 3 do
  parts.switch("oil_valve_" .. number, "Shut the oil valve", { show { effect = "siren" } })
end

local function stokers(count, flue)
  return parts.pack("stoker", count, flue)
end

local function valve(number, text, flue, gate)
  return {
    kind = "press", area = "oil_valve_" .. number, text = text,
    statuses = { parts.stream(flue .. "_leaks", { first = 3, seconds = 3, lasts = 30, stokers(2, flue) }) },
    on = { start = gate and { operate { area = gate } } },
  }
end

tile "flue_mouth" {
  look = {
    pattern = "plates", colour = "483c38", rigs = { "grate" },
    lamp = { colour = "ff7028", brightness = 1.6, radius = 130 },
  },
}

return parts.mission "trial_by_water" {
  name = "Trial by Water",
  text = "The works are on fire, and so are the workers. Keep your feet wet.",
  par = 210,
  look = works.look "works_hall", sounds = works.sounds,
  kit = {
    weapons = { "shotgun", "submachine_gun" },
    items = { "bullet_box", "bullet_box", "bullet_box", "shell_box" },
  },
  statuses = { "rekindling" },
  objectives = {
    valve(1, "Shut the valve on the gantry", "hall_flue"),
    parts.waves("hall_backdraught", {
      text = "Draw the stokers into the water", left = 6, rest = 0.5, patience = 12,
      { stokers(26, "hall_flue") },
      { stokers(26, "hall_flue"), parts.pack("furnace_stoker", 1, "hall_flue") },
    }),
    valve(2, "Shut the valve in the gallery", "gallery_flue", "gallery_gate"),
    parts.waves("gallery_backdraught", {
      text = "Beat them: burning oil lights them again", left = 6, rest = 0.5, patience = 12,
      { stokers(30, "gallery_flue") },
      { stokers(26, "gallery_flue"), parts.pack("furnace_stoker", 2, "gallery_flue") },
    }),
    valve(3, "Shut the valve in the boiler house", "boiler_flue", "boiler_gate"),
    parts.waves("boiler_backdraught", {
      text = "Hold out in what water is left", left = 6, rest = 0.5, patience = 12,
      { stokers(36, "boiler_flue") },
      { stokers(44, "boiler_flue"), parts.pack("furnace_stoker", 3, "boiler_flue") },
    }),
    {
      kind = "reach", area = "way_out", text = "Get out before the boilers burst",
      time_limit = 40, failure = "The boilers burst.",
      on = { start = { operate { area = "boiler_exit" }, show { effect = "siren" } } },
    },
  },
  map = [[
    ############################################################
    ##################################?####*##########*#########
    #################################...zez...BB^^......o.^.BB##
    #################*##1##*#########.OO.z.l....^^z%..z...^l..##
    ################C=======v########.OO..~~~~..^^.l......^...##
    ###########AAA##=========##AAA###.....~~~~..^^..~~~~z.^...##
    ###########...##=========##...###.....~~~~...z..~~~~...z..##
    ###########...#*=========*#...###c....~~~~....e.~~~~zi....2#
    ##y$.#####e........---.........b#...%.~~~~......~~~~.l....##
    ####.#####.........___.........zD...l.~~~~..^^..~~~~.l^zb.##
    ####%#*###..~~~~~~~;;;~~~~~~~~.zD.....~~~~..^^z...z...^...##
    #cc.....e#..~~~~~~~;f;~~~~~~~~..D...........^^.%......^...##
    #........#..~~~MM~~;;;~~~MM~~~z.#...b....zoo^^.....z..^.BB##
    #...%.......~~~MM~~;;;~~~MM~~~.o#....#######*###EEE###*#####
    #...........~~~~~~~;;;~~~~~~~~..#~~..#FF;;;;;;;;;;;;;;;;FF##
    #....@......~~~~~~~;;;~~~~~~~~..#~~..#;;;;f;;;;;;ff;;;;;;;##
    #...........;f;;;;f;ff;;;;;;f;.i#~~..#;;;;f;;;;;;;;;;;;j;;##
    #o....~~~#..~~~~~~~f;f~~~~~~~~z.#~~..#;;;;OOO;;;f;;OOO;;;;##
    #oo...~~~#..~~~~~~~f;;~~~~~~~~z.#~~..E;;;;OOO;;~~;;OOO;;;;##
    ##########..~~~MM~~;;;~~~MM~~~.c#~~..E;;;;OOO;f~~;fOOO;;;;##
    ##########o.~~~MM~~;f;~~~MM~~~..#....E;;j;;;f;;;;;;;;;f;;;3#
    ##########..~~~~~~~;f;~~~~~~~~z.D....#;;;;;;;;;k;;;f;;;f;;##
    ##########..~~~~~~~;;f~~~~~~~~..D...+#;;;;;;;;;;;;;;;;;;;;##
    ##########..........~...........D....#;~~f;;;f^^^^;;;;;~~;##
    ##########b.........~..........e#BBBB#;~~;;;;;;;f;;;;;;~~;##
    ###########...##?###~###?##...########;;;;;;;;;;;;;;;;;;;;##
    ###########...####..~..####...########;;;;FF;;;;;;;;FF;;;;##
    ###########AAA####..$..####AAA###############*GGGG*#########
    ##################H...Y#######################XXXX##########
    ##############################################XXXX##########
    ############################################################
  ]],
  legend = works.legend {
    ["^"] = "slick_channel",
    A = { tile = "flue_mouth", area = "hall_flue" }, B = { tile = "flue_mouth", area = "gallery_flue" },
    F = { tile = "flue_mouth", area = "boiler_flue" },
    D = { area = "gallery_gate" }, E = { area = "boiler_gate" }, G = { area = "boiler_exit" },
    ["1"] = { tile = "works_wall", area = "oil_valve_1" },
    ["2"] = { tile = "works_wall", area = "oil_valve_2" },
    ["3"] = { tile = "works_wall", area = "oil_valve_3" },
    f = { tile = "works_plates", creature = "stoker" }, z = { creature = "stoker" },
    C = { tile = "works_deck", item = "gun", weapon = "auto_shotgun" },
    v = { tile = "works_deck", item = "light_armour" },
    j = { tile = "works_plates", item = "bullet_box" }, k = { tile = "works_plates", item = "shell_box" },
    y = { item = "field_kit" }, Y = { item = "vitality" }, ["$"] = { area = "secret" },
  },
}
