"""The characters' cards (7), as the table holds them.

character   a seat's card
standing    what the cards in play do to one seat's numbers and conditions
naming      the cards that an ability means when it names some
script      an ability's costs and steps, worked out once
task        an ability that has been set off or is being carried out
"""
