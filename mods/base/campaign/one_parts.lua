-- Rules that several missions of the Dry Country share.
local shared = {}

-- Coming out of the ground: a creature grows from a marked spot, harmless until it is whole.

local RISE = 1.4

effect "breaking_ground" {
  radius = 34,
  { shape = "smoke", count = 4, colour = "b09470", seconds = RISE, size = 0.4, growth = 1.6, travel = 0.6 },
  { shape = "shard", count = 6, colour = "6c5038", seconds = 0.7, size = 0.12, travel = 1.3 },
}

effect "ground_tremor" { shake = 5, sound = "rumble" }

status "surfacing" {
  seconds = RISE,
  stats = { pinned = 1, disarmed = 1, size = 1 - 0.7 * var.left / RISE },
  look = { warning = 26, colour = "ff9040", aura = "none" },
  on = { start = { show { effect = "breaking_ground", at = "self" } } },
}

--- For a creature's `on.start`.
shared.surface = grant { status = "surfacing" }

--- For a kit's `statuses`. The frail creatures that make up a horde carry no rounds, so without
--- this a long fight would end in the pistol. Whoever is down to that finds more.
shared.foraging = status "foraging" {
  on = {
    kill = {
      drop {
        when = all(chance(when(holds(self, "pistol"), 1 / 5, 1 / 45)), below(lying("bullet_box"), 20)),
        item = "bullet_box", at = "other",
      },
    },
  },
}

--- For a level's `on.start`: makes husks, skinks and spiderlings tougher as the chapter goes on.
---@param amount number from 0, as they are in Survival's first minute
function shared.harden(amount)
  return set { variable = "hardening", value = amount }
end

--- A function that puts a legend entry on this tile.
---@param tile string
---@return fun(entry: table): table
function shared.on(tile)
  return function(entry)
    entry.tile = tile
    return entry
  end
end

return shared
