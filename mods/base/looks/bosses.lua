-- How bosses, heavy attacks and medics show. The circles that warn of a blow are in heavy_attacks.lua.

for _, id in ipairs { "ravager", "giant", "hulk", "gravecaller", "shock_queen" } do
  require("looks.rigs." .. id)
  patch.creature(id) { look = { rig = id, strip = "long", health_bar = true } }
end

for _, id in ipairs { "hulk", "gravecaller", "grenadier" } do
  patch.creature(id) { look = { gesture = "strike_warning" } }
end
patch.creature "medic" { look = { gesture = "mending" } }

for _, id in ipairs { "slam_warning", "strike_warning" } do
  effect(id) {
    radius = 70,
    light = { colour = "ff4830", brightness = 3, radius = 200 },
    { shape = "ring", colour = "ff4830", brightness = 1.5, seconds = 0.4, size = 1.6, growth = 0.2 },
  }
end

effect "quake" {
  shake = 9, scorch = 0.3,
  { shape = "smoke", count = 26, colour = "8c7c64", seconds = 1, size = 0.16, growth = 1.8,
    scatter = 0.6, travel = 0.4 },
  { shape = "shard", count = 36, colour = "a89c88", seconds = 0.7, size = 0.06, scatter = 0.4, travel = 0.7 },
  { shape = "ring", colour = "ffe0b8", brightness = 1.2, seconds = 0.3, size = 0.3, growth = 3.4 },
}

effect "mending" {
  radius = 30,
  { shape = "glow", count = 5, colour = "58f090", brightness = 2, seconds = 0.6, size = 0.2, scatter = 0.8 },
}

patch.status "field_surgery" { look = { colour = "58f090", aura = "glow" } }
