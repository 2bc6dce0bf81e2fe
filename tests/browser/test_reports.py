"""The lab's reports, as a browser draws them."""

import subprocess
import sys

import pytest

from tests.browser.pages import check_screen

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("command", ["simulate stress-botics --players 2,3", "compare 2001 abilities=false"])
def test_a_report_is_accessible_and_fits_a_phone(device, tmp_path, command):
    report = tmp_path / "report.html"
    flags = ["--bots", "random", "--games", "3", "--jobs", "1", "--report", report]
    subprocess.run([sys.executable, "-m", "odyssey.cli", *command.split(), *flags], check=True, capture_output=True)
    check_screen(device(report.as_uri()), f"report-{command.split()[0]}")
