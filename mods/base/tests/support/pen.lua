-- A pen for watching creatures: flat, empty and wide, and nothing in it pushes anything.

mode "pen" {
  player = "player", gun_item = "weapon", width = 4000, height = 4000,
  crowd = { push = 0, brake = 0 },
  limits = { creatures = 160 },
}

local pen = { X = 2000, Y = 2000 }

--- A world, its player in the middle, and one creature that far to the east, facing them.
---@param template string
---@param away number
---@param setup? table more fields for `world`
function pen.with(template, away, setup)
  setup = setup or {}
  setup.mode = "pen"
  local w = world(setup)
  local body = w:spawn(template, { pen.X + away, pen.Y }, math.pi)
  return w, w:player(), body
end

function pen.slay(w, body)
  w:player():act(damage { to = "other", amount = 1e9, pure = true }, body)
  w:step(2)
end

variable "reading" {}

--- The value of a formula about `self`.
---@return number
function pen.read(w, body, formula)
  body:act(set { variable = "reading", value = formula })
  return w:variable("reading")
end

return pen
