"""The demo lesson, as a terminal shows it."""

from pathlib import Path
from typing import Any

from rich.console import Console
from rich.table import Table
from rich.text import Text

from skillpilot.coach.texts.markup import one_line
from skillpilot.coach.texts.wording import wording_for
from skillpilot.local.commands import for_shell

_STYLES = {"coach": "bold cyan", "learner": "bold green", "server": "dim"}
_MAX_LABELS = 6
_MAX_CARDS = 3
_WIDEST = 100


class Transcript:
    def __init__(self, language: str) -> None:
        self._wording = wording_for(language)
        self._console = Console(markup=False, highlight=False)
        self._console.width = min(self._console.width, _WIDEST)
        self._is_brief = False

    def opening(self, base_url: str) -> None:
        self._console.print(self._say("title"), style="bold")
        self._console.print(self._say("notice", url=base_url))

    def signed_in(self, tools: int, prompt: str) -> None:
        self._heading("sign_in")
        self._line("server", self._say("connected", tools=tools))
        self._line("server", self._say("launched"))
        self._line("learner", prompt)
        self._heading("setup")

    def closing(self, kinds_done: set[str], curricula: Path | None) -> None:
        for kind in sorted({"memory", "exam"} - kinds_done):
            self._line("server", self._say(f"no_{kind}"))
        option = f" {for_shell(['--curricula', str(curricula)])}" if curricula else ""
        self._console.print(f"\n{self._say('closing', option=option)}")

    def tell(self, event: str, **facts: Any) -> None:
        getattr(self, f"_on_{event}")(**facts)

    def _on_call(self, tool: str) -> None:
        if not self._is_brief:
            self._line("server", f"→ {tool}")

    def _on_choice(self, kind: str, question: str | None, labels: list[str], label: str) -> None:
        shown = " | ".join([*labels[:_MAX_LABELS], *(["…"] if labels[_MAX_LABELS:] else [])])
        self._line("coach", f"{question or self._say(f'ask_{kind}')}  ({shown})")
        self._line("learner", label)

    def _on_settled(self, text: str) -> None:
        self._line("coach", text)

    def _on_goal(self, kind: str, title: str, is_repeat: bool) -> None:
        if not is_repeat:
            self._heading(kind, title=title)
        elif not self._is_brief:
            self._heading("more_goals")
        self._is_brief = is_repeat

    def _on_teaching(self, description: str) -> None:
        if not self._is_brief:
            self._line("coach", self._say("teach", description=description))
            self._line("learner", self._say("solve"))

    def _on_cards(self, prompts: list[str], answers: list[str]) -> None:
        if not self._is_brief:
            self._line("coach", _numbered(prompts))
            self._line("learner", _numbered(answers))

    def _on_exam(self, task: str) -> None:
        self._line("coach", task)
        self._line("learner", self._say("hand_in"))

    def _on_graded(self, scoring: dict[str, Any]) -> None:
        steps = (
            f"{s['points']:g}/{s['points']:g}  {one_line(s['description'], 60)}"
            for s in scoring["steps"]
        )
        verdict = self._say("passed", most=scoring["maxPoints"], needed=scoring["passingPoints"])
        self._line("coach", "\n".join([*steps, verdict]))

    def _on_mastered(self, title: str) -> None:
        self._line("server", self._say("mastered", title=title))

    def _on_progress(self, mastered: int, total: int) -> None:
        self._heading("result")
        self._line("coach", self._say("progress", mastered=mastered, total=total))

    def _on_wish(self, wish: str, title: str = "") -> None:
        self._is_brief = False
        self._heading(f"{wish}_heading")
        self._line("learner", self._say(f"{wish}_wish", title=title))

    def _on_reply(self, reply: str, **values: str) -> None:
        self._line("coach", self._say(f"{reply}_reply", **values))

    def _on_checking(self) -> None:
        self._on_reply("check")
        self._line("learner", self._say("solve"))

    def _on_struggling(self) -> None:
        self._on_reply("teaching")
        self._line("learner", self._say("not_yet_wish"))

    def _on_plan(self, plan: dict[str, Any]) -> None:
        days = (f"{day['date']}: {'; '.join(day['titles'])}" for day in plan["days"])
        self._line("coach", "\n".join([*self._deadline(plan["deadline"]), *days]))

    def _on_recap(self, context: dict[str, Any]) -> None:
        recap = context.get("recap", {})
        lines = [*self._titles("mastered", recap), *self._titles("notYet", recap)]
        if exam := recap.get("lastExam"):
            lines.append(self._say("last_exam", **exam))
        for deadline in context.get("deadlines", []):
            lines += self._deadline(deadline)
        self._line("coach", "\n".join(lines))

    def _deadline(self, deadline: dict[str, Any]) -> list[str]:
        return [deadline["summary"], *self._titles("today", deadline)]

    def _titles(self, field: str, source: dict[str, Any]) -> list[str]:
        titles = "; ".join(goal["title"] for goal in source.get(field, []))
        return [self._say(f"list_{field}", titles=titles)] if titles else []

    def _heading(self, key: str, **values: object) -> None:
        self._console.print()
        self._console.rule(Text(self._say(key, **values), "bold"), align="left")

    def _line(self, speaker: str, text: str) -> None:
        row = Table.grid(padding=(0, 1))
        row.add_column(width=11, style=_STYLES[speaker])
        row.add_column(style="dim" if speaker == "server" else None)
        row.add_row(Text(self._say(speaker)), Text(text))
        self._console.print(row)

    def _say(self, key: str, **values: object) -> str:
        return self._wording("demo", key, **values)


def _numbered(texts: list[str]) -> str:
    lines = [f"{number}. {text}" for number, text in enumerate(texts[:_MAX_CARDS], start=1)]
    return "\n".join([*lines, "…"] if texts[_MAX_CARDS:] else lines)
