-- What lets a few guns stand against the tide. All of it is measured in `reach`, which grows with it.

local reach = 36 * var.tide_span ^ 1.38
local force = 30 + 22 * var.tide_span ^ 1.3

--- A blast that kills all but the brutes.
---@param fields table
local function shock(fields)
  fields.amount, fields.falloff, fields.type = fields.amount or force, 0.3, "explosion"
  fields.push, fields.effect = fields.push or 12, fields.effect or "shock_wave"
  return blast(fields)
end

-- Every gun grows. Each shot stores its own interval as charge, and each hit spends half of the
-- store on a shock wave, whose area is in proportion. So a slow gun makes a few great waves and a fast
-- one many small ones, and whatever makes a gun fire faster makes it kill more.
local spent = mem.charge / 2
local wider = var.wide_wake_factor
local wave = reach * sqrt(2 * spent * when(has(self, "wide_wake"), wider, 1) * when(has(self, "spring_tide"), wider, 1))
-- It lies beyond the one who was hit, where the crowd is.
local beyond = 0.6 * wave / max(sqrt((other.x - self.x) ^ 2 + (other.y - self.y) ^ 2), 1)

variable "wide_wake_factor" { initial = 1.5 }

status "overkill" {
  memory = { "charge" },
  stats = {
    speed = var.tide_span ^ 0.5,
    shot_speed = var.tide_span ^ 0.5,
    damage_dealt = var.tide_span ^ 0.5,
  },
  on = {
    fire = { set { memory = "charge", value = min(mem.charge + self.interval, 2) } },
    hit = {
      group {
        when = above(mem.charge, 0.2),
        shock { radius = wave, x = beyond * (other.x - self.x), y = beyond * (other.y - self.y) },
        set { memory = "charge", value = mem.charge - spent },
      },
    },
  },
}

--- A perk that is offered only while a tide runs, and then often.
---@param id string
---@return fun(fields: table)
local function tide_perk(id)
  return function(fields)
    fields.weight = 8 * wearers("tide")
    perk(id)(fields)
  end
end

tide_perk "wide_wake" {
  name = "Wide Wake",
  text = "Your shock waves cover {variable:wide_wake_factor.initial|more} more ground.",
}

tide_perk "spring_tide" {
  name = "Spring Tide",
  text = "Your shock waves cover {variable:wide_wake_factor.initial|more} more ground again.",
  requires = { "wide_wake" },
}

tide_perk "breakwater" {
  name = "Breakwater",
  text = "Every {every.1.seconds} s, a shock wave all round you throws the tide back.",
  every = { { seconds = 3, shock { at = "self", radius = 70 + 0.7 * reach, push = 60, effect = "breakwater" } } },
}

projectile "barrage_shell" {
  speed = 0, seconds = 0.8, ghost = true,
  on = { finish = { shock { radius = 30 + 0.8 * reach, amount = 2 * force, effect = "explosion" } } },
}

tide_perk "barrage" {
  name = "Barrage",
  text = "Every {every.1.seconds} s, {every.1.actions.1.count} shells fall round your aim.",
  every = {
    {
      seconds = 6,
      fire {
        projectile = "barrage_shell", count = 3, at = "aim",
        x = (25 + 0.7 * reach) * cos(2.1 * var.index + var.time), y = (25 + 0.7 * reach) * sin(2.1 * var.index + var.time),
      },
    },
  },
}

projectile "scythe" {
  speed = 520, seconds = 2.4, ghost = true,
  on = { tick = { blast { radius = 16 + 0.2 * reach, amount = force, falloff = 0, type = "plasma" } } },
}

tide_perk "scythe" {
  name = "Scythe",
  text = "Each reload sends out a blade that cuts a lane through the tide, once in {numbers.seconds} s at most.",
  numbers = { seconds = 4 },
  memory = { "ready_at" },
  on = {
    reload = {
      group {
        when = at_least(var.time, mem.ready_at),
        set { memory = "ready_at", value = var.time + own.seconds },
        fire { projectile = "scythe", at = "self" },
      },
    },
  },
}

item "sunfall" {
  name = "Sunfall",
  text = "Burns away all of the tide that is near.",
  lifetime = 40,
  on = {
    pickup = { shock { radius = 300 + 3.5 * reach, amount = 6 * force, push = 80, effect = "nuke" } },
  },
}
