"""Deadlines, the day across all curricula, and the goal that is suggested next."""
