#!/bin/sh
# Gets Firefox, WebKit and their drivers for the long browser tests, where it can, and says what will be skipped.
has() { command -v "$1" >/dev/null 2>&1; }
gecko=.work/geckodriver

wanted=
has firefox-esr || has firefox || wanted="$wanted firefox-esr"
has WebKitWebDriver || wanted="$wanted webkit2gtk-driver"
has Xvfb || wanted="$wanted xvfb"
if [ -n "$wanted" ] && [ "$(id -u)" = 0 ] && has apt-get; then
  echo "Installing$wanted for the browser tests..."
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $wanted >/dev/null
fi

if ! has geckodriver && [ ! -x $gecko/bin/geckodriver ]; then
  for tool in micromamba mamba conda; do
    has $tool || continue
    echo "Installing geckodriver from conda-forge into $gecko..."
    $tool create -y -q -p "$PWD/$gecko" -c conda-forge geckodriver >/dev/null && break
  done
fi

has firefox-esr || has firefox || echo "Firefox's tests will be skipped: install Firefox (on Debian, firefox-esr)."
has geckodriver || [ -x $gecko/bin/geckodriver ] ||
  echo "Firefox's tests will be skipped: put geckodriver on PATH, or install micromamba, which can fetch it."
has WebKitWebDriver && has Xvfb ||
  echo "WebKit's tests will be skipped: they need Linux, with Debian's webkit2gtk-driver and xvfb or their like."
exit 0
