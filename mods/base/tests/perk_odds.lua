-- How often perks are offered.
patch.mode "survival" { offer = 8, level = unset, on = { start = {} } }

-- Picking it changes nothing, and brings the next offer.
perk "pass" { weight = 1e6, repeatable = true }

test("four perks are offered three quarters as often as the rest", function()
  local counts = {}
  for seed = 1, 35 do
    local w = world { mode = "survival", players = 2, seed = seed, creatures = 64 }
    local p = w:player(2)
    for _ = 1, 100 do
      w:act(level_up {})
      w:step()
      for card, id in ipairs(p.offer) do
        counts[id] = (counts[id] or 0) + 1
        if id == "pass" then
          p:command("pick_perk", card)
        end
      end
    end
  end
  local usual = (counts.fast_loader + counts.heavy_rounds + counts.sidestep + counts.windfall) / 4
  for _, id in ipairs { "blood_price", "heat_vision", "ill_omen", "restless_finger" } do
    expect.near(counts[id] / usual, 0.75, 0.12, id)
  end
end)
