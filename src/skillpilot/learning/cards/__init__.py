"""Flashcards.

Recall is the coach's test: `recall`, `due` and `recall_moves`. Practice is the learner's own:
`decks`, `rounds` and `ratings`. Both move a card along its FSRS schedule, in `schedules`.
"""
