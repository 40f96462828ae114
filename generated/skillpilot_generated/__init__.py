# Generated from contracts/ by `python -m codegen generate`. Do not edit.
"""Models, handler Protocols, tables and documents of the contracts."""
