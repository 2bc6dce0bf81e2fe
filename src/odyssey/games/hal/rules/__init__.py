"""The rules, by topic. Compiled, so cards, spaces and actions are small ints, and sets of them are bit sets.

`table` says where everything is; `flow`, `hal_turn` and `crew_turn` change it; `choices` lists what is legal and
`refusals` says why the rest is not; `view`, `events`, `decisions` and `talk` put it into words. `packed`,
`offers` and `notes` are there for speed, and hold no rule. Numbers in parentheses are those of `rules.md`.
"""
