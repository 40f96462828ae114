"""What can be read from a standing: statuses, locks, setbacks, the recap and the history."""
