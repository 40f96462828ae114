"""The checks of the release gate. Each gives a `Verdict`."""
