local trial = require "tests.support.trial"

--- Ticks from one shot to the next, and the heat that a shot leaves.
local function rhythm(w, p)
  trial.shoot(w, p)
  local tick, heat = w.tick, p.heat
  trial.shoot(w, p)
  return { ticks = w.tick - tick, heat = heat }
end

--- The damage of a shot of each type.
local function hits(w, p)
  local damage = {}
  for type, gun in pairs { bullet = "probe", fire = "fire_probe", ion = "ion_probe" } do
    p:give("weapon", gun)
    damage[type] = trial.hit(w, p)
  end
  return damage
end

local function expect_only(raised, factor, with, without)
  for _, type in ipairs { "bullet", "fire", "ion" } do
    expect.near(with[type] / without[type], type == raised and factor or 1, 0.001, type)
  end
end

trial.of "sharpshooter" {
  card = { 0.05 },
  play = rhythm,
  check = function(with, without, more)
    expect.near(with.ticks / without.ticks, 1 + more, 0.001)
    expect.equal(with.heat, 0)
    expect.above(without.heat, 0.25)
    expect.equal(definition("perk", "sharpshooter").look.extra, "laser")
  end,
}

trial.of "quick_trigger" {
  card = { 0.12 },
  play = rhythm,
  check = function(with, without, less)
    expect.near(with.ticks / without.ticks, 1 - less, 0.001)
  end,
}

trial.of "heavy_rounds" {
  card = { 2 },
  play = hits,
  check = function(with, without, times) expect_only("bullet", times, with, without) end,
}

trial.of "anatomist" {
  card = { 0.2 },
  play = hits,
  check = function(with, without, more)
    expect_only("bullet", 1 + more, with, without)
    expect.equal(definition("perk", "anatomist").look.extra, "health")
  end,
}

trial.of "polished_bore" {
  card = { 2, 0.4 },
  play = function(w, p)
    trial.shoot(w, p)
    local speed = w:shots()[1].speed
    w:step(10)
    local measured = hits(w, p)
    measured.speed = speed
    return measured
  end,
  check = function(with, without, times, more)
    expect.near(with.speed / without.speed, times, 0.001)
    expect_only("bullet", 1 + more, with, without)
  end,
}

trial.of "dug_in" {
  card = { 0.05, 30 },
  play = function(w, p)
    w:wait(10)
    local early = trial.hit(w, p)
    w:wait(25)
    local late = trial.hit(w, p)
    w:wait(2)
    p:hold { move = { -1, 0 } }
    w:step()
    return { early = early, late = late, moved = trial.hit(w, p) }
  end,
  check = function(with, without, share, seconds)
    expect.near(with.early / without.early, 1 + 10 * share, 0.01)
    expect.near(with.late / without.late, 1 + seconds * share, 0.001)
    expect.near(with.moved / without.moved, 1, 0.01)
  end,
}

trial.of "firebug" {
  card = { 0.5 },
  play = hits,
  check = function(with, without, more) expect_only("fire", 1 + more, with, without) end,
}

trial.of "ion_master" {
  card = { 0.2, 0.2 },
  play = function(w, p)
    local measured = hits(w, p)
    p:give("weapon", "ion_rifle")
    trial.shoot(w, p)
    w:wait(0.5)
    measured.field = w:events("effect", { id = "ion_field" })[1].amount
    return measured
  end,
  check = function(with, without, more, farther)
    expect_only("ion", 1 + more, with, without)
    expect.near(with.field / without.field, 1 + farther, 0.001)
  end,
}

--- The share of hits that give a status, and then what `observe` makes of one wearer.
local function laced(given, observe)
  return function(w, p)
    local dummy, tries, caught = w:spawn("dummy", trial.beside(p, 60)), 1200, 0
    p:give("weapon", "tickler")
    p:hold { aim = dummy, fire = true }
    for _ = 1, tries do
      dummy:act(revoke { status = given })
      w:step()
      caught = caught + (dummy:has(given) and 1 or 0)
    end
    if caught > 0 then
      w:wait_until(function() return dummy:has(given) end, 5, "the status")
    end
    p:hold {}
    local measured = observe(w, dummy)
    measured.share = caught / tries
    return measured
  end
end

trial.of "venom_rounds" {
  card = { 8, 60 },
  play = laced("poison", function(w, dummy)
    local before = dummy.health
    w:wait(10)
    return { per_second = (before - dummy.health) / 10 }
  end),
  check = function(with, without, odds, per_second)
    expect.near(with.share, 1 / odds, 0.03)
    expect.near(with.per_second, per_second, 0.1)
    expect.equal(without.share, 0)
  end,
}

trial.of "hex_rounds" {
  card = { 4, 12 },
  play = laced("zombified", function(w, dummy)
    return { seconds = w:wait_until(function() return dummy.type ~= "zombie" end, 20) }
  end),
  check = function(with, without, odds, seconds)
    expect.near(with.share, 1 / odds, 0.04)
    expect.near(with.seconds, seconds, 0.1)
    expect.equal(without.share, 0)
  end,
}

trial.of "spare_holster" {
  card = { 1, 0.2 },
  play = function(w, p)
    trial.shoot(w, p)
    p:give("weapon", "fire_probe")
    p:give("weapon", "ion_probe")
    p:command("switch_gun", 1)
    w:step()
    local guns = 0
    for _, gun in pairs(p.guns) do
      guns = guns + (gun.weapon and 1 or 0)
    end
    return { guns = guns, kept = p.weapon == "probe" and p.rounds == 19, speed = trial.speed(w, p) }
  end,
  check = function(with, without, more, slower)
    expect.equal(with.guns - without.guns, more)
    expect.equal(with.kept, 1, "the first gun, as it was left")
    expect.near(with.speed / without.speed, 1 - slower, 0.001)
  end,
}

trial.of "lucky_dip" {
  card = {},
  seeds = 8,
  before = function(_, p) p:give("weapon", "shotgun") end,
  play = function(_, p)
    return { changed = p.weapon ~= "shotgun", secret = definition("weapon", p.weapon).secret }
  end,
  check = function(with)
    expect.equal(with.changed, 1)
    expect.equal(with.secret, 0)
  end,
}
