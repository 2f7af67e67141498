-- Blows that are announced. Each marks on the ground exactly the circle that it will hit, and gives
-- a player who stands in it the time to walk out.
local heavy = {}

---@class attack
---@field name string what a player whom it kills is told
---@field range number a player this near sets it off
---@field seconds number from the warning to the blow
---@field rest number seconds from the blow until it may start again
---@field radius number
---@field damage number
---@field type string
---@field effect string
---@field also table? more actions, run with the blow

damage_type "crush" { name = "Crushing" }

-- Stopping a body dead also breaks off its wind-up.
local able = no(any(self.asleep, has(self, "freeze"), has(self, "stasis"), has(self, "paralysis")))

--- Runs actions with the nearest player within `range` whom self would attack as `it`.
--- The outer search looks at the players only, so that a crowd is searched only when one is near.
---@param range number
---@param ... table the actions
local function with_prey(range, ...)
  return group {
    to = { who = "players", at = "self", radius = range, pick = "nearest" },
    group {
      to = { who = "enemies", at = "self", radius = range, where = it.is_player, pick = "nearest" },
      ...
    },
  }
end

--- Defines a status under which a creature does `act` whenever a player is in range and it has
--- rested, and gives the action that starts it.
---@param id string
---@param attack attack
---@param free md.number whether it may, beside that
---@param act table
local function habit(id, attack, free, act)
  status(id) {
    name = attack.name, look = { aura = "none" },
    memory = { "ready_at" },
    every = {
      {
        seconds = 0.25,
        group {
          when = all(at_least(var.time, mem.ready_at), able, free),
          with_prey(
            attack.range,
            set { memory = "ready_at", value = var.time + attack.seconds + attack.rest },
            act
          ),
        },
      },
    },
  }
  return grant { status = id }
end

--- A status under which its wearer stands still and does nothing else.
---@param id string
---@param attack attack
---@param fields table
local function wind_up(id, attack, fields)
  fields.name, fields.seconds = attack.name, attack.seconds
  fields.stats = { pinned = 1, disarmed = 1 }
  status(id)(fields)
  return grant { to = "self", status = id }
end

--- A blow all round the creature. It makes the statuses `ID` and `ID_wind_up`.
---@param id string
---@param attack attack
---@return table action for `on.start`
function heavy.slam(id, attack)
  local blow = blast {
    at = "self", radius = attack.radius, amount = attack.damage, falloff = 0, push = 70,
    hurts = "enemies", type = attack.type, effect = attack.effect,
  }
  return habit(id, attack, true, wind_up(id .. "_wind_up", attack, {
    look = { warning = attack.radius, colour = "ff3828", tint = 0.2, aura = "glow" },
    on = {
      -- Its roar scatters the crowd, which opens a way out.
      start = {
        show { effect = "slam_warning", at = "self" },
        push { to = { who = "creatures", at = "self", radius = attack.radius }, amount = 40 },
      },
      finish = { group { when = able, blow, attack.also or {} } },
    },
  }))
end

--- A blow from afar, on the spot where a player stood. It makes the statuses `ID` and `ID_wind_up`,
--- and the projectile `ID_mark`. Once the spot is marked, nothing stops it.
---@param id string
---@param attack attack
---@return table action for `on.start`
function heavy.strike(id, attack)
  projectile(id .. "_mark") {
    speed = 0, seconds = attack.seconds, ghost = true,
    look = { shape = "warning", width = 2 * attack.radius, colour = "ff3828" },
    on = {
      finish = {
        blast {
          radius = attack.radius, amount = attack.damage, falloff = 0, push = 40,
          hurts = "players", type = attack.type, effect = attack.effect,
        },
        attack.also or {},
      },
    },
  }
  -- Many marks at once would leave nowhere to go.
  return habit(id, attack, below(flying(id .. "_mark"), 2), {
    fire { projectile = id .. "_mark", at = "it" },
    show { effect = "strike_warning", at = "it" },
    wind_up(id .. "_wind_up", attack, { look = { colour = "ff3828", tint = 0.2, aura = "glow" } }),
  })
end

return heavy
