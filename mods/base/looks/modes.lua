-- The tutorial, the typing mode, and getting up again.

patch.mode "tutorial" {
  look = { terrain = "scrubland", tutorial = true, order = 90, colour = "5cf08c", mascot = "recruit" },
}

patch.mode "typing" {
  look = { terrain = "scrubland", order = 40, colour = "c49cff", mascot = "typing_alien" },
}

-- These two are only heard.
effect "lesson_learnt" { sound = "perk_picked" }
effect "typing_slip" { sound = "refusal" }

patch.item "tutorial_gun" { look = { colour = "e8eef4" }, sound = "weapon_pickup" }

patch.status "back_up" { look = { glyph = "glyph_cross", colour = "5cf08c", aura = "glow" } }
patch.status "close_call" { look = { glyph = "glyph_cross", colour = "5cf08c", aura = "bubble" } }
