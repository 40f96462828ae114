"""The `python -m codegen` command."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from codegen import generate as generator
from codegen.sources import ContractError

app = typer.Typer(help="Generate code from the contracts, and check them.", no_args_is_help=True)

Root = Annotated[Path, typer.Option(help="The checkout to work on.")]
CHECKOUT = Path(__file__).parents[1]


@app.command()
def generate(root: Root = CHECKOUT) -> None:
    """Rewrite generated/ from contracts/."""
    changed = generator.write(root)
    for path in changed:
        print(f"updated {generator.PACKAGE / path}")
    print(f"{len(changed)} files changed.")


@app.command()
def check(root: Root = CHECKOUT) -> None:
    """Fail if generated/ is not what contracts/ gives."""
    drifted = generator.drift(root)
    for path in drifted:
        print(f"drift: {generator.PACKAGE / path}")
    if drifted:
        sys.exit("Change contracts/, never generated/, then run `python -m codegen generate`.")
    print("generated/ matches contracts/.")


if __name__ == "__main__":
    try:
        app(prog_name="python -m codegen")
    except ContractError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
