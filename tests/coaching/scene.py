"""The servers, the calendar and the meter of a coaching journey."""

import json
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cache

import time_machine
from typer.testing import CliRunner

from skillpilot.cli import app
from skillpilot_generated.mcp_v1.tools import TOOLS
from tests.support.cockpit import Cockpit
from tests.support.contracts import quick_validator
from tests.support.curricula import REAL_CURRICULA, ROOT, deck, goal, landscape, memory_goal, write
from tests.support.server import in_process

MONDAY = datetime(2027, 3, 1, 12, tzinfo=UTC)
IMPORTED = "imported"
LEVELS = ["A1", "A2", "B1", "B2", "C1", "C2"]


@dataclass
class Cost:
    calls: int = 0
    writes: int = 0
    bytes: int = 0


class Scene:
    """One learner's days, from Monday on."""

    def __init__(self, servers, language, clock):
        self.language, self.cost = language, Cost()
        self._servers, self._clock = servers, clock

    def chat(self, curricula="demo"):
        self._server = self._servers(curricula)
        self._learner = self._server.new_learner()
        return self.next_chat(days=0)

    def next_chat(self, days):
        self._clock.shift(timedelta(days=days))
        token = self._server.sign_in()["access_token"]
        return self._server.chat(self._learner, self.language, token=token)

    def wait(self, **time):
        self._clock.shift(timedelta(**time))

    def signed_in_again(self, chat):
        """The same session, after the app has replaced its expired access token."""
        return self._server.resume(chat.session, token=self._server.sign_in()["access_token"])

    def cockpit(self):
        return Cockpit(self._server, self._learner)

    def words(self, english, german):
        return {"en": english, "de": german}[self.language]

    @contextmanager
    def measuring(self, chat):
        """Counts whole results, text and structured content, as compact JSON in UTF-8."""
        before = len(chat.results)
        yield
        for tool, result in chat.results[before:]:
            wire = json.dumps(result, ensure_ascii=False, separators=(",", ":"))
            for released in _released_validators(tool) if "structuredContent" in result else ():
                released.validate(result["structuredContent"])
            self.cost.calls += 1
            self.cost.writes += TOOLS[tool].writes
            self.cost.bytes += len(wire.encode())


@contextmanager
def stage(folder, new_storage):
    """Gives a function that plays a journey in a language, and returns its cost."""
    own, imported = _own_curricula(folder / "own"), _imported_deck(folder / "imported")
    folders = {"demo": None, "real": REAL_CURRICULA, "own": own, "imported": imported}

    @cache
    def servers(name):
        return stack.enter_context(in_process(**new_storage(), curricula=folders[name]))

    def play(journey, language):
        with time_machine.travel(MONDAY) as clock:
            journey(scene := Scene(servers, language, clock))
        return scene.cost

    with ExitStack() as stack:
        yield play


@cache
def _released_validators(tool):
    """A host may still hold any release's definitions."""
    paths = sorted(ROOT.glob("snapshots/mcp-openai-v1/*/document.json"))
    tools = (each for path in paths for each in json.loads(path.read_bytes())["tools"])
    return [quick_validator(each["outputSchema"]) for each in tools if each["name"] == tool]


def _own_curricula(folder):
    """A deck of 30 cards, a course of six levels that build on each other, and a tiny one."""
    cards = deck(*(f"card-{number:031}" for number in range(30)))
    for number, card in enumerate(cards["cards"]):
        card["front"] = f"How do you say sentence {number} of this unit in the simple past?"
        card["back"] = f"This is sentence {number} of the unit, as it was said yesterday."
    goals = [goal("course", *LEVELS)]
    for number, level in enumerate(LEVELS):
        ids = [f"{level}-{each}" for each in range(40)]
        goals += [goal(level, *ids, requires=LEVELS[:number][-1:]), *map(goal, ids)]
    words = landscape("words", goal("unit", "cards"), memory_goal("cards", "deck.json"))
    curves = landscape(
        "curves",
        goal("all", "vectors", "analysis"),
        goal("vectors", "sums"),
        goal("sums"),
        goal("analysis", "inflection"),
        goal("inflection") | {"title": "Wendestellen bestimmen"},
    )
    return write(folder, words, landscape("levels", *goals), curves, deck=cards)


def _imported_deck(folder):
    folder.mkdir(parents=True)
    table, out = folder / "words.csv", folder / "curricula"
    table.write_text("Front,Back\n" + "".join(f"word {n},Wort {n}\n" for n in range(400)))
    command = ["curriculum", "import", str(table), "--out", str(out), "--id", IMPORTED]
    assert CliRunner().invoke(app, command).exit_code == 0
    return out
