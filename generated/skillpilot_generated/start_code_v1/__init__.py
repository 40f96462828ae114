# Generated from contracts/ by `python -m codegen generate`. Do not edit.
"""The start-code contract, v1."""
