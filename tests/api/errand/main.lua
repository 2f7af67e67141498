-- A mission with a place to reach, a creature to kill on the side, and two statuses.
local parts = require "base:campaign.parts"

status "eager" { seconds = 10 }
status "dusk" {}
area "far_side" {}
creature "quarry" { body = "zombie", speed = 0 }

parts.mission "errand" {
  name = "Errand",
  objectives = {
    { kind = "reach", area = "far_side", text = "Cross the yard", time_limit = 60, statuses = { "dusk" },
      on = { start = { grant { status = "eager" } } } },
    { kind = "destroy", creature = "quarry", text = "Kill it", optional = true, throughout = true },
  },
  map = [[
    #########
    #@.....F#
    #.......#
    #Q......#
    #########
  ]],
  legend = { F = { area = "far_side" }, Q = { creature = "quarry" } },
}
