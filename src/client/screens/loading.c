#include "client/screens/screens.h"

#include "client/ui/logo.h"

void md_draw_loading(md_canvas *canvas, float done, const char *task)
{
    const float height = 72;
    md_vec middle = md_scale(canvas->size, 0.5f);
    md_veil(canvas, MD_INK, 0x24090dffu);
    md_logo(canvas, md_add(middle, (md_vec){-height * MD_LOGO_ASPECT / 2, -110}), height,
            0.7f + 4 * done);
    md_bar(canvas, md_rect_around(md_add(middle, (md_vec){0, 44}), 380, 4), done, MD_PALE);
    md_text(canvas, md_add(middle, (md_vec){0, 68}), md_label_style(MD_ALIGN_CENTRE), task);
}
