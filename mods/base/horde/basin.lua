-- Horde's map: a basin inside two ridges. The tide dams up outside each, and pours through its gaps.
-- The inner ridge has four floodgates as well, which give way as the run goes on.

-- In cells, for the greatest tide.
local COLUMNS, LINES = 380, 300
local INNER, OUTER = 48, 104
local INNER_GAP, OUTER_GAP, GATE = 18, 30, 20

local GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))

area "first_floodgate" { name = "Floodgate", kind = "door", automatic = false, seconds = 4 }
area "last_floodgate" { name = "Floodgate", kind = "door", automatic = false, seconds = 4 }

---@class canvas
---@field rows string[][] of signs
---@field columns integer

--- Paints one line, from `left` to `right`. Places are in cells from the middle of the map.
--- Every start of the game runs this some 20,000 times, so it calls nothing.
---@param canvas canvas
---@param sign string
local function span(canvas, sign, y, left, right)
  local row, middle = canvas.rows[#canvas.rows // 2 + y + 1], canvas.columns // 2
  if not row then return end
  for column = middle + (left + 0.5) // 1 + 1, middle + (right + 0.5) // 1 do
    row[column] = sign
  end
end

---@param canvas canvas
---@param sign string
local function disc(canvas, sign, x, y, radius)
  for line = math.floor(y - radius), math.floor(y + radius) do
    local square = radius ^ 2 - (line + 0.5 - y) ^ 2
    if square > 0 then
      local half = math.sqrt(square)
      span(canvas, sign, line, x - half, x + half)
    end
  end
end

--- A ring of rock with `gaps` openings, each `gap` cells wide. The first is half a step from east.
---@param canvas canvas
local function ridge(canvas, radius, gaps, gap)
  local step, margin = 2 * math.pi / gaps, (gap / 2 + 2) / radius
  local stones = math.ceil((step - 2 * margin) * radius / 2)
  for piece = 0, gaps - 1 do
    for stone = 0, stones do
      local angle = (piece - 0.5) * step + margin + (step - 2 * margin) * stone / stones
      local out = radius + 1.2 * math.sin(8 * angle) + 0.6 * math.sin(20 * angle)
      disc(canvas, "#", out * math.cos(angle), out * math.sin(angle), 2.2 + 0.4 * math.sin(29 * angle))
    end
  end
end

--- Cuts a gate into the ridge at each point of the compass, between two posts of wall.
---@param canvas canvas
---@param radius integer
---@param half integer of a gate's width
local function floodgates(canvas, radius, half)
  local function block(sign, across, from, to, side, upright)
    for along = from, to - 1 do
      if upright then
        span(canvas, sign, along, side - across, side + across)
      else
        for line = side - across, side + across - 1 do
          span(canvas, sign, line, along, along + 1)
        end
      end
    end
  end
  for _, side in ipairs { -radius, radius } do
    for _, upright in ipairs { true, false } do
      block("W", 3, -half - 2, half + 2, side, upright)
      block(".", 7, -half, half, side, upright)
      block(upright and "1" or "2", 1, -half, half, side, upright)
    end
  end
end

--- Outcrops and ponds on a sunflower spiral, which is even and yet shows no rows.
---@param canvas canvas
---@param scale number
local function scatter(canvas, scale)
  for seat = 1, math.floor(330 * scale ^ 2) do
    local out, angle = 11.5 * math.sqrt(seat), seat * GOLDEN_ANGLE
    local x, y = out * math.cos(angle), out * math.sin(angle)
    local size = 1.1 + math.min(out / 70, 2) * (seat * 0.37 % 1)
    local clear = math.min(math.abs(out - INNER * scale), math.abs(out - OUTER * scale)) > size + 8
    if clear and seat % 7 == 3 then
      disc(canvas, "~", x, y, size + 1.2)
      disc(canvas, "~", x + size + 1, y + 1, size + 0.6)
    elseif clear then
      disc(canvas, "#", x, y, size)
    end
  end
end

--- Defines the level `id`.
---@param id string
---@param scale number of its lengths: 1 for the greatest tide
return function(id, scale)
  local canvas = { rows = {}, columns = 2 * math.floor(COLUMNS * scale / 2) }
  local blank = {}
  for column = 1, canvas.columns do blank[column] = "." end
  for line = 1, 2 * math.floor(LINES * scale / 2) do
    canvas.rows[line] = { table.unpack(blank) }
  end
  local inner = math.floor(INNER * scale)
  scatter(canvas, scale)
  ridge(canvas, inner, 4, INNER_GAP * scale)
  ridge(canvas, OUTER * scale, 10, OUTER_GAP * scale)
  floodgates(canvas, inner, math.floor(GATE * scale / 2))

  local lines = {}
  for line, row in ipairs(canvas.rows) do
    lines[line] = table.concat(row, "", 1, canvas.columns)
  end
  level(id) {
    name = "The Basin",
    map = table.concat(lines, "\n"),
    legend = {
      ["."] = "ground", ["#"] = "rock", ["~"] = "pond", W = "wall",
      ["1"] = { area = "first_floodgate" }, ["2"] = { area = "last_floodgate" },
    },
  }
end
