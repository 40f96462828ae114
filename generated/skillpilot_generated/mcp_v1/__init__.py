# Generated from contracts/ by `python -m codegen generate`. Do not edit.
"""The mcp contract, v1."""
