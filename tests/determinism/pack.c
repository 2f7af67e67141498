/* Writes the base mod's gameplay definitions to standard output, for drivers that have no Lua. */
#include "defs/bytes.h"
#include "mod/mod.h"

#include <stdlib.h>

int main(void)
{
    const char *base = MD_SOURCE_DIR "/mods/base";
    md_errors errors = {0};
    md_defs *defs = md_mods_load(&(md_mod_list){.paths = &base, .path_count = 1}, &errors);
    md_errors_print(&errors, stderr);
    md_errors_free(&errors);
    if (!defs)
        return EXIT_FAILURE;
    md_bytes bytes = md_defs_to_bytes(defs, MD_DEFS_GAMEPLAY);
    bool written = bytes.data && fwrite(bytes.data, bytes.size, 1, stdout) == 1;
    free(bytes.data);
    md_defs_destroy(defs);
    return written && fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
