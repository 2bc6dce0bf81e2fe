"""The balance report and the comparison report."""

from odyssey.lab.report.balance import simulation_page
from odyssey.lab.report.changes import comparison_page

__all__ = ["comparison_page", "simulation_page"]
