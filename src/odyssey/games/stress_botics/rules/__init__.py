"""The rules, one module for each phase and each action. Start at `table.py` and `flow.py`."""
