#!/usr/bin/env bash
# xvfb-run window.sh FILE.h5 COMMAND...: lets the window run for a while, and exports its results by its keys.
set -euo pipefail
file=$1
shift

# The window's settings and unsaved work stay apart from the user's.
home=$(mktemp -d -p "$PWD")
XDG_CONFIG_HOME=$home XDG_DATA_HOME=$home QT_QPA_PLATFORM=xcb "$@" &
trap 'kill $!' EXIT

# With no window manager, keys go to the window that is given the focus.
focus() { timeout 60 xdotool search --sync --onlyvisible --name "$1" windowfocus --sync; }
focus yeewave
sleep 5
xdotool key ctrl+shift+e
focus Export
xdotool type "$file"
xdotool key Return
for _ in {1..100}; do
  [[ ! -e $file ]] || exit 0
  sleep 0.2
done
echo "FAILED: the window exported nothing" >&2
exit 1
