# Generated from contracts/ by `python -m codegen generate`. Do not edit.
"""The classroom contract, v1."""
