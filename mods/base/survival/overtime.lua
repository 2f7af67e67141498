-- A party that keeps helping each other up could hold a full arena at bay for ever, so from seven
-- minutes on its enemies grow faster, fiercer and harder to push. A lone player never sees this.

local START = 7 * 60
local minutes = (var.time - START) / 60

status "overtime" {
  affects = "enemies",
  stats = { speed = 1 + 0.25 * minutes, damage_dealt = 1.5 ^ minutes, knock_back = 0.7 ^ minutes },
  on = { start = { grant { to = "world", status = "overtime_notice" } } },
}

status "overtime_notice" {
  seconds = 6,
  objective = { text = "The horde has lost its patience. It only gets faster from here." },
}

status "overtime_clock" {
  every = {
    {
      first = START, seconds = 10,
      grant { when = above(var.players, 1), to = "world", status = "overtime" },
    },
  },
}
