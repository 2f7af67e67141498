#include "client/audio/roles.h"

#include <stdlib.h>

static uint32_t role_of(const md_defs *defs, md_kind kind, uint32_t ref)
{
    if (kind == MD_KIND_SOUND)
        return defs->sounds[ref].role;
    return defs->music[ref].role;
}

static md_refs gather(const md_defs *defs, md_kind kind, uint32_t role, md_ref **next)
{
    md_refs found = {*next, 0};
    for (uint32_t ref = 1; ref < defs->count[kind]; ref++)
        if (role_of(defs, kind, ref) == role)
            (*next)[found.count++] = (md_ref)ref;
    *next += found.count;
    return found;
}

md_roles *md_roles_create(const md_defs *defs)
{
    size_t room = (size_t)defs->count[MD_KIND_SOUND] + defs->count[MD_KIND_MUSIC];
    md_roles *roles = calloc(1, sizeof *roles + room * sizeof *roles->refs);
    if (!roles)
        return NULL;
    md_ref *next = roles->refs;
    for (uint32_t role = 1; role < MD_SOUND_ROLES; role++)
        roles->sounds[role] = gather(defs, MD_KIND_SOUND, role, &next);
    for (uint32_t role = 1; role < MD_PIECE_ROLES; role++)
        roles->music[role] = gather(defs, MD_KIND_MUSIC, role, &next);
    return roles;
}
