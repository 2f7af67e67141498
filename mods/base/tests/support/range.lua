-- A shooting range, for testing guns and bonuses: flat, empty and wide, and no shot strays.

mode "range" {
  player = "player", weapon = "pistol", grenade = "grenade",
  width = 6000, height = 2000,
  handling = { min_heat = 0, max_heat = 0 },
  crowd = { bite_interval = 0 },
  limits = { creatures = 64 },
}

body "range_dummy" { radius = 17, factions = { "horde" }, bite_type = "bite" }
creature "dummy" { body = "range_dummy", health = 10000 }
creature "straw" { body = "range_dummy", health = 40, reward = 10 }
creature "idler" { body = "range_dummy", health = 10000, speed = 50, steering = "hold" }
creature "walker" { body = "range_dummy", health = 10000, speed = 20, steering = "charge" }
creature "nibbler" { body = "range_dummy", health = 10000, bite = 0.01 }

local X, Y = 500, 1000
local range = { TICK = 1 / 60 }

--- A world and its player, who aims east.
function range.open()
  local w = world { mode = "range" }
  local p = w:player()
  p:place { X, Y }
  p:hold { aim = range.at(300) }
  return w, p
end

--- The point that far ahead of where the player starts, and that far to the right.
---@param ahead number
---@param aside? number
function range.at(ahead, aside)
  return { X + ahead, Y + (aside or 0) }
end

---@param creature string
---@param ahead number
---@param aside? number
function range.spawn(w, creature, ahead, aside)
  return w:spawn(creature, range.at(ahead, aside), math.pi)
end

function range.shoot(w, p)
  p:hold { fire = true }
  w:step()
  p:hold {}
end

--- Takes `amount` from a body as an enemy would, and gives what it lost.
---@param amount number
---@return number
function range.wound(body, amount)
  local before = body.health
  body:act(damage { amount = amount })
  return before - body.health
end

--- The first wound that the body took from a shot itself, or else from anything but a shot.
---@param direct boolean
---@return number
function range.first_wound(w, body, direct)
  local event = w:events("hurt", { subject = body, direct = direct })[1]
  return event and event.amount or 0
end

--- The damage of a hit from close by.
---@return number
function range.point_blank(w, p)
  local dummy = range.spawn(w, "dummy", 60)
  range.shoot(w, p)
  w:wait(0.5)
  return range.first_wound(w, dummy, true)
end

--- The pool of a shot that pierces: the third in a line takes 3 less.
---@return number
function range.pierce(w, p)
  range.spawn(w, "straw", 40)
  range.spawn(w, "straw", 55)
  local third = range.spawn(w, "dummy", 70)
  range.shoot(w, p)
  w:wait(0.5)
  local wound = range.first_wound(w, third, true)
  return wound > 0 and wound + 3 or 0
end

--- The player's speed, in units a second.
---@param fire? boolean
---@return number
function range.pace(w, p, fire)
  p:hold { move = { 0, 1 }, fire = fire }
  w:step(2)
  local from = p.y
  w:step(6)
  return (p.y - from) * 10
end

--- For how many seconds `holds` stays true. It is asked after each tick.
---@param holds fun(): any
---@return number
function range.lasts(w, holds)
  w:step()
  return w:wait_until(function() return not holds() end, 20, "its end")
end

--- For how many seconds a body stays where it is.
---@return number
function range.stays(w, body)
  local place = { body.x, body.y }
  return range.lasts(w, function() return distance(body, place) == 0 end)
end

--- The damage at the centre of the first blast shown, and the distance at which none is left, from
--- the wounds of two bodies within it.
---@return number, number
function range.blast(w, near, far)
  local centre = w:events("effect")[1]
  local loss = range.first_wound(w, near, false) - range.first_wound(w, far, false)
  if loss == 0 then
    return 0, 0
  end
  local slope = loss / (distance(far, centre) - distance(near, centre))
  local amount = range.first_wound(w, near, false) + slope * distance(near, centre)
  return amount, amount / slope
end

--- Checks a card against its `figures`: one for each number on it, in order, each written
--- `{ number, probe, tolerance }`. A probe measures that number in the world that `with` opens.
--- Gives how many of them measure something else in the world that `without` opens.
---@param text string
---@param figures table[]
---@param with function
---@param without function
---@return integer
function range.check_card(text, figures, with, without)
  local shown, changed = 0, 0
  for number in text:gmatch("%d[%d.]*") do
    shown = shown + 1
    local figure = figures[shown]
    expect.that(figure, "a probe for the card's " .. number)
    local want, probe, tolerance = figure[1], figure[2], figure[3] or 0.05
    expect.equal(tonumber(number) or tonumber(number:sub(1, -2)), want, "the card")
    expect.near(probe(with()), want, tolerance, "the card's " .. number .. " in play")
    changed = changed + (math.abs(probe(without()) - want) > tolerance and 1 or 0)
  end
  expect.equal(shown, #figures, "the numbers on the card")
  return changed
end

return range
