-- The chapters, and what each mission unlocks for the other modes.

--- Defines a chapter from the two files that list its halves. Whatever a mission unlocks is locked
--- until then, so a slot with no mission locks nothing.
---@param id string
---@param fields table with a list of `unlocks` for each of the eight slots, and any `statuses` for all
local function chapter_of(id, fields)
  local halves = { require("campaign." .. id .. "_a"), (require("campaign." .. id .. "_b")) }
  local missions = {}
  for slot, unlocks in ipairs(fields) do
    local mission = halves[(slot + 3) // 4][(slot - 1) % 4 + 1]
    if mission then
      table.insert(missions, mission)
      patch.level(mission) { unlocks = unlocks, statuses = fields.statuses and append(fields.statuses) }
      for _, gun in ipairs(unlocks.weapons or {}) do
        patch.weapon(gun) { locked = true }
      end
      for _, gift in ipairs(unlocks.perks or {}) do
        patch.perk(gift) { locked = true }
      end
    end
  end
  chapter(id) { name = fields.name, text = fields.text, order = fields.order, missions = missions }
end

-- The first chapter is gentle, to teach. Whoever asks for hard needs no teaching.
status "no_quarter" {
  on = {
    start = group {
      when = above(var.difficulty, 0),
      grant { to = "world", status = status "thin_skinned" { affects = "players", stats = { damage_taken = 2 } } },
      grant { to = "world", status = status "ravenous" { affects = "enemies", stats = { speed = 1.5 } } },
    },
  },
}

chapter_of("one", {
  order = 1, name = "The Dry Country", statuses = { "no_quarter" },
  text = "Scrub, salt and rusted outposts, and the horde that has overrun them.",
  { weapons = { "auto_shotgun" } },
  { perks = { "short_fuse", "scrap_smith" } },
  { weapons = { "plasma_fan" }, perks = { "quartermaster" } },
  { weapons = { "turncoat_rifle" } },
  { perks = { "dug_in", "second_wind" } },
  { weapons = { "ion_shotgun" }, perks = { "far_grasp" } },
  { perks = { "anatomist", "polished_bore" } },
  { weapons = { "rocket_minigun" }, perks = { "red_mist" } },
})

chapter_of("two", {
  order = 2, name = "The Drowned Works",
  text = "A refinery sunk in a swamp, by night.",
  { perks = { "heat_vision", "ill_omen" } },
  { weapons = { "acid_gun" }, perks = { "dragon_breath" } },
  { weapons = { "gauss_shotgun" } },
  { perks = { "patient_zero", "black_blood" } },
  { weapons = { "stasis_gun" } },
  { perks = { "live_wire", "static_charge" } },
  { weapons = { "hornet_pod" }, perks = { "silver_tongue" } },
  { weapons = { "plasma_minigun" }, perks = { "greater_regeneration" } },
})

chapter_of("three", {
  order = 3, name = "The Cinder Citadel",
  text = "Snow, ash and lava, and the legion's black fortress.",
  { weapons = { "prism_gun" }, perks = { "cold_stare" } },
  { perks = { "untouchable", "venom_rounds" } },
  { perks = { "bullets_on_credit", "burning_gaze" } },
  { weapons = { "ion_minigun" }, perks = { "borrowed_time" } },
  { perks = { "hex_rounds", "last_will" } },
  { perks = { "blood_price", "devils_due" } },
  { weapons = { "plasma_cannon" }, perks = { "fallout" } },
  { weapons = { "ion_cannon" }, perks = { "polymath", "all_or_nothing" } },
})
