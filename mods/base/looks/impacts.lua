-- What comes out of a muzzle beside the shot, what the shot leaves on its way, and where it hits.
-- An impact points back along the shot, so `turn = math.pi` is out of the far side.

local ONWARD = math.pi

---@param shape string
---@param defaults table
---@return fun(colour: string, fields?: table): table
local function layer(shape, defaults)
  return function(colour, fields)
    local made = { shape = shape, colour = colour }
    for _, source in ipairs { defaults, fields or {} } do
      for name, value in pairs(source) do
        made[name] = value
      end
    end
    return made
  end
end

local flash = layer("flash", { brightness = 3, seconds = 0.12, size = 0.6, growth = 1.3 })
local glow = layer("glow", { brightness = 3, seconds = 0.22, size = 0.9 })
local ring = layer("ring", { brightness = 2, seconds = 0.28, size = 0.3, growth = 4 })
local sparks = layer("spark", { count = 4, brightness = 4, seconds = 0.2, size = 0.25, travel = 1.3, arc = 2.4 })
local smoke = layer("smoke", { brightness = 0.5, seconds = 0.6, size = 0.2, growth = 2.6, travel = 0.7 })
local shards = layer("shard", { count = 6, seconds = 0.45, size = 0.16, travel = 1.5 })
local arcs = layer("arc", { count = 3, brightness = 3, seconds = 0.2, size = 0.6, scatter = 0.5 })
local fire = layer("fire", { brightness = 1.3, seconds = 0.3, size = 0.35, growth = 1.7, travel = 0.6 })
local ALL_ROUND = 2 * math.pi

--- Each is the effect `GUN_hit`. Those with a `lit` colour light what is round them.
local hits = {
  pistol = { flash("ffd890", { size = 0.75 }), sparks("ffc878") },
  assault_rifle = { flash("ffc254"), sparks("ffc878", { count = 3, arc = 1.6 }) },
  submachine_gun = { flash("ffe860", { size = 0.4 }), sparks("ffe860", { count = 2, size = 0.18 }) },
  minigun = { flash("ff7038", { size = 0.7 }), sparks("ff9050", { count = 6, travel = 2, arc = 3.4 }) },
  shotgun = { flash("ffc254", { size = 0.4 }), smoke("b0a090", { seconds = 0.35 }) },
  sawed_off_shotgun = { fire("ffffff", { size = 0.22, seconds = 0.2 }), sparks("ff9040", { count = 2 }) },
  auto_shotgun = { flash("fff0c8", { size = 0.35 }), shards("e0e4e8", { count = 2, size = 0.12, arc = 2.4 }) },
  gauss_gun = {
    lit = "a0c8ff", ring("a0c8ff"), sparks("c0dcff", { count = 5, size = 0.5, travel = 2.4, arc = 0.7, turn = ONWARD }),
  },
  gauss_shotgun = { flash("a898ff", { size = 0.8 }), sparks("a898ff", { count = 2, arc = 1, turn = ONWARD }) },

  plasma_rifle = { lit = "20a8ff", glow("40b8ff"), ring("109cff"), sparks("60c8ff", { count = 6, arc = ALL_ROUND }) },
  plasma_minigun = { lit = "3878ff", glow("3878ff", { size = 0.7 }), sparks("70a0ff", { count = 3 }) },
  plasma_shotgun = { flash("109cff", { size = 0.7, seconds = 0.2 }) },
  plasma_fan = { lit = "2890ff", glow("2890ff"), sparks("60b0ff", { count = 9, size = 0.35, arc = 3, turn = ONWARD }) },
  plasma_cannon = {
    lit = "20a8ff", scorch = 0.9, flash("40b8ff", { size = 3, seconds = 0.35 }),
    sparks("60c8ff", { count = 20, size = 0.5, travel = 4, seconds = 0.45, arc = ALL_ROUND }),
  },
  prism_gun = {
    lit = "40ffb8", flash("40ffb8"), shards("70ffd0", { brightness = 2, count = 3 }),
    shards("fff080", { brightness = 2, count = 2 }), shards("80a0ff", { brightness = 2, count = 2 }),
  },

  ion_rifle = { flash("30e8e0", { size = 1 }), arcs("80fff8", { count = 2 }) },
  ion_minigun = { glow("30e8e0", { size = 0.6 }) },
  ion_shotgun = { sparks("30e8e0", { count = 3, arc = ALL_ROUND }) },
  ion_cannon = {
    scorch = 0.8, flash("50f0ff", { size = 2.4, seconds = 0.3 }),
    { shape = "bubble", colour = "50f0ff", brightness = 2, seconds = 0.5, size = 1.5, growth = 3.4 },
  },

  rocket_launcher = { shards("585048", { count = 14, size = 0.22, seconds = 0.7, travel = 5 }) },
  rocket_minigun = { sparks("ffc060", { count = 6, travel = 3, arc = ALL_ROUND }) },
  homing_rockets = { ring("70c8ff", { size = 1, seconds = 0.35 }) },
  hornet_pod = { shards("ffe030", { count = 5, brightness = 1.5, travel = 3.4 }) },

  flamethrower = { fire("ffffff"), smoke("201c1a", { brightness = 0.7, delay = 0.12 }) },
  blowtorch = { glow("4088ff", { size = 0.5 }), sparks("fff0b0", { count = 5, travel = 2, seconds = 0.35, arc = 4 }) },

  pulse_gun = { ring("80ffb0"), ring("80ffb0", { delay = 0.07, growth = 2.5 }) },
  turncoat_rifle = { ring("58f090", { size = 1.6, growth = 0.3, seconds = 0.4 }), glow("58f090") },
  stasis_gun = { { shape = "bubble", colour = "a098ff", brightness = 2, seconds = 0.5, size = 0.6, growth = 3.6 } },
  acid_gun = {
    scorch = 0.6, scorch_colour = "46581c",
    { shape = "bubble", count = 5, colour = "b4e038", seconds = 0.8, size = 0.12, growth = 2, scatter = 1 },
  },
  shrink_ray = { sparks("90ff70", { count = 8, arc = ALL_ROUND, scatter = 1.2, travel = 0 }), ring("90ff70", { size = 1.8, growth = 0.1 }) },
  saw_thrower = { sparks("fff0c8", { count = 9, travel = 2.2, seconds = 0.3, arc = 0.8, turn = 2 }) },
}

for gun, hit in pairs(hits) do
  hit.radius, hit.light, hit.lit = 30, hit.lit and { colour = hit.lit, brightness = 4, radius = 110 }, nil
  effect(gun .. "_hit")(hit)
end

effect "orb_pop" { radius = 24, ring("ff38b8"), sparks("ff80d0") }

-- At the muzzle

effect "gun_smoke" { radius = 24, smoke("c8c0b8", { brightness = 0.35, count = 2, travel = 1.2, arc = 0.8 }) }
effect "gun_sparks" { radius = 30, sparks("ffc878", { count = 3, travel = 2, arc = 1.2 }) }

effect "powder_cloud" {
  radius = 40,
  smoke("c8c0b8", { brightness = 0.4, count = 5, size = 0.16, travel = 1.3, arc = 0.7 }),
  sparks("ffc878", { count = 5, size = 0.14, travel = 2.2, arc = 0.5 }),
}

effect "powder_blast" {
  radius = 50,
  smoke("908880", { count = 8, size = 0.16, seconds = 0.9, travel = 1.4, arc = 1.3 }),
  sparks("ff9040", { count = 12, size = 0.12, seconds = 0.35, travel = 2.2, arc = 1.2 }),
}

effect "gauss_rings" {
  radius = 30,
  ring("a0c8ff", { growth = 3, travel = 0.4, arc = 0 }), ring("a0c8ff", { growth = 2, travel = 2, arc = 0 }),
}

effect "back_blast" {
  radius = 50,
  smoke("c8c0b8", { count = 7, size = 0.14, scatter = 1.5, travel = 1, arc = 0.4, turn = math.pi }),
}

-- On the way: once in each radius

effect "rocket_smoke" { radius = 9, smoke("a09890", { brightness = 0.7, seconds = 0.9, size = 0.6 }) }
effect "vapour_trail" { radius = 7, smoke("e0f0ff", { seconds = 0.7, size = 0.55, growth = 1.6, travel = 0 }) }
effect "soot_trail" { radius = 9, smoke("282420", { brightness = 0.8, seconds = 0.5, size = 0.45, growth = 2 }) }
effect "rocket_sparks" { radius = 14, sparks("ffc060", { count = 1, seconds = 0.35, size = 0.4, turn = math.pi }) }
effect "gauss_thread" { radius = 48, sparks("a898ff", { count = 1, brightness = 1, seconds = 0.4, size = 0.8, travel = 0, arc = 0 }) }
effect "plasma_motes" { radius = 8, glow("2890ff", { seconds = 0.6, size = 0.9, scatter = 2, travel = 2 }) }
effect "prism_glints" { radius = 26, flash("b0ffe0", { brightness = 1.5, seconds = 0.35, size = 0.22, scatter = 0.4 }) }
effect "ion_crackle" { radius = 18, arcs("50f0ff", { count = 1, size = 1.5, scatter = 0.8 }) }
effect "embers" { radius = 12, fire("ffffff", { seconds = 0.16, size = 0.7, growth = 1.4, travel = 0.4 }) }

effect "stasis_wake" {
  radius = 26,
  { shape = "bubble", colour = "9080ff", seconds = 0.45, size = 0.45, growth = 0.3 },
}

effect "gauss_wake" {
  radius = 28,
  sparks("90c0ff", { count = 1, brightness = 1.5, seconds = 0.6, size = 1.2, travel = 0, arc = 0 }),
  ring("90c0ff", { brightness = 1, seconds = 0.5, size = 0.15, growth = 3 }),
}
