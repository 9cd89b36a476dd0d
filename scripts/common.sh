# shellcheck shell=bash
# What the scripts share: where things are, and how to speak to the user.

root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/..")
export root

# Tools that the system's packages cannot supply go here, so that every checkout can use them.
tools=${XDG_CACHE_HOME:-$HOME/.cache}/outflank
export PATH=$tools/node/bin:$PATH:$tools/nginx/usr/sbin

say() { echo "run: $*" >&2; }

fail() {
    say "$@"
    exit 1
}

has() { command -v "$1" >/dev/null; }

# lock FILE: waits for it, and holds it on descriptor 9 until the script ends.
lock() {
    mkdir -p "$(dirname "$1")"
    exec 9>"$1"
    if has flock; then flock 9; fi
}

# The version that the site is tested with. Debian 12's is too old.
emscripten_version=3.1.58
emscripten=$tools/emscripten

emcc_is_recent() {
    [[ $(emcc --version 2>/dev/null) =~ \ ([0-9]+\.[0-9]+\.[0-9]+) ]] &&
        printf '%s\n' $emscripten_version "${BASH_REMATCH[1]}" | sort --check=quiet --version-sort
}

has_emscripten() { [[ -x $emscripten/bin/emcc ]] || emcc_is_recent; }

how_to_get_emscripten() {
    echo "the site needs Emscripten $emscripten_version: put its emcc on PATH," \
        "or install micromamba, with which ./run fetches it"
}

# Tests and packages go on without the site where it cannot be built. In CI that is a failure.
skips_site() { [[ ${CI-} != true ]] && ! has micromamba && ! has_emscripten; }
