/* The files of a new mod: a weapon, a test of it, and what an editor needs. */
#ifndef MD_MOD_STARTER_H
#define MD_MOD_STARTER_H

#include "core/arena.h"
#include "defs/basics.h"

typedef struct {
    const char *name, *text;
} md_starter_file;

typedef struct {
    const char *id;     /* of the mod */
    const char *weapon; /* the id of the one that it adds */
    MD_LIST(md_starter_file) files;
} md_starter;

/* For a folder of that name, which may be any text. Borrows the text of the annotations. */
md_starter md_starter_make(const char *folder_name, const char *annotations, md_arena *arena);

#endif
