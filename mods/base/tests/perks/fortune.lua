local trial = require "tests.support.trial"

trial.of "far_grasp" {
  card = { 0.65 },
  play = function(w, p)
    local item = w:drop("token", { 200, 200 })
    for _, miss in ipairs { 22, 26, 22, 26 } do
      p:hold { aim = trial.beside(item, miss) }
      w:wait(miss < 24 and 0.5 or 1)
    end
    local lying, from = #w:items(), w.tick
    p:hold { aim = trial.beside(item, 22) }
    w:wait_until(function() return #w:items() == 0 or w.tick > from + 120 end, 3)
    return { lying = lying, seconds = (w.tick - from) / 60, taken = #w:events("pickup") }
  end,
  check = function(with, without, seconds)
    expect.equal(with.lying, 1, "after a broken aim")
    expect.near(with.seconds, seconds, 0.02)
    expect.equal(with.taken - without.taken, 1)
  end,
}

-- With no limit on it, and all the weight, so that every roll that passes the gate shows.
patch.item "token" { weight = 1e9 * var.tokens, lifetime = 5 }
variable "tokens" {}

trial.of "scavenger" {
  card = { 0.1 },
  mode = "survival",
  before = function(w, p)
    p:give("weapon", "probe")
    w:act(set { variable = "tokens", value = 1 })
  end,
  play = function(w, p) return { share = #trial.drops(w, p, 3000) / 3000 } end,
  check = function(with, without, chance)
    expect.near((with.share - without.share) / (1 - without.share), chance, 0.025)
  end,
}

trial.of "make_it_last" {
  card = { 0.5 },
  play = function(w, p)
    p:give("item", "speed")
    return { seconds = w:wait_until(function() return not p:has("speed") end, 30) }
  end,
  check = function(with, without, longer)
    expect.near(with.seconds / without.seconds, 1 + longer, 0.01)
  end,
}

local function reward(w, p)
  return { xp = trial.kill(w, p, w:spawn("straw", { 100, 100 })) }
end

trial.of "bloody_mess" {
  card = { 0.3 },
  play = reward,
  check = function(with, without, more)
    expect.near(with.xp / without.xp, 1 + more, 0.001)
    expect.equal(definition("perk", "bloody_mess").look.extra, "gore")
  end,
}

trial.of "lean_mean_xp_machine" {
  card = { 1 },
  play = reward,
  check = function(with, without, more) expect.equal(with.xp - without.xp, more) end,
}

trial.of "windfall" {
  card = { 139 },
  play = function(w) return { xp = w.xp } end,
  check = function(with, without, xp) expect.equal(with.xp - without.xp, xp) end,
}

local function cards(w, p)
  w:act(level_up {})
  w:step()
  return { cards = #p.offer }
end

local function expect_cards(total)
  return function(with, without, more)
    expect.equal(with.cards - without.cards, more)
    expect.equal(with.cards, total)
  end
end

trial.of "open_mind" { card = { 1 }, play = cards, check = expect_cards(6) }
trial.of "polymath" { card = { 1 }, play = cards, check = expect_cards(7) }
