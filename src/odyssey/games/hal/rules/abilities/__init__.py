"""The characters' abilities (7.3), as an edition's data gives them.

character   a seat's card
standing    what the cards in play do to one seat's numbers and conditions
situation   the answers to what a card can ask
triggers    the events that set abilities off
task        an ability that has been set off or is being carried out
effects/    what a card can do, and what it can cost
running     carrying abilities out, step by step
"""
