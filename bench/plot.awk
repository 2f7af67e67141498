# Draws the time of a tick against the size of the crowd, as SVG. Needs results.awk.

# Both axes are logarithmic: 300 to 1.5 million creatures, and 0.01 to 100 ms.
function across(creatures) { return 70 + 560 * log(creatures / 300) / log(5000) }
function down(ms) { return 330 - 290 * log(ms / 0.01) / log(10000) }

function line(x1, y1, x2, y2, style) {
    printf "<path d='M%.1f %.1fL%.1f %.1f' %s/>\n", x1, y1, x2, y2, style
}

function label(x, y, anchor, colour, text) {
    printf "<text x='%.1f' y='%.1f' text-anchor='%s' fill='%s'>%s</text>\n", x, y, anchor, colour, text
}

function point(creatures, ms, colour, text) {
    printf "<circle cx='%.1f' cy='%.1f' r='4' fill='%s'/>\n", across(creatures), down(ms), colour
    label(across(creatures) + 7, down(ms) + 15, "start", colour, text)
}

function draw_axes(    ms, i, names) {
    for (ms = 0.01; ms < 101; ms *= 10) {
        line(70, down(ms), 630, down(ms), "stroke='#e3e6ea'")
        label(62, down(ms) + 4, "end", GREY, ms " ms")
    }
    split("384 1,000 10,000 100,000 1,000,000", names)
    for (i = 1; i <= SIZES; i++)
        label(across(sizes[i]), 350, "middle", GREY, names[i])
    label(350, 372, "middle", GREY, "creatures")
    line(70, down(1000 / 60), 630, down(1000 / 60), "stroke='" GREY "' stroke-dasharray='5 4'")
    label(76, down(1000 / 60) - 6, "start", GREY, "60 ticks a second")
}

END {
    GREY = "#57606a"; BLUE = "#1668cc"; RED = "#b3262e"
    print "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 680 385' font-family='sans-serif' font-size='13'>"
    print "<rect width='680' height='385' fill='#fff'/>"
    label(70, 22, "start", "#1f2328", "One tick on one core, and its cost for each body")
    draw_axes()
    for (i = 1; i <= SIZES; i++) {
        ms = median(sizes[i], "tick_ms_mean")
        if (i > 1)
            line(across(sizes[i - 1]), down(last), across(sizes[i]), down(ms), "stroke='" BLUE "' stroke-width='2'")
        point(sizes[i], last = ms, BLUE, sprintf("%s%.0f ns", i == 3 ? "Madder, " : "", median(sizes[i], "ns_per_creature")))
    }
    ns = median(10000, "ns_per_body")
    point(10000, ns / 100, RED, sprintf("Chipmunk2D, %.0f ns", ns))
    print "</svg>"
}
