local trial = require "tests.support.trial"

--- Watches for so many seconds of shots that nobody fired: the gaps between volleys, in seconds,
--- and the mean number of each of those projectiles in one.
local function volleys(seconds, ...)
  local projectiles = { ... }
  return function(w, p)
    p:hold { aim = trial.beside(p, 0, 100) }
    local seen, last = { shortest = seconds, longest = 0, count = 0, south = 0 }, w.tick
    for _ = 1, 10 * seconds do
      w:step(6)
      local is_new = false
      for _, shot in ipairs(w:shots()) do
        if shot.age < 0.105 then
          is_new = true
          seen[shot.projectile] = (seen[shot.projectile] or 0) + 1
          seen.south = seen.south + (math.abs(shot.x - p.x) < 1 and shot.y > p.y and 1 or 0)
        end
      end
      if is_new then
        local gap = (w.tick - last) / 60
        seen.shortest, seen.longest = math.min(seen.shortest, gap), math.max(seen.longest, gap)
        seen.count, last = seen.count + 1, w.tick
      end
    end
    for _, id in ipairs(projectiles) do
      seen[id] = (seen[id] or 0) / math.max(seen.count, 1)
    end
    return seen
  end
end

local function expect_gaps(with, without, soonest, latest)
  expect.near(with.shortest, soonest, 0.11, "the shortest gap")
  expect.near(with.longest, latest, 0.11, "the longest gap")
  expect.equal(without.count, 0)
end

trial.of "short_fuse" {
  card = { 2, 9, 8 },
  play = volleys(240, "plasma_bolt", "plasma_spark"),
  check = function(with, without, soonest, latest, bolts)
    expect_gaps(with, without, soonest, latest)
    expect.equal(with.plasma_bolt, bolts / 2)
    expect.equal(with.plasma_spark, bolts / 2)
  end,
}

trial.of "static_charge" {
  card = { 4, 8 },
  play = volleys(13, "ion_bolt", "ion_spark"),
  check = function(with, without, seconds, bolts)
    expect_gaps(with, without, seconds, seconds)
    expect.equal(with.ion_bolt, bolts / 2)
    expect.equal(with.ion_spark, bolts / 2)
  end,
}

test("a step restarts the wait of Static Charge", function()
  local w = world { mode = "trial" }
  w:player():give("perk", "static_charge")
  w:wait(3.9)
  trial.speed(w, w:player())
  expect.near(w:wait_until(function() return #w:shots() > 0 end, 10), 4, 0.05)
end)

trial.of "dragon_breath" {
  card = { 2, 5 },
  play = volleys(90, "fire_bullet"),
  check = function(with, without, soonest, latest)
    expect_gaps(with, without, soonest, latest)
    expect.equal(with.fire_bullet, 1)
    expect.equal(with.south, with.count, "shots along the aim")
  end,
}

trial.of "fallout" {
  card = { 100, 30, 3 },
  play = function(w, p)
    local near = w:spawn("dummy", trial.beside(p, 60))
    local far = w:spawn("dummy", trial.beside(p, 0, 101))
    w:spawn("straw", trial.beside(p, -40))
    w:wait(10)
    return { near = trial.lost(near) / 10, far = trial.lost(far), xp = w.xp, items = #w:items() }
  end,
  check = function(with, without, radius, amount, pulses)
    expect.near(with.near, pulses * amount * (1 - 60 / radius), 0.01)
    expect.equal(with.xp, 10)
    expect.equal(with.far + with.items + without.near, 0)
  end,
}

trial.of "cold_stare" {
  card = {},
  play = function(w, p)
    local biter, walker = w:spawn("biter", trial.beside(p, 35)), w:spawn("walker", { 100, 600 })
    p:hold { aim = biter }
    w:wait(0.25)
    w:forget()
    w:wait(2)
    local bites = #w:events("bite")
    p:hold { aim = walker }
    w:wait(0.25)
    local from = walker.x
    w:wait(2)
    return { bites = bites, walked = walker.x - from, later_bites = #w:events("bite") - bites }
  end,
  check = function(with, without)
    expect.equal(with.bites + with.walked, 0)
    expect.above(with.later_bites, 2, "bites once the aim has left")
    expect.above(without.bites * without.walked, 0)
  end,
}

trial.of "burning_gaze" {
  card = { 44 },
  play = function(w, p)
    local watched, other = w:spawn("dummy", { 100, 100 }), w:spawn("dummy", { 140, 100 })
    p:hold { aim = watched }
    w:wait(10)
    return { per_second = trial.lost(watched) / 10, other = trial.lost(other) }
  end,
  check = function(with, without, per_second)
    expect.near(with.per_second, per_second, 0.01)
    expect.equal(with.other + without.per_second, 0)
  end,
}

trial.of "wildfire" {
  card = { 70 },
  play = function(w, p)
    local near = w:spawn("dummy", { 300 + 17 + 68, 300 })
    local far = w:spawn("dummy", { 300 - 17 - 72, 300 })
    trial.kill(w, p, w:spawn("straw", { 300, 300 }))
    local from_cold = near:has("burning")
    local torch = w:spawn("straw", { 300, 300 })
    torch:give("status", "burning")
    trial.kill(w, p, torch)
    return { from_cold = from_cold, near = near:has("burning"), far = far:has("burning") }
  end,
  check = function(with, without, radius)
    expect.between(radius, 68, 72, "the gaps to the two circles")
    expect.equal(with.near, 1)
    expect.equal(with.far + with.from_cold + without.near, 0)
  end,
}

creature "hardy" { body = "post", health = 150 }
creature "sickly" { body = "post", health = 149 }

trial.of "patient_zero" {
  card = { 150, 30, 50 },
  play = function(w, p)
    local near = w:spawn("sickly", trial.beside(p, 40))
    local behind = w:spawn("sickly", trial.beside(p, 80))
    local hardy = w:spawn("hardy", trial.beside(p, -40))
    w:wait(2.25)
    local measured = {
      per_second = trial.lost(near) / 2, flees = near:stat("flees"),
      passed_on = behind:has("plague"),
      hardy = trial.lost(hardy), spared = hardy.health,
    }
    for _ = 1, 70 do
      w:spawn("wisp", trial.beside(p, 0, 40))
      w:wait(0.75)
    end
    measured.deaths = w.kills
    return measured
  end,
  check = function(with, without, weak, per_second, deaths)
    expect.equal(with.spared, weak)
    expect.near(with.per_second, per_second, 0.01)
    expect.equal(with.flees + with.passed_on, 2)
    expect.equal(with.deaths, deaths)
    expect.equal(without.deaths, 0)
  end,
}

test("the plague stops spreading at 60 deaths", function()
  for deaths, spreads in pairs { [59] = true, [60] = false } do
    local w = world { mode = "trial" }
    w:act(set { variable = "plague_deaths", value = deaths })
    w:spawn("straw", { 100, 100 }):give("status", "plague")
    local neighbour = w:spawn("straw", { 140, 100 })
    w:wait(0.75)
    expect.equal(neighbour:has("plague"), spreads, "at " .. deaths)
  end
end)

creature "nipper" { body = "post", health = 100, bite = 2 }

trial.of "silver_tongue" {
  card = { 5, 10, 10 },
  play = function(w, p)
    local dummy = w:spawn("dummy", trial.beside(p, 100))
    local nipper = w:spawn("nipper", trial.beside(p, 135))
    local measured = { turned = 0 }
    while w.tick < 6 * 60 and nipper:hostile_to(p) do
      w:step()
      measured.turned = w.tick / 60
    end
    w:wait(1)
    local bites = #w:events("bite")
    measured.bite = trial.lost(dummy) / math.max(bites, 1)
    measured.lasted = 1 + w:wait_until(function() return nipper:hostile_to(p) end, 20)
    return measured
  end,
  check = function(with, without, every, seconds, times)
    expect.near(with.turned, every, 0.05)
    expect.near(with.lasted, seconds, 0.05)
    expect.near(with.bite, 2 * times, 0.01)
    expect.equal(without.bite, 0)
  end,
}
