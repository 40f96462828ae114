# Generated from contracts/ by `python -m codegen generate`. Do not edit.
"""The visible-session contract, v1."""
