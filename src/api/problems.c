#include "api/api.h"

#include <stdlib.h>

struct md_problems {
    md_errors errors;
    char *text; /* may be null */
};

md_problems *md_problems_create(void)
{
    return calloc(1, sizeof(md_problems));
}

static void clear(md_problems *problems)
{
    md_errors_free(&problems->errors);
    free(problems->text);
    problems->text = NULL;
}

void md_problems_destroy(md_problems *problems)
{
    if (problems)
        clear(problems);
    free(problems);
}

uint32_t md_problems_count(const md_problems *problems)
{
    return problems ? problems->errors.kept : 0;
}

bool md_problems_at(const md_problems *problems, uint32_t index, md_problem *problem)
{
    if (index >= md_problems_count(problems))
        return false;
    const md_error *error = &problems->errors.items[index];
    const md_problem ours = {
        .file = error->file ? error->file : "",
        .message = error->message,
        .fix = error->fix,
        .line = error->line,
        .warning = error->warning,
    };
    return md_api_write(problem, &ours, sizeof ours);
}

const char *md_problems_text(const md_problems *problems)
{
    return problems && problems->text ? problems->text : "";
}

static char *text_of(const md_errors *errors)
{
    char *text = NULL;
    size_t size;
    FILE *out = errors->kept ? open_memstream(&text, &size) : NULL;
    if (out) {
        md_errors_print(errors, out);
        fclose(out);
    }
    return text;
}

bool md_api_report(md_errors *errors, md_problems *problems)
{
    bool fine = errors->errors == 0;
    if (problems) {
        clear(problems);
        *problems = (md_problems){*errors, text_of(errors)};
        *errors = (md_errors){0};
    }
    md_errors_free(errors);
    return fine;
}
