-- The campaign: its mode, its difficulties and its chapters. docs/missions.md explains missions.
local rules = require "campaign.rules"

mode "campaign"(rules {
  name = "Campaign",
  text = "Missions, each with a fight of its own.",
  level = "proving_ground",
})

status "easy_going" {
  affects = "players",
  stats = { damage_taken = 0.55, damage_dealt = 1.2 },
}

status "hard_going" { affects = "players", stats = { damage_taken = 1.25 } }
status "hard_pressed" { affects = "enemies", stats = { speed = 1.06 } }

-- Waves grow with the party, but bosses and what a map places do not.
status "party_odds" {
  affects = "players",
  stats = { damage_dealt = 1 / (0.8 + 0.2 * var.players) },
}

difficulty "easy" {
  name = "Easy", text = "You take about half the damage, hit harder, and meet smaller waves.",
  rank = -1, statuses = { "easy_going", "party_odds" },
}

difficulty "normal" {
  name = "Normal", text = "A fair fight.",
  statuses = { "party_odds" },
}

difficulty "hard" {
  name = "Hard", text = "Enemies are more, faster and deadlier.",
  rank = 1, statuses = { "hard_going", "hard_pressed", "party_odds" },
}

require "levels.proving_ground"
require "campaign.chapters"
