local trial = require "tests.support.trial"

--- How many of a field of creatures one shot hurts, under the rules of a tide at its height.
local function one_wave(w, p)
  w:act(set { variable = "tide_span", value = 3 })
  p:give("status", "overkill")
  for i = 0, 249 do
    local angle, out = 2.4 * i, 40 * math.sqrt(i)
    w:spawn("dummy", trial.beside(p, 100 + out * math.cos(angle), out * math.sin(angle)))
  end
  trial.shoot(w, p)
  w:step(12)
  return { hurt = #w:events("hurt", { direct = false }) }
end

for _, id in ipairs { "wide_wake", "spring_tide" } do
  trial.of(id) {
    card = { 0.5 },
    play = one_wave,
    check = function(with, without, more)
      expect.near(with.hurt / without.hurt, 1 + more, 0.15, "the ratio of those caught")
    end,
  }
end

trial.of "breakwater" {
  card = { 3 },
  play = function(w, p)
    local dummy = w:spawn("dummy", trial.beside(p, 0, 50))
    w:wait(3.5)
    local first = w:events("hurt", { subject = dummy })[1]
    return { after = first and first.tick / 60, away = distance(dummy, p) }
  end,
  check = function(with, _, seconds)
    expect.near(with.after, seconds, 0.05, "the time of the wave")
  end,
}

trial.of "barrage" {
  card = { 6, 3 },
  play = function(w, p)
    p:hold { aim = trial.beside(p, 400) }
    local dummy = w:spawn("dummy", trial.beside(p, 400))
    w:wait(5.9)
    local early = #w:shots()
    w:wait(0.2)
    local shells = #w:shots("barrage_shell")
    w:wait(1)
    return { early = early, shells = shells, lost = trial.lost(dummy) }
  end,
  check = function(with, _, _, shells)
    expect.equal(with.early, 0)
    expect.equal(with.shells, shells)
    expect.above(with.lost, 100, "the damage at the aim")
  end,
}

trial.of "scythe" {
  card = { 4 },
  play = function(w, p)
    local in_lane = w:spawn("dummy", trial.beside(p, 600, 30))
    local beside_it = w:spawn("dummy", trial.beside(p, 600, 120))
    trial.reload(w, p)
    trial.until_reloaded(w, p)
    w:wait(0.5)
    trial.reload(w, p)
    return { cut = trial.lost(in_lane), spared = trial.lost(beside_it) == 0, blades = #w:shots("scythe") }
  end,
  check = function(with)
    expect.above(with.cut, 100, "the damage in the lane")
    expect.equal(with.spared, 1)
    expect.equal(with.blades, 0, "blades from a second reload so soon")
  end,
}
