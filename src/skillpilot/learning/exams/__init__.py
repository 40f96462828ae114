"""Exams: sittings and retakes, hand-ins, and those that a class holds back."""
