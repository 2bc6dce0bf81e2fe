import re
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[2] / "examples" / "train_policy.py"


@pytest.mark.long
def test_the_trained_policy_beats_random():
    printed = subprocess.run([sys.executable, EXAMPLE, "300"], capture_output=True, text=True, check=True).stdout
    # A policy that had learned nothing would win 60 of 100 less than three times in a hundred.
    assert int(re.search(r"in (\d+) of 100", printed)[1]) >= 60
