-- Every row of Crimsonland's table of creatures, against the template that stands for it.
local pen = require "tests.support.pen"

-- A row is its name there, the template, then health, speed, size, contact damage and experience as
-- in that table; a pair is a range. Here a bite does half the damage, and rewards are an 18th,
-- rounded. `but` lists the figures that differ on purpose, as they are here.
local rows = {
  { "green_grunt", "grunt", 20, 60, 50, 4, 110 },
  { "common_alien", "drone", { 50, 71.72 }, { 33, 75 }, { 35, 54 }, { 4, 13 }, { 50, 149 }, shoots = "spit" },
  { "cyan_charger", "charger", 45, 93, 38, 3, 200, steering = "charge", but = { size = 42 } },
  { "red_sprinter", "sprinter", 30, 108, 35, 20, 450, but = { size = 38 } },
  { "faint_stalker", "stalker", 25, 51, 50, 8, 150 },
  { "waiting_ambusher", "lurker", 10, 54, 50, 40, 150, steering = "hold" },
  { "common_lizard", "prowler", { 55.71, 88.86 }, { 33, 84 }, { 40, 69 }, { 9.6, 13.66 }, { 130, 188 } },
  { "blue_lizard", "dusk_lizard", 50, 72, 50, 5, 125, steering = "tight_flank" },
  { "common_zombie", "shambler", { 55.71, 88.86 }, { 30, 32.18 }, { 40, 69 }, { 4, 13 }, { 130, 188 } },
  { "small_crawler", "crawler", { 54.28, 64.58 }, { 33, 84 }, { 30, 39 }, { 4, 13 }, { 110, 128 } },
  { "common_darter", "skitterer", { 50, 74 }, { 39.6, 97.2 }, { 40, 64 }, { 9.6, 12.96 }, { 130, 178 },
    darts = true },
  { "amber_darter", "darter", 50, 144, { 41, 44 }, 10, 433, darts = true },
  { "grey_brute", "ravager", 800, 75, 70, 20, 450 },
  { "red_giant", "giant", 3800, 60, 80, 40, 1500, but = { speed = 45, size = 100, bite = 12 } },
  { "hulking_zombie", "hulk", 2000, 63, 70, 15, 460 },
  { "zombie_lord", "gravecaller", 8500, 39, 64, 50, 6600, breeds = { "shambler", 1, 0.9, 812 } },
  { "plasma_matriarch", "shock_queen", 4500, 60, 64, 50, 4500, shoots = "shock_bolt", but = { size = 90 } },
  { "red_spitter", "spitter", 200, 72, 40, 20, 200, steering = "charge", darts = true, shoots = "spit",
    but = { size = 44 } },
  { "dividing_spider", "splitter", 400, 60, 80, 17, 1000, but = { reward = 55 } },
  { "weapon_carrier", "gun_runner", 50, 63, 45, 10, 125 },
  { "alien_den", "hive", 1000, 0, 50, 0, 3000, breeds = { "drone", 1, 2.4, 100 } },
  { "small_alien_den", "small_hive", 450, 0, 40, 0, 1000, breeds = { "drone", 1, 2.2, 16 } },
  { "darter_den", "skitterer_den", 1000, 0, 55, 0, 3000, breeds = { "skitterer", 2, 5.2, 100 } },
  { "spitter_den", "spitter_den", 3500, 0, 65, 0, 5000, breeds = { "spitter", 2, 6.2, 100 } },
  { "lizard_nest", "lizard_nest", 50, 0, 32, 0, 1000, breeds = { "prowler", 1.5, 2.2, 100 } },
  { "guarded_nest", "guarded_nest", 50, 0, 32, 0, 5000, breeds = { "dusk_lizard", 1.5, 1.05, 64 },
    leads = { "nest_guard", 24, ring = 100 } },
  { "nest_guard", "nest_guard", 40, 120, 35, 30, 350, steering = "escort" },
  { "ring_captain", "ring_captain", 200, 66, 55, 14, 600, leads = { "ring_escort", 8, ring = 100 },
    but = { size = 58 } },
  { "ring_escort", "ring_escort", 40, 72, 50, 4, 60, steering = "escort", but = { reward = 4 } },
  { "phantom_caller", "phantom_caller", 50, 114, 55, 40, 300,
    leads = { "phantom", 5, ring = 110, bound = true }, but = { speed = 80, size = 58, bite = 10 } },
  { "bound_phantom", "phantom", 220, 114, 50, 35, 60, steering = "tether",
    but = { speed = 90, bite = 8, reward = 4 } },
  { "lizard_chain_head", "chain_head", 1500, 63, 69, 150, 1000, steering = "tight_flank",
    leads = { "chain_link", 4, chain = true }, but = { speed = 55, bite = 12, reward = 55 } },
  { "lizard_chain_link", "chain_link", 60, 72, 50, 14, 60, steering = "escort", but = { reward = 4 } },
  { "alien_loop_head", "loop_head", 200, 60, 40, 20, 600, steering = "orbit",
    leads = { "loop_link", 10, chain = true }, but = { size = 50 } },
  { "alien_loop_link", "loop_link", 60, 60, 50, 4, 60, steering = "orbit", but = { size = 44, reward = 4 } },
  { "phalanx_master", "phalanx_master", 1500, 60, 50, 40, 600, steering = "charge",
    leads = { "phalanx_soldier", 27, bound = true }, but = { speed = 50, size = 60 } },
  { "phalanx_soldier", "phalanx_soldier", 40, 60, 50, 4, 60, steering = "tether", but = { reward = 4 } },
  { "swarm_master", "swarm_master", 1500, 60, 60, 40, 600, steering = "charge",
    leads = { "swarm_thrall", 27, bound = true }, but = { size = 72 } },
  { "swarm_thrall", "swarm_thrall", 40, 60, 50, 4, 60, steering = "thrall", but = { size = 42, reward = 4 } },
}

local function same(figure) return figure end
local figures = {
  { "health", same }, { "speed", same }, { "size", same },
  { "bite", function(contact) return contact / 2 end },
  { "reward", function(xp) return (xp + 9) // 18 end },
}

local function check_figures(row)
  local w = pen.with(row[2], 1500)
  for _ = 1, type(row[5]) == "table" and 12 or 1 do
    local body = w:spawn(row[2], { 100, 100 })
    for i, figure in ipairs(figures) do
      local name, convert, given = figure[1], figure[2], row[2 + i]
      local range = type(given) == "table" and given or { given, given }
      local own = row.but and row.but[name]
      local low, high = own or convert(range[1]), own or convert(range[2])
      expect.between(pen.read(w, body, self[name]), low - 0.001, high + 0.001, name)
    end
    expect.equal(body.steering, row.steering or "flank", "steering")
  end
end

local function check_gait_and_shots(row)
  local w, _, body = pen.with(row[2], 480, { invulnerable = true })
  local stopped = false
  for _ = 1, 12 do
    w:wait(0.2)
    stopped = stopped or body.steering == "hold"
  end
  expect.equal(stopped, row.darts or row.steering == "hold", "whether it stops")
  expect.equal(body.x ~= pen.X + 480, row[4] ~= 0, "whether it moves")
  if row.shoots then
    w:wait_until(function() return w:events("fire", { subject = body, id = row.shoots })[1] end, 5, "a shot")
  else
    expect.equal(#w:events("fire", { subject = body }), 0, "shots")
  end
end

local function check_breeding(template, child, first, interval, limit)
  local w = pen.with(template, 1500)
  local function born(count)
    return function() return #w:bodies(child) == count end
  end
  expect.near(w:wait_until(born(1), 10, "a child"), first, 0.04, "time to the first child")
  expect.near(w:wait_until(born(2), 10, "another"), interval, 0.04, "time to the next")
  expect.equal(definition("creature", template).spawner.limit, limit, "its limit")
end

local function check_formation(template, formation)
  local w, _, leader = pen.with(template, 1000)
  local members = w:bodies(formation[1])
  expect.equal(#members, formation[2], "members")
  for i, member in ipairs(members) do
    expect.equal(member.link.id, (formation.chain and members[i - 1] or leader).id, "its link")
    if formation.ring then
      expect.near(distance(member, leader), formation.ring, 0.1, "its post")
    end
  end
  pen.slay(w, leader)
  expect.equal(#w:bodies(formation[1]), formation.bound and 0 or formation[2], "survivors")
end

for _, row in ipairs(rows) do
  test(row[2] .. " stands for " .. row[1], function()
    check_figures(row)
    check_gait_and_shots(row)
    if row.breeds then check_breeding(row[2], table.unpack(row.breeds)) end
    if row.leads then check_formation(row[2], row.leads) end
  end)
end

test("a lurker waits for 1.5 s, then flanks", function()
  local w, _, lurker = pen.with("lurker", 300)
  expect.near(w:wait_until(function() return lurker.steering == "flank" end, 3, "a move"), 1.5, 0.04)
end)

test("a stalker is hard to see", function()
  expect.between(definition("creature", "stalker").tint.alpha, 0.05, 0.25)
end)

test("a splitter is 127 bodies in all", function()
  local w = pen.with("splitter", 1500)
  for _ = 1, 7 do
    w:act(damage { to = "creatures", amount = 1e9 })
    w:step()
  end
  expect.equal(w.alive, 0, "left")
  expect.equal(w.kills, 127, "killed")
end)

test("a gun runner always leaves a gun", function()
  local w, _, runner = pen.with("gun_runner", 500)
  pen.slay(w, runner)
  expect.equal(#w:items("weapon"), 1)
end)

-- The legion's specialists

for template, gun in pairs { gunner = "submachine_gun", marksman = "gauss_gun" } do
  test("a " .. template .. " wounds a player with its gun, and drops it", function()
    local w, player, trooper = pen.with(template, 250)
    expect.equal(trooper.weapon, gun)
    w:wait_until(function() return player.health < 100 end, 6, "a wound")
    expect.between(player.health, 90, 99, "health after one shot")
    pen.slay(w, trooper)
    expect.equal(w:items()[1].weapon, gun)
  end)
end

test("a medic heals the legion's troopers near it, and nobody else", function()
  local w, _, medic = pen.with("medic", 1500)
  local function patient(template, away)
    local body = w:spawn(template, { medic.x, medic.y + away })
    body:give("status", "shield")
    body:act(damage { amount = 30, pure = true })
    return body
  end
  local near, far = patient("guard", 100), patient("guard", 400)
  local turned, zombie = patient("gun_runner", -60), patient("zombie", 60)
  w:wait(1.1)
  expect.equal(near.max_health - near.health, 5, "the near one's wound")
  for _, body in ipairs { far, turned, zombie } do
    expect.equal(body.max_health - body.health, 30, body.creature)
  end
end)

-- Survival, with time and levels hurried along, and the field swept now and then.

patch.status "surges" { every = without { 1 } } -- the packs, which would only fill the field

mode "parade" {
  player = "player", next_level = 1e6, limits = { creatures = 256 },
  on = {
    start = { grant { to = "world", status = "surges" }, grant { to = "world", status = "milestones" } },
  },
  stats = { time_scale = 4 },
}

test("every one of them can appear in Survival", function()
  local seen = {}
  local w = world { mode = "parade", invulnerable = true }
  for round = 1, 300 do
    w:act(level_up { when = round <= 32 })
    w:wait(1.6)
    for _, event in ipairs(w:events("spawn")) do
      seen[event.id] = true
    end
    w:forget()
    w:act(damage { to = "creatures", amount = 1e9, no_experience = true, no_drop = true })
  end
  for _, row in ipairs(rows) do
    expect.that(seen[row[2]], row[2])
  end
  for _, template in ipairs { "sergeant", "gunner", "marksman", "grenadier", "medic" } do
    expect.that(seen[template], template)
  end
end)
