-- What the player and the troopers share: how they move, their legs, and arms that hold a gun.
local s = require "looks.solids"

local gunman = {}

local foot = { x = 16, z = 3, mirror_phase = 0.5 }
local knee = { x = 9.5, z = 2, phase = 0.05, mirror_phase = 0.5 }

-- To attack is to ram the gun forward. To reload, the left hand goes to the gun, to the belt and back.
gunman.chest = s.move {
  y = 0.5, phase = 0.25, idle = { {}, { -0.4 } }, hurt = { { -2.2 } }, attack = { { -1 }, { 3 }, { 2 } },
}
gunman.head = s.move {
  y = 0.3, phase = 0.25, idle = { { 0, -0.4 }, { -0.3, 0.4 } }, hurt = { { -4, 1 } },
  attack = { { -1 }, { 4.5 }, { 3 } }, reload = { { 1.4, 0.6 }, { 1.2, -1 }, { 1.6, 0.4 }, { 1, 0.6 } },
}
gunman.left = s.move {
  x = 1, phase = 0.5, idle = { {}, { -0.4, -0.4 } }, hurt = { { -3.5, -0.8 } },
  attack = { { -1 }, { 4 }, { 2.5 } }, reload = { { -1 }, { -3.5, -0.5 }, { -1.5 }, { 0 } },
}
gunman.right = s.move {
  x = 1, idle = { {}, { -0.4, 0.4 } }, hurt = { { -1.5, 0.8 } },
  attack = { { -2.5 }, { 5 }, { 3 } }, reload = { { 1 }, { 1.8 }, { 1.5 }, { 1 } },
}
gunman.right_hand = s.move {
  x = 0.5, y = 0.4, idle = { {}, { -0.4 } }, hurt = { { -2, 1 } }, attack = { { -4 }, { 9, -1 }, { 5 } },
  reload = { { 0, -0.5 }, { 0.5, -1 }, { 0, -1 }, { -1, -0.5 } }, dying = { { 2, 8 }, { 3, 8 } },
}
gunman.left_hand = s.move {
  x = 0.5, y = 0.45, idle = { {}, { -0.4 } }, hurt = { { -3, -1 } }, attack = { { -4 }, { 9, -1 }, { 5 } },
  reload = { { -4, -5 }, { -14, -19, -5 }, { -5, -10 }, { -4, -4 } }, dying = { { 0, -13 }, { -2, -15 } },
}
gunman.left_elbow = s.move {
  x = 0.7, phase = 0.5, idle = { {}, { -0.4, -0.3 } }, hurt = { { -3, -1.5 } },
  attack = { { -3 }, { 7, 1 }, { 4 } },
  reload = { { -3, -3 }, { -13, -8, -2 }, { -5, -5 }, { -3, -3 } }, dying = { { 0, -4 }, { -2, -5 } },
}

-- The gun is off centre, or he would read as a spaceship.
gunman.grip = { x = 10, y = 5.6, move = gunman.right_hand }

---@param cloth table
---@param guard table the material of the greaves and boots
---@param girth? number
function gunman.legs(cloth, guard, girth)
  local g = girth or 1
  return {
    s.limb(cloth, {
      { -2, 4 * g, 19, 3.6 * g }, { -1, 4.8 * g, 11, 3.1 * g, knee }, { -2, 4.8 * g, 3, 2.3 * g, foot },
    }, s.pair { legs = true, blend = 1 }),
    s.plate(guard, { -0.6, 4.8 * g, 2.6, foot }, { 5, 2.6 * g, 2.2 }, s.pair { legs = true }),
    s.limb(guard, {
      { -1.6, 4.8 * g, 10, 3.1 * g, knee }, { -2, 4.8 * g, 5, 2.4 * g, foot },
    }, s.pair { legs = true }),
    s.plate(guard, { 1, 4.8 * g, 12.5, knee }, { 2.2, 2.4 * g, 2 }, s.pair { legs = true }),
  }
end

--- The trunk and both arms.
---@param cloth table
---@param guard table the material of the breastplate and the forearms
function gunman.trunk(cloth, guard)
  local g = gunman
  return {
    s.ellipsoid(cloth, { -1, 0, 27, g.chest }, { 5.6, 9, 7 }, { yaw = 10 }),
    s.plate(guard, { 2.6, 0.4, 29, g.chest }, { 3.6, 6, 3 }, { yaw = 10, pitch = -25 }),
    s.limb(cloth, { { 2, -9, 29, 2.8, g.left }, { 10, -6.5, 26, 2.2, g.left_elbow } }),
    s.limb(guard, { { 10.6, -5.8, 26.5, 2.5, g.left_elbow }, { 15.4, 0.8, 27, 1.9, g.left_hand } }),
    s.plate(cloth, { 17, 3.2, 27.5, g.left_hand }, { 2.3, 2, 1.8 }, { yaw = 50 }),
    s.limb(cloth, { { -2, 10, 29, 2.8, g.right }, { 2.5, 13, 25, 2.2, g.right } }),
    s.limb(guard, { { 3.2, 12.8, 25.5, 2.5, g.right }, { 8, 9, 27, 1.9, g.right_hand } }),
    s.plate(cloth, { 9.8, 7.4, 27.5, g.right_hand }, { 2.3, 2, 1.8 }, { yaw = -40 }),
  }
end

--- Calls `make(x, y, side, move)` for each shoulder, with -1 as the left side.
---@param make fun(x: number, y: number, side: integer, move: table): table
function gunman.shoulders(make)
  return { make(1, -9.6, -1, gunman.left), make(-2.2, 9.8, 1, gunman.right) }
end

return gunman
