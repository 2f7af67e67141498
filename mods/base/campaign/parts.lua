-- What missions are built from. docs/missions.md shows each part at work.
local rules = require "campaign.rules"

local parts = {}

--- A new table with the entries of all. Later ones win.
---@param ... table
local function merged(...)
  local all = {}
  for _, each in ipairs { ... } do
    for key, value in pairs(each) do
      all[key] = value
    end
  end
  return all
end

area "vent" {} -- where waves come from
area "way_out" { name = "Exit", look = { glyph = "glyph_flag" } } -- ends nothing by itself
area "secret" { secret = true }

--- The signs that every mission has, unless its own legend gives them another meaning.
parts.legend = {
  ["."] = "floor", ["%"] = "grate", ["#"] = "wall", ["*"] = "lamp_wall", M = "machine",
  ["="] = "deck", ["-"] = "high_step", ["_"] = "low_step",
  ["~"] = "pool", [":"] = "acid_pool", ["^"] = "slag_channel",
  ["@"] = { start = true },

  D = { area = "door" }, B = { area = "blue_door" }, R = { area = "red_door" },
  L = { area = "lift" }, X = { area = "way_out" }, V = { area = "vent" },

  h = { creature = "husk" }, z = { creature = "zombie" }, u = { creature = "bloated_zombie" },
  l = { creature = "lizard" }, s = { creature = "spider" }, a = { creature = "alien" },
  t = { creature = "trooper" }, g = { creature = "guard" },
  o = { creature = "barrel" }, c = { creature = "crate" },

  k = { item = "blue_key" }, r = { item = "red_key" },
  b = { item = "bullet_box" }, e = { item = "shell_box" }, f = { item = "fuel_can" },
  n = { item = "grenades" }, ["+"] = { item = "medikit" }, i = { item = "stimpack" },
  v = { item = "light_armour" }, H = { item = "heavy_armour" }, ["'"] = { item = "armour_shard" },
}

--- Defines a level that is played by the campaign's rules. It takes a level's fields, and `rules`:
--- fields of the mode to change.
---@param id string
---@return fun(fields: table): string
function parts.mission(id)
  return function(fields)
    fields.mode = "campaign"
    if fields.rules then
      local own = merged({ name = "Campaign", hidden = true, level = id }, fields.rules)
      fields.mode, fields.rules = mode(id .. "_rules")(rules(own)), nil
    end
    local from_tiled = fields.map:sub(-4, -2) == ".tm" -- and so without signs
    if not from_tiled then
      fields.legend = merged(parts.legend, fields.legend or {})
    end
    fields.sleep = fields.sleep or { sight = 380, hearing = 560 }
    return level(id)(fields)
  end
end

-- Waves

--- What a count of enemies is multiplied by, for the party and the difficulty.
parts.odds = (0.6 + 0.4 * var.players) * (1 + 0.15 * var.difficulty)

--- An action that spawns about `count` of a template, each in a cell of the area `from`, or with
--- none outside the edges of an open arena.
---@param template string
---@param count number|md.formula
---@param from string?
---@param weight number|md.formula|nil its share of a `choose`
function parts.pack(template, count, from, weight)
  return spawn {
    creature = template, count = count * parts.odds + 0.5, weight = weight,
    area = from, at = not from and "edge" or nil, x = random(-12, 12), y = random(-12, 12),
  }
end

--- An objective: beat the waves, which are its unnamed lists of actions. The first comes after
--- `first` seconds. Each other comes `rest` seconds after only `left` enemies are awake, or else
--- `patience` seconds after the one before. Other fields are the objective's own.
---@param id string for the status that sends them
---@param fields table
function parts.waves(id, fields)
  local objective = merged(fields, { kind = "clear", awake = true, when = no(wearers(id)) })
  local first, rest = fields.first or 0.5, fields.rest or 2
  local left, patience = fields.left or 3, fields.patience or 25
  objective.first, objective.rest, objective.left, objective.patience = nil, nil, nil, nil
  objective.statuses = { id, table.unpack(fields.statuses or {}) }

  local send = { when = at_least(var.time, mem.due) }
  for number, wave in ipairs(fields) do
    objective[number] = nil
    send[number] = group { when = equal(mem.sent, number - 1), wave }
  end
  table.insert(send, {
    set { memory = "sent", value = mem.sent + 1 },
    set { memory = "due", value = var.time + patience },
    revoke { when = equal(mem.sent, #fields), to = "world", status = id },
  })
  local hurry = set {
    when = all(mem.sent, at_most(var.enemies, left)),
    memory = "due", value = min(mem.due, var.time + rest),
  }
  status(id) {
    memory = { "sent", "due" },
    on = { start = { set { memory = "due", value = var.time + first } } },
    every = { { seconds = 0.25, hurry, group(send) } },
  }
  return objective
end

--- A status for an objective's or a level's `statuses`. It runs its unnamed actions every
--- `seconds`, the first time after `first`, unless `most` enemies are already awake. It dries up
--- after `lasts` seconds, if that is given.
---@param id string
---@param fields table
---@return string id
function parts.stream(id, fields)
  local room = below(var.enemies, (fields.most or 120) * parts.odds)
  return status(id) {
    seconds = fields.lasts,
    every = {
      { first = fields.first or 0.5, seconds = fields.seconds, group { when = room, table.unpack(fields) } },
    },
  }
end

-- Places. Each of these returns its id, for the legend.

--- A trigger that runs its actions once, for the first player to step on any patch of it.
---@param id string
---@param actions table
function parts.ambush(id, actions)
  local sprung = status(id .. "_sprung") {}
  return area(id) {
    once = true,
    on = { enter = { group { when = no(wearers(sprung)), grant { to = "world", status = sprung }, actions } } },
  }
end

--- A door that only `operate` moves.
---@param id string
---@param fields table? more of the area's
function parts.gate(id, fields)
  return area(id)(merged({
    name = "Gate", kind = "door", automatic = false, seconds = 1.2,
    sound = "gate_grind", look = { colour = "ff9040" },
  }, fields or {}))
end

--- A switch, of which each patch can be pressed once. Its sign's tile should be a wall.
---@param id string
---@param name string what its prompt says
---@param actions table? with none, only a `press` objective heeds it
function parts.switch(id, name, actions)
  return area(id) {
    name = name, once = true, sound = "switch_throw",
    on = { press = actions or { group {} } },
  }
end

--- A crate that holds these items and guns.
---@param id string
---@param contents { items: string[]?, guns: string[]? }
function parts.cache(id, contents)
  local drops = {}
  for _, gun in ipairs(contents.guns or {}) do
    table.insert(drops, drop { item = "gun", weapon = gun })
  end
  for _, supply in ipairs(contents.items or {}) do
    table.insert(drops, drop { item = supply })
  end
  return creature(id) { body = "crate", health = 60, drops = drops }
end

-- Allies and bosses. These are actions for a creature's `on.start`.

status "warded" { stats = { damage_taken = 1.4 ^ var.difficulty / (0.6 + 0.4 * var.players) } }

--- For what must be kept alive: it takes less on easy and from a party's larger waves, more on hard.
parts.ward = grant { status = "warded" }

--- Sends self on a journey: to an `area`, or to `follow` a player.
---@param id string for the status
---@param journey table
function parts.journey(id, journey)
  return grant { status = status(id) { journey = journey } }
end

--- Runs each phase's actions once, in order, when self's health falls to its share `at`. The world
--- then wears `ID_2`, `ID_3` and so on, for an objective's `when` or any other formula.
---@param id string for the status
---@param phases table[]
function parts.phases(id, phases)
  local check = { seconds = 0.1 }
  for number, phase in ipairs(phases) do
    check[number] = group {
      when = all(equal(mem.passed, number - 1), at_most(self.health, phase.at * self.max_health)),
      set { memory = "passed", value = number },
      grant { to = "world", status = status(id .. "_" .. number + 1) {} },
      table.unpack(phase),
    }
  end
  return grant { status = status(id) { memory = { "passed" }, every = { check } } }
end

return parts
