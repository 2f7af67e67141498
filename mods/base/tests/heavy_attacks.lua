-- Each heavy attack is announced, lands on the circle that it marked, and can be walked out of.
local pen = require "tests.support.pen"

local REACTION = 0.4 -- seconds that a player takes to notice

-- `away` is where the attacker starts: for a slam as close as bodies get, which is the worst case.
local attacks = {
  { by = "ravager", id = "tail_sweep", away = 44, damage = 20 },
  { by = "giant", id = "ground_pound", away = 52, damage = 35 },
  { by = "shock_queen", id = "discharge", away = 50, damage = 30 },
  { by = "hulk", id = "boulder", away = 300, damage = 25, strike = true },
  { by = "gravecaller", id = "open_grave", away = 300, damage = 20, strike = true },
  { by = "grenadier", id = "mortar", away = 300, damage = 12, strike = true },
}

-- Only heavy attacks may hurt here.
for _, attack in ipairs(attacks) do
  patch.creature(attack.by) { bite = 0, ranged = unset, spawner = unset }
end
patch.mode "pen" { crowd = unset }
patch.creature "shambler" { bite = 0 }

--- A world at the moment when the warning starts, with the radius and the seconds that it shows.
local function announced(attack)
  local w, player, attacker = pen.with(attack.by, attack.away)
  w:wait_until(function() return attacker:has(attack.id .. "_wind_up") end, 1, "the wind-up")
  if attack.strike then
    local mark = definition("projectile", attack.id .. "_mark")
    expect.equal(mark.look.shape, "warning")
    expect.equal(distance(w:shots(attack.id .. "_mark")[1], player), 0, "the mark's place")
    return w, player, attacker, mark.look.width / 2, mark.seconds
  end
  local wind_up = definition("status", attack.id .. "_wind_up")
  return w, player, attacker, wind_up.look.warning, wind_up.seconds
end

for _, attack in ipairs(attacks) do
  test(attack.id .. " is seen and heard over a second before it lands", function()
    local w, player, attacker, _, seconds = announced(attack)
    local place = { attacker.x, attacker.y }
    w:step()
    expect.that(definition("effect", w:events("effect")[1].id).sound, "a sound")
    local delay = w:wait_until(function() return player.health < 100 end, 3, "the blow")
    expect.above(delay, 1.2, "the notice")
    expect.near(delay, seconds, 0.05, "the time that the circle takes to fill")
    expect.near(100 - player.health, attack.damage, 0.01, "the damage")
    local cause = w:events("hurt", { subject = player })[1].cause
    expect.differs(definition("status", cause).name, "", "the name on the game-over screen")
    expect.below(distance(attacker, place), 2, "how far the attacker came meanwhile")
  end)

  test(attack.id .. " hits who touches its circle, and nobody outside", function()
    for _, gap in ipairs { -2, 2 } do
      local w, player, attacker, radius, seconds = announced(attack)
      local centre = attack.strike and player or attacker
      player:place { centre.x - radius - player.radius - gap, centre.y }
      w:wait(seconds + 0.1)
      expect.equal(player.health < 100, gap < 0, "whether it hits")
    end
  end)

  test(attack.id .. " can be walked out of", function()
    local w, player, _, _, seconds = announced(attack)
    w:wait(REACTION)
    player:hold { move = { -1, 0 } }
    w:wait(seconds)
    expect.equal(#w:events("effect"), 2, "the warning and the blow")
    expect.equal(player.health, 100)
  end)

  test(attack.id .. " needs a player in range, and a rest between blows", function()
    local w = pen.with(attack.by, 900)
    w:wait(2)
    expect.equal(#w:events("effect"), 0, "from afar")
    w = announced(attack)
    w:wait(5)
    expect.equal(#w:events("status_start", { id = attack.id .. "_wind_up" }), 1, "wind-ups")
  end)
end

for _, stopper in ipairs { "freeze", "stasis", "paralysis", "death" } do
  test("a slam is broken off by " .. stopper, function()
    local w, player, giant, _, seconds = announced(attacks[2])
    w:wait(seconds - 0.5)
    if stopper == "death" then
      pen.slay(w, giant)
    elseif stopper == "freeze" then
      player:give("item", stopper)
    else
      giant:give("status", stopper)
    end
    w:wait(1)
    expect.equal(player.health, 100)
  end)
end

test("a crowd of grenadiers does not carpet the ground with marks", function()
  local w = pen.with("grenadier", 300)
  for i = 1, 5 do
    w:step()
    w:spawn("grenadier", { pen.X + 300 * math.cos(i), pen.Y + 300 * math.sin(i) })
  end
  w:wait(1)
  expect.equal(#w:shots("mortar_mark"), 2)
end)

test("an opened grave lets out three shamblers", function()
  local w, _, _, _, seconds = announced(attacks[5])
  w:wait(seconds + 0.1)
  expect.equal(#w:bodies("shambler"), 3)
end)

test("each boss has a name, a health bar and a rig of its own", function()
  local rigs = {}
  for _, id in ipairs(ids("body")) do
    rigs[definition("body", id).look.rig or ""] = true
  end
  for _, id in ipairs { "ravager", "giant", "hulk", "gravecaller", "shock_queen" } do
    local boss = definition("creature", id)
    expect.that(boss.name ~= "" and boss.look.health_bar and not rigs[boss.look.rig], id)
    rigs[boss.look.rig] = true
  end
end)
