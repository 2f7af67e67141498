-- Helping a fallen player up, for any mode's `rescue`.

status "back_up" { name = "Back up", seconds = 3, stats = { shielded = 1 } }

--- They dropped their gun when they fell, and it may be gone.
---@param spare_gun string
return function(spare_gun)
  return {
    seconds = 3, radius = 70, health = 0.5,
    actions = {
      equip { when = no(self.clip), weapon = spare_gun },
      grant { status = "back_up" },
      push { to = { who = "enemies", at = "self", radius = 130 }, amount = 110 },
      show { effect = "mending", at = "self" },
    },
  }
end
