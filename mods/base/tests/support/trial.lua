-- Trials of perks: the same play in an empty arena, once with the perk and once without.
local trial = {}

mode "trial" {
  player = "player", weapon = "probe", gun_item = "gun",
  next_level = 1000 * var.level, fallback_perk = "windfall",
  limits = { creatures = 256 },
  handling = { min_heat = 0 },
}

-- Guns with round figures, one for each type of damage that a perk singles out.
local function probe(id, type, ammo)
  projectile(id) { speed = 600, damage = 100, type = type, push = 10 }
  weapon(id) {
    projectile = id, ammo = ammo, secret = true,
    clip = 20, interval = 1 + 2 / 3, reload = 2, heat = 0.3,
  }
end
probe("probe", "bullet")
probe("fire_probe", "fire", "fuel")
probe("ion_probe", "ion")
projectile "tickle" { speed = 3000, damage = 0.01 }
weapon "tickler" { projectile = "tickle", clip = 10000, interval = 0, heat = 0, secret = true }

-- Creatures that stay where they are put, and have no weak spot or resistance.
body "post" { radius = 17, bite_type = "bite", factions = { "horde" } }
item "token" {}
creature "dummy" { body = "post", health = 10000 }
creature "straw" { body = "post", health = 100, reward = 10, drops = { drop { item = "token" } } }
creature "biter" { body = "post", health = 10000, bite = 6 }

--- A point so far east, and south, of a body.
function trial.beside(body, east, south)
  return { x = body.x + east, y = body.y + (south or 0) }
end

function trial.lost(body)
  return body.max_health - body.health
end

function trial.wound(body, amount)
  body:act(damage { amount = amount, pure = true })
end

--- Fires once, to the east.
function trial.shoot(w, p)
  local shots = p.shots
  p:hold { aim = trial.beside(p, 300), fire = true }
  w:wait_until(function() return p.shots > shots end, 3, "a shot")
  p:hold {}
end

--- The damage of one shot from the gun in hand.
function trial.hit(w, p)
  local dummy = w:bodies("dummy")[1] or w:spawn("dummy", trial.beside(p, 60))
  local before = dummy.health
  trial.shoot(w, p)
  w:step(6)
  return before - dummy.health
end

--- Fires once and starts a reload.
function trial.reload(w, p)
  trial.shoot(w, p)
  p:hold { reload = true }
  w:step()
  p:hold {}
end

function trial.until_reloaded(w, p)
  return w:wait_until(function() return not p.reloading end, 5, "the end of the reload")
end

--- The player's speed over a sixth of a second's walk.
function trial.speed(w, p)
  local from = p.y
  p:hold { move = { 0, 1 } }
  w:step(10)
  p:hold {}
  return 6 * (p.y - from)
end

--- Has a new creature bite the player once, and gives it.
function trial.bitten(w, p)
  local biter = w:spawn("biter", trial.beside(p, -35))
  w:wait_until(function() return #w:events("bite", { creature = "biter" }) > 0 end, 1, "a bite")
  return biter
end

--- Has the player kill a body, and gives the experience that this paid.
function trial.kill(w, p, victim)
  local before = w.xp
  p:act(damage { to = "other", amount = 1e6, pure = true }, victim)
  w:step()
  return w.xp - before
end

--- Spawns creatures in rows of ten, well away from the player.
function trial.crowd(w, creature, count)
  for i = 0, count - 1 do
    w:spawn(creature, { 50 + 40 * (i % 10), 50 + 40 * (i // 10) })
  end
end

-- Survival, for its drop gate: nothing spawns.
patch.mode "survival" { on = { start = {} }, level = unset }
creature "wisp" { body = "post", health = 1 }

--- The ids of the items that fall from so many kills in Survival.
function trial.drops(w, p, kills)
  for i = 1, kills do
    -- They are spread out, since nothing drops on top of an item.
    trial.kill(w, p, w:spawn("wisp", { 50 + 40 * (i % 37), 50 + 40 * (i % 11) }))
  end
  local dropped = {}
  for _, event in ipairs(w:events("drop")) do
    table.insert(dropped, event.id)
  end
  return dropped
end

--- The numbers that a card shows, in order. A percentage is given as a share.
function trial.figures(id)
  local figures = {}
  for _, word in ipairs(definition("perk", id).text:split(" ")) do
    local digits, percent = word:match("^(%d+%.?%d*)(%%?)")
    if digits then table.insert(figures, tonumber(digits) / (percent == "%" and 100 or 1)) end
  end
  return figures
end

--- What `play` measured in each of the trial's seeds, averaged.
local function outcome(id, spec, with_perk)
  local seeds, mean = spec.seeds or 1, {}
  for seed = 1, seeds do
    local w = world {
      mode = spec.mode or "trial", seed = seed,
      players = spec.players, invulnerable = spec.invulnerable,
    }
    local p = w:player()
    for _, required in ipairs(definition("perk", id).requires) do
      p:give("perk", required)
    end
    if spec.before then spec.before(w, p) end
    if with_perk then p:give("perk", id) end
    w:step()
    for name, value in pairs(spec.play(w, p)) do
      local number = value == true and 1 or value or 0
      mean[name] = (mean[name] or 0) + number / seeds
    end
  end
  return mean
end

trial.tested = {}

--- Adds a perk's test. Of the fields:
---   card    pins every number that its card must show
---   before  runs before the perk is picked
---   play    gives a table of measurements, in which true counts as 1
---   check   is given those with the perk, those without, and the numbers read from the card
function trial.of(id)
  return function(spec)
    trial.tested[id] = true
    test(id, function()
      local figures = trial.figures(id)
      expect.equal(#figures, #spec.card, "how many numbers the card shows")
      for i, pinned in ipairs(spec.card) do
        expect.near(figures[i], pinned, 1e-6, "number " .. i .. " on the card")
      end
      local with, without = outcome(id, spec, true), outcome(id, spec, false)
      local differs = false
      for name, value in pairs(with) do
        differs = differs or value ~= without[name]
      end
      expect.equal(differs, not spec.only_looks, "whether the perk changes anything")
      spec.check(with, without, table.unpack(figures))
    end)
  end
end

return trial
