local trial = require "tests.support.trial"

local function bite_back(w, p)
  local biter = trial.bitten(w, p)
  local at_once, lost = trial.lost(biter), trial.lost(p)
  p:place(trial.beside(p, 300))
  w:wait(10)
  return { at_once = at_once, lost = lost, per_second = (trial.lost(biter) - at_once) / 10 }
end

trial.of "barbed_armour" {
  card = { 25 },
  play = bite_back,
  check = function(with, without, amount)
    expect.equal(with.at_once - without.at_once, amount)
    expect.equal(with.lost, without.lost, "the bite itself")
  end,
}

trial.of "bad_blood" {
  card = { 60 },
  play = bite_back,
  check = function(with, without, per_second)
    expect.near(with.per_second - without.per_second, per_second, 0.1)
  end,
}

trial.of "black_blood" {
  card = { 3 },
  play = bite_back,
  check = function(with, without, times)
    expect.near(with.per_second / without.per_second, times, 0.01)
  end,
}

test("a bite on a shield draws no blood, bad or otherwise", function()
  local w = world { mode = "trial" }
  for _, id in ipairs { "bad_blood", "barbed_armour", "all_or_nothing" } do
    w:player():give("perk", id)
  end
  w:player():act(grant { status = "shield", seconds = 100 })
  local biter = trial.bitten(w, w:player())
  w:wait(60)
  expect.equal(trial.lost(biter) + trial.lost(w:player()), 0)
end)

trial.of "red_mist" {
  card = { 4, 0.5, 0.2 },
  play = function(w, p)
    trial.bitten(w, p)
    local tick = w.tick
    p:place(trial.beside(p, 200))
    local dealt, speed = trial.hit(w, p), trial.speed(w, p)
    w:wait_until(function() return not p:has("rage") end, 20)
    return { dealt = dealt, speed = speed, seconds = (w.tick - tick) / 60 }
  end,
  check = function(with, without, seconds, damage, speed)
    expect.near(with.seconds, seconds, 0.05)
    expect.near(with.dealt / without.dealt, 1 + damage, 0.001)
    expect.near(with.speed / without.speed, 1 + speed, 0.001)
  end,
}

local function seconds_to_the_next_bite(w)
  w:forget()
  return w:wait_until(function() return #w:events("bite") > 0 end, 10, "the next bite")
end

trial.of "live_wire" {
  card = { 40, 3 },
  play = function(w, p)
    local armour = p.armour_points
    trial.bitten(w, p)
    local armoured = seconds_to_the_next_bite(w)
    while p.armour_points > 0 do
      p:act { damage { amount = 30 }, heal { amount = 100 } }
    end
    seconds_to_the_next_bite(w)
    return { armour = armour, armoured = armoured, bare = seconds_to_the_next_bite(w) }
  end,
  check = function(with, without, armour, seconds)
    expect.equal(with.armour - without.armour, armour)
    expect.between(with.armoured, seconds, seconds + without.armoured + 0.05)
    expect.near(with.bare, without.bare, 0.02)
  end,
}

trial.of "parting_gift" {
  card = { 2560, 512 },
  play = function(w, p)
    local near, far = w:spawn("dummy", trial.beside(p, 128)), w:spawn("dummy", trial.beside(p, 540))
    w:spawn("straw", trial.beside(p, -100))
    trial.wound(p, 100)
    w:step()
    return {
      near = trial.lost(near), far = trial.lost(far), kills = w.kills, items = #w:items("token"),
    }
  end,
  check = function(with, without, amount, radius)
    expect.near(with.near, amount * (1 - 128 / radius), 0.01)
    expect.equal(with.kills, 1)
    expect.equal(with.far + with.items + without.near, 0)
  end,
}
