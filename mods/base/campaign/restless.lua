-- Mission 21: a crypt where the dead get up again, for as long as a caller is near.
--
-- Killing them only buys time to reach the caller, but what dies burning stays dead. The last two
-- callers are twins, and raise each other too.
local heavy = require "heavy_attacks"
local cast = require "campaign.three_cast"
local cinder = require "campaign.three_look"
local parts = require "campaign.parts"

local CALL = 640 -- how far a caller's voice carries
local GRAVE_LIGHT = "78f0c0"

tile "crypt_tomb" {
  wall = true,
  look = {
    pattern = "smooth", colour = "585660", trim = "8c8894", side = "54505a", stripe = "3c8068",
    rigs = { "effigy" },
  },
}

effect "rising" {
  radius = 40, sound = "squelch",
  light = { colour = GRAVE_LIGHT, brightness = 2, radius = 110 },
  { shape = "ring", colour = GRAVE_LIGHT, brightness = 1.5, seconds = 0.4, size = 1.1, growth = 0.2 },
  { shape = "glow", count = 6, colour = GRAVE_LIGHT, brightness = 2, seconds = 0.7, size = 0.15, scatter = 0.7 },
}

status "calling" { look = { colour = GRAVE_LIGHT, aura = "glow" } }

--- Defines the mark that a body leaves, which brings back `template` if a caller is near when it ends.
---@return table action for `on.death`
local function grave(id, template, seconds)
  projectile(id) {
    speed = 0, seconds = seconds, ghost = true,
    look = { shape = "star", colour = GRAVE_LIGHT, brightness = 1.2, length = 1, width = 12 },
    on = {
      finish = {
        group {
          to = { who = "creatures", radius = CALL, where = has(it, "calling"), pick = "nearest" },
          spawn { creature = template }, show { effect = "rising" },
        },
      },
    },
  }
  return fire { when = no(has(self, "burning")), projectile = id }
end

local grave_goods = cast.spoils(1 / 14)

creature "restless_dead" {
  name = "The Restless", body = "zombie",
  size = dice(46, 58), health = 44, speed = random(58, 82), bite = 6, reward = 2,
  tint = { red = 0.7, green = 0.9 }, drops = grave_goods,
  on = { death = { grave("restless_grave", "restless_dead", 6) } },
}

creature "tomb_hound" {
  name = "Tomb Hound", body = "lizard",
  size = 44, health = 36, speed = random(110, 126), bite = 6, reward = 3,
  steering = "tight_flank", tint = { red = 0.6, green = 0.75 }, drops = grave_goods,
  on = { death = { grave("hound_grave", "tomb_hound", 8) } },
}

local grasp = heavy.strike("grave_grasp", {
  name = "A grasping grave",
  range = 380, seconds = 1.7, radius = 80, damage = 20, rest = 4, type = "poison", effect = "burst",
  also = spawn { creature = "restless_dead", count = 2, x = 60 * var.index - 30 },
})

--- Defines a caller. Without a `speed` it keeps its place.
local function caller(id, fields)
  return creature(id) {
    name = fields.name, body = "zombie",
    size = 64, health = fields.health, speed = fields.speed or 0, bite = 12, reward = fields.reward or 60,
    look = { rig = "gravecaller", strip = "long", health_bar = true, gesture = "strike_warning" },
    drops = fields.drops or { drop { item = "fuel_can" }, drop { item = "armour_shard" } },
    on = { start = { grant { status = "calling" }, grasp }, death = fields.death },
  }
end

-- A deacon's last cry fills the rotunda, so that the way back is a fight too.
local stir = { parts.pack("restless_dead", 14, "vent"), parts.pack("tomb_hound", 6, "vent") }

caller("crypt_sexton", { name = "The Sexton", health = 700 })
caller("crypt_deacon", { name = "Deacon", health = 1100, speed = 26, death = stir })

-- A fallen twin comes back as a shade, again and again, until both are down at once.
local twins_grave = grave("twins_grave", "crypt_shade", 10)
caller("crypt_twin", { name = "Twin", health = 1600, speed = 34, death = { twins_grave } })
caller("crypt_shade", {
  name = "Risen Twin", health = 450, speed = 40, reward = 0, drops = grave_goods, death = { twins_grave },
})

area "crypt_altar" {}
local porch_gate, sanctum_gate = parts.gate "crypt_gate", parts.gate "sanctum_gate"

return parts.mission "restless" {
  name = "The Restless",
  text = "The dead rise for as long as their callers live. Only fire keeps them down.",
  par = 260,
  look = { terrain = "cinder_crypt", beyond = "cinder_wall" },
  sounds = { music = { "long_night", "teeth" }, ambience = { "howl" } },
  kit = {
    weapons = { "flamethrower", "shotgun", "assault_rifle" },
    items = { "bullet_box", "bullet_box", "shell_box" },
  },
  objectives = {
    {
      kind = "destroy", creature = "crypt_sexton", text = "Kill the caller who raises them",
      on = { finish = { operate { area = porch_gate } } },
    },
    { kind = "destroy", creature = "crypt_deacon", text = "Silence the callers of both wings" },
    {
      kind = "destroy", creature = "crypt_twin", text = "Kill the twins, within moments of each other",
      on = {
        start = {
          operate { area = sanctum_gate }, show { effect = "siren" },
          spawn { creature = "crypt_twin", count = 2, area = "crypt_altar", x = 200 * var.index - 100 },
          parts.pack("restless_dead", 30, "vent"), parts.pack("tomb_hound", 12, "vent"),
        },
      },
    },
    { kind = "clear", creature = "crypt_shade", text = "They raise each other: have both down at once" },
  },
  map = [[
    #####################*######*######*#####################
    ##################!..z......vk..k.....!##################
    ##################.zzzz.z..:::.........##################
    ##################..TTT.k..:4:z...TTT..##################
    ##################.zTTT....:::....TTT..##################
    ##################.zTTT....:::....TTT..##################
    ##################.z....k..:::.z...z...##################
    ###*#######*######.b..z...!:::!.z......######*#######*###
    #!.kk+::.k...!#############:::#############.._-=====-_..#
    #.....::.kk...###*###*#####:::#############.._-==3==-_..#
    #k...k::................###BBB#############..z.=====....#
    #.....::........n.......#..:::..###########............z#
    #..TT.::.TT..............!.:::z!..#########zz.z...z.zzu.#
    #..TT.::.TT...########....z:::z....########....zOO......#
    #zz..k::...k..######zV....z:::e....V.######.....OO.zz..z#
    #.o..k::......######..##...:::...##..######........z..z.#
    #.zTT.::.TT.zz#####z..*#.z.:::.z.#*...#####~;;~~~~~~~;;~#
    #.zTT.::.TT...#####!.....:::::::.....!#####~;;~~~~~~~;;~#
    #.....::z.....####..z..zz:::::::..z....####.............#
    #.....:::::::::::::::::::::$$$:::::::::::::.z...........#
    #!....::::::::::::::::::V::$$$::V::::::::::.z.%z...z%.f.#
    #z..zz:::::::::::::::::::::$$$:::::::::::::..z..zz......#
    #.e...::...z..####....z.z:::::::.......####.z........z..#
    #.z..z::...zo.#####!z...z:::::::.....!#####~~~~~;;;~~~~~#
    #..TT.::.TT...#####..z##.zz:::...##..z#####~~~~~;;;~~~~~#
    #..TT.::zTTz..######..*#...:::...#*..######.............#
    #..z..::z.....######.V....i:::b....V.######k.....b......#
    #..z..::zz...z########.....:::.....#####*##..OO.k...OO..#
    #..TTz::zTT...#########..!.:::.!.............OOk....OO..#
    #..TT.::.TT...###########..:::..#..........k.........k..#
    #..z..::z..z.z#############:::###................%.k....#
    #...z.2:....b.##########*##AAA##*##########.k..u........#
    #.z.zz::.....z#######!.....:1:z....!#######.......k.....#
    #!....::.....!#######.z....:::zz....#######!...........+#
    ######c##############..TT..:::z.TT..##############c######
    ######???############..TT.z:::.zTT.z##############???####
    ######?H?############......:::.....z##############?Y?####
    #####################......:::......#####################
    #####################......:::......#####################
    #####################c....@:::.....c#####################
    ########################.b.:::.f.########################
    ########################..!:::!..########################
    #########################################################
  ]],
  legend = cinder.legend {
    T = "crypt_tomb", V = cast.grate,
    A = { tile = "cinder_tiles", area = porch_gate }, B = { tile = "cinder_tiles", area = sanctum_gate },
    ["4"] = { tile = "cinder_tiles", area = "crypt_altar" },
    z = { creature = "restless_dead" }, k = { creature = "tomb_hound" },
    ["1"] = { tile = "cinder_tiles", creature = "crypt_sexton", heading = math.pi / 2 },
    ["2"] = { tile = "cinder_tiles", creature = "crypt_deacon", heading = 3 * math.pi / 2 },
    ["3"] = { tile = "cinder_deck", creature = "crypt_deacon", heading = math.pi / 2 },
    ["?"] = { area = "secret" }, H = cast.hidden "heavy_armour", Y = cast.hidden("gun", "plasma_rifle"),
  },
}
