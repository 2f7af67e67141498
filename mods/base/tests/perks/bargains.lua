local trial = require "tests.support.trial"

trial.of "all_or_nothing" {
  card = { 10 },
  seeds = 100,
  play = function(w, p)
    local wounds = 0
    w:spawn("biter", trial.beside(p, 35))
    while p.alive do
      wounds = trial.lost(p)
      w:wait(0.5)
    end
    return { wounds = wounds, bites = #w:events("bite") }
  end,
  check = function(with, without, odds)
    expect.near(with.bites, odds, 2.5, "bites in a life")
    expect.equal(with.wounds, 0)
    expect.above(without.wounds, 90)
  end,
}

trial.of "borrowed_time" {
  card = { 30 },
  before = function(_, p)
    p:give("item", "vitality")
    p:give("perk", "regeneration")
    p:give("perk", "greater_regeneration")
    trial.wound(p, 70)
  end,
  play = function(w, p)
    local lost = trial.lost(p)
    w:spawn("biter", trial.beside(p, 35))
    return { lost = lost, seconds = w:wait_until(function() return not p.alive end, 60) }
  end,
  check = function(with, without, seconds)
    expect.below(with.lost, 0.1)
    expect.near(with.seconds, seconds, 0.05)
    expect.below(without.seconds, 10)
  end,
}

local function fate(w, p)
  w:step()
  return { xp = w.xp, dead = not p.alive }
end

trial.of "last_will" {
  card = { 0.18 },
  before = function(w, p)
    w:act(experience { amount = 500 })
    p:give("status", "shield")
  end,
  play = fate,
  check = function(with, without, more)
    expect.near(with.xp / without.xp, 1 + more, 0.002)
    expect.equal(with.dead - without.dead, 1)
  end,
}

trial.of "coin_toss" {
  card = { 0.5, 556 },
  seeds = 100,
  play = fate,
  check = function(with, without, chance, prize)
    expect.near(1 - with.dead, chance, 0.12)
    expect.near(with.xp, (1 - with.dead) * prize, 0.01, "a prize for each survivor and no other")
    expect.equal(without.xp + without.dead, 0)
  end,
}

trial.of "devils_due" {
  card = { 3, 0.1 },
  players = 2,
  play = function(w, p)
    return { level = w.level, picks = p.picks, own = p.health, other = w:player(2).health }
  end,
  check = function(with, without, levels, health)
    expect.equal(with.level - without.level, levels)
    expect.equal(with.picks - without.picks, levels)
    expect.near(with.own, health, 0.001)
    expect.near(with.other, health, 0.001)
  end,
}

trial.of "clean_slate" {
  card = { 0.67 },
  players = 2,
  before = function(w)
    trial.crowd(w, "straw", 20)
    w:spawn("dummy", { 1500, 100 })
  end,
  play = function(w, p)
    return { alive = w.alive, paid = w.xp + #w:items(), own = p.health, other = w:player(2).health }
  end,
  check = function(with, without, price)
    expect.equal(with.alive + with.paid, 0)
    expect.equal(without.alive, 21)
    expect.near(with.own / without.own, 1 - price, 0.005)
    expect.near(with.other / without.other, 1 - price, 0.005)
  end,
}

creature "tough" { body = "post", health = 500 }
creature "tougher" { body = "post", health = 501 }
creature "nest" { body = "den", health = 100 }

local function with_a_den(w)
  w:spawn("tougher", { 1500, 100 })
  w:spawn("nest", { 1500, 1000 })
end

local function spared(w)
  return #w:bodies("tougher") + #w:bodies("nest")
end

trial.of "cull" {
  card = { 0.5, 500 },
  seeds = 8,
  before = function(w)
    trial.crowd(w, "straw", 100)
    w:spawn("tough", { 1300, 100 })
    with_a_den(w)
  end,
  play = function(w)
    return {
      left = #w:bodies("straw"), tough = #w:bodies("tough"), spared = spared(w),
      paid = w.xp + #w:items(),
    }
  end,
  check = function(with, without, share, toughest)
    expect.near(with.left / without.left, 1 - share, 0.05)
    expect.equal(definition("creature", "tough").health, toughest)
    expect.below(with.tough, 1)
    expect.equal(with.spared, 2)
    expect.equal(with.paid, 0)
  end,
}

trial.of "ill_omen" {
  card = { 2, 3.9, 10, 5 },
  before = function(w)
    trial.crowd(w, "wisp", 1)
    with_a_den(w)
  end,
  play = function(w, p)
    local seen = { shortest = 10, longest = 0, losses = 0, lost = 0 }
    while w.tick < 600 * 60 do
      local kills, from = w.kills, w.tick
      repeat w:step(3) until w.kills > kills or w.tick > from + 5 * 60
      if w.kills == kills then break end
      local gap = (w.tick - from) / 60
      seen.shortest, seen.longest = math.min(seen.shortest, gap), math.max(seen.longest, gap)
      seen.losses = seen.losses + (trial.lost(p) > 0 and 1 or 0)
      seen.lost = seen.lost + trial.lost(p)
      p:act(heal { amount = 100 })
      w:spawn("straw", { 100, 100 })
    end
    seen.kills, seen.spared, seen.xp, seen.items = w.kills, spared(w), w.xp, #w:events("drop")
    return seen
  end,
  check = function(with, without, soonest, latest, odds, price)
    expect.near(with.shortest, soonest, 0.1)
    expect.near(with.longest, latest, 0.1)
    expect.near(with.losses / with.kills, 1 / odds, 0.05)
    expect.equal(with.lost / with.losses, price)
    expect.equal(with.xp, 10 * (with.kills - 1), "pay for each but the wisp")
    expect.equal(with.spared, 2)
    expect.equal(with.items + without.kills, 0)
  end,
}

test("Ill Omen kills nothing during Freeze", function()
  local w = world { mode = "trial" }
  w:player():give("perk", "ill_omen")
  w:act(grant { to = "world", status = "freeze", seconds = 20 })
  trial.crowd(w, "straw", 5)
  w:wait(15)
  expect.equal(w.kills, 0)
end)
