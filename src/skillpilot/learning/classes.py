"""How a class's course becomes a pupil's, and the limits on joining (rule 34)."""

MOST_PUPILS = 60
MOST_CLASSES = 20
"""That one learner can be in."""
