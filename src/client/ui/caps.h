/* A prompt, drawn as the thing to press: a key, a mouse with one button lit, or part of a pad. */
#ifndef MD_CLIENT_UI_CAPS_H
#define MD_CLIENT_UI_CAPS_H

#include "client/input/prompts.h"
#include "client/ui/theme.h"

/* `at` is the middle of its left edge, and it is MD_KEY_CAP_HEIGHT high. Both return its width,
 * which is 0 if nothing is bound. */
float md_prompt_cap(md_canvas *canvas, md_vec at, const md_prompt *prompt);
float md_prompt_cap_width(const md_canvas *canvas, const md_prompt *prompt);

#endif
