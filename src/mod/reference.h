/* The modders' reference page, made from the schema. */
#ifndef MD_MOD_REFERENCE_H
#define MD_MOD_REFERENCE_H

#include <stdio.h>

/* Prints docs/reference.md. */
void md_reference_print(FILE *out);

#endif
