# Reads the lines that compare.sh writes, and gives the median of any number in them.

BEGIN {
    SIZES = split("384 1000 10000 100000 1000000", sizes)
    CASES = split("blast pile fire war", cases)
}

{
    round = ++rounds[$1]
    for (i = 2; i < NF; i++) {
        if ($i !~ /":$/)
            continue
        key = $i
        gsub(/[{":]/, "", key)
        value = $(i + 1)
        gsub(/[{}",]/, "", value)
        values[$1, key, round] = value
    }
    values[$1, "ratio", round] = values[$1, "ns_per_body", round] / values[$1, "ns_per_creature", round]
    values[$1, "spike", round] = values[$1, "tick_ms_p99", round] / values[$1, "tick_ms_mean", round]
}

function median(name, key,    sorted, i, at, value) {
    for (i = 1; i <= rounds[name]; i++) {
        value = values[name, key, i] + 0
        for (at = i; at > 1 && sorted[at - 1] > value; at--)
            sorted[at] = sorted[at - 1]
        sorted[at] = value
    }
    return sorted[int(rounds[name] / 2) + 1]
}
