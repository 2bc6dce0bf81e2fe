#!/bin/sh
# Makes sure that the browser tests have a Chromium: one on PATH, else Debian's, else Playwright's own.
# Usage: find-chromium.sh PYTHON
for name in chromium chromium-browser google-chrome; do
  command -v "$name" >/dev/null 2>&1 && exit 0
done
echo "Installing Chromium for the browser tests..."
if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null 2>&1; then
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium >/dev/null && exit 0
fi
"$1" -m playwright install chromium && exit 0
echo "THE BROWSER TESTS CANNOT RUN: Chromium could not be installed. Install it, and put it on PATH." >&2
exit 2
