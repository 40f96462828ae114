"""Turns `contracts/` into `generated/`, and guards each release of a contract."""
