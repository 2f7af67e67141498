#!/bin/sh
# Usage: layers.sh SOURCE_FOLDER
# Checks the layer rule: a layer includes only those above it, and only its own outside libraries.
# Also that no two headers give one name to their types.
set -eu
cd "$1"

# shellcheck disable=SC2016 # the dollars are awk's
find . -name '*.[ch]' -exec awk '
function layer(name, libraries) {
    rank[name] = ++layers
    outside[name] = libraries
}

function report(problem) {
    printf "src/%s:%d: %s\n", path, FNR, problem
    failed = 1
}

function matches(header, names) {
    return header ~ "^(" names ")[.]h$"
}

function check_outside(header) {
    if (matches(header, STANDARD))
        return
    if (!matches(header, outside[own]))
        report(own " may not include <" header ">")
    else if (header ~ /SDL/ && path !~ /^client\/platform\//)
        report("only client/platform may include <" header ">")
}

function check_inside(header,    parts, other) {
    split(header, parts, "/")
    other = parts[1]
    if (other == "shaders" && own == "client")
        return
    if (!(other in rank) || header ~ /[.][.]/)
        report("write \"" header "\" as a path from src/")
    else if (rank[other] > rank[own])
        report(own " may not include from " other ", which is built on it")
    else if (other == "sim" && own != "sim" && !matches(header, "sim/(types|world|view|stage)"))
        report("\"" header "\" is private to sim")
}

BEGIN {
    STANDARD = "assert|ctype|errno|float|inttypes|limits|math|setjmp|stdalign|stdarg|stdatomic|" \
               "stdbool|stddef|stdint|stdio|stdlib|stdnoreturn|string|wchar"
    SYSTEM = "time|locale|signal|unistd|fcntl|dirent|pthread|strings|sys/[a-z]+"
    layer("core", "sys/mman|sys/resource")
    layer("defs", "")
    layer("sim", "immintrin")
    layer("bot", "")
    layer("run", "")
    layer("mod", SYSTEM "|lua|lauxlib|lualib|zip|jansson|utf8proc|expat|zlib|zstd|zstd_errors")
    layer("scenario", "lua|lauxlib")
    layer("replay", SYSTEM "|zstd")
    layer("api", SYSTEM "|fenv|dlfcn|madder/madder")
    layer("net", SYSTEM "|arpa/inet|ifaddrs|netdb|enet/enet|sodium|zstd")
    layer("profile", SYSTEM "|sqlite3|sodium|utf8proc")
    layer("art", SYSTEM "|stb_[a-z_]+|zstd")
    layer("client", SYSTEM "|spawn|stb_[a-z_]+|fribidi|utf8proc|epoxy/gl|SDL[a-z_]*")
    layer("cli", SYSTEM)
}

FNR == 1 {
    path = substr(FILENAME, 3)
    own = substr(path, 1, index(path, "/") - 1)
    if (!(own in rank))
        report("its folder is no layer; add it to scripts/layers.sh")
}

!(own in rank) { next }

/^[ \t]*#[ \t]*include/ {
    split($0, words, /["<>]/)
    if ($0 ~ /include[ \t]*</)
        check_outside(words[2])
    else
        check_inside(words[2])
}

/md_world_step\([^)]/ && own != "sim" && own != "run" {
    report("only run may step a world")
}

# Headers that never meet can give one name to two types, until some file needs both.
path ~ /[.]h$/ && /^(}|typedef [^(]*) [*]?md_[a-z0-9_]+;/ && !/^typedef struct md_[a-z0-9_]+ md_/ {
    match($0, /md_[a-z0-9_]+;/)
    type = substr($0, RSTART, RLENGTH - 1)
    if (type in home)
        report(type " is also a type in src/" home[type] "; give it a name of its own")
    home[type] = path
}

END { exit failed }
' {} +
