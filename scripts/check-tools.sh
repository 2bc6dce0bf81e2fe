#!/bin/sh
# Says in one line what this machine lacks to build the project. Usage: check-tools.sh PYTHON
lacks() { echo "$1" >&2; exit 2; }

command -v "$1" >/dev/null 2>&1 ||
  lacks "Python 3.11 or newer is needed, and '$1' was not found. Install it, or name it: make PYTHON=python3.12"
"$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' ||
  lacks "Python 3.11 or newer is needed, and '$1' is $("$1" -V 2>&1). Name a newer one: make PYTHON=python3.12"
"$1" -c 'import ensurepip' 2>/dev/null ||
  lacks "Python's venv module is needed. On Debian or Ubuntu: sudo apt install python3-venv"
command -v node >/dev/null 2>&1 && command -v npm >/dev/null 2>&1 ||
  lacks "Node 20 or newer, with npm, is needed to build the browser table, and was not found. See https://nodejs.org"
case $0 in */*) here=${0%/*} ;; *) here=. ;; esac
node "$here/../web/scripts/check-node.cjs"
