"""The direction-aware comparison of JSON Schemas that every contract format shares.

`shapes` flattens a schema, `walk` pairs the parts of two and applies the rules, and
`witnesses` looks for a payload that shows each break. A verdict never depends on that search.
"""

from codegen.compat.schema.comparison import compare_schemas

__all__ = ["compare_schemas"]
