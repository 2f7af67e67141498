-- Two guns that are handed out, once each, to a lone player who does something odd.

variable "fired" {} -- 1 once the player has fired; forgotten at the third death
variable "hurt" {} -- 1 once the player has been hurt or bitten
variable "deaths" {} -- of creatures
variable "graves_x" {} -- the middle of where the first three died
variable "graves_y" {}

---@param id string
local function note(id)
  return set { when = self.is_player, variable = id, value = 1 }
end

local alone = equal(var.players, 1)

-- For a pacifist: 64 seconds with the pistol, unhurt and without a shot.
local pacifist = all(holds(it, "pistol"), no(var.fired), no(var.hurt), below(var.deaths, 3))

-- For a mourner: all but dead, holding fire, amid the only three graves.
local amid_graves = below((it.x - var.graves_x) ^ 2 + (it.y - var.graves_y) ^ 2, 16 ^ 2)
local mourner = all(no(var.fired), below(it.health, 15), amid_graves)

status "secret_handouts" {
  memory = { "judged", "mourned" },
  on = {
    fire = { note("fired") },
    hurt = { note("hurt") },
    bitten = { note("hurt") },
    death = {
      group {
        when = all(self.is_creature, below(var.deaths, 3)),
        set { variable = "graves_x", value = var.graves_x + self.x / 3 },
        set { variable = "graves_y", value = var.graves_y + self.y / 3 },
        set { when = equal(var.deaths, 2), variable = "fired", value = 0 },
      },
      set { when = self.is_creature, variable = "deaths", value = var.deaths + 1 },
    },
  },
  every = {
    {
      seconds = 64,
      equip {
        when = all(alone, no(mem.judged)),
        to = { who = "players", where = pacifist },
        weapon = "shrink_ray",
      },
      set { memory = "judged", value = 1 },
    },
    {
      group {
        when = all(alone, equal(var.deaths, 3), no(mem.mourned)),
        to = { who = "players", where = mourner },
        equip { weapon = "saw_thrower" },
        set { memory = "mourned", value = 1 },
      },
    },
  },
}
