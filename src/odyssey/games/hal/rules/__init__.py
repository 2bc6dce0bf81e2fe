"""The rules, which know no wording. Numbers in docstrings and parentheses are those of `rules.md`.

Each of these imports only from those above it.

reasons      why an action can be refused
pieces/      cards, hands, the ship, and sets of them
characters/  the characters' cards, and what they do to the rules' numbers and conditions
ruleset      the edition's numbers, worked out once
tabletop     where everything is
situation    the answers to what a character's card can ask
triggers     the events that set abilities off
table        each number and condition as it holds for one seat
events/      the log
effects      what actions and abilities do to the table
hals_cards   what each of HAL's cards does
abilities/   carrying abilities out
flow         what happens between one decision and the next
actions/     one file for each action, with its conditions and its effect
phases/      one file for each kind of decision, with the actions that answer it
referee      lists, refuses and plays actions by asking the phases and the actions
"""
