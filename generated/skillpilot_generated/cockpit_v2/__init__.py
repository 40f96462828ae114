# Generated from contracts/ by `python -m codegen generate`. Do not edit.
"""The cockpit contract, v2."""
