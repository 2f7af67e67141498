/* Letters without their case. The table is our own, so that every build agrees on it. */
#ifndef MD_CORE_LETTERS_H
#define MD_CORE_LETTERS_H

#include <stdint.h>

/* The same code point for a letter in either case, in any script, and for either apostrophe. */
uint32_t md_fold_letter(uint32_t code);

#endif
