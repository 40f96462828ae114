"""The learning rules. They do no I/O, and time is an argument."""
