"""How `skillpilot curriculum import` shows doubtful pairs, and asks about them."""

from collections.abc import Iterator, Sequence

import typer

from skillpilot.importing.draft import Kind
from skillpilot.importing.notices import say
from skillpilot.importing.pairs import Pair
from skillpilot.local.commands import for_shell


def ask(pairs: Sequence[Pair], language: str) -> list[Pair]:
    """Returns those that the author calls the same."""
    confirmed = []
    if pairs:
        print(say("command.doubts.ask_first", language, count=len(pairs)))
    for number, pair in enumerate(pairs):
        print(f"  {_shown(pair, language)}")
        question = f"  {say('command.doubts.ask', language)}"
        match typer.prompt(question, default="", show_default=False).strip().lower():
            case "y" | "yes" | "j" | "ja":
                confirmed.append(pair)
            case "a" | "all" | "alle":
                return [*confirmed, *pairs[number:]]
            case "none" | "keines":
                break
    return confirmed


def report(pairs: Sequence[Pair], language: str, shows_earlier: bool) -> Iterator[str]:
    """No list is shortened, since `--same all` confirms whatever is on it."""
    for name, is_earlier in (("new", False), ("earlier", True)):
        if own := [pair for pair in pairs if pair.is_earlier is is_earlier]:
            yield say(f"command.doubts.{name}", language, count=len(own))
            if shows_earlier or not is_earlier:
                yield from (f"  {_shown(pair, language)}  {_option(pair)}" for pair in own)
    if not all(pair.is_earlier for pair in pairs):
        yield say("command.doubts.advice", language)


def _option(pair: Pair) -> str:
    """Once both curricula are in the folder, only the id tells which is meant."""
    is_curriculum = pair.kind is Kind.CURRICULUM
    return for_shell(["--id", *pair.ids] if is_curriculum else ["--same", pair.key])


def _shown(pair: Pair, language: str) -> str:
    was = "namesake" if pair.was == pair.now else "was"
    parts = [
        say(f"command.kind.{pair.kind}", language, title=pair.now),
        say(f"command.doubts.{was}", language, title=pair.was),
        say("command.doubts.goals", language, count=pair.goals) if pair.goals else "",
    ]
    return " ".join(filter(None, parts))
