-- Set pieces, once each, as the players reach a level.

--- Makes `side(creature, count)`: a rank of creatures, centred just outside one side of the arena.
---@param across number 0 is the left side, 1 the right
---@param down number 0 is the top, 1 the bottom
local function side(across, down)
  return function(template, count)
    count = count or 1
    local along = 64 * (var.index - (count - 1) / 2)
    return spawn {
      creature = template, count = count, at = "origin",
      x = across * (var.width + 128) - 64 + (across == 0.5 and along or 0),
      y = down * (var.height + 128) - 64 + (down == 0.5 and along or 0),
    }
  end
end

local west, east, north, south = side(0, 0.5), side(1, 0.5), side(0.5, 0), side(0.5, 1)

---@param level integer
---@param ... table the actions
local function at_level(level, ...)
  return group { when = equal(var.amount, level), ... }
end

status "milestones" {
  on = {
    level = {
      at_level(3, east("gun_runner"), west("charger", 3)),
      at_level(4, north("grunt", 4)),
      at_level(5, west("ring_captain"), east("ring_captain")),
      at_level(6, south("dusk_lizard", 3)),
      at_level(7, north("loop_head"), south("lurker", 3)),
      at_level(8, west("stalker", 3)),
      at_level(9, east("giant")),
      at_level(10, west("phantom_caller"), north("gun_runner")),
      at_level(11, east("crawler", 12)),
      at_level(12, west("chain_head")),
      at_level(13, east("sprinter", 4)),
      at_level(14, south("phalanx_master")),
      at_level(15, west("darter", 4), east("darter", 4)),
      at_level(16, south("ravager")),
      at_level(17, east("shock_queen")),
      at_level(19, north("splitter")),
      at_level(20, north("hulk")),
      at_level(21, west("splitter"), east("splitter")),
      at_level(23, south("swarm_master")),
      at_level(25, east("gravecaller")),
      at_level(26, west("spitter", 4), east("spitter", 4)),
      at_level(28, west("ravager", 2), east("hulk")),
      at_level(30, north("giant"), south("stalker", 8)),
      at_level(32, west("shock_queen"), east("shock_queen")),
      at_level(32, north("spitter", 4), south("spitter", 4)),
    },
  },
}
