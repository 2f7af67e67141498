/* The schema of triggers, selectors and actions. */
#include "defs/schema_rows.h"

static const md_word who_words[] = {
    [MD_WHO_IT] = {"it", "What the enclosing `group` selected, or else self."},
    [MD_WHO_SELF] = {"self", "The body that the rule belongs to."},
    [MD_WHO_OTHER] = {"other", "The other body in the event."},
    [MD_WHO_ATTACKER] = {"attacker", "Whichever of self and other struck the blow."},
    [MD_WHO_VICTIM] = {"victim", "Whichever of self and other took it."},
    [MD_WHO_SOURCE] = {"source", "Who gave the status, and is credited with what its rules do."},
    [MD_WHO_WORLD] = {"world",
                      "The world, or with `faction` that faction, as the wearer of a status."},
    [MD_WHO_NOBODY] = {"nobody", "Nobody."},
    [MD_WHO_PLAYERS] = {"players", "Living players."},
    [MD_WHO_FALLEN] = {"fallen", "Dead players."},
    [MD_WHO_CREATURES] = {"creatures", "Living creatures."},
    [MD_WHO_ENEMIES] = {"enemies",
                        "Bodies that self is hostile to; with no self, those that players are."},
    [MD_WHO_TARGETS] = {"targets", "Enemies, and props."},
    [MD_WHO_BODIES] = {"bodies", "Living players, creatures and props."},
    [MD_WHO_ITEMS] = {"items", "Items on the ground."},
    END,
};

static const md_word place_words[] = {
    [MD_AT_HERE] = {"here", "Where the event happened."},
    [MD_AT_SELF] = {"self", "Where self is."},
    [MD_AT_OTHER] = {"other", "Where other is."},
    [MD_AT_IT] = {"it", "Where `it` is."},
    [MD_AT_AIM] = {"aim", "Where self aims; for a creature, where it is heading."},
    [MD_AT_ORIGIN] = {"origin", "The world's top left corner, so that x and y are a position."},
    [MD_AT_EDGE] = {"edge", "A random point 40 units outside a random edge of the world."},
    END,
};

static const md_word pick_words[] = {
    [MD_PICK_ALL] = {"all", "Each one found, in the order of their ids."},
    [MD_PICK_NEAREST] = {"nearest", "The nearest."},
    [MD_PICK_RANDOM] = {"random", "One at random."},
    END,
};

static const md_word stance_words[] = {
    [MD_STANCE_NEUTRAL] = {"neutral", "It leaves them alone."},
    [MD_STANCE_HOSTILE] = {"hostile", "It attacks them."},
    [MD_STANCE_FRIENDLY] = {"friendly",
                            "It leaves them alone, whatever other factions either is in."},
    END,
};

static const md_word operation_words[] = {
    [MD_OPERATE_OPEN] = {"open", "A door opens, key or no key; a lift goes to its `height`."},
    [MD_OPERATE_CLOSE] = {"close", "A door shuts once nobody is in it; a lift goes back."},
    [MD_OPERATE_TOGGLE] = {"toggle", "Whichever it was not last told."},
    [MD_OPERATE_STOP] = {"stop", "A lift stands where it is, until it is operated again."},
    END,
};

static const md_word possession_words[] = {
    [MD_POSSESSION_NONE] = {"none", "Nothing of its own."},
    [MD_POSSESSION_GUN] = {"gun", "Its own gun, with its clip, heat and share of the reserve."},
    [MD_POSSESSION_KEYS] = {"keys", "Its keys."},
    [MD_POSSESSION_PACK] = {"pack", "What is in its pack."},
    END,
};

#define OWNER md_selector
static const md_field selector_fields[] = {
    ENUM(who, who_words, "Whom to select.", .flags = MD_SHORTHAND),
    ENUM(at, place_words, "The centre of a search."),
    FORMULA(x, -WIDEST_WORLD, WIDEST_WORLD, 0, "Added to that centre.", .unit = "units"),
    FORMULA(y, -WIDEST_WORLD, WIDEST_WORLD, 0, "Added to that centre.", .unit = "units"),
    FORMULA(radius, 0, WIDEST_WORLD, 0, "A search finds what touches this circle; 0 is everywhere.",
            .unit = "units"),
    REF(faction, MD_KIND_FACTION, "Only members of this faction."),
    FORMULA(where, -HUGE_AMOUNT, HUGE_AMOUNT, 1, "Only those, as `it`, for whom this is not 0."),
    ENUM(pick, pick_words, "Which of those found to take."),
    END,
};
static const md_record selector = {"selector", "Whom an action applies to. A lone word sets `who`.",
                                   sizeof(OWNER), selector_fields};
#undef OWNER

#define OWNER md_action
#define COMMON                                                                          \
    FORMULA(when, -HUGE_AMOUNT, HUGE_AMOUNT, 1, "The action is skipped if this is 0."), \
        FORMULA(weight, 0, HUGE_AMOUNT, 1, "Its share of the draw, inside `choose`.")
#define TO RECORD(to, selector, "Whom it applies to.")
#define PLACE                                                                                \
    ENUM(at, place_words, "Where."),                                                         \
        REF(area, MD_KIND_AREA, "Or the middle of a random cell of this area."),             \
        FORMULA(x, -WIDEST_WORLD, WIDEST_WORLD, 0, "Added to that place.", .unit = "units"), \
        FORMULA(y, -WIDEST_WORLD, WIDEST_WORLD, 0, "Added to that place.", .unit = "units")
#define NAMES(name, kind_, ...) ROW(name, ref, MD_FIELD_REF, .kind = (kind_), .help = __VA_ARGS__)
#define HIT_FLAG(member, help_) RANGED(#member, flags.member, MD_FIELD_BOOL, 0, 1, false, help_)
#define HIT                                                    \
    REF(type, MD_KIND_DAMAGE_TYPE, "The type of damage."),     \
        HIT_FLAG(no_dodge, "It cannot be dodged."),            \
        HIT_FLAG(no_armour, "Armour absorbs none of it."),     \
        HIT_FLAG(no_experience, "A kill pays no experience."), \
        HIT_FLAG(no_drop, "A kill drops nothing."),            \
        HIT_FLAG(pure, "Exactly this amount is lost: no shield, dodge, factor or armour applies.")
#define EFFECT REF(effect, MD_KIND_EFFECT, "What the players see and hear.", .flags = MD_LOOK)
#define INNER(help_) \
    ROW("actions", actions, MD_FIELD_ACTION, .flags = MD_LISTED | MD_POSITIONAL, .help = (help_))

static const md_field damage_fields[] = {
    TO,  FORMULA(amount, 0, HUGE_AMOUNT, 0, "Health to take.", .flags = MD_REQUIRED), HIT, COMMON,
    END,
};
static const md_field heal_fields[] = {
    TO,
    FORMULA(amount, 0, HUGE_AMOUNT, 0, "Health to give, up to the maximum.", .flags = MD_REQUIRED),
    COMMON,
    END,
};
static const md_field revive_fields[] = {TO, COMMON, END};
static const md_field push_fields[] = {
    TO,
    FORMULA(amount, -1000, 1000, 0, "How far; a negative amount pulls.", .unit = "units",
            .flags = MD_REQUIRED),
    COMMON,
    END,
};
static const md_field grant_fields[] = {
    TO,
    NAMES("status", MD_KIND_STATUS, "The status to give.", .flags = MD_REQUIRED),
    FORMULA(seconds, 0, LONGEST_TIME, 0, "How long it lasts; 0 leaves that to the status.",
            .unit = "s"),
    RANGED("strength", amount, MD_FIELD_FORMULA, 0, 1e6, 1,
           "Multiplies its damage, and is `var.strength` in its formulas."),
    COMMON,
    END,
};
static const md_field revoke_fields[] = {
    TO,
    NAMES("status", MD_KIND_STATUS, "The status or perk to take away.", .flags = MD_REQUIRED),
    COMMON,
    END,
};
static const md_field fire_fields[] = {
    NAMES("projectile", MD_KIND_PROJECTILE, "What to fire.", .flags = MD_REQUIRED),
    FORMULA(count, 0, 1e5, 1, "How many."),
    PLACE,
    ROW("toward", to, MD_FIELD_RECORD, .record = &selector, .initial = MD_WHO_NOBODY,
        .help = "Fires at each one selected. With \"nobody\" it fires the way the event points."),
    FORMULA(angle, -1e4, 1e4, 0, "Turns each shot.", .unit = "rad"),
    FORMULA(arc, 0, 6.2832, 0, "Fans the shots evenly over this angle; 2 pi makes a ring.",
            .unit = "rad"),
    FORMULA(spread, 0, 3.1416, 0, "Turns each shot at random by up to this much.", .unit = "rad"),
    RANGED("speed", amount, MD_FIELD_FORMULA, 0, 100, 1, "Multiplies each shot's speed."),
    COMMON,
    END,
};
static const md_field blast_fields[] = {
    PLACE,
    FORMULA(radius, 1, WIDEST_WORLD, 1, "How far it reaches.", .unit = "units",
            .flags = MD_REQUIRED),
    FORMULA(amount, 0, HUGE_AMOUNT, 0, "Damage at the centre.", .flags = MD_REQUIRED),
    FORMULA(falloff, 0, 1, 1, "The share of damage and push that is lost by the rim."),
    FORMULA(push, -1000, 1000, 0, "Knock-back at the centre.", .unit = "units"),
    ROW("hurts", to.who, MD_FIELD_ENUM, .words = who_words, .initial = MD_WHO_TARGETS,
        .help = "Whom it hurts. Walls shelter them."),
    HIT,
    EFFECT,
    COMMON,
    END,
};
static const md_field spawn_fields[] = {
    NAMES("creature", MD_KIND_CREATURE, "The template.", .flags = MD_REQUIRED),
    FORMULA(count, 0, MD_MAX_CREATURES, 1, "How many."),
    PLACE,
    RANGED("heading", angle, MD_FIELD_FORMULA, -1, 1e4, -1,
           "Which way it faces; at random if negative.", .unit = "rad"),
    COMMON,
    END,
};
static const md_field drop_fields[] = {
    NAMES("item", MD_KIND_ITEM, "What to drop. With none, one is drawn by the items' weights."),
    ENUM(possession, possession_words, "Or something that self has, which it loses."),
    REF(weapon, MD_KIND_WEAPON, "The gun that a weapon item holds, in place of its own."),
    FORMULA(seconds, 0, LONGEST_TIME, 0, "How long its statuses last; 0 leaves that to them.",
            .unit = "s"),
    PLACE,
    COMMON,
    END,
};
static const md_field collect_fields[] = {
    ROW("what", to, MD_FIELD_RECORD, .record = &selector, .help = "The items."),
    ROW("item", ref, MD_FIELD_REF, .kind = MD_KIND_ITEM,
        .help = "Or a new one of this item, which is lost if self cannot take it."),
    COMMON,
    END,
};
static const md_field equip_fields[] = {
    TO,
    REF(weapon, MD_KIND_WEAPON, "The gun. With none, one is drawn from the available weapons."),
    COMMON,
    END,
};
static const md_field refill_fields[] = {TO, COMMON, END};
static const md_field experience_fields[] = {
    FORMULA(amount, -HUGE_AMOUNT, HUGE_AMOUNT, 0,
            "Its whole part is added. Experience stops at 0, and no level is lost.",
            .flags = MD_REQUIRED),
    COMMON,
    END,
};
static const md_field level_up_fields[] = {FORMULA(count, 0, 100, 1, "How many."), COMMON, END};
static const md_field set_fields[] = {
    NAMES("variable", MD_KIND_VARIABLE, "A variable of the run, read as `var.NAME`."),
    ROW("memory", memory, MD_FIELD_MEMORY, .help = "Or a cell of this status, read as `mem.NAME`."),
    RANGED("value", amount, MD_FIELD_FORMULA, -HUGE_AMOUNT, HUGE_AMOUNT, 0, "The new value.",
           .flags = MD_REQUIRED),
    COMMON,
    END,
};
static const md_field stance_fields[] = {
    NAMES("of", MD_KIND_FACTION, "The faction whose stance changes.", .flags = MD_REQUIRED),
    REF(toward, MD_KIND_FACTION, "Toward whom. Their own stance stays.", .flags = MD_REQUIRED),
    ROW("becomes", stance, MD_FIELD_ENUM, .words = stance_words, .flags = MD_REQUIRED,
        .help = "The new stance."),
    COMMON,
    END,
};
static const md_field operate_fields[] = {
    REF(area, MD_KIND_AREA, "Every door and lift of this area.", .flags = MD_REQUIRED),
    ROW("to", operation, MD_FIELD_ENUM, .words = operation_words, .help = "What they do."),
    COMMON,
    END,
};
static const md_field wake_fields[] = {TO, COMMON, END};
static const md_field end_level_fields[] = {BOOL(won, true, "Whether the players have won."),
                                            COMMON, END};
static const md_field show_fields[] = {
    EFFECT,
    PLACE,
    FORMULA(radius, 0, WIDEST_WORLD, 0, "Its size; 0 leaves that to the effect.", .unit = "units"),
    COMMON,
    END,
};
static const md_field group_fields[] = {
    INNER("Run in order, for each one selected."),
    RECORD(to, selector, "Who becomes `it`."),
    FORMULA(count, 0, MD_MAX_CREATURES, 1, "How many times to run them."),
    ACTIONS("otherwise", otherwise, "Run if `when` is 0 or nobody was selected."),
    COMMON,
    END,
};
static const md_field choose_fields[] = {INNER("The actions to draw from."), COMMON, END};

#define VERB(name, help)                              \
    {                                                 \
#name, help, sizeof(md_action), name##_fields \
    }
const md_record md_verbs[MD_VERB_COUNT] = {
    [MD_DO_DAMAGE] = VERB(damage, "Takes health, through the damage door."),
    [MD_DO_HEAL] = VERB(heal, "Gives health."),
    [MD_DO_REVIVE] =
        VERB(revive, "At the tick's end a dead player gets up, with full health and their perks."),
    [MD_DO_PUSH] =
        VERB(push, "Knocks bodies away from the centre of the search, or else along the event."),
    [MD_DO_GRANT] = VERB(grant, "Gives a status."),
    [MD_DO_REVOKE] = VERB(revoke, "Ends a status."),
    [MD_DO_FIRE] = VERB(fire, "Launches projectiles. They spare other."),
    [MD_DO_BLAST] = VERB(blast, "Damages and pushes everything in a circle."),
    [MD_DO_SPAWN] = VERB(spawn, "Makes creatures."),
    [MD_DO_DROP] = VERB(drop, "Puts an item on the ground."),
    [MD_DO_COLLECT] = VERB(collect, "Self picks up items, from any distance."),
    [MD_DO_EQUIP] = VERB(equip, "Puts a new gun in a player's hand."),
    [MD_DO_REFILL] =
        VERB(refill, "Fills the clip of the gun in hand for free, and ends its reload."),
    [MD_DO_EXPERIENCE] = VERB(experience, "Gives or takes experience."),
    [MD_DO_LEVEL_UP] = VERB(level_up, "Gives levels, each with its perk pick, and no experience."),
    [MD_DO_SET] = VERB(set, "Stores a number."),
    [MD_DO_STANCE] = VERB(stance, "Sets one faction's stance toward another, from the next tick."),
    [MD_DO_OPERATE] = VERB(operate, "Opens or shuts doors, and moves lifts."),
    [MD_DO_WAKE] = VERB(wake, "Wakes creatures that the level placed asleep."),
    [MD_DO_END_LEVEL] = VERB(end_level, "Ends the run."),
    [MD_DO_SHOW] = VERB(show, "Shows an effect, and changes nothing."),
    [MD_DO_GROUP] = VERB(group, "Runs several actions under one condition, selector or count."),
    [MD_DO_CHOOSE] = VERB(choose, "Runs one of its actions, drawn by their weights."),
};
#undef OWNER

#define OWNER md_timer
static const md_field timer_fields[] = {
    FORMULA(seconds, 0, LONGEST_TIME, 0,
            "Time between runs, worked out as each one starts; 0 is every tick.", .unit = "s"),
    FORMULA(first, 0, LONGEST_TIME, 0, "Time before the first run; 0 uses `seconds`.", .unit = "s"),
    INNER("What to do."),
    END,
};
const md_record md_timer_record = {"timer", "Actions that repeat.", sizeof(OWNER), timer_fields};
#undef OWNER

#define ON(name_, trigger, help_)                                                           \
    {                                                                                       \
        .name = (name_), .type = MD_FIELD_ACTION, .offset = (trigger) * sizeof(md_actions), \
        .help = (help_), .flags = MD_LISTED                                                 \
    }
#define BODY_TRIGGERS                                                                    \
    ON("fire", MD_ON_FIRE, "Self fired a gun or a ranged attack."),                      \
        ON("reload", MD_ON_RELOAD, "Self began to reload."),                             \
        ON("hit", MD_ON_HIT, "A projectile of self's hit other."),                       \
        ON("hurt", MD_ON_HURT,                                                           \
           "Self lost health to other, by anything but the steady damage of a status."), \
        ON("bite", MD_ON_BITE, "Self bit other."),                                       \
        ON("bitten", MD_ON_BITTEN,                                                       \
           "Other bit self, unless self dodged or was shielded or immune."),             \
        ON("kill", MD_ON_KILL, "Self killed other."),                                    \
        ON("death", MD_ON_DEATH, "Self died; other is the killer."),                     \
        ON("pickup", MD_ON_PICKUP, "Self picked up an item.")
#define STATUS_TRIGGERS                                                                   \
    ON("start", MD_ON_START, "It began. For a mode: the run began."),                     \
        ON("finish", MD_ON_FINISH, "It ran out or was revoked, while its wearer lived."), \
        ON("level", MD_ON_LEVEL, "The players reached level `var.amount`."), BODY_TRIGGERS
#define TRIGGERS(name, ...)                                       \
    const md_record md_##name##_triggers = {                      \
        #name " triggers", "Lists of actions, by when they run.", \
        MD_TRIGGER_COUNT * sizeof(md_actions), (const md_field[]){__VA_ARGS__, END}}

TRIGGERS(status, STATUS_TRIGGERS);
TRIGGERS(perk, ON("pick", MD_ON_PICK, "The player picked it."), STATUS_TRIGGERS);
TRIGGERS(creature, ON("start", MD_ON_START, "It was spawned."), BODY_TRIGGERS);
TRIGGERS(projectile, ON("tick", MD_ON_TICK, "Each tick of its flight. Self is its owner."),
         ON("hit", MD_ON_HIT, "It hit other."),
         ON("finish", MD_ON_FINISH, "Its time ran out, or it struck a wall."));
TRIGGERS(weapon, ON("fire", MD_ON_FIRE, "Self fired it."),
         ON("reload", MD_ON_RELOAD, "Self began to reload it."));
TRIGGERS(item, ON("pickup", MD_ON_PICKUP, "Self picked it up. The event is where it lay."));
TRIGGERS(area, ON("enter", MD_ON_ENTER, "Self, a player, stepped into it."),
         ON("press", MD_ON_PRESS, "Self, a player, pressed it: it is a switch."));
TRIGGERS(level, ON("start", MD_ON_START, "The run began."));
