-- Faults that are common in games of this kind, tried on the base game's own perks and guns.
local trial = require "tests.support.trial"

test("a blast and a perk that kill in one tick make one death, one reward and one drop", function()
  local function deadly_tick(with_blast)
    local w = world { mode = "trial" }
    local p = w:player()
    local straw = w:spawn("straw", trial.beside(p, 40))
    trial.wound(straw, 99)
    p:give("perk", "burning_gaze")
    p:hold { aim = straw }
    w:step(29)
    expect.that(straw.alive, "alive until that tick")
    if with_blast then p:act(blast { radius = 100, amount = 500, type = "explosion" }) end
    w:step()
    return w
  end
  expect.equal(deadly_tick(false).kills, 1, "the perk's kill alone")
  local w = deadly_tick(true)
  w:wait(1)
  expect.equal(#w:events("death"), 1)
  expect.equal(w.kills, 1)
  expect.equal(w.xp, 10)
  expect.equal(#w:items("token"), 1)
end)

test("health of exactly 0 is death, which no perk heals", function()
  local w = world { mode = "trial" }
  local p = w:player()
  p:give("perk", "regeneration")
  trial.wound(p, 94)
  trial.bitten(w, p)
  expect.equal(p.health, 0)
  w:wait(3)
  expect.equal(p.alive, false)
  expect.equal(w.outcome, "dead")
end)

test("a reload that lands on 0, or skips past it, ends with a full clip", function()
  local ticks_by_perks = {
    ["sure_footed"] = 120, ["stationary_reloader"] = 40, -- 120 ticks, by 1 or by 3
    ["stationary_reloader fast_loader"] = 28, ["stationary_reloader deep_clips"] = 40,
  }
  for perks, ticks in pairs(ticks_by_perks) do
    local w = world { mode = "trial" }
    local p = w:player()
    for _, id in ipairs(perks:split(" ")) do
      p:give("perk", id)
    end
    trial.reload(w, p)
    expect.near(60 * trial.until_reloaded(w, p), ticks, 0.01, perks)
    expect.equal(p.rounds, p.clip, perks)
  end

  for _, gun in ipairs(ids("weapon")) do
    local w = world { mode = "trial" }
    local p = w:player()
    p:give("weapon", gun)
    for _, id in ipairs { "stationary_reloader", "fast_loader", "restless_finger" } do
      p:give("perk", id)
    end
    p:give("item", "overdrive")
    trial.reload(w, p)
    for tick = 1, 300 do
      if not p.reloading then break end
      p:hold { fire = tick % 2 == 0 and p.reloaded < 0.5 }
      w:step()
    end
    expect.equal(#w:events("reloaded"), 1, gun)
    expect.above(p.rounds, p.clip - 1.01, gun)
  end
end)

test("two players with the same timed perk each have their own timer", function()
  local w = world { mode = "trial", players = 2 }
  local first, second = w:player(1), w:player(2)
  w:act(damage { to = "players", amount = 50, pure = true })
  first:give("perk", "regeneration")
  w:wait(0.5)
  second:give("perk", "regeneration")
  expect.near(w:wait_until(function() return first.health > 50 end, 3), 1.5, 0.02)
  expect.equal(second.health, 50)
  expect.near(w:wait_until(function() return second.health > 50 end, 3), 0.5, 0.02)
  expect.equal(first.health, 51)
end)

test("two players with the same perk each have their own memory of it", function()
  local w = world { mode = "trial", players = 2 }
  local still, restless = w:player(1), w:player(2)
  still:give("perk", "static_charge")
  restless:give("perk", "static_charge")
  restless:hold { move = { 0, 1 } }
  w:wait_until(function() return #w:shots() > 0 end, 4.1)
  for _, shot in ipairs(w:shots()) do
    expect.equal(shot.owner.id, still.id)
  end
end)
