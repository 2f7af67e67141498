-- A mod to start from: copy this folder, and open starter.tmx in Tiled. docs/tiled.md has the rest.
local parts = require "base:campaign.parts"

-- The map's layer "Areas" has a rectangle named after each of these.
parts.gate "starter_gate"
parts.switch("starter_switch", "Open the gate", { operate { area = "starter_gate" } })

parts.mission "starter" {
  name = "Starter",
  text = "Fetch the key from the deck, open the gate, and get out.",
  map = "starter.tmx",
  kit = { weapons = { "assault_rifle" }, items = { "bullet_box", "bullet_box" } },
  look = { beyond = "wall" },
  objectives = {
    { kind = "collect", item = "blue_key", text = "Fetch the key" },
    { kind = "press", area = "starter_switch", text = "Open the gate" },
    parts.waves("starter_waves", {
      text = "Beat the horde",
      { parts.pack("husk", 10, "vent") },
      { parts.pack("husk", 8, "vent"), parts.pack("zombie", 3, "vent") },
    }),
    { kind = "reach", area = "way_out", text = "Get out" },
  },
}
