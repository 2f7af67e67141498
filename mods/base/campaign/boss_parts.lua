-- What the campaign's bosses are built from. A boss is one creature that wears one phase, a status,
-- after another. A phase repeats its moves in a fixed order, so that players can learn it, and
-- every heavy blow first marks exactly the ground that it will hit.
local parts = require "campaign.parts"

local boss = {}

local ALARM = "ff3828"

--- The nearest player, for a move's `to` or `toward`.
boss.prey = { who = "players", at = "self", pick = "nearest" }

--- A move: a pack from an area, unless `most` enemies are already about.
---@param template string
---@param count integer
---@param from string
---@param most integer
function boss.call(template, count, from, most)
  return group { when = below(var.enemies, most * parts.odds), parts.pack(template, count, from) }
end

--- A body type that no trick stops, shrinks or wins over.
---@param id string
---@return fun(fields: table)
function boss.body(id)
  return function(fields)
    fields.bite_type, fields.knock_back = "bite", fields.knock_back or 0
    fields.sight, fields.factions = 0, fields.factions or { "horde" }
    fields.immune = {
      "freeze", "paralysis", "plague", "shrinking", "stasis", "terror", "turncoat", "won_over", "zombified",
    }
    body(id)(fields)
  end
end

--- Defines the effect `ID_roar`, which goes with the sound of that name.
---@param id string
---@param colour string
---@return table action
function boss.roar(id, colour)
  effect(id .. "_roar") {
    radius = 260, shake = 12, sound = id .. "_roar",
    light = { colour = colour, brightness = 3, radius = 420 },
    { shape = "ring", colour = colour, brightness = 1.6, seconds = 0.7, size = 0.2, growth = 6 },
    { shape = "ring", colour = colour, seconds = 0.7, size = 0.2, growth = 5, delay = 0.25 },
    { shape = "spark", count = 30, colour = colour, brightness = 3, seconds = 0.8, size = 0.05, travel = 1 },
  }
  return show { effect = id .. "_roar", at = "self" }
end

---@class blow
---@field seconds number from the warning to the blow
---@field radius number
---@field damage number
---@field type string? "crush" if not given
---@field effect string
---@field hurts string? "players" if not given
---@field also table? more actions, run with the blow
---@field tick table? for a mark, actions for each tick of the warning

---@param blow blow
local function strike(blow)
  return {
    blast {
      radius = blow.radius, amount = blow.damage, falloff = 0, push = 30,
      hurts = blow.hurts or "players", type = blow.type or "crush", effect = blow.effect,
    },
    blow.also or {},
  }
end

--- Defines a projectile that lies where it is fired as a warning, and then strikes.
---@param id string
---@return fun(blow: blow)
function boss.mark(id)
  return function(blow)
    projectile(id) {
      speed = 0, seconds = blow.seconds, ghost = true,
      look = { shape = "warning", width = 2 * blow.radius, colour = ALARM },
      -- One that is laid in a wall ends at once, and must do nothing.
      on = { tick = blow.tick, finish = group { when = below(var.left, 0.1), strike(blow) } },
    }
  end
end

--- A move: a mark under each player, and with `count` more of them scattered round about.
---@param mark string
---@param count integer?
---@param scatter number?
function boss.under_players(mark, count, scatter)
  return group {
    to = "players",
    show { effect = "strike_warning", at = "it" },
    fire { projectile = mark, at = "it" },
    count and fire {
      projectile = mark, at = "it", count = count,
      x = random(-scatter, scatter), y = random(-scatter, scatter),
    } or {},
  }
end

--- A move: a row of marks from self through the nearest player.
---@param mark string
---@param count integer
---@param gap number
---@param turn number? radians by which the row misses them
function boss.row(mark, count, gap, turn)
  local east, south = it.x - self.x, it.y - self.y
  local share = gap * (var.index + 1) / sqrt(east * east + south * south)
  local c, s = math.cos(turn or 0), math.sin(turn or 0)
  return group {
    to = boss.prey,
    show { effect = "strike_warning", at = "self" },
    fire {
      projectile = mark, at = "self", count = count,
      x = share * (c * east - s * south), y = share * (s * east + c * south),
    },
  }
end

--- A move: self stands still under a warning, and then strikes all round. It defines the status.
---@param id string
---@param blow blow
function boss.slam(id, blow)
  status(id) {
    seconds = blow.seconds, stats = { pinned = 1, disarmed = 1 },
    look = { warning = blow.radius, colour = ALARM, tint = 0.2, aura = "glow" },
    on = { start = { show { effect = "slam_warning", at = "self" } }, finish = strike(blow) },
  }
  return grant { to = "self", status = id }
end

--- Defines a slow round that can be dodged, and that spares the boss's own side.
---@param id string
---@return fun(fields: table)
function boss.orb(id)
  return function(fields)
    fields.damage = when(other.is_player, fields.damage, fields.to_others or 0)
    fields.to_others, fields.radius, fields.wall_sound = nil, 8, "scorch"
    fields.look = { shape = "orb", colour = "ff38b8", brightness = 2, width = 24, length = 67, impact = "orb_pop" }
    projectile(id)(fields)
  end
end

---@class phase
---@field hint string told to the players as it begins
---@field down_to number? the share of its health at which it ends; the last has none
---@field period number seconds in which its moves come round
---@field moves table<number, table> up to four, by the second at which each comes
---@field start table? actions, run as it begins
---@field status table? more fields of its status

--- Defines the statuses `ID_1`, `ID_2` and so on, each with a pause before it in which the boss
--- roars and cannot be hurt.
---@param id string
---@param roar table
---@param phases phase[]
---@return table actions for the creature's `on.start`
function boss.phases(id, roar, phases)
  local changes = {}
  for number, phase in ipairs(phases) do
    local name, fields = id .. "_" .. number, phase.status or {}
    fields.every, fields.on = {}, { start = phase.start }
    for second, move in pairs(phase.moves) do
      table.insert(fields.every, { first = second, seconds = phase.period, move })
    end
    if phase.down_to then
      changes[number] = {
        at = phase.down_to,
        revoke { status = name }, grant { status = id .. "_" .. number + 1 .. "_pause" },
      }
    end
    status(name)(fields)

    status(name .. "_hint") { seconds = 9, objective = { text = phase.hint } }
    status(name .. "_pause") {
      seconds = 2, body = fields.body, stats = { pinned = 1, disarmed = 1, shielded = 1 },
      look = { colour = "ffffff", aura = "pulse" },
      on = {
        start = { roar, grant { to = "world", status = name .. "_hint" } },
        finish = { grant { to = "self", status = name } },
      },
    }
  end
  return { grant { status = id .. "_1_pause" }, parts.phases(id .. "_phase", changes) }
end

return boss
