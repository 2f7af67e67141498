-- The campaign's rules, and the set pieces of the Proving Ground.

--- The level, with the horde and the guards out of the way.
local function cleared()
  local w = world { level = "proving_ground", invulnerable = true }
  w:act(damage {
    to = { who = "enemies" }, amount = 1e6, pure = true, no_drop = true, no_experience = true,
  })
  w:step(2)
  return w, w:player()
end

--- Presses the switch in the wall at that sign, from one cell away.
local function press(w, sign, across, down)
  local switch = w:find(sign)
  w:player():place { switch.x + 40 * across, switch.y + 40 * down }
  w:player():hold { use = true }
  w:step(2)
end

test("W5: in the campaign all guns are kept, and only the pistol never runs out", function()
  local w, p = cleared()
  expect.below(p.reserve, 0, "the pistol's reserve")
  for _, id in ipairs { "assault_rifle", "flamethrower", "shotgun" } do
    p:give("weapon", id)
  end
  expect.equal(#p.guns, 4, "guns")
  expect.equal(p.weapon, "shotgun")
  p:give("item", "shell_box")
  p:hold { aim = { p.x, p.y + 100 }, fire = true }
  w:wait(30)
  expect.equal(p.shots, 8 + 12, "a clip and a box")
end)

test("L2: the gun crate holds a shotgun only for a killer who has none", function()
  for _, armed in ipairs { false, true } do
    local w, p = cleared()
    if armed then p:give("weapon", "shotgun") end
    local before = #w:items("gun")
    p:act(damage { to = "other", amount = 1e6 }, w:bodies("gun_crate")[1])
    w:step(2)
    expect.equal(#w:items("gun") - before, armed and 0 or 1, "guns dropped")
  end
end)

test("the den gives up the red key even to a kill that drops nothing", function()
  expect.equal(#cleared():items("red_key"), 1, "keys")
end)

test("H2: the switch raises the lift to the vault", function()
  local w, p = cleared()
  press(w, "S", 0, 1)
  p:hold {}
  w:wait(1.5)
  expect.equal(p.z, 36, "on the lift")
  p:hold { toward = w:find("Y") }
  w:wait_until(function() return p.max_health == 125 end, 3, "Vitality")
end)

test("F5: freed prisoners side with the player, and forgive a stray round", function()
  local w, p = cleared()
  local prisoner = w:bodies("prisoner")[1]
  expect.that(prisoner:hostile_to(p), "hostile at first")
  press(w, "T", 0, 1)
  expect.that(not prisoner:hostile_to(p), "friendly once freed")
  expect.that(prisoner:has("rage"), "their faction's status")
  for _ = 1, 20 do
    p:act(damage { to = "other", amount = 1 }, prisoner)
  end
  w:wait(2)
  expect.that(not prisoner.grudge, "no grudge")
  expect.equal(w:fixtures("pen_gate")[1].openness, 1, "the gate")
end)

test("H3: slag sets fire, acid corrodes, and water ends both", function()
  local w, p = cleared()
  for sign, status in pairs { ["^"] = "burning", [":"] = "corroded" } do
    p:place(w:find(sign))
    w:step(2)
    expect.that(p:has(status), status)
    p:place(w:find("~"))
    w:step(2)
    expect.that(not p:has(status), status .. " washed off")
  end
end)

test("H4: the bridge starts the lockdown, whose end opens the way out", function()
  local w, p = cleared()
  local gate = function() return w:fixtures("exit_gate")[1].openness end
  p:give("item", "blue_key")
  p:give("item", "red_key")
  p:place(w:find("!"))
  w:wait(29)
  expect.above(w.alive, 50, "the horde from the vents")
  expect.equal(gate(), 0, "the gate during the lockdown")
  w:wait(3)
  expect.equal(gate(), 1, "the gate after it")
  p:place(w:find("X"))
  w:step(2)
  expect.equal(w.outcome, "won")
end)
