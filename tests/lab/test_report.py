import re
from html.parser import HTMLParser
from pathlib import Path

import pytest

from odyssey import load
from odyssey.lab.batch import play_batch
from odyssey.lab.plan import Arm, Plan
from odyssey.lab.report import balance, plots
from odyssey.lab.statistics import rate
from odyssey.lab.summary import simulation
from tests.cli.driving import COMMAND, GAMES, QUICK, odyssey, started

NAME = "<script>x</script> $a^{$ [red]"


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.addresses, self.text = [], [], ""
        self.feed(Path(path).read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.addresses += [value for name, value in attributes if name in ("src", "href", "xlink:href")]

    def handle_data(self, data):
        self.text += data


@pytest.mark.long
def test_a_report_is_written_even_if_nobody_reads_the_output():
    with started(
        *COMMAND, "compare", "2001", "abilities=false", "--games", 1, *QUICK, "--report", "report.html"
    ) as run:
        run.stdout.close()
        assert "Traceback" not in run.stderr.read()
    assert "Comparison" in Page("report.html").text


@pytest.mark.parametrize("game", GAMES)
def test_a_report_stands_alone_and_shows_the_runs_figures(game):
    Path("own.toml").write_text(f'extends = "{game}"\nname = "{NAME}"\n')
    run = ["simulate", game, "--players", "3,4" if game == "2001" else 2, "--games", 2, "--edition", "own.toml", *QUICK]
    summary = odyssey(*run, "--report", "report.html", "--json").json()
    page = Page("report.html")
    assert page.tags.count("svg") >= 5
    assert all(address.startswith("#") for address in page.addresses)
    assert NAME in page.text
    assert ("Player count" in page.text) == ("by_players" in summary)
    assert "script" not in page.tags
    named = [*summary["reasons"], *summary["score_sources"], *summary["figures"], "By seat"]
    named += [row["id"] for rows in summary["uses"].values() for row in rows]
    assert [name for name in named if name not in page.text] == []


def test_a_comparisons_labels_stay_text_in_the_report_the_rows_and_the_terminal():
    Path("=<b>$^$.toml").write_text('extends = "2001"\nname = "Own"\n')
    run = ["compare", "2001", "=<b>$^$.toml", "--games", 1, *QUICK]
    ran = odyssey(*run, "--report", "report.html", "--csv", "rows.csv")
    assert "From built-in to =<b>$^$.toml" in ran.out
    assert "built-in → =<b>$^$.toml" in Page("report.html").text
    assert ",'=<b>" in Path("rows.csv").read_text()


@pytest.mark.parametrize(("wins", "verdicts"), [(25, {}), (35, {"0": False}), (45, {"0": True})])
def test_a_win_rate_is_called_uneven_only_if_luck_is_ruled_out_among_them_all(wins, verdicts):
    # Of 100 games at one in four, 35 wins are 2.3 standard errors out: as one of 20 rates, that is no surprise.
    others = {str(value): rate(25, 100) for value in range(1, 20)}
    part = {"players": 4, "games": 500, "groups": {"goal": {"0": rate(wins, 100), **others}}}
    part["seats"] = [{"name": None, **rate(125, 500)}] * 4
    assert {value: clear for (_, _, value), clear in balance._uneven([part]).items()} == verdicts


def test_a_plot_of_close_rates_starts_at_zero_and_keeps_a_long_label_whole():
    label = "secondary objective hot-and-cold wins"
    words = re.findall(r">([^<>]+)</text>", plots.intervals([plots.Estimate(label, 0.51, 0.5, 0.52, "51%")], reach=0.6))
    assert {"0%", "60%"} <= set(words)
    assert label in " ".join(words)


def test_the_report_of_a_stopped_run_says_how_little_it_shows():
    plan = Plan((Arm.of("", load("2001"), ("random",) * 4),), deals=20, simulations=70)
    totals = play_batch(plan, 0, 6).totals
    page = balance.simulation_page(simulation(plan, totals) | {"bots": ["expert"] * 4}, totals)
    assert "The run was stopped after 6 of 20 games." in page
    # Wilson's interval for 3 of 6 is 19% to 81%.
    assert "After 6 games, a win rate may be 31 points from the truth." in page
    assert "--simulations 70" in page
    assert "Nothing:" not in page
