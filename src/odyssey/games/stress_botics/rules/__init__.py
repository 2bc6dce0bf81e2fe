"""The rules, which know no wording. Numbers in docstrings and parentheses are those of `rules.md`.

terms, steps   the game's nouns, and the decisions that can be pending
pieces/        amounts, cards and tiles, tanks, hands, cylindroids, the console and the planet's map
ruleset        the edition's numbers, worked out once
betabot, table where everything is, and what follows from that
reasons        why an action can be refused
numbers        the numbers that a card can change, and the conditions that it can waive
effects        what actions and cards do to a betabot's board; `alphabot` does the same for her
delivery, items, scoring       the terms of a delivery, the price of an item, and the points
event_phase, cylindroids, status       the phases in which nobody chooses
flow           the order of a round
actions/       one file for each action, with its conditions and its effect
phases/        one file for each kind of decision, with the actions that answer it
referee        lists, refuses and plays actions by asking the phases and the actions
events/        the log
"""
