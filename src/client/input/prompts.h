/* How to show a key to the player: by their keyboard's layout, or by their pad's family. */
#ifndef MD_CLIENT_INPUT_PROMPTS_H
#define MD_CLIENT_INPUT_PROMPTS_H

#include "client/input/seats.h"

typedef enum {
    MD_PROMPT_NONE, /* nothing is bound; the label is empty */
    MD_PROMPT_KEY,
    MD_PROMPT_MOUSE,
    MD_PROMPT_FACE, /* one of a pad's four round buttons */
    MD_PROMPT_PAD   /* any other part of a pad */
} md_prompt_kind;

typedef struct {
    md_prompt_kind kind;
    md_key key; /* MD_KEY_NONE if it stands for several */
    md_pad_family family;
    uint32_t colour; /* of a face button's sign, as 0xRRGGBBAA; else 0 */
    char label[48];  /* complete by itself: "Z", "Left click", "A", "Cross", "RT", "Left stick" */
} md_prompt;

/* `family` matters only for a pad's keys. */
md_prompt md_key_prompt(md_key key, md_pad_family family);
/* On the device that the player used last. */
md_prompt md_control_prompt(const md_seats *seats, uint32_t player, md_control control);
/* The same by md_control_name(), or for all of "move" or "aim": "WASD", "Mouse". False if there is
 * no such name. */
bool md_named_prompt(const md_seats *seats, uint32_t player, const char *name, md_prompt *prompt);
/* On the device that anyone used last. */
md_prompt md_nav_prompt(const md_seats *seats, md_nav nav);

#endif
