-- How the modes are offered in the menu.

patch.mode "survival" { look = { order = 10, daily = true, colour = "e8323f", mascot = "ravager" } }
patch.mode "rush" { look = { order = 30, colour = "ff8a2a", mascot = "rush_spider" } }
patch.mode "campaign" { look = { order = 50, colour = "5fdcf5", mascot = "gunner" } }
