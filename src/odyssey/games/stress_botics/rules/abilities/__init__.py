"""Carrying abilities out (section 15).

effects/   what a card can do
costs      what it can cost
targets    who does a step
running    the agenda, step by step
"""
