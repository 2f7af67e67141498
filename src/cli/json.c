#include "cli/json.h"

#include "core/bytes.h"
#include "core/utf8.h"

#include <stdlib.h>
#include <string.h>

void md_json_print_text(const char *text, FILE *out)
{
    fputc('"', out);
    while (*text) {
        const char *start = text;
        uint32_t code = md_utf8_next(&text);
        if (code < ' ' || code == MD_REPLACEMENT_CHARACTER)
            fprintf(out, "\\u%04x", code);
        else if (code == '"' || code == '\\')
            fprintf(out, "\\%c", *start);
        else
            fwrite(start, 1, (size_t)(text - start), out);
    }
    fputc('"', out);
}

void md_json_print_member(const char *key, const char *text, FILE *out)
{
    fprintf(out, ", \"%s\": ", key);
    if (text && text[0])
        md_json_print_text(text, out);
    else
        fputs("null", out);
}

void md_json_print_mods(const char *ids, FILE *out)
{
    md_bytes list = {0};
    md_bytes_print(&list, "%s", ids);
    fputs(", \"mods\": [", out);
    char *rest = NULL;
    const char *comma = "";
    for (char *id = strtok_r((char *)list.data, ", ", &rest); id;
         id = strtok_r(NULL, ", ", &rest)) {
        fputs(comma, out);
        md_json_print_text(id, out);
        comma = ", ";
    }
    fputc(']', out);
    free(list.data);
}

static void print_entries(const md_errors *errors, bool warnings, FILE *out)
{
    const char *comma = "";
    for (uint32_t i = 0; i < errors->kept; i++) {
        const md_error *error = &errors->items[i];
        if (error->warning != warnings)
            continue;
        fprintf(out, "%s{\"file\": ", comma);
        md_json_print_text(error->file ? error->file : "", out);
        fprintf(out, ", \"line\": %u, \"message\": ", error->line);
        md_json_print_text(error->message, out);
        fputs(", \"fix\": ", out);
        md_json_print_text(error->fix, out);
        fputs("}", out);
        comma = ", ";
    }
}

void md_json_print_errors(const md_errors *errors, FILE *out)
{
    fputs("\"errors\": [", out);
    print_entries(errors, false, out);
    fputs("], \"warnings\": [", out);
    print_entries(errors, true, out);
    fputs("]", out);
}
