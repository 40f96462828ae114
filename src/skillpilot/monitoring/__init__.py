"""Logs and metrics, which hold nothing of a learner's."""
