# shellcheck shell=bash
# Drives the real window on a private Xvfb screen. Sourced by the scripts that test it and take its pictures.
# BIN names the folder that holds the two programs.

: "${BIN:?set BIN to the folder that holds gangplank and gangplank-cli}"
scratch=$(mktemp -d)
export GANGPLANK_HOME="$scratch/home"
# With no session bus the file picker is zenity, and no desktop theme comes in.
export DBUS_SESSION_BUS_ADDRESS=disabled:
export LC_ALL=C.UTF-8
pid=
Xvfb -displayfd 1 -screen 0 2000x1200x24 -nolisten tcp -noreset >"$scratch/display" 2>/dev/null &
screen_pid=$!
trap 'kill_window; kill "$screen_pid"; rm -rf "$scratch"' EXIT

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Runs a command until it succeeds, for up to a minute.
eventually() {
    local end=$((SECONDS + 60))
    while [ $SECONDS -lt $end ]; do
        "$@" && return
        sleep 0.2
    done
    fail "$*"
}

sql() {
    sqlite3 -cmd '.timeout 5000' "$GANGPLANK_HOME/gangplank.db" "$1"
}

# Stores a setting, given as JSON, for the next window.
setting() {
    "$BIN/gangplank-cli" lists >/dev/null
    sql "REPLACE INTO settings VALUES ('$1', '$2')"
}

shot() {
    import -silent -window "$window" -strip "$1"
}

is_drawn() {
    shot "$scratch/probe.png" && [ "$(identify -format %k "$scratch/probe.png")" -gt 50 ]
}

changed_pixels() {
    convert "$1" "$2" -compose difference -composite -separate -evaluate-sequence max -threshold 12% \
        -precision 12 -format '%[fx:round(mean * w * h)]' info:
}

is_still() {
    shot "$scratch/before.png"
    sleep 0.4
    shot "$scratch/after.png"
    compare -metric AE "$scratch/before.png" "$scratch/after.png" null: 2>/dev/null
}

kill_window() {
    [ -z "$pid" ] || { kill -KILL "$pid" && wait "$pid"; } 2>/dev/null || true
    pid=
}

open_window() {
    kill_window
    "$BIN/gangplank" "$@" &
    pid=$!
    window=$(timeout 60 xdotool search --sync --onlyvisible --name '^Gangplank$') || fail "no window opened"
    xdotool mousemove 0 0 windowfocus --sync "$window"
    eventually is_drawn
}

press() {
    xdotool key --delay 60 "$@"
}

# Types each argument, then Enter.
enter() {
    for line in "$@"; do
        xdotool type --delay 40 "$line"
        press Return
    done
}

click() {
    xdotool mousemove --window "$window" "$1" "$2" sleep 0.2 click 1 sleep 0.3 mousemove 0 0
}

eventually test -s "$scratch/display"
DISPLAY=:$(cat "$scratch/display")
export DISPLAY
unset WAYLAND_DISPLAY
