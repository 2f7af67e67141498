for _, newer in ipairs {
  "light_armour", "heavy_armour", "grenades", "rage", "stasis", "paralysis", "feral", "war_machine",
} do
  patch.item(newer) { weight = 0 }
end

patch.item "points" { numbers = { small = 500, large = 1000 } }
patch.item "few_points" { on = { pickup = { experience { amount = 100 } } } }
patch.item "medikit" { amount = 10 }
patch.status "fire_bullets" { seconds = 5 }

patch.item "nuke" {
  on = {
    pickup = {
      blast { radius = 256, amount = 1280, type = "explosion", no_drop = true, effect = "nuke" },
      fire { projectile = "pistol_round", count = dice(4, 7), spread = math.pi, speed = random(0.5, 0.99) },
      fire { projectile = "gauss_slug", count = 2, spread = math.pi },
    },
  },
}

-- Three of the slowed world's seconds, easing off in the last, are 8.4 of the players'.
-- `time_scale` spares the players, so their guns and legs are slowed by other stats.
local pace = max(own.pace, math.exp(-0.7) ^ var.left)

patch.status "slow_motion" {
  seconds = 8.4,
  stats = { time_scale = pace, interval = 1 / pace, reload_rate = pace, speed = 0.6 },
}
