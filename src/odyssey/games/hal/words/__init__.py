"""Sentences for people, made from the rules' facts and reasons. A template joins whole clauses, never fragments."""
