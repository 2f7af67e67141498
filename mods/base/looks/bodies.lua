-- Which rig each body type wears, and how it moves and bleeds.

for _, name in ipairs { "soldier", "zombie", "lizard", "spider", "flyer", "trooper", "den", "props" } do
  require("looks.rigs." .. name)
end

local lantern = { colour = "ffdcb0", brightness = 2, radius = 420 }

local looks = {
  soldier = {
    rig = "soldier", rate = 1.2, ring = 33, muzzle_x = 45, muzzle_y = 8,
    light = lantern,
  },
  beast = { rig = "beast", rate = 1.8, shadow = 10, ring = 42, light = lantern },
  barrel = { rig = "barrel", shadow = 11, bleeds = false, death_effect = "scrap" },
  crate = { rig = "crate", shadow = 11, bleeds = false, death_effect = "splinters" },
  zombie = { rig = "zombie", rate = 2.2 },
  lizard = { rig = "lizard", rate = 3, shadow = 8 },
  spider = { rig = "spider", rate = 3.4, shadow = 8, strip = "ping_pong" },
  alien = { rig = "flyer", rate = 1, idle_rate = 1.8, shadow = 8, muzzle_x = 22, blood = "74103c" },
  trooper = { rig = "trooper", rate = 1.4, muzzle_x = 42, muzzle_y = 7.4 },
  den = {
    rig = "den", rate = 0, idle_rate = 0.7, shadow = 9, stain = 105, death_effect = "den_death",
    light = { colour = "ff7a3c", brightness = 0.8, radius = 110 },
  },
}

for id, look in pairs(looks) do
  patch.body(id) { look = look }
end

for _, id in ipairs { "sergeant", "gunner", "marksman", "grenadier", "medic" } do
  patch.creature(id) { look = { rig = id } }
end

-- The ranged spider stalks where the others scuttle.
patch.creature "spitter" { look = { strip = "long" } }
