"""The rules, which know no wording. Numbers in docstrings and parentheses are those of `rules.md`.

pieces/      cards, hands, the ship, and sets of them
ruleset      the edition's numbers, worked out once
table        where everything is, and what follows from that
reasons      why an action can be refused
effects      what actions and abilities do to the table
hals_cards   what each of HAL's cards does
flow         what happens between one decision and the next
actions/     one file for each action, with its conditions and its effect
phases/      one file for each kind of decision, with the actions that answer it
abilities/   the characters' abilities
referee      lists, refuses and plays actions by asking the phases and the actions
events/      the log
"""
