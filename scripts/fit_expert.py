"""Fit a game's expert to an edition by self-play: its rules of thumb, its evaluation, and HAL's instinct.

The fit is kept in your data folder, and the expert uses it whenever that edition is played. Run this on a compiled
install, which is many times faster.
"""

import argparse
from functools import partial
from pathlib import Path

import odyssey
from odyssey.bots.fits import Fit, fitted, refit_folder
from odyssey.bots.fitting.evaluation import fit_evaluation
from odyssey.bots.fitting.instinct import fit_instinct
from odyssey.bots.fitting.styles import fit_style
from odyssey.bots.fitting.training import Mixed, training_for

TRIALS = 1344
"""Of each side's style."""


def share(text: str) -> float:
    if not 0 < float(text) <= 100:
        raise ValueError
    return float(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--edition", type=Path, help="an edition file; the built-in edition unless given")
    parser.add_argument("--also", type=Path, help="a second edition file, on which every other game is played")
    parser.add_argument("--seed", type=int, default=0, help="for other games than an earlier fit has learnt from")
    parser.add_argument("--only", choices=["styles", "evaluation", "instinct"], help="leave the others as they are")
    parser.add_argument("--effort", type=share, default=1.0, help="the share of the usual number of games to play")
    parser.add_argument("--out", type=Path, help="a folder to write to, in place of your data folder")
    given = parser.parse_args()
    try:
        game = odyssey.load(given.game, edition=given.edition)
        others = [odyssey.load(given.game, edition=given.also)] if given.also else []
    except odyssey.InvalidInput as mistake:
        parser.error(str(mistake))
    training = Mixed([training_for(one) for one in (game, *others)], given.seed)
    fit, report = fitted(game), partial(print, flush=True)
    folder = given.out or refit_folder(game)
    if given.only == "instinct" and not training.plan.cues:
        parser.error(f"the expert of {game.id} has no instinct to fit")
    games = max(1, round(training.plan.games * given.effort))
    if given.only in (None, "styles"):
        trials = round(TRIALS * given.effort)
        styles = {side: fit_style(training, side, weights, trials, report) for side, weights in fit.styles.items()}
        fit = Fit(styles, fit.evaluation, fit.instinct)
        fit.save(folder)
    if given.only in (None, "evaluation"):
        fit = Fit(fit.styles, fit_evaluation(training, fit, games, report), fit.instinct)
        fit.save(folder)
    if given.only in (None, "instinct") and training.plan.cues:
        Fit(fit.styles, fit.evaluation, fit_instinct(training, fit, games, report)).save(folder)
    print(f"Saved in {folder}")


if __name__ == "__main__":
    main()
