-- A mission drawn in Tiled: toll_bridge.tmx says where things are, and this file what they are.
-- docs/tiled.md and docs/missions.md have the rest.
--
--   madder --mod mods/examples/toll_bridge --level toll_bridge
--
-- A mod reads nothing outside itself, so madder.tsx is a copy of the base game's tileset. Only Tiled
-- needs its picture, which it finds in mods/base/tiled.
local parts = require "base:campaign.parts"

-- What the tileset lacks is a rectangle on the map, with a class and one of these ids as its name.
parts.gate "toll_bridge_gate"
parts.switch("toll_bridge_winch", "Raise the gate")

creature "toll_bridge_keeper" {
  name = "The Toll Keeper", body = "zombie",
  size = 85, health = 1200, speed = 48, bite = 10, reward = 60,
  drops = { drop { item = "heavy_armour" } },
  look = { health_bar = true },
}

parts.mission "toll_bridge" {
  name = "Toll Bridge",
  text = "The only bridge is locked, and its keeper does not take money.",
  map = "toll_bridge.tmx",
  par = 60,
  kit = { weapons = { "assault_rifle" }, items = { "bullet_box", "bullet_box", "bullet_box" } },
  look = { terrain = "dry_scrub" },
  objectives = {
    { kind = "collect", item = "blue_key", text = "Fetch the key from the lookout" },
    { kind = "destroy", creature = "toll_bridge_keeper", text = "Cross, and settle with the keeper" },
    { kind = "press", area = "toll_bridge_winch", text = "Start the winch" },
    {
      kind = "survive", seconds = 15, text = "Hold out while the gate rises",
      statuses = { parts.stream("toll_bridge_rush", { seconds = 3, parts.pack("husk", 6, "vent") }) },
      on = { finish = { operate { area = "toll_bridge_gate" } } },
    },
    { kind = "reach", area = "way_out", text = "Go through" },
  },
}
