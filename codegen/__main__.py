"""The `python -m codegen` command."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from codegen import compat, gate, report, snapshots
from codegen.checks.fuzzing import check_fuzzing
from codegen.faults import Verdict
from codegen.outputs import Outputs
from codegen.sources import ContractError, Json, read

app = typer.Typer(
    help="Generate code from the contracts, and guard their releases.",
    epilog="Exit status: 0 if all is well, 1 for a fault or a break, 2 for input that is unusable.",
    no_args_is_help=True,
    add_completion=False,
)

Root = Annotated[Path, typer.Option(help="The checkout to work on.", show_default="this one")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
Contract = Annotated[Path, typer.Argument(help="A JSON or YAML file, or a snapshot's folder.")]
CHECKOUT = Path(__file__).parents[1]


@app.command()
def generate(root: Root = CHECKOUT) -> None:
    """Rewrite generated/ and the draft snapshots from contracts/."""
    with _exiting_on_bad_input():
        outputs = Outputs(root)
    changed = outputs.write()
    for path in changed:
        typer.echo(f"{'updated' if path in outputs.files else 'removed'} {path.as_posix()}")
    typer.echo(f"Files changed: {len(changed)}.")


@app.command()
def check(root: Root = CHECKOUT, as_json: AsJson = False) -> None:
    """Check for drift, changed snapshots, what hosts refuse, and the right version step."""
    with _exiting_on_bad_input():
        verdicts = gate.examine(Outputs(root))
    typer.echo(_dumped(report.as_json(verdicts)) if as_json else report.as_text(verdicts))
    raise typer.Exit(0 if gate.passed(verdicts) else 1)


@app.command()
def diff(old: Contract, new: Contract, as_json: AsJson = False) -> None:
    """Compare two OpenAPI documents, MCP tool lists or JSON Schemas, and fail on a break."""
    with _exiting_on_bad_input():
        findings = compat.compare(_contract(old), _contract(new))
    typer.echo(_dumped(compat.as_json(findings)) if as_json else compat.render(findings))
    raise typer.Exit(1 if compat.required_level(findings) is compat.Level.MAJOR else 0)


@app.command()
def release(root: Root = CHECKOUT) -> None:
    """Freeze every draft under snapshots/, if `check` and the fuzzing pass."""
    with _exiting_on_bad_input():
        outputs = Outputs(root)
        _require(gate.examine(outputs))
    if not (drafts := snapshots.unreleased(root, outputs.surfaces)):
        typer.echo("Nothing to release: every surface's version has its snapshot.")
        return
    _require([check_fuzzing(root)])
    for surface in drafts:
        typer.echo(f"released {surface.hash[:12]} {snapshots.freeze(root, surface).path}")
    typer.echo("Commit snapshots/: from then on, git history guards these releases.")


def _require(verdicts: list[Verdict]) -> None:
    typer.echo(report.as_text(verdicts))
    if not gate.passed(verdicts):
        typer.echo("\nNothing was released.")
        raise typer.Exit(1)


def _contract(path: Path) -> Json:
    return read(path / snapshots.DOCUMENT if path.is_dir() else path)


def _dumped(result: Json) -> str:
    return json.dumps(result, indent=2)


@contextmanager
def _exiting_on_bad_input() -> Iterator[None]:
    try:
        yield
    except ContractError as error:
        typer.echo(f"error: {error}", err=True)
        raise typer.Exit(2) from error
    except RecursionError as error:
        typer.echo("error: a document is nested too deeply, or a $ref leads to itself.", err=True)
        raise typer.Exit(2) from error


if __name__ == "__main__":
    app(prog_name="python -m codegen")
