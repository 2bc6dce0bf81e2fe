"""Carrying out the characters' abilities (7.3, 7.4).

effects/    what a card can do, and what it can cost
targets     who does a step
running     the agenda, step by step
"""
