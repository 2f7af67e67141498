# Prints the benchmark's tables, and each goal beside what was measured. Needs results.awk.

function goal(what, measured, relation, limit,    met) {
    met = relation == "at least" ? measured >= limit : measured <= limit
    printf "%-58s %7.2f  %-8s %5s  %s\n", what, measured, relation, limit, met ? "met" : "MISSED"
}

function print_sizes(    i, n) {
    printf "Medians, with %s kernels. Times are for each body and tick.\n\n", values[sizes[1], "kernels", 1]
    printf "%9s %8s %7s %8s %6s %8s %8s %8s %8s %8s\n", "creatures", "tick ms", "ns", "peer ns",
           "ratio", "p99/mean", "spacing", "5th pct", "state B", "peak MB"
    for (i = 1; i <= SIZES; i++) {
        n = sizes[i]
        printf "%9d %8.3f %7.1f %8.0f %6.1f %8.2f %8.2f %8.2f %8.0f %8.0f\n", n,
               median(n, "tick_ms_mean"), median(n, "ns_per_creature"), median(n, "ns_per_body"),
               median(n, "ratio"), median(n, "spike"), median(n, "spacing"),
               median(n, "spacing_p5"), median(n, "state_bytes") / n, median(n, "peak_bytes") / 1e6
    }
}

function print_cases(tick,    i, name) {
    printf "\nWorst cases at 100,000, in ordinary ticks.\n\n"
    printf "%9s %8s %8s %16s\n", "case", "mean", "longest", "most kills in one"
    for (i = 1; i <= CASES; i++) {
        name = cases[i]
        printf "%9s %8.2f %8.2f %16d\n", name, median(name, "tick_ms_mean") / tick,
               median(name, "tick_ms_max") / tick, median(name, "most_kills")
    }
}

function print_goals(tick, cost,    n, i) {
    print ""
    for (n = 10000; n <= 100000; n *= 10) {
        goal("At " n ", the peer's cost over ours", median(n, "ratio"), "at least", 35)
        goal("At " n ", the 99th percentile over the mean", median(n, "spike"), "at most", 1.5)
        goal("At " n ", spacing", median(n, "spacing"), "at least", 0.85)
    }
    goal("The cost at 384 over that at 10000", median(384, "ns_per_creature") / cost, "at most", 2)
    goal("The cost at 1000000 over that at 10000", median(1000000, "ns_per_creature") / cost, "at most", 2.5)
    goal("Bytes of state for each of 100000", median(100000, "state_bytes") / 100000, "at most", 160)
    goal("Listing the sprites of 100000, in ticks", median(100000, "sprite_list_ms") / tick, "at most", 0.33)
    goal("Hashing 100000, in ticks", median(100000, "hash_ms") / tick, "at most", 0.5)
    goal("Admitting a snapshot of 100000, in ms", median(100000, "admit_ms"), "at most", 100)
    goal("Rolling back 10 ticks of 1000, in ms", median(1000, "rollback_ms"), "at most", 4)
    goal("The tick of the blast, in ordinary ticks", median("blast", "tick_ms_max") / tick, "at most", 4)
    for (i = 2; i <= CASES; i++)
        goal("The mean tick of the " cases[i] ", in ordinary ticks", median(cases[i], "tick_ms_mean") / tick, "at most", 4)
}

END {
    print_sizes()
    print_cases(median(100000, "tick_ms_mean"))
    print_goals(median(100000, "tick_ms_mean"), median(10000, "ns_per_creature"))
}
