#include "net/link.h"

static const struct {
    const char *verb, *text, *fix;
} partings[MD_PARTING_COUNT] = {
    [MD_PARTING_LOST] = {"lost the connection", "the connection to the host was lost",
                         "Join again under the same name to get your seat back."},
    [MD_PARTING_LEFT] = {"left", "you left the game", ""},
    [MD_PARTING_HOST_LEFT] = {"left", "the host left the game", ""},
    [MD_PARTING_UNREACHABLE] = {"could not be reached", "the host did not answer",
                                "Check the address, and that the host's UDP port is open."},
    [MD_PARTING_VERSION] = {"has another version of Madder",
                            "the host has another version of Madder",
                            "Both of you need the same version."},
    [MD_PARTING_PASSWORD] = {"gave the wrong password", "the password is wrong",
                             "Ask the host for it."},
    [MD_PARTING_FULL] = {"found the game full", "the game is full",
                         "Try again when somebody has left."},
    [MD_PARTING_KICKED] = {"was removed by the host", "the host removed you from the game", ""},
    [MD_PARTING_MALFORMED] = {"was dropped for a message that made no sense",
                              "a message between you and the host made no sense",
                              "Check that you both have the same version of Madder."},
    [MD_PARTING_FLOOD] = {"was dropped for sending too much",
                          "the host dropped you for sending too much", ""},
    [MD_PARTING_REPLACED] = {"lost the connection",
                             "somebody joined under your name while you were silent", ""},
    [MD_PARTING_UNPLAYABLE] = {"could not load the game", "the host's game cannot be played here",
                               "Check that you both have the same version of Madder."},
    [MD_PARTING_OUT_OF_STEP] = {"could not be kept in step",
                                "your game keeps differing from the host's",
                                "Please report this, with your replay and the host's."},
    [MD_PARTING_LOCKED] = {"gave no password", "this game needs a password",
                           "Ask the host for it."},
    [MD_PARTING_NOT_LOCKED] = {"gave a password that is not needed", "that host has no password",
                               "If it is the one that you meant, join without one."},
    [MD_PARTING_GUESSING] = {"gave too many wrong passwords",
                             "the host has had too many wrong passwords",
                             "Wait ten seconds, then try again."},
    [MD_PARTING_IMPOSTOR] =
        {"was not trusted", "whoever answered could not prove to be the host",
         "Check the address. Somebody may be posing as the host, so change the password."},
    [MD_PARTING_UNKNOWN_NAME] = {"could not be found", "no host of that name was found",
                                 "Check its spelling, or use the host's address in figures."},
};

const char *md_parting_text(md_parting reason)
{
    return partings[reason].text;
}

const char *md_parting_fix(md_parting reason)
{
    return partings[reason].fix;
}

const char *md_parting_verb(md_parting reason)
{
    return partings[reason].verb;
}
