"""`skillpilot demo`."""

import asyncio
import socket
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from skillpilot.cli.options import Curricula
from skillpilot.cli.transcript import Transcript
from skillpilot.config.deployment import deployment_of
from skillpilot.config.errors import ConfigurationError
from skillpilot.config.providers import Provider
from skillpilot.config.settings import Settings
from skillpilot_generated.languages import Language

if TYPE_CHECKING:
    from skillpilot.client.lesson import Lesson

_MAX_GOALS = 12


def demo(
    lang: Annotated[Language, typer.Option(help="The language of the lesson.")] = "en",
    curricula: Curricula = None,
    as_class: Annotated[
        bool,
        typer.Option("--class", help="Play no lesson, but serve a sample class to look around in."),
    ] = False,
) -> None:
    """Play a scripted lesson against a temporary server, through real OAuth and MCP."""
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.create_server(("127.0.0.1", 0)) as listener,
    ):
        # The settings come from the defaults alone, so the demo never touches a real database.
        values: dict[str, Any] = {
            "data_dir": Path(folder),
            "curricula": curricula,
            "rate_limit_enabled": False,
            "port": listener.getsockname()[1],
        }
        settings = Settings.model_construct(**values)
        if as_class:
            from skillpilot.cli.sample_class import serve_sample_class

            serve_sample_class(settings, listener, lang)
        else:
            asyncio.run(_serve_and_play(settings, listener, lang))


async def _serve_and_play(settings: Settings, listener: socket.socket, language: str) -> None:
    import uvicorn

    from skillpilot.app import create_app

    server = uvicorn.Server(uvicorn.Config(create_app(settings), log_config=None, ws="none"))
    serving = asyncio.create_task(server.serve([listener]))
    try:
        has_learned = await _play(settings, language)
    except* SystemExit:
        # Rich exits when the output is closed, and the MCP client wraps that in a group.
        raise typer.Exit(1) from None
    finally:
        server.should_exit = True
        await serving
    if not has_learned:
        raise ConfigurationError(
            "Nothing could be learned. `skillpilot curriculum check DIR` says why."
        )


async def _play(settings: Settings, language: str) -> bool:
    from skillpilot.client.browser import Browser
    from skillpilot.client.connection import Chat, connect
    from skillpilot.client.lesson import Lesson
    from skillpilot.client.wishes import Wishes

    deployment, transcript = deployment_of(settings), Transcript(language)
    browser = Browser(deployment.base_url)
    transcript.opening(deployment.base_url)
    async with connect(deployment.hosts[Provider.OPENAI]) as connection:
        client = connection.client
        tools = (await client.list_tools()).tools
        learner = await browser.create_learner()
        launch = await browser.launch(learner, Provider.OPENAI, language)
        session = launch["learningSessionId"]
        transcript.signed_in(len(tools), launch["prompt"].replace(session, "sps_…"))
        lesson = Lesson(Chat(client, session), transcript.tell)
        await lesson.set_up()
        await lesson.learn(_MAX_GOALS)
        await _visit_later_units(lesson, settings.curricula)
        if lesson.kinds_done:
            wishes = Wishes(lesson.chat, transcript.tell)
            await wishes.play()
            launch = await browser.launch(learner, Provider.OPENAI, language)
            await wishes.come_back(Chat(client, launch["learningSessionId"]))
    transcript.closing(set(lesson.kinds_done), settings.curricula)
    return bool(lesson.kinds_done)


async def _visit_later_units(lesson: "Lesson", folder: Path | None) -> None:
    """Moves on to a memory goal and an exam, if the first goals have not led to them."""
    from skillpilot.curriculum.loader import DEMO_FOLDER, load_catalogue

    lacking = [kind for kind in ("memory", "exam") if kind not in lesson.kinds_done]
    if lacking and lesson.kinds_done:
        catalogue = await asyncio.to_thread(load_catalogue, folder or DEMO_FOLDER)
        goals = catalogue.curricula[lesson.context["curriculum"]["curriculumId"]].goals.values()
        for kind in lacking:
            await lesson.visit_one_of(g.id for g in goals if g.kind == kind and g.has_its_content)
