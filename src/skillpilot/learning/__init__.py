"""The learning rules. They do no I/O, and time is an argument.

Begin with `state`, which is what is stored, and `standing`, which reads it against the files and
the time. A move takes a standing and gives `events`, or raises a `refusal`. The packages hold the
rules by subject.
"""
