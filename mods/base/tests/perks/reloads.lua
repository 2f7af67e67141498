local trial = require "tests.support.trial"

local reload_seconds, tick = 2, 1 / 60 -- of the probe

local function reload_time(w, p)
  trial.reload(w, p)
  return { seconds = trial.until_reloaded(w, p) }
end

local function rounds_after_a_reload(w, p)
  local at_once = p.rounds
  reload_time(w, p)
  return { at_once = at_once, rounds = p.rounds }
end

trial.of "fast_loader" {
  card = { 0.3 },
  play = reload_time,
  check = function(with, without, less)
    expect.near(with.seconds / without.seconds, 1 - less, 0.01)
  end,
}

trial.of "deep_clips" {
  card = { 0.25 },
  play = rounds_after_a_reload,
  check = function(with, without, more)
    expect.equal(with.rounds / without.rounds, 1 + more)
    expect.equal(with.at_once, with.rounds)
  end,
}

patch.item "fire_bullets" { weight = 0 } -- no gun drops while it lies about

trial.of "old_faithful" {
  card = { 2 },
  mode = "survival",
  before = function(_, p) p:give("weapon", "probe") end,
  play = function(w, p)
    local measured = rounds_after_a_reload(w, p)
    measured.guns = 0
    for _, item in ipairs(trial.drops(w, p, 600)) do
      measured.guns = measured.guns + (item == "weapon" and 1 or 0)
    end
    return measured
  end,
  check = function(with, without, more)
    expect.equal(with.rounds - without.rounds, more)
    expect.equal(with.guns, 0)
    expect.above(without.guns, 0)
  end,
}

trial.of "stationary_reloader" {
  card = { 3 },
  play = function(w, p)
    local standing = reload_time(w, p).seconds
    trial.reload(w, p)
    p:hold { move = { 0, 1 } }
    return { standing = standing, walking = trial.until_reloaded(w, p) }
  end,
  check = function(with, without, times)
    expect.near(without.standing / with.standing, times, 0.01)
    expect.near(with.walking, without.walking, times * tick)
  end,
}

trial.of "restless_finger" {
  card = { 0.05 },
  play = function(w, p)
    trial.reload(w, p)
    for _ = 1, 10 do
      p:hold { fire = true }
      w:step(3)
      p:hold {}
      w:step()
    end
    return { left = trial.until_reloaded(w, p) }
  end,
  check = function(with, without, seconds)
    expect.near(without.left - with.left, 10 * seconds, tick)
  end,
}

trial.of "tough_reloader" {
  card = { 0.5 },
  play = function(w, p)
    p:act(damage { amount = 10 })
    local ready = trial.lost(p)
    trial.reload(w, p)
    w:step()
    trial.bitten(w, p)
    return { ready = ready, reloading = trial.lost(p) - ready }
  end,
  check = function(with, without, less)
    expect.near(with.reloading / without.reloading, 1 - less, 0.001)
    expect.equal(with.ready, without.ready)
  end,
}

trial.of "angry_reloader" {
  card = { 0.25, 7, 4 },
  play = function(w, p)
    trial.reload(w, p)
    w:step()
    local speed = trial.speed(w, p)
    w:wait_until(function() return p.reloaded > 0.48 end, 2)
    local early = #w:shots("plasma_spark")
    w:step(4)
    return { speed = speed, early = early, bolts = #w:shots("plasma_spark") }
  end,
  check = function(with, without, faster, bolts, per_second)
    expect.near(with.speed / without.speed, 1 + faster, 0.001)
    expect.equal(with.early, 0)
    expect.equal(with.bolts, bolts + per_second * reload_seconds)
  end,
}

--- The shots that a held trigger gets from one reload of a gun, and what they cost.
local function fire_in_a_reload(w, p, gun)
  p:give("weapon", gun)
  trial.reload(w, p)
  local shots, xp, health = p.shots, w.xp, p.health
  p:hold { fire = true }
  w:step(115)
  p:hold {}
  return p.shots - shots, xp - w.xp, health - p.health
end

local function with_savings(w)
  w:act(experience { amount = 900 })
end

weapon "sprayer" {
  projectile = "tickle", ammo = "fuel", interval = 0, reload = reload_seconds, secret = true,
}

local function prices(w, p)
  local shots, xp, health = fire_in_a_reload(w, p, "probe")
  local flames, flame_xp, flame_health = fire_in_a_reload(w, p, "sprayer")
  w:act(experience { amount = -1000 })
  return {
    shots = shots, xp = xp, health = health,
    flames = flames, flame_xp = flame_xp, flame_health = flame_health,
    broke = fire_in_a_reload(w, p, "probe"),
  }
end

trial.of "bullets_on_credit" {
  card = { 11, 0.04 },
  before = with_savings,
  play = prices,
  check = function(with, without, price, share)
    expect.equal(with.shots, 1)
    expect.equal(with.xp, price * reload_seconds)
    expect.near(with.flame_xp / with.flames, share * price * reload_seconds, 0.1)
    expect.equal(with.broke + without.shots + without.flames, 0)
  end,
}

trial.of "blood_price" {
  card = { 1, 0.15 },
  before = with_savings,
  play = prices,
  check = function(with, without, shot, flame)
    expect.equal(with.shots, 1)
    expect.near(with.health, shot, 0.001)
    expect.near(with.flame_health / with.flames, flame, 0.001)
    expect.equal(with.xp + without.shots + without.flames, 0)
  end,
}

test("with both ways to fire in a reload, only experience pays", function()
  local w = world { mode = "trial" }
  local p = w:player()
  with_savings(w)
  p:give("perk", "blood_price")
  p:give("perk", "bullets_on_credit")
  local paid = prices(w, p)
  expect.above(paid.xp, 0)
  expect.equal(paid.health + paid.flame_health + paid.broke, 0)
end)
