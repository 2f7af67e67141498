-- Mission 8. The diggers' camp in the west has the winch for the gate. Beyond that the ground sinks
-- in rings to the brood mother's nest, with burrows all round the rim.
require "campaign.brood_mother"
local dry = require "campaign.one_look"
local parts = require "campaign.parts"

---@param floor number
---@param rigs string[]?
local function earth(floor, rigs)
  return { floor = floor, look = { trim = "a8845c", side = "7c5c40", rigs = rigs } }
end

tile "pit_edge" (earth(0))
tile "pit_burrow" (earth(0, { "burrow" }))
tile "pit_ring" (earth(-16))
tile "pit_floor" (earth(-32))
tile "pit_bones" (earth(-32, { "ribcage" }))
tile "pit_hole" (earth(-32, { "burrow" }))

area "brood_nest" {}
area "pit_rim" {}
parts.gate "pit_gate"
parts.switch("pit_winch", "Open the gate", { operate { area = "pit_gate" } })
parts.cache("diggers_cache", { guns = { "shotgun" }, items = { "shell_box", "shell_box", "light_armour" } })

return parts.mission "brood_pit" {
  name = "The Brood Pit",
  text = "Everything that you have fought so far was laid here. Go down and kill its mother.",
  par = 130,
  look = dry.look "dry_evening", sounds = dry.sounds,
  kit = {
    weapons = { "assault_rifle" },
    items = { "bullet_box", "bullet_box", "bullet_box", "bullet_box", "grenades", "field_kit" },
  },
  objectives = {
    {
      kind = "press", area = "pit_winch", text = "Work the winch of the diggers' gate",
      statuses = { parts.stream("camp_brood", { seconds = 4, most = 20, parts.pack("spiderling", 5, "vent") }) },
    },
    { kind = "reach", area = "pit_rim", text = "Go down into the pit" },
    {
      kind = "destroy", creature = "brood_mother", text = "Kill the brood mother",
      on = {
        start = {
          operate { area = "pit_gate", to = "close" },
          spawn { creature = "brood_mother", area = "brood_nest", heading = math.pi },
        },
      },
    },
  },
  map = [[
    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    ^^^^^^^...^^^^^^^^^^^^^^^^^^^^...........^^^^^^'$H^^
    ^K$.'.'.s..s..`^^^^^^^^^^^^^......i..B..!...^^^.^^^^
    ^^^^^^..........^^^^^^^^^^^...B.o111111.....^^..^^^^
    ^^^..s....##*##S##*##^^^^^....1111111111111.B..^^^^^
    ^^.....&&.#=========#^^^^..b.111222222111111....^^^^
    ^^.OOO.&..#=d==C==j=#^^^^...11^^22w222E222^^1.e..^^^
    ^..OOO....#=========#^^^.!.111^2222E2222R22^11...^^^
    ^..OOO..o.*,--,,,,yy#^^...1112222R2222222222111...^^
    ^.......s..,__,x,,,,*^..T.11122222222RE22w22E111B..^
    ^::::::::::,,,,,,,,,G:::T1112R22w22222222E222111...^
    ^;@;;;;;;;;,,,,%,x,,G:::T111222222222E2N2E2E2211...^
    ^::::::::::,,,,,,,,,G:::T11122222E22R2222R222211!..^
    ^.......s..,,x,,,,,,*^..T11122R2222w2222E2222211...^
    ^..!.....o*,,,,,MM,q#^...1112222222222w2222R2111...^
    ^.c..s....#qq,,,MM,,#^^..!11122^^222E2222^^211oB...^
    ^^c.......#,,,,,,,,,#^^....1111^22R2222E21^111....^^
    ^^..~~~...||||,,||||#^^^...B11111122221111111b...^^^
    ^^.~~~~~....s......^^^^^^....e111111111111.o....^^^^
    ^^^.~~~..s.....&&.`^^^^^^^^......111111..B....^^^^^^
    ^^^^...`....s..&..^^^^^^^^^^^....B...!.i...^^^^^^^^^
    ^^^^^^^^^^......^^^^^^^^^^^^^^^^........^^^^^^^^^^^^
    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  ]],
  legend = dry.legend {
    ["."] = "pit_edge", ["1"] = "pit_ring", ["2"] = "pit_floor", R = "pit_bones", w = "pit_hole",
    N = { tile = "pit_floor", area = "brood_nest" }, T = { area = "pit_rim" },
    B = { tile = "pit_burrow", area = "brood_burrow" }, ["`"] = { tile = "dry_burrow", area = "vent" },
    E = { tile = "pit_floor", creature = "dormant_egg" },
    G = { tile = "dry_slabs", area = "pit_gate" }, S = { tile = "dry_wall", area = "pit_winch" },
    ["@"] = { tile = "dry_road", start = true },
    C = { tile = "dry_deck", creature = "diggers_cache" },
    d = { tile = "dry_deck", item = "bullet_box" }, j = { tile = "dry_deck", item = "medikit" },
    x = { tile = "dry_slabs", creature = "spider" }, y = { tile = "dry_slabs", creature = "crate" },
    q = { tile = "dry_slabs", creature = "barrel" },
    ["$"] = { area = "secret" }, K = { item = "vitality" },
  },
}
