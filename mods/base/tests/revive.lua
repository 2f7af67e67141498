-- Helping a fallen player up.

local function fell(player, point)
  player:place(point)
  player:act(damage { amount = 1e9, pure = true })
end

for mode, gun in pairs { survival = "pistol", rush = "assault_rifle" } do
  test("in " .. mode .. " three seconds' help brings a player back, armed and shielded", function()
    local w = world { mode = mode, players = 2 }
    local fallen, helper = w:player(1), w:player(2)
    fell(fallen, helper)
    local seconds = w:wait_until(function() return fallen.alive end, 4, "getting up")
    expect.near(seconds, 3, 0.05)
    expect.equal(fallen.health, 50)
    expect.equal(fallen.weapon, gun)
    expect.that(fallen:has("back_up"), "a shield")
  end)

  test("in " .. mode .. " the bot goes to help", function()
    local w = world { mode = mode, players = 2 }
    local fallen, helper = w:player(1), w:player(2)
    fell(fallen, { helper.x, helper.y - 250 })
    helper:bot()
    expect.below(w:wait_until(function() return fallen.alive end, 30, "getting up"), 15)
  end)

  test("in " .. mode .. " a lone player's death is the end", function()
    local w = world { mode = mode }
    fell(w:player(), w:player())
    w:wait(5)
    expect.equal(w.outcome, "dead")
  end)
end

test("a player gets up with the gun that they dropped, if it still lies there", function()
  local w = world { mode = "survival", players = 2 }
  local fallen = w:player(1)
  fallen:give("weapon", "shotgun")
  fell(fallen, { w:player(2).x + 60, w:player(2).y })
  w:wait(3.5)
  expect.equal(fallen.weapon, "shotgun")
end)

test("a party needs its number times the experience for a level", function()
  for players = 1, 4 do
    expect.equal(world { mode = "survival", players = players }.next_level_xp, 150 * players)
  end
end)

test("overtime comes to a party at seven minutes, and never to a lone player", function()
  for players = 1, 2 do
    local w = world { mode = "survival", players = players, invulnerable = true, creatures = 16 }
    w:wait(419)
    expect.equal(w:has("overtime"), false, "before")
    w:wait(61)
    expect.equal(w:has("overtime"), players == 2, "after")
    local bodies = w:bodies() -- the barrels come first
    expect.near(bodies[#bodies]:stat("speed"), players == 2 and 1.25 or 1, 0.01)
  end
end)
