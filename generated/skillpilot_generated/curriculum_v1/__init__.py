# Generated from contracts/ by `python -m codegen generate`. Do not edit.
"""The curriculum contract, v1."""
