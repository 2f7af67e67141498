-- Mission 24. Over the moat, a lever at each end of the wall opens the hall. There the warlord
-- stands on his dais, with a standard in each corner, cages in the side walls and the armoury behind.
require "campaign.warlord"
local cinder = require "campaign.three_look"
local parts = require "campaign.parts"

area "throne_dais" {}
area "throne_hall" {}
parts.gate "throne_gate"
parts.switch("throne_lever", "Draw the bolt")

---@param entry table of the legend
local function on_ash(entry)
  entry.tile = "ground"
  return entry
end

return parts.mission "throne" {
  name = "The Warlord",
  text = "He bred the horde, and keeps the worst of it caged beside his throne. End this.",
  par = 165,
  look = cinder.indoors, sounds = cinder.sounds,
  kit = {
    weapons = { "shotgun", "assault_rifle" },
    items = {
      "bullet_box", "bullet_box", "bullet_box", "bullet_box", "shell_box", "shell_box",
      "grenades", "heavy_armour", "field_kit",
    },
  },
  objectives = {
    {
      kind = "press", area = "throne_lever", text = "Draw both bolts of the gate",
      on = { finish = { operate { area = "throne_gate" } } },
    },
    { kind = "reach", area = "throne_hall", text = "Enter the hall" },
    {
      kind = "destroy", creature = "war_banner", text = "Shoot down his standards",
      on = {
        start = {
          operate { area = "throne_gate", to = "close" },
          spawn { creature = "warlord", area = "throne_dais", heading = math.pi / 2 },
        },
      },
    },
    { kind = "destroy", creature = "warlord", text = "Kill the Warlord" },
  },
  map = [[
    ###########################################
    ###############*###*###*###*###############
    #######OO..AA.~~~=========~~~.AA..OO#######
    #######OO.....~~~====N====~~~.....OO#######
    ###*###..o....~~~=========~~~....o..###*###
    #hzhhz#.......~~~==-----==~~~.......#slsls#
    #hVhVhC...F......!._____.!......F...ClVsVl#
    #zhuhhC............:::::............Csslss#
    #hVhVzC............:::::............ClVsVl#
    #hhzhh#......*#....:::::....#*......#slsls#
    #######......##....:::::....##......#######
    #######.b..........:::::..........e.#######
    ######*............:::::............*######
    #######...%.....%..:$$$:..%.....%...#######
    ###*###.e..........:$$$:..........b.###*###
    #slsls#............:$$$:............#hzhhz#
    #lVsVlC......*#....:::::....#*......ChVhVh#
    #sslssC......##....:::::....##......Czhuhh#
    #lVsVlC............:::::............ChVhVz#
    #slsls#...F........:::::........F...#hhzhh#
    #######..........TTUUUUUTT..........#######
    #######OO...o..i.T!:::::!T.i..o...OO#######
    #######OO........T.:::::.T........OO#######
    ##########CCC*###*#*GGG*#*###*CCC##########
    ##########;;;##&&...:::...&&##;;;##########
    ##########1H;##&&...:v:...&&##;+2##########
    ####*#S########...g.:::.g...########S#*####
    #,,....o..,,,,,.....:::.....,,,,,..o...""?#
    #,,..t....,x,,,...!.:::.!...,,,x,....t.^^W#
    #,,,,,,,;;,,,,,,,,,;;t;;,,,,,,,,,;;,,,,,^^#
    #~~~~~~~;;~~~~~~~~~;;;;;~~~~~~~~~;;~~~~~~~#
    #~~~~~~~;;~~~~~~~~~;;;;;~~~~~~~~~;;~~~~~~~#
    #~~~~~~~;;~~~~~~~~~;;;;;~~~~~~~~~;;~~~~~~~#
    #^^^^,,,;;,,,,,,,,,;;;;;,,,,,q,,,;;,,^^^^^#
    #^^^^^,,,,,,,,y,,,!;;;;;!,,,y,,,,,,,,,^^^^#
    #^^^^^^,,,,,,q,,,,,;;;;;,,,,,,,,```,,,,^^^#
    #^K?"",,,,,,,,,,,,,;;;;;,,,,,,,``````,,,^^#
    #^^^^^^^^,,,,,,,,,,,,,,,,,,,,,,,````,,,^^^#
    #^^^^^^^^^^^,,,,,x,,,@,,,d,,^,,,,,,,,,^^^^#
    #^^^^^^^^^^^^^^^,,,,,,,,,,,,^^^^^^^^^^^^^^#
    ###########################################
  ]],
  legend = cinder.legend {
    N = { tile = "cinder_deck", area = "throne_dais" },
    T = { area = "throne_hall" }, U = { tile = "cinder_tiles", area = "throne_hall" },
    G = { area = "throne_gate" }, S = { tile = "cinder_wall", area = "throne_lever" },
    C = { area = "cage_gate" }, V = on_ash { area = "throne_cages" },
    A = { tile = "cinder_plates", area = "throne_barracks" },
    F = { creature = "war_banner", heading = math.pi / 2 },
    ["1"] = { item = "gun", weapon = "minigun" }, ["2"] = { item = "gun", weapon = "rocket_launcher" },
    h = on_ash { creature = "husk" }, z = on_ash { creature = "zombie" },
    l = on_ash { creature = "skink" }, s = on_ash { creature = "spider" },
    u = on_ash { creature = "bloated_zombie" }, y = on_ash { creature = "trooper" },
    q = on_ash { creature = "barrel" }, x = on_ash { creature = "crate" },
    d = on_ash { item = "bullet_box" }, ['"'] = on_ash { item = "armour_shard" },
    ["@"] = on_ash { start = true },
    ["?"] = on_ash { area = "secret" },
    K = on_ash { item = "vitality" }, W = { item = "gun", weapon = "gauss_gun" },
  },
}
