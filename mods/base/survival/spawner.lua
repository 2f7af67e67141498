-- The steady trickle from the edges: 2 creatures a second at first, 3 at five minutes and 6 at ten.

-- Each stage gives the species' shares of the draw, until the players have that much experience.
local stages = {
  { until_xp = 300, zombie = 80, lizard = 10, spider = 10, alien = 0, trooper = 0 },
  { until_xp = 670, zombie = 50, lizard = 30, spider = 15, alien = 5, trooper = 0 },
  { until_xp = 1400, zombie = 35, lizard = 15, spider = 35, alien = 10, trooper = 5 },
  { until_xp = 2300, zombie = 25, lizard = 25, spider = 25, alien = 15, trooper = 10 },
  { until_xp = 5000, zombie = 20, lizard = 20, spider = 20, alien = 25, trooper = 15 },
  { until_xp = 6100, zombie = 55, lizard = 10, spider = 10, alien = 15, trooper = 10 },
  { zombie = 15, lizard = 30, spider = 25, alien = 17, trooper = 13 },
}

---@param species string
local function plain(species)
  local share = stages[#stages][species]
  for i = #stages - 1, 1, -1 do
    share = when(below(var.xp, stages[i].until_xp), stages[i][species], share)
  end
  return spawn { creature = species, at = "edge", weight = share }
end

---@param variant string
---@param one_in integer
local function rare(variant, one_in)
  return spawn { creature = variant, at = "edge", weight = 100 / one_in }
end

local one_creature = choose {
  plain("zombie"), plain("lizard"), plain("spider"), plain("alien"), plain("trooper"),
  rare("ember_lizard", 90), rare("moss_zombie", 120), rare("ghost_spider", 180),
  rare("bloated_zombie", 330), rare("gilded_lizard", 405),
}

-- In milliseconds. Once the gap would be negative, creatures come several at a time.
local gap = 500 - var.time // 1.8
local extra = max(0, (1 - gap) // 2)

status "steady_spawner" {
  memory = { "countdown" },
  every = {
    {
      set { memory = "countdown", value = mem.countdown - 1000 * var.players * var.dt },
      group {
        when = at_most(mem.countdown, -1),
        set { memory = "countdown", value = mem.countdown + max(1, gap + 2 * extra) },
        group { count = 1 + extra, one_creature },
      },
    },
  },
}
