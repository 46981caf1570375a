#!/bin/sh
# Takes the pictures in docs/images from the real window, on a display of its own. Run it with make screenshots.
set -eu
if [ "${1:-}" != inside ]; then
	exec xvfb-run --auto-servernum --server-args '-screen 0 2600x1600x24' "$0" inside
fi
home=$(mktemp -d)
openbox 2>/dev/null &
manager=$!
program=""
trap 'kill $program $manager; rm -rf "$home"' EXIT
scale=150

start() {
	[ -z "$program" ] || kill "$program"
	rm -rf "${home:?}"/.config
	sleep 1
	env -u XDG_CONFIG_HOME HOME="$home" FYNE_THEME="$1" FYNE_SCALE=1.5 ./logitlab 2>/dev/null &
	program=$!
	window=$(xdotool search --sync --onlyvisible --name '^Logitlab$')
	sleep 2
}
point() { xdotool mousemove --window "$window" $(($1 * scale / 100)) $(($2 * scale / 100)) sleep 0.2; }
click() { point "$@" && xdotool click 1 sleep 0.7; }
press() { xdotool key "$1" sleep 1.5; }
retype() { click "$1" "$2" && xdotool key ctrl+a type "$3"; }
shoot() { point 600 4 && sleep 1 && import -window "$window" -strip "PNG24:docs/images/$1.png"; }

start light
shoot welcome
click 300 405 # Penguins
click 560 125 # a column's name
shoot data
press ctrl+t
click 700 290 # a place on the plot
shoot model
press ctrl+4
shoot results
press ctrl+5
shoot evaluate

start dark
click 880 405 # Iris: gradient descent
press ctrl+t
click 140 250 # Options
click 70 394  # The solver
retype 170 456 0.1
press ctrl+t
retype 170 456 0.001
press ctrl+t
shoot descent
