# Writes a mod into `folder` with at least so many `bytes` of Lua and `definitions`. Each file has
# ten that name each other, patches them and the base mod, and is filled up with a map and comments.
function put(line) {
    gsub(/@/, "n" n, line)
    print line >file
    written += length(line) + 1
}

function put_weapon() {
    put("status \"@_ache\" { seconds = 3, numbers = { slow = 0.6 }, stats = { speed = own.slow },")
    put("  every = { { seconds = 1, damage { amount = 2 + min(var.level, 10) * 0.5 } } } }")
    put("projectile \"@_shot\" { speed = 900, damage = 10 + 500 / max(var.travelled, 50),")
    put("  on = { hit = { grant { to = \"other\", status = \"@_ache\", when = chance(0.5) } } } }")
    put("weapon \"@_gun\" { name = \"Gun\", projectile = \"@_shot\", clip = 12, interval = 0.2,")
    put("  text = \"{clip} rounds that slow by {status:@_ache.numbers.slow|less}.\" }")
    put("patch.weapon \"@_gun\" { fire_sound = \"@_bang\", look = { muzzle = \"@_puff\" } }")
}

function put_looks(    i) {
    put("sound \"@_bang\" { volume = 0.5, layers = {")
    for (i = 1; i <= 6; i++)
        put("  { wave = \"sine\", volume = 0.3, pitch = " 100 * i ", pitch_end = 90, decay = 0.1 },")
    put("} }\neffect \"@_puff\" { layers = {")
    for (i = 1; i <= 6; i++)
        put("  { shape = \"glow\", count = " i ", colour = \"ff9030\", brightness = 2, seconds = 0.3 },")
    put("} }")
}

function put_level(    row, i) {
    put("creature \"@_beast\" { body = \"zombie\", health = 40 + var.xp / 44 + random(0, 15),")
    put("  on = { death = { choose {")
    for (i = 1; i <= 12; i++)
        put("    drop { item = \"@_find\", weight = " i ", when = above(var.level, " i ") },")
    put("  } } } }")
    put("item \"@_find\" { kind = \"weapon\", weapon = \"@_gun\" }")
    put("tile \"@_floor\" {}\narea \"@_exit\" { on = { enter = { end_level {} } } }")
    put("level \"@_pit\" { mode = \"survival\", map = [[\nS...............b..............X")
    for (row = 1; row < 32; row++)
        put("................................")
    put("]], legend = { [\".\"] = \"@_floor\", S = { start = true }, X = { area = \"@_exit\" },")
    put("  b = { creature = \"@_beast\" } } }")
    put("patch.creature \"zombie\" { size = " 40 + n % 20 " }")
}

BEGIN {
    print "{ \"format\": 1, \"id\": \"large\", \"depends\": [\"base\"] }" >(folder "/mod.json")
    files = int((definitions + 9) / 10)
    for (n = 1; n <= files; n++) {
        print "require \"part" n "\"" >(folder "/main.lua")
        file = folder "/part" n ".lua"
        put_weapon()
        put_looks()
        put_level()
        while (written < bytes * n / files)
            put("-- A line of comment, as a mod that is well kept has a good many of them.")
        close(file)
    }
}
