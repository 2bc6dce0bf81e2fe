"""The rules, which know no wording. Numbers in docstrings and parentheses are those of `rules.md`.

Each of these imports only from those above it.

terms, steps   the game's nouns, and the decisions that can be pending
reasons        why an action can be refused
numbers        the numbers that a card can change, and the conditions that it can waive
pieces/        amounts, cards and tiles, tanks, hands, cylindroids, the console and the planet's map
ruleset        the edition's numbers, worked out once
betabot, agenda, tabletop      where everything is
situation      the answers to what a card can ask
table          each number and condition as it holds for one betabot
triggers       setting abilities off
events/        the log
effects        what actions and cards do to a betabot's board
travel, yields, delivery, items, scoring       distances and arrivals, what Mine gives, and the terms of the rest
event_phase, alphabot, cylindroids, status     the parts of a round in which nobody chooses
flow           the order of a round
abilities/     carrying abilities out
actions/       one file for each action, with its conditions and its effect
phases/        one file for each kind of decision, with the actions that answer it
referee        lists, refuses and plays actions by asking the phases and the actions
"""
