-- Low and long, with a swinging tail.
local s = require "looks.solids"

local claw = s.material("d0cc98", "a8a070", { gloss = 0.5, frequency = 1 })
local tongue = s.material("d83838", "902020", { gloss = 0.8 })
local eye = s.material("ff4a18", "ff4a18", { gloss = 1, glow = 2.5 })

-- It coils, and strikes with its jaws open. In death it bends into a hook.
local fore_foot = s.move {
  x = 5, z = 2, mirror_phase = 0.5, hurt = { { -3, 2 } }, attack = { { -2, 1 }, { 8, 1 }, { 4 } },
}
local elbow = s.move {
  x = 2.4, z = 1, mirror_phase = 0.5, hurt = { { -3, 1 } }, attack = { { -3, 1 }, { 7 }, { 3 } },
}
local hind_foot = { x = 5, z = 2, phase = 0.5, mirror_phase = 0.5 }
local knee = { x = 2.4, z = 1, phase = 0.5, mirror_phase = 0.5 }
local chest = s.move { hurt = { { -2.5 } }, attack = { { -3 }, { 7 }, { 3 } } }

---@param gape number how far to the right it goes as the jaws open
local function skull(gape)
  return s.move {
    y = 1.4, phase = 0.5, idle = { { 0, -1.2 }, { 0.5, 1.2 } }, hurt = { { -6, 4 + 0.5 * gape } },
    attack = { { -5, gape }, { 12, 0.8 * gape }, { 6 } }, dying = { { -2, -6 + gape }, { -4, 9 + gape } },
  }
end

---@param swing number
---@param phase number
local function lash(swing, phase)
  return s.move {
    y = swing, phase = phase, idle = { { 0, 0.4 * swing }, { 0, -0.4 * swing } }, hurt = { { 0.3 * swing, swing } },
    attack = { { 0.3 * swing, -1.2 * swing }, { 3, 0.6 * swing }, { 1, swing } },
    dying = { { 0, -1.5 * swing }, { 0.12 * swing * swing, 0.3 * swing * swing } },
  }
end

local head, spine = skull(0), lash(1.4, 0)
local tail_root, tail, tail_tip = lash(3.5, 0.82), lash(6, 0.64), lash(8, 0.46)

---@param id string
---@param scale number
---@param colours table
local function reptile(id, scale, colours)
  local hide = s.material(colours.hide, colours.stripes, {
    gloss = 0.55, bump = 0.35, frequency = 0.95, pattern = "stripe", livery = colours.livery,
  })
  local leg = s.material(colours.leg, colours.stripes,
    { gloss = 0.45, bump = 0.5, frequency = 1, livery = colours.livery })
  local crest = s.material(colours.crest, colours.tips, { gloss = 0.5, bump = 0.1, frequency = 1 })

  rig(id) {
    scale = scale, detail = math.min(1, 1.25 / scale), frames = 12, death = "curl",
    s.limb(hide, {
      { 17, 0, 9, 3.3, head }, { 9, 0, 8, 5.6, chest }, { 1, 0, 8, 6.4, spine }, { -7, 0, 7, 4.8, spine },
      { -16, 0, 5, 3.1, tail_root }, { -25, 0, 4, 1.9, tail }, { -35, 0, 3, 0.6, tail_tip },
    }, { blend = 1 }),
    s.ellipsoid(leg, { 20, 0, 9, head }, { 5.4, 5, 3.6 }, { blend = 2 }),
    s.limb(leg, { { 22, 1, 9, 2.8, head }, { 29, 0.6, 8, 1.5, skull(4) } }, { blend = 1 }),
    s.limb(leg, { { 22, -1, 9, 2.8, head }, { 29, -0.6, 8, 1.5, skull(-4) } }, { blend = 1 }),
    s.limb(tongue, { { 22, 0, 6, 1.8, head }, { 28, 0, 6, 1.1, head } }),
    s.limb(leg, {
      { 9, 4, 7, 3, chest }, { 8.5, 11.5, 7, 2.1, elbow }, { 13, 14, 2, 1.5, fore_foot },
    }, { blend = 2, mirror = true }),
    s.limb(leg, {
      { -6, 3, 7, 3.6 }, { -4.5, 11.5, 7, 2.5, knee }, { -9, 14.5, 2, 1.5, hind_foot },
    }, { blend = 2, mirror = true }),
    s.limb(claw, {
      { 17.5, 12.5, 1, 0.4, fore_foot }, { 13.5, 14, 2, 1, fore_foot },
      { 17.5, 16, 1, 0.4, fore_foot }, { 13.5, 14.4, 2, 1, fore_foot },
      { 14, 18.3, 1, 0.4, fore_foot },
    }, { mirror = true }),
    s.limb(claw, {
      { -5, 17.5, 1, 0.4, hind_foot }, { -9, 15, 2, 1, hind_foot }, { -9, 19.3, 1, 0.4, hind_foot },
      { -9.4, 15, 2, 1, hind_foot }, { -13, 17.5, 1, 0.4, hind_foot },
    }, { mirror = true }),
    s.limb(crest, { { 18, 3.4, 11, 1.5, head }, { 12.5, 7.5, 13, 0.4, head } }, { blend = 0.3 }),
    s.limb(crest, { { 18, -3.4, 11, 1.5, head }, { 12.5, -7.5, 13, 0.4, head } }, { blend = 0.3 }),
    s.limb(crest, { { 12, 0, 13, 1.3, chest }, { 8, 0, 15.5, 0.4, chest } }, { blend = 0.3 }),
    s.limb(crest, { { 6, 0, 13.6, 1.6, spine }, { 1.5, 0, 16.5, 0.4, spine } }, { blend = 0.3 }),
    s.limb(crest, { { 0, 0, 13.8, 1.6, spine }, { -4.5, 0, 16, 0.4, spine } }, { blend = 0.3 }),
    s.limb(crest, { { -6, 0, 11.6, 1.4, spine }, { -10, 0, 13.5, 0.4, spine } }, { blend = 0.3 }),
    s.limb(crest, {
      { -13, 0, 8.4, 1.1, tail_root }, { -17, 0, 10, 0.3, tail_root },
    }, { blend = 0.3 }),
    s.ellipsoid(eye, { 22.6, 2.8, 11.2, head }, { 1.4, 1, 1 }, { yaw = -20 }),
    s.ellipsoid(eye, { 22.6, -2.8, 11.2, head }, { 1.4, 1, 1 }, { yaw = 20 }),
  }
end

reptile("lizard", 1.05, { hide = "82bc34", stripes = "3c7428", leg = "74a830", crest = "e8d048", tips = "c89428" })
-- What a player turns into, in that player's colour.
reptile("beast", 1.65, {
  hide = "3894f8", stripes = "1850b0", leg = "2c7ce0", crest = "f2f6f8", tips = "c0d0e0", livery = true,
})
