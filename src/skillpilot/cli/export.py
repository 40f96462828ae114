"""`skillpilot export`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from skillpilot.cli.bundles.files import Bundle, write_folder
from skillpilot.cli.bundles.gpt import gpt_bundle, gpt_languages
from skillpilot.cli.bundles.mcp import write_mcp_bundle
from skillpilot.cli.bundles.plugin import codex_bundle, plugin_bundle
from skillpilot.cli.environment import deployment_with, warn

app = typer.Typer(
    help="Write a bundle for Claude Desktop, or a Custom GPT or plugin that uses this server.",
    no_args_is_help=True,
)

Out = Annotated[Path, typer.Option(metavar="DIR", help="A new or empty folder.")]


@app.command("bundle")
def desktop_bundle(
    out: Annotated[
        Path, typer.Option(metavar="FILE", help="The file to write, such as skillpilot.mcpb.")
    ],
) -> None:
    """Write the MCP bundle with which Claude Desktop installs the coach. It needs no Python."""
    if out.suffix.lower() != ".mcpb":
        problem = "Claude Desktop opens only a file whose name ends in .mcpb."
        raise typer.BadParameter(problem, param_hint="--out")
    write_mcp_bundle(out.expanduser())
    print(f"Wrote {out}. To install it, open it with Claude Desktop and choose Install.")


@app.command()
def gpt(
    lang: Annotated[str, typer.Option(metavar="de|en", help="The GPT's language.")],
    out: Out,
    legacy: Annotated[
        bool,
        typer.Option(
            "--legacy", help="Write the variant that uses a start code, and not a visible session."
        ),
    ] = False,
) -> None:
    """Write a Custom GPT's instructions, knowledge documents and OpenAPI document."""
    if lang not in (languages := gpt_languages()):
        raise typer.BadParameter(f"Choose {' or '.join(languages)}.", param_hint="--lang")
    _deliver(gpt_bundle(deployment_with(), lang, legacy=legacy), out)


@app.command()
def plugin(
    out: Out,
    app_id: Annotated[
        str | None,
        typer.Option(
            metavar="ID",
            help="The ID of your app in ChatGPT, to try the plugin before you submit it.",
        ),
    ] = None,
    codex: Annotated[
        bool,
        typer.Option("--codex", help="Write the plugin for Codex, and not for OpenAI's portal."),
    ] = False,
) -> None:
    """Write the plugin for ChatGPT or Codex: manifest, MCP binding and coach skill."""
    if codex and app_id is not None:
        raise typer.BadParameter("It is for ChatGPT, not for --codex.", param_hint="--app-id")
    # The prefix also keeps a client secret, pasted by mistake, out of the package.
    if app_id is not None and not re.fullmatch(r"asdk_app_[\w-]+", app_id, re.ASCII):
        raise typer.BadParameter("Give the ID from asdk_app_ onwards.", param_hint="--app-id")
    deployment = deployment_with()
    _deliver(codex_bundle(deployment, out) if codex else plugin_bundle(deployment, app_id), out)


def _deliver(bundle: Bundle, out: Path) -> None:
    write_folder(out, bundle.files)
    print(f"{out} holds the {len(bundle.files)} files. {bundle.next_step}")
    for warning in bundle.warnings:
        warn(warning)
