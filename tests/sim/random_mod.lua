-- A valid mod that makes no sense: random rules on every trigger, and numbers from the ends of
-- their ranges. The test sets `seed` before this runs.

local function roll(sides)
  seed = (seed * 1103515245 + 12345) % 2147483648
  return seed // 65536 % sides + 1
end

local function one_of(list) return list[roll(#list)] end
local function yes() return roll(2) == 1 end
local function maybe(value, odds) if roll(odds or 2) == 1 then return value end end
local function some(prefix) return prefix .. roll(4) end

-- Mostly the usual value, and now and then an end of the range.
local function number(low, usual, high) return one_of { usual, usual, usual, usual, low, high } end

local function steady()
  return one_of { var.a, var.time, var.alive, var.index, var.amount, var.left, var.travelled,
    self.health / 20, other.size / 30, it.distance / 99, self.reloading, has(it, some "s"),
    flying(some "p"), wearers(some "s"), var.a ^ 9, -var.kills, 1 / (var.b - 1) }
end

local function formula(low, usual, high)
  return one_of { number(low, usual, high), usual, steady(), random(low, 2 * usual) }
end

-- A template cannot read what it has not worked out yet.
local function rolled(low, usual, high)
  return one_of { number(low, usual, high), usual, var.a, random(low, 2 * usual) }
end

local places = { "here", "self", "other", "it", "aim", "origin", "edge" }
local whom = { "it", "self", "other", "attacker", "victim", "source", "world", "players",
  "fallen", "creatures", "enemies", "bodies", "items" }

local function selector()
  return { who = one_of(whom), at = one_of(places), radius = formula(0, 90, 1e5),
    faction = maybe(some "f", 6), where = maybe(chance(0.7)),
    pick = one_of { "all", "nearest", "random" } }
end

local actions

local verbs = {
  function() return damage { to = selector(), amount = formula(0, 20, 1e9), pure = yes() } end,
  function() return heal { to = selector(), amount = formula(0, 20, 1e9) } end,
  function() return push { to = selector(), amount = formula(-1000, 30, 1000) } end,
  function()
    return grant { to = selector(), status = some "s", strength = formula(0, 1, 1e6),
      seconds = formula(0, 0.3, 1e5) }
  end,
  function() return revoke { to = selector(), status = some(one_of { "s", "k" }) } end,
  function()
    return fire { projectile = some "p", toward = maybe(selector()), count = formula(0, 2, 99),
      at = one_of(places), arc = formula(0, 1, 6.28), speed = formula(0, 1, 100) }
  end,
  function()
    return blast { radius = formula(1, 80, 1e5), amount = formula(0, 20, 1e9),
      push = formula(-1000, 20, 1000), hurts = one_of(whom), at = one_of(places) }
  end,
  function()
    return spawn { creature = some "c", at = one_of(places), x = formula(-1e5, 9, 1e5) }
  end,
  function() return drop { at = one_of(places) } end,
  function() return collect { what = selector() } end,
  function() return equip { to = selector() } end,
  function() return revive { to = selector() } end,
  function() return refill { to = selector() } end,
  function() return experience { amount = formula(-1e9, 9, 1e9) } end,
  function() return set { variable = one_of { "a", "b" }, value = formula(-1e9, 1, 1e9) } end,
  function() return group { to = selector(), when = chance(0.8), actions() } end,
  function() return choose { actions() } end,
  function() return drop { possession = one_of { "gun", "keys", "pack" }, at = one_of(places) } end,
  function() return spawn { creature = some "c", area = some "z" } end,
  function() return operate { area = some "z", to = one_of { "open", "close", "toggle", "stop" } } end,
  function()
    return stance { of = some "f", toward = one_of { "good", "evil" },
      becomes = one_of { "neutral", "hostile", "friendly" } }
  end,
  function() return end_level { won = yes(), when = chance(0.001) } end,
}

actions = function() return { one_of(verbs)(), maybe(one_of(verbs)(), 3) } end

local function rules(triggers)
  local on = {}
  for _, trigger in ipairs(triggers) do on[trigger] = maybe(actions(), 3) end
  return on
end

local body_triggers = { "start", "fire", "reload", "hit", "hurt", "bite", "bitten", "kill", "death",
  "pickup" }
local stats = { "speed", "size", "pinned", "weightless", "disarmed", "flees", "damage_dealt",
  "damage_taken", "dodge", "shielded", "knock_back", "interval", "reload_time", "reload_rate",
  "fire_reloading", "clip", "clip_extra", "ammo_use", "shot_speed", "kill_reward", "time_scale",
  "melee_only", "bite", "guns_extra" }

local function traits()
  local on = rules(body_triggers)
  on.finish = maybe(actions())
  return { stats = { [one_of(stats)] = steady(), [one_of(stats)] = one_of { 0.5, 1 } },
    damage = maybe { per_second = formula(0, 30, 1e9) }, body = maybe(some "b", 3),
    factions = maybe({ some "f" }, 3), immune = maybe({ some "s" }, 3),
    projectile = maybe(some "p", 3), every = maybe { seconds = formula(0, 0.2, 1e5), actions() },
    lends = maybe(some "w", 3), on = on }
end

local steerings = { "flank", "tight_flank", "wide_flank", "charge", "thrall", "escort", "tether",
  "orbit", "hold" }

for i = 1, 4 do
  faction("f" .. i) { hostile = { "good", "f" .. i % 4 + 1 }, infighting = yes(),
    forgives = maybe { "good" } }
  body("b" .. i) { radius = number(1, 15, 200), reach = number(0, 4, 200), prop = roll(6) == 1,
    hover = number(500, 0, 20), sight = number(0, 300, 2000), knock_back = number(0, 1, 100),
    factions = { "f" .. i, maybe("evil") }, weak_spots = { { chance = 0.5 } },
    grudge = number(0, 0.3, 1), collects = maybe { some "i", some "j", "gun" } }
  creature("c" .. i) { body = some "b", size = rolled(1, 50, 500), health = rolled(0.001, 30, 1e9),
    speed = rolled(0, 90, 1200), bite = rolled(0, 2, 1e9), reward = rolled(0, 5, 1e9),
    turn_rate = number(0, 8, 30), steering = one_of(steerings), hold = number(0, 0.2, 1e5),
    stop_and_go = maybe { run = formula(0, 0.3, 1e5), stop = formula(0, 0.1, 1e5) },
    ranged = maybe { projectile = maybe(some "p"), weapon = maybe(some "w"), aimed = yes(),
      interval = formula(0, 0.4, 1e5) },
    armour = maybe(some "r"), drops = maybe(actions()),
    spawner = maybe({ creature = some "c", first = 0, interval = number(0, 0.5, 1e5) }, 3),
    split = maybe({ count = roll(3), shrink = number(1, 8, 500) }, 3),
    followers = maybe({ creature = some "c", count = 2, x = formula(-4000, 40, 4000),
      chain = yes(), loop = yes() }, 3),
    on = rules(body_triggers) }
  projectile("p" .. i) { speed = number(0, 500, 2e4), acceleration = number(-1e5, 0, 1e5),
    homing = number(60, 0, 3), radius = number(0, 2, 500), seconds = number(0.01, 0.5, 600),
    damage = formula(0, 10, 1e9), pierce = number(1e6, 1, 50), push = number(-1000, 5, 1000),
    lobbed = roll(4) == 1, on = rules { "tick", "hit", "finish" } }
  weapon("w" .. i) { projectile = some "p", interval = number(0, 0.1, 100), pellets = roll(3),
    reload = number(0, 0.2, 100), cost = number(0, 1, 1e4), ammo = some "m",
    pool = number(0, 30, 100000), on = rules { "fire", "reload" } }
  item("i" .. i) { kind = one_of { "health", "weapon", "key", "powerup" }, weight = 1,
    radius = number(0, 90, 500), lifetime = number(0, 1, 1e5), statuses = maybe { some "s" },
    world_statuses = maybe { some "s" }, max_health = number(1e9, 0, 5), on = rules { "pickup" } }
  local kind = ({ "health", "armour", "ammo", "powerup" })[i]
  item("j" .. i) { kind = kind, weight = 1, amount = number(0, 20, 1e9), radius = 90,
    overflow = one_of { "waste", "leave", "refuse" }, respawn = number(0, 0.3, 1e5),
    armour = kind == "armour" and maybe(some "r") or nil, ammo = kind == "ammo" and some "m" or nil,
    pack = kind == "powerup" and number(1, 2, 99) or nil, on = rules { "pickup" } }
  ammo("m" .. i) { endless = roll(4) == 1 }
  armour("r" .. i) { share = number(0.01, 0.2 * i, 1), max_points = number(1, 50, 1e9) }
  liquid("q" .. i) { speed = number(0, 0.5, 10), status = maybe(some "s"),
    damage = maybe { per_second = formula(0, 30, 1e9) } }
  tile("t" .. i) { floor = number(-1000, 12 * i - 24, 1000), liquid = maybe(some "q") }
  area("z" .. i) { kind = ({ "door", "lift", "plain", "lift" })[i], automatic = yes(),
    key = maybe("key", 3), height = number(-1000, 36, 1000), seconds = number(0.01, 0.2, 600),
    wait = number(0, 0.2, 1e5), once = yes(), on = rules { "enter", "press" } }
  perk("k" .. i)(traits())
  local fields = traits()
  fields.seconds, fields.stacks = number(0, 0.4, 1e-3), roll(3)
  fields.doused_by = maybe { some "q" }
  fields.affects = one_of { "all", "players", "creatures", "enemies" }
  status("s" .. i)(fields)
end

item "key" { kind = "key", weight = 1 }
item "gun" { kind = "weapon", lifetime = number(0, 1, 1e5), radius = 60 }
tile "wall" { wall = true }

-- Any size down to one cell. A level that repeats may hold nothing but tiles.
local function random_level()
  local repeats = roll(4) == 1
  local legend = { ["."] = "t1", ["#"] = "wall", a = "t2", b = "t3", c = "t4" }
  local signs = { ".", ".", ".", ".", ".", ".", "#", "#", "a", "b", "c" }
  if not repeats then
    for i, entry in ipairs { { area = "z1" }, { area = "z2" }, { area = "z3", tile = "wall" },
      { area = "z4", tile = "t4" }, { area = "z3" }, { creature = some "c" }, { item = some "i" },
      { item = some "j" }, { start = true } } do
      legend[tostring(i)] = entry
      signs[#signs + 1] = tostring(i)
    end
  end
  local width, rows = number(1, 14, 40), {}
  for line = 1, number(1, 10, 30) do
    local row = {}
    for column = 1, width do row[column] = line + column == 2 and "." or one_of(signs) end
    rows[line] = table.concat(row)
  end
  return { map = table.concat(rows, "\n"), legend = legend, repeats = repeats,
    statuses = maybe { some "s" }, on = rules { "start" } }
end

level "maze" (random_level())

-- A map is laid over the whole of the mode's size, so only a world with none may be vast.
local on_map = roll(4) > 1
local vast = on_map and 4000 or 1e5

patch.faction "good" { hostile = { "evil", "f1", "f2" } }
patch.body "hero" { radius = number(1, 10, 200), hover = number(500, 0, 20) }
patch.creature "hero" { health = number(1, 1e4, 1e9), speed = number(0, 300, 1200),
  drops = actions(), on = rules(body_triggers) }
patch.mode "bare" { width = number(128, 700, vast), height = number(128, 600, vast), weapon = "w1",
  level = on_map and "maze" or nil, guns = roll(3), bottomless = yes(), grudges = roll(4) > 1,
  gun_item = maybe "gun", grenade = maybe "w4", handling = { reach = number(0, 24, 200) },
  next_level = 10 * var.level ^ 3, drops = actions(), player_friendly_fire = yes(),
  limits = { creatures = number(1, 40, 90), projectiles = 20, player_projectiles = 20, items = 5,
    statuses = number(0, 2, 16), rule_steps = 1 },
  crowd = { cell = number(8, 48, 512), friction = number(0.01, 0.25, 1),
    step = number(0, 20, 1000), gravity = number(0, 900, 1e4), climb = number(0, 90, 1e4) },
  every = { { seconds = 0.1, spawn { creature = some "c", at = "edge" } },
    { seconds = 0.5, revive { to = "fallen" } },
    { seconds = 0.2, spawn { creature = some "c", x = random(-99, 99) }, actions() } } }
