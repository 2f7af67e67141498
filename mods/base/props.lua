-- Things to break.

body "barrel" { name = "Barrel", prop = true, radius = 15, knock_back = 0 }
body "crate" { name = "Crate", prop = true, radius = 19, knock_back = 0, taken = { fire = 2 } }

-- It slides to a stop, and sets fire to whatever touches it.
projectile "burning_oil" {
  speed = 240, acceleration = -420, radius = 20, seconds = 4, ghost = true,
  on = {
    tick = {
      grant { when = chance(1 / 6), to = { who = "bodies", radius = 20 }, status = "burning" },
    },
  },
}

variable "barrels" {} -- how many stand

creature "barrel" {
  body = "barrel", health = 40,
  on = {
    start = { set { variable = "barrels", value = var.barrels + 1 } },
    death = {
      set { variable = "barrels", value = var.barrels - 1 },
      blast {
        radius = 130, amount = 260, push = 50,
        hurts = "bodies", type = "explosion", effect = "explosion",
      },
      fire {
        projectile = "burning_oil", count = 7,
        arc = 2 * math.pi, spread = 0.4, speed = random(0.5, 1.2),
      },
    },
  },
}

creature "crate" {
  body = "crate", health = 60,
  drops = {
    choose {
      drop { item = "bullet_box", weight = 3 },
      drop { item = "shell_box", weight = 3 * owns(other, "shotgun") },
      drop { item = "armour_shard", weight = 2 },
      drop { item = "grenades" },
    },
  },
}

creature "gun_crate" {
  body = "crate", health = 60,
  drops = {
    drop { when = no(owns(other, "shotgun")), item = "gun", weapon = "shotgun" },
    drop { item = "shell_box" },
  },
}
