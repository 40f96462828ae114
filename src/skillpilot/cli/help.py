"""Help for people who do not know Python's types."""

from typer.core import TyperArgument, TyperOption


def hide_python_types() -> None:
    """Typer shows `<bool>` or `[1<=x<=90]` beside a parameter, and has no setting against it."""
    for kind in (TyperArgument, TyperOption):
        kind.display_type_rich = _value_to_give  # type: ignore[method-assign]
        kind._get_number_range_help_str = lambda self: None  # type: ignore[method-assign]  # noqa: SLF001


def _value_to_give(self: TyperArgument | TyperOption, ctx: object) -> str | None:
    if isinstance(self, TyperArgument) or self.is_flag:
        return None
    choices = "|".join(map(str, self.type_descriptor.choices or ()))
    return self.metavar or choices or ("NUMBER" if self.bare_type() in ("int", "float") else "TEXT")
