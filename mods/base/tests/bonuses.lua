-- Every bonus, measured in play against a run without it: each number on its card.
local range = require "tests.support.range"
local spawn, lasts, wound = range.spawn, range.lasts, range.wound

body "range_flyer" { hover = 36, factions = { "horde" } }
creature "flyer" { body = "range_flyer", health = 10000, speed = 20 }
creature "sniper" {
  body = "range_dummy", health = 10000,
  ranged = { projectile = "spit", interval = 0.5, aimed = true },
}
creature "graded" { body = "range_dummy", health = 375 + var.alive }

-- Probes. Each sets its scene, calls `take` to be given the bonus (or not), and measures one thing.

--- Makes a probe of a measure that needs no scene set first.
---@param measure fun(w: any, p: any): number
local function after(measure)
  return function(w, p, take)
    take()
    return measure(w, p)
  end
end

--- For how long `holds` is true after the bonus.
---@param holds fun(w: any, p: any): any
local function time_that(holds)
  return after(function(w, p)
    return lasts(w, function() return holds(w, p) end)
  end)
end

--- The least or the most experience that it gives.
---@param choose fun(a: number, b: number): number
local function experience_gained(choose)
  return function(w, _, take)
    local chosen
    for _ = 1, 30 do
      local before = w.xp
      take()
      chosen = choose(chosen or w.xp - before, w.xp - before)
    end
    return chosen
  end
end

local function healing(_, p, take)
  wound(p, 80)
  take()
  return p.health - 20
end

local function more_health(_, p, take)
  take()
  return p.max_health - 100
end

local function health_spared(_, p, take)
  take()
  return 100 * (1 - wound(p, 30) / 30)
end

local function armour_gained(_, p, take)
  take()
  return p.armour_points
end

local function grenades_gained(_, p, take)
  take()
  return p.grenades
end

local more_speed = after(function(w, p) return range.pace(w, p) - 100 end)
local more_damage = after(function(w, p) return 100 * (range.point_blank(w, p) / 243.2 - 1) end)

local time_fast = after(function(w, p)
  p:hold { move = { 1, 0 } }
  return lasts(w, function() return p.step_x > 1.1 * 100 * range.TICK end)
end)

local function time_unbitten(w, p, take)
  take()
  spawn(w, "nibbler", 36)
  return lasts(w, function() return p.health == 100 end)
end

local function time_still(w, _, take)
  local walker = spawn(w, "walker", 250)
  take()
  return range.stays(w, walker)
end

local time_free = after(function(w, p)
  p:hold { fire = true }
  return lasts(w, function() return p.rounds == p.clip end)
end)

local more_shots = after(function(w, p)
  p:hold { fire = true }
  w:wait(1)
  local shots = w:events("fire")
  return 100 * (43 / (shots[2].tick - shots[1].tick) - 1) -- the pistol's interval is 43 ticks
end)

local less_reloading = after(function(w, p)
  range.shoot(w, p)
  p:hold { reload = true }
  return 100 * (1 - lasts(w, function() return p.reloading end) / 1.2)
end)

--- How many times its reward a kill pays.
---@return number
local function payments(w, p)
  local before = w.xp
  p:act(damage { to = "other", amount = 1000 }, spawn(w, "straw", 300))
  w:step()
  return (w.xp - before) / 10
end

local time_doubled = after(function(w, p)
  while payments(w, p) > 1 and w.seconds < 20 do end
  return w.seconds
end)

local function world_pace(w, _, take)
  local walker = spawn(w, "walker", 300)
  take()
  w:step(2)
  local from = walker.x
  w:wait(1)
  return 100 * (from - walker.x) / 20
end

--- The least health with which a creature survives touching the player.
local function least_survivor(w, _, take)
  local bodies = {}
  for i = 1, 10 do
    bodies[i] = spawn(w, "graded", 38 * math.cos(i), 38 * math.sin(i))
  end
  take()
  w:step(3)
  for _, body in ipairs(bodies) do
    if body.alive then
      return body.max_health
    end
  end
  return math.huge
end

--- One of the two figures of a blast: its damage, or its reach.
---@param figure integer
local function blast_figure(figure)
  return function(w, _, take)
    local near, far = spawn(w, "dummy", 100), spawn(w, "dummy", -200)
    take()
    return (select(figure, range.blast(w, near, far)))
  end
end

local bolts = after(function(w) return #w:shots("plasma_bolt") end)

local function leaps(w, _, take)
  spawn(w, "dummy", 100)
  spawn(w, "dummy", 260)
  take()
  lasts(w, function() return #w:shots() > 0 end)
  return #w:events("impact") - 1
end

local time_paralysed = after(function(w, p)
  local walker = spawn(w, "walker", 100)
  range.shoot(w, p)
  w:wait_until(function() return w:events("impact")[1] end, 1, "a hit")
  return range.stays(w, walker)
end)

local bite = after(function(w)
  local dummy = spawn(w, "dummy", 45)
  w:step(3)
  return range.first_wound(w, dummy, false)
end)

-- The bonuses

local tested = {}

--- Tests the figures of a bonus's card, all of which a run without it must miss.
---@param id string
---@return fun(figures: table)
local function bonus(id)
  local function with()
    local w, p = range.open()
    return w, p, function()
      p:give("item", id)
      if definition("item", id).pack > 0 then
        p:command("use_pack", 1)
        w:step()
      end
    end
  end
  local function without()
    local w, p = range.open()
    return w, p, function() end
  end

  return function(figures)
    tested[id] = true
    test(id .. " does what its card says", function()
      expect.above(#figures, 0, "the figures")
      expect.equal(range.check_card(definition("item", id).text, figures, with, without), #figures,
        "figures that a run without it lacks")
    end)
  end
end

bonus "points" { { 28, experience_gained(math.min) }, { 56, experience_gained(math.max) } }
bonus "few_points" { { 6, experience_gained(math.max) } }
bonus "medikit" { { 50, healing } }
bonus "speed" { { 50, more_speed }, { 8, time_fast } }
bonus "shield" { { 7, time_unbitten } }
bonus "fire_bullets" { { 4, time_free, 0.15 }, { 240, after(range.pierce) } }
bonus "overdrive" {
  { 10, time_that(function(_, p) return p:stat("interval") < 1 end) },
  { 50, more_shots, 2 }, { 40, less_reloading, 1.5 }, -- each is rounded up to whole ticks
}
bonus "double_experience" { { 2, after(payments) }, { 6, time_doubled } }
bonus "slow_motion" { { 6, time_that(function(w) return w.time_scale < 1 end) }, { 30, world_pace, 0.5 } }
bonus "freeze" { { 5, time_still } }
bonus "terror" { { 8, time_unbitten }, { 380, least_survivor } }
bonus "nuke" { { 1280, blast_figure(1) }, { 256, blast_figure(2) } }
bonus "plasma_burst" { { 16, bolts } }
bonus "chain_lightning" { { 32, leaps } }

bonus "rage" { { 50, more_damage }, { 20, more_speed }, { 10, time_fast } }
bonus "stasis" { { 7, time_still } }
bonus "paralysis" {
  { 12, time_that(function(_, p) return p:has("numbing_rounds") end) }, { 4, time_paralysed },
}
bonus "feral" { { 10, time_fast }, { 220, bite }, { 80, health_spared } }
bonus "war_machine" { { 10, time_that(function(_, p) return p.weapon == "minigun" end) } }
bonus "vitality" { { 25, more_health } }
bonus "field_kit" { { 50, healing } }
bonus "stasis_charge" { { 7, time_still } }
bonus "stimpack" { { 25, healing } }
bonus "light_armour" { { 33, health_spared, 0.5 } }
bonus "heavy_armour" { { 50, health_spared } }
bonus "armour_shard" { { 10, armour_gained } }
bonus "grenades" { { 3, grenades_gained } }

tested.sunfall = true

test("sunfall burns what is near, and reaches farther as the tide rises", function()
  for span, reaches in pairs { [1] = false, [3] = true } do
    local w, p = range.open()
    w:act(set { variable = "tide_span", value = span })
    local near, far = spawn(w, "straw", 400), spawn(w, "straw", 750)
    p:give("item", "sunfall")
    w:step(2)
    expect.equal(near.alive, false, "the life of the near one")
    expect.equal(far.alive, not reaches, "the life of the far one")
  end
end)

tested.weapon = true

test("weapon does what its card says", function()
  local w, p = range.open()
  range.shoot(w, p)
  local gun = w:drop("weapon", range.at(100)).weapon
  w:step()
  expect.equal(p.weapon, "pistol", "before it is taken")
  p:place(range.at(100))
  w:step(2)
  expect.differs(gun, "pistol")
  expect.equal(p.weapon, gun)
  expect.equal(p.rounds, definition("weapon", gun).clip, "its rounds")
end)

test("every powerup, and all else that drops at random, has a test of its card", function()
  -- What a mission has players collect is its objective, and has no numbers on its card.
  for _, level in ipairs(ids("level")) do
    for _, objective in ipairs(definition("level", level).objectives or {}) do
      if objective.item and not definition("item", objective.item).text:find("%d") then
        tested[objective.item] = true
      end
    end
  end
  for _, id in ipairs(ids("item")) do
    local item = definition("item", id)
    expect.that(tested[id] or (item.kind ~= "powerup" and item.weight == 0), "a test of " .. id)
  end
end)

-- What the cards say in words, or leave out

test("three bonuses fill the clip", function()
  for id, rounds in pairs { overdrive = 10, fire_bullets = 10, slow_motion = 10, speed = 9 } do
    local w, p = range.open()
    range.shoot(w, p)
    p:give("item", id)
    expect.equal(p.rounds, rounds, id)
  end
end)

test("in slow motion shots are free, and the player keeps their pace", function()
  local w, p = range.open()
  p:give("item", "slow_motion")
  expect.near(range.pace(w, p, true), 100, 0.05)
  expect.that(p.shots > 0 and p.rounds == p.clip)
end)

test("points are never doubled", function()
  local w, p = range.open()
  p:give("item", "double_experience")
  p:give("item", "few_points")
  expect.equal(w.xp, 6)
end)

test("a shield stops shots too", function()
  for id, unhurt in pairs { shield = true, speed = false } do
    local w, p = range.open()
    spawn(w, "sniper", 150)
    p:give("item", id)
    w:wait(3)
    expect.equal(p.health == 100, unhurt, id)
  end
end)

test("a freeze stops poison", function()
  local w, p = range.open()
  local dummy = spawn(w, "dummy", 200)
  dummy:give("status", "poison")
  p:give("item", "freeze")
  w:wait(4.9)
  expect.equal(dummy.health, dummy.max_health, "while frozen")
  w:wait(1)
  expect.below(dummy.health, dummy.max_health, "after it")
end)

test("in terror the weak flee, and the mighty do not", function()
  local w, p = range.open()
  local weak, mighty = spawn(w, "lizard", -200), spawn(w, "walker", 200)
  p:give("item", "terror")
  w:wait(3)
  expect.above(distance(weak, p), 250)
  expect.below(distance(mighty, p), 150)
end)

test("paralysing shots ground a flyer", function()
  for id, z in pairs { paralysis = 0, speed = 36 } do
    local w, p = range.open()
    local flyer = spawn(w, "flyer", 150)
    w:wait(0.5)
    p:give("item", id)
    p:hold { aim = flyer }
    range.shoot(w, p)
    w:wait(1)
    expect.near(flyer.z, z, 0.01, id)
  end
end)

test("the war machine's minigun does not slow its bearer", function()
  local w, p = range.open()
  p:give("item", "war_machine")
  expect.near(range.pace(w, p, true), 100, 0.05)
end)
