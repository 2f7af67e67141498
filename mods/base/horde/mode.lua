-- Horde: hold a basin while the tide rises round it, until relief comes. The score is the kills.
local basin = require "horde.basin"
local tide = require "horde.tide"
require "horde.arsenal"

--- Drops an item for each player: a short walk from them, but always inside the inner ridge, so that
--- whoever runs from the basin goes without.
---@param item? string with none, one is drawn
local function supply(item)
  local angle, out, room = 2.4 * var.time + it.x, 110 + 30 * var.tide_span, 0.075 * var.width
  return group {
    to = "players",
    drop {
      item = item, at = "origin",
      x = clamp(it.x + out * cos(angle), var.width / 2 - room, var.width / 2 + room),
      y = clamp(it.y + out * sin(angle), var.height / 2 - room, var.height / 2 + room),
    },
  }
end

---@param id string
---@param count integer
local function heralds(id, count)
  return group { count = count, tide.herald(id, var.time + 2 * math.pi * var.index / count) }
end

status "orders" {
  seconds = 8,
  objective = { text = ("Hold out until relief comes, at %d:%02d."):format(tide.ENDS_AT // 60, tide.ENDS_AT % 60) },
}

-- The run is a chain of stages. The world wears each in turn, so the HUD shows its name and its time.
-- Each quickens the whole tide, by a power of the view's width, or on the screen it would seem to slow.
local stages = {
  {
    id = "first_ripples", name = "First Ripples", ends = 90,
    supply("weapon"), grant { to = "world", status = "orders" },
  },
  { id = "rising_water", name = "Rising Water", ends = 180, heralds("ravager", 1) },
  { id = "undertow", name = "Undertow", ends = 270, heralds("giant", 1), heralds("ravager", 2) },
  {
    id = "first_breach", name = "The Breach", ends = 400,
    operate { area = "first_floodgate" }, heralds("hulk", 2),
  },
  {
    id = "last_breach", name = "The Flood", ends = tide.HIGH_AT,
    operate { area = "last_floodgate" }, heralds("giant", 3), heralds("shock_queen", 1),
  },
  {
    id = "high_tide", name = "High Tide", ends = tide.ENDS_AT, objective = "Relief is on its way. Hold!",
    heralds("shock_queen", 2), heralds("hulk", 3),
  },
}

--- Defines the stages of one mode as the statuses `PREFIX_ID`, and gives the first. Their pace is a
--- plain number, since a formula of time would be worked out for every creature in every tick.
---@param prefix string
---@param peak integer
local function chain(prefix, peak)
  for index, stage in ipairs(stages) do
    local before, after = stages[index - 1], stages[index + 1]
    local begins = before and before.ends or 0
    local start = { table.unpack(stage) }
    if before then
      table.insert(start, { supply("sunfall"), heal { to = "players", amount = 50 } })
    end
    status(prefix .. "_" .. stage.id) {
      name = stage.name, seconds = stage.ends - begins,
      affects = "enemies", stats = { speed = tide.zoom(tide.count(peak, begins / tide.HIGH_AT)) ^ -0.76 },
      objective = stage.objective and { text = stage.objective },
      look = { glyph = "glyph_waves", colour = "ff9860", aura = "none" },
      on = {
        start = start,
        finish = { grant { to = "world", status = after and prefix .. "_" .. after.id or "relief" } },
      },
    }
  end
  return prefix .. "_" .. stages[1].id
end

-- Fire from the sky, in a ring that spreads from the players until nothing is left.
local SWEEP = 5 -- seconds
local front = var.width * (1 - var.left / (SWEEP + 2)) ^ 2 * 2.4

status "relief" {
  name = "Relief", seconds = SWEEP + 2, affects = "players",
  stats = { shielded = 1 },
  look = { glyph = "glyph_sun", colour = "ffe070", aura = "bubble" },
  every = {
    {
      seconds = 0.2,
      group {
        to = "players",
        damage {
          to = { who = "creatures", at = "it", radius = 100 + front },
          amount = 1e6, pure = true, no_drop = true, no_experience = true,
        },
        group {
          count = 5,
          show {
            effect = "nuke", at = "it", radius = 110 * var.tide_span,
            x = front * cos(1.26 * var.index + 9 * var.time), y = front * sin(1.26 * var.index + 9 * var.time),
          },
        },
      },
    },
  },
  on = { start = { revoke { to = "world", status = "tide" } }, finish = { end_level {} } },
}

-- Kills are too many and too far off to drop anything, so supplies come by the clock.
local supplies = { seconds = 7, supply() }
local guns = { seconds = 30, supply("weapon") }
-- Every tick, for the sake of players who join late.
local arm = { grant { to = { who = "players", where = no(has(it, "overkill")) }, status = "overkill" } }

--- Defines a mode, and its level `ID_basin`.
---@param id string
---@param name string
---@param peak integer how many are alive at high tide
---@param figure string the same, for players
local function horde(id, name, peak, figure)
  local scale = tide.zoom(100000) / tide.zoom(peak)
  basin(id .. "_basin", scale)
  mode(id) {
    name = name,
    text = "Hold the basin while the tide rises to " .. figure .. ". Every kill counts.",
    level = id .. "_basin",
    player = "player", weapon = "assault_rifle", grenade = "grenade", gun_item = "weapon",
    score = var.kills,
    next_level = (30 + 20 * var.level + 9 * scale ^ 2 * var.level ^ 2) * var.level + 20,
    fallback_perk = "windfall",
    -- Three would end the run before its relief, and the last would bury the supplies in shards.
    without_perks = { "last_will", "coin_toss", "borrowed_time", "scrap_smith" },
    grudges = false, creature_friendly_fire = false,
    rescue = require("revive")("assault_rifle"),
    limits = { creatures = math.floor(tide.SURPLUS * peak) + 64, statuses = 1 },
    every = { supplies, guns, arm },
    on = {
      start = {
        set { variable = "tide_peak", value = peak },
        grant { to = "world", status = "tide" },
        grant { to = "world", status = chain(id, peak) },
      },
    },
    look = {
      terrain = "scrubland", minimap = true, under = id ~= "horde" and "horde" or nil,
      order = 25 + math.floor(1 / scale ^ 2), colour = "ff9860", mascot = "tide_husk",
      pull_back = { from = tide.LEAST, to = peak, zoom = tide.zoom(peak) },
    },
  }
end

horde("horde", "Horde", 100000, "100,000")
horde("horde_25k", "Horde: 25,000", 25000, "25,000")
horde("horde_5k", "Horde: 5,000", 5000, "5,000")

require "horde.looks"
