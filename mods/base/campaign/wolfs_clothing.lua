-- Mission 12. A serum makes the players one of the horde, which lets them by. The troopers do not.
-- The cure is on the far side of the specimen hall, and so is the way home.
local parts = require "campaign.parts"
local works = require "campaign.two_look"

-- The world wears it, so it also takes those who join or get up later.
status "specimen_form" {
  name = "Specimen", affects = "players",
  body = "beast", factions = { "horde" },
  stats = { melee_only = 1, bite = 80, speed = 1.45, damage_taken = 1.6 },
  look = { glyph = "glyph_claws", colour = "90f060", aura = "none" },
  on = { kill = { heal { amount = 5 } } },
}

body "lab_console" {
  name = "Console", radius = 22, knock_back = 0, factions = { "legion" },
  look = { rig = "lab_console", bleeds = false, death_effect = "scrap", rate = 0, shadow = 10 },
  sounds = works.metal,
}

-- Each one that breaks calls the guard.
creature "lock_console" {
  name = "Lock Console", body = "lab_console", health = 400, reward = 30,
  drops = { drop { item = "medikit" } },
  on = { death = { show { effect = "siren" }, parts.pack("trooper", 3, "lab_barracks") } },
}

area "lab_barracks" {}
area "serum_bath" { name = "Serum", look = { glyph = "glyph_claws", colour = "90f060" } }
area "cure_shower" { name = "Cure", look = { glyph = "glyph_syringe", colour = "70e0ff" } }
parts.gate "specimen_gate"
parts.gate "cure_gate"
parts.gate "lobby_gate"

tile "lab_tiles" { look = { pattern = "mosaic", colour = "94a4a4", trim = "b0bcb8" } }

local change = group { to = "players", heal { amount = 25 }, show { effect = "burst", at = "it", radius = 90 } }

local function in_lab(fields)
  fields.tile = "lab_tiles"
  return fields
end

return parts.mission "wolfs_clothing" {
  name = "Wolf's Clothing",
  text = "No one could cross the specimen hall alive. No one human.",
  par = 130,
  look = works.look "works_hall", sounds = works.sounds,
  kit = {
    weapons = { "shotgun", "assault_rifle" },
    items = { "bullet_box", "bullet_box", "bullet_box", "bullet_box", "shell_box", "shell_box", "grenades" },
  },
  objectives = {
    { kind = "reach", area = "serum_bath", text = "Find the serum, and step into it", on = { finish = { change } } },
    {
      kind = "destroy", creature = "lock_console", text = "Slip through the horde, and maul the lock consoles",
      statuses = { "specimen_form" },
      on = { start = { operate { area = "specimen_gate" } } },
    },
    {
      kind = "reach", area = "cure_shower", text = "Take the cure",
      statuses = { "specimen_form" },
      on = { finish = { change } },
    },
    {
      kind = "reach", area = "way_out", text = "They can smell you now. Cut your way back to the lobby",
      time_limit = 75, failure = "The laboratory was purged, with you in it.",
      statuses = {
        parts.stream("specimens_loosed", {
          seconds = 1.5, lasts = 24,
          choose {
            parts.pack("sprinter", 10, "vent"), parts.pack("spider", 10, "vent"), parts.pack("darter", 7, "vent"),
          },
        }),
      },
      on = {
        start = {
          operate { area = "cure_gate" }, operate { area = "lobby_gate" },
          show { effect = "siren" }, wake { to = "creatures" },
        },
      },
    },
  },
  map = [[
    ######################*#######*#####*#####################
    #################,,,,,,,,k,,,,,,,,,,,,,K######*######*####
    #############Y$,k,N,,,t,g,,,,t,,,,,g,,N,####,,,,,,,,,g,,K#
    #################,,,,,,,,,,,,,,t,,,,,,,,####,t,,,,,,,,,N,#
    #################,,,,|||,,MM,,,,,|||,,,,####,,,,,,,,,,,,,#
    #################,,,,,,,,,MM,,,,,,,,,,,,D,,,,,,,OOO,,,,,,#
    #################,,,,,,,,,,,,,,,,,,,,g,,D,,,,,,,OOO,,,,,,#
    #################,,,g,,,,,,,,,,,,,,,,,,,D,,,,,,,OOO,,,,,,#
    #################,,,,,,,,,,,,,,,,,,,,,,,####,,,,,,,,,,,g,#
    #################k,,,,,,,,,,,,,,,,,,,,,k####,,,,,,,,,,,,,#
    ##################?#####?####DDD#####?######,,,T,,,,,,,,,#
    ####?###?#######VVlh.s.slh..qh.h...l.hVV####,,,,,,,,t,,,,#
    #UU,,,,,,,UU####.q..lsl.o.zlhz.qz...hl..####,,,,,,,,,,,,k#
    #UU,,SSS,,UU####......llh.zz.z.shhl.lh..######*##DDD##*###
    #,,,,SSS,,,,####h.hqUUU.h.UUU..zUUU.....####K,,,,,,,,,,,K#
    #,,,j,j,,j,,A,,,hl..UUUs.hUUU.z.UUU.....####,t,,,,,,,,t,,#
    #,,,,,,j,,j,A,,,.ho.UUU..zUUU..sUUUsq..b####,,,,,,,,,,,,,#
    #,,,j,,j,,,,A,,,hz.....hzl.zlh..q.l.....#?##,,,MM,,,MM,,,#
    #,,,,,,,,,,,####......hh.~~~~~~..qh.::..BQQD,,,MM,,,MM,,,#
    #UU,,,,,,,,,####zh.e..s.b~~~~~~.hi.s::..BQQD,,,,,,,,,,,,,#
    #UU,,,,,,,,,####.q....ssz~~~~~~z.q..::..BQQD,,,,,,,,,,,t,#
    #####DDD########z..h...uhzzh....l.s.hq..####,,,,,,R,,,,,,#
    #...........cc##....UUU...UUUz.hUUUh...e####,,,,,,,,,,,,,#
    #..@..........##.zhqUUU.s.UUU...UUUqhh..####,,,|||||||,,,#
    #..........h.hG.q.q.UUU.h.UUUzl.UUU.....####,,,,,,,,,,,,,#
    #...||........G....h.s...hshq.qq.....h..####,,,,,,,,,,,g,#
    #b......hMM..sG....oq.sqhz.z..o.h.u.hu..####,,g,,,N,,,,,,#
    #........MM...##VVh..zz....h...lq..zllVV####k,,,,,,,,,,,k#
    #.......h.h...##############%#############################
    #~~~~~.......h##############$#############################
    #~~~~~.XXX..h.############H.W.+###########################
    #~~~~~.XXXh.h.############################################
    ##########################################################
  ]],
  legend = works.legend {
    [","] = "lab_tiles",
    S = in_lab { area = "serum_bath" }, Q = { tile = "works_grate", area = "cure_shower" },
    A = in_lab { area = "specimen_gate" }, B = { area = "cure_gate" }, G = { area = "lobby_gate" },
    V = { tile = "works_grate", area = "vent" }, K = { tile = "works_grate", area = "lab_barracks" },
    N = in_lab { creature = "lock_console", heading = math.pi / 2 },
    q = { creature = "sprinter" },
    j = in_lab { creature = "lizard" }, g = in_lab { creature = "guard" }, t = in_lab { creature = "trooper" },
    T = in_lab { creature = "sergeant" }, R = in_lab { creature = "gunner" },
    k = in_lab { item = "armour_shard" }, Y = in_lab { item = "vitality" },
    W = { item = "gun", weapon = "flamethrower" }, ["$"] = { area = "secret" },
  },
}
