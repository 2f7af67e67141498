local trial = require "tests.support.trial"

local function wounded(_, p)
  trial.wound(p, 70)
end

local function recovery(w, p)
  local before = p.health
  w:wait(20)
  return { per_second = (p.health - before) / 20 }
end

local function expect_regeneration(with, without, health, seconds)
  expect.near(with.per_second - without.per_second, health / seconds, 0.001)
end

trial.of "regeneration" {
  card = { 1, 2 }, before = wounded, play = recovery, check = expect_regeneration,
}

trial.of "greater_regeneration" {
  card = { 1, 2 }, before = wounded, play = recovery, check = expect_regeneration,
}

trial.of "bandage" {
  card = { 1, 50 },
  seeds = 60, players = 2,
  before = function(w) w:act(damage { to = "players", amount = 70, pure = true }) end,
  play = function(w, p)
    local healed = p.health - 30
    return {
      own = healed, other = w:player(2).health - 30, in_range = healed >= 1 and healed <= 50,
    }
  end,
  check = function(with, without, least, most)
    expect.near(with.own, (least + most) / 2, 5)
    expect.near(with.other, (least + most) / 2, 5)
    expect.near(with.in_range, 1, 1e-6)
    expect.equal(without.own, 0)
  end,
}

trial.of "thick_skin" {
  card = { 0.33, 0.33 },
  before = function(_, p) trial.wound(p, 40) end,
  play = function(w, p)
    local health = p.health
    trial.bitten(w, p)
    return { health = health, bite = health - p.health }
  end,
  check = function(with, without, price, less)
    expect.near(with.health / without.health, 1 - price, 0.005)
    expect.near(with.bite / without.bite, 1 - less, 0.005)
  end,
}

test("Thick Skin leaves at least one health", function()
  local w = world { mode = "trial" }
  trial.wound(w:player(), 98.75)
  w:player():give("perk", "thick_skin")
  w:step()
  expect.near(w:player().health, 1, 0.001)
end)

local function dodges(w, p)
  for _, way in ipairs { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } } do
    w:spawn("biter", trial.beside(p, 35 * way[1], 35 * way[2]))
  end
  w:wait(150)
  return { share = #w:events("block") / #w:events("bite") }
end

trial.of "sidestep" {
  card = { 0.2 },
  invulnerable = true,
  play = dodges,
  check = function(with, without, share)
    expect.near(with.share, share, 0.035)
    expect.equal(without.share, 0)
  end,
}

trial.of "untouchable" {
  card = { 0.33, 0.2 },
  invulnerable = true,
  play = dodges,
  check = function(with, without, share, earlier)
    expect.near(with.share, share, 0.04)
    expect.near(without.share, earlier, 0.035)
  end,
}

trial.of "sure_footed" {
  card = { 1 },
  play = function(w, p)
    trial.bitten(w, p)
    local heat, x = p.heat, p.x
    p:act(push { to = "self", amount = 40 })
    w:wait(0.5)
    return { heat = heat, pushed = math.abs(p.x - x) }
  end,
  check = function(with, without, less)
    expect.equal(with.heat / without.heat, 1 - less)
    expect.equal(with.pushed / without.pushed, 1 - less)
  end,
}

trial.of "second_wind" {
  card = { 0.4 },
  play = function(w, p)
    p:hold { move = { 0, 1 } }
    w:wait(1)
    local running = trial.speed(w, p)
    w:step(2)
    return { running = running, rested = trial.speed(w, p) }
  end,
  check = function(with, without, more)
    expect.near(with.running / without.running, 1 + more, 0.001)
    expect.near(with.rested / without.rested, 1, 0.05)
  end,
}

creature "walker" { body = "post", speed = 100, steering = "charge" }

trial.of "quick_wits" {
  card = { 0.1 },
  play = function(w, p)
    local walker = w:spawn("walker", trial.beside(p, -300))
    w:wait(0.5)
    local from = walker.x
    w:wait(1)
    return { walked = walker.x - from, speed = trial.speed(w, p) }
  end,
  check = function(with, without, slower)
    expect.near(with.walked / without.walked, 1 - slower, 0.001)
    expect.equal(with.speed, without.speed)
  end,
}

trial.of "heat_vision" {
  card = {},
  only_looks = true,
  play = function(w, p)
    trial.bitten(w, p)
    return { dealt = trial.hit(w, p), lost = trial.lost(p), speed = trial.speed(w, p) }
  end,
  check = function() expect.equal(definition("perk", "heat_vision").look.extra, "enemies") end,
}

trial.of "scrap_smith" {
  card = { 25, 10 },
  play = function(w, p)
    repeat
      trial.kill(w, p, w:spawn("wisp", trial.beside(p, 100)))
    until #w:items("armour_shard") > 0 or w.kills == 60
    local first = w.kills
    while w.kills < 60 do
      trial.kill(w, p, w:spawn("wisp", trial.beside(p, 100)))
    end
    p:hold { toward = trial.beside(p, 100) }
    w:wait(2)
    return { first = first, armour = p.armour_points }
  end,
  check = function(with, without, kills, armour)
    expect.equal(with.first, kills)
    expect.equal(with.armour, 60 // kills * armour)
    expect.equal(without.armour, 0)
  end,
}

local function kits(p)
  return p.pack[1] and p.pack[1].count or 0
end

trial.of "quartermaster" {
  card = { 5, 50 },
  before = wounded,
  play = function(w, p)
    local at_once, health = kits(p), p.health
    repeat
      w:act(level_up {})
      w:step()
    until kits(p) > at_once or w.level == 20
    p:command("use_pack", 1)
    w:step()
    return { at_once = at_once, levels = w.level - 1, healed = p.health - health }
  end,
  check = function(with, without, levels, health)
    expect.equal(with.at_once, 1)
    expect.equal(with.levels, levels)
    expect.equal(with.healed, health)
    expect.equal(without.healed, 0)
  end,
}
