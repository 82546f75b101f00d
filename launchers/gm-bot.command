#!/bin/sh
# Double-click to start gm-bot. An argument names another campaign's folder.
here=$(dirname "$0")
# Finder's PATH may lack the places where uv installs itself.
PATH="$PATH:$HOME/.local/bin:/opt/homebrew/bin:/usr/local/bin"

if ! command -v uv >/dev/null; then
  cat "$here/get-uv.txt"
elif uv run --no-dev --no-editable --project "$here/.." gm-bot console "${1:-$HOME/gm-bot-campaign}"; then
  exit 0
fi
printf '\nEnter で閉じます / Press Enter to close'
read -r _
exit 1
