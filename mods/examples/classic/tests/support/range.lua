-- Survival's handling, with nothing that spawns by itself.
mode "range" {
  player = "player", crowd = { push = 0, brake = 0 }, limits = { creatures = 64 },
}
creature "dummy" { body = "zombie", health = 10000 }
variable "reading" {}

local range = {}

--- A world, its player, and a dummy that far to the east.
function range.with_dummy(away)
  local w = world { mode = "range" }
  local player = w:player()
  return w, player, w:spawn("dummy", { player.x + away, player.y })
end

--- The value of a formula about `self`.
function range.read(w, body, formula)
  body:act(set { variable = "reading", value = formula })
  return w:variable("reading")
end

return range
