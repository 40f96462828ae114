"""A learner's standing in the shapes of the cockpit's contract."""
