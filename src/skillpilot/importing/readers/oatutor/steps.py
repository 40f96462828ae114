"""Turns each step of a problem into an exercise that stands on its own."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from skillpilot.importing.draft import Draft, Exercise, Origin
from skillpilot.importing.limits import Limits
from skillpilot.importing.notices import Notices, say
from skillpilot.importing.pictures import add_picture
from skillpilot.importing.readers.oatutor.collection import Collection, Fields
from skillpilot.importing.readers.oatutor.keys import FORMULA, LeftOut, bare, typed_key
from skillpilot.importing.readers.oatutor.texts import FIGURE, as_markdown, picture_suffix
from skillpilot.importing.readers.oatutor.wrong_keys import contradicts, works_out
from skillpilot.marking import Key, Kind, check

_MAX_HINTS = 3
_LONG_STORY = 18
"""A step with more words than this brings facts that later steps may use."""
_LOOKING_BACK = re.compile(
    r"(?i)\b(previous|above|earlier|part \(?[a-h1-9]\b|last (step|part|question)|your (answer|res)"
    r"|you (just )?(found|got)|same|now|again|original|this|these|those"
    r"|its?|their|he|she|his|her)\b"
)
_RUN_TOGETHER = re.compile(r"\dI-?\d")
"""An editor has typed I for the bar between two choices."""
_LAYOUT = re.compile(r"\\left|\\right|\\[()!,]|[{}]")
_SOURCE = re.compile(r"\s*(https?://[^\s<>()]+)?\s*(?:<([^<>\[\]]+)>)?")


def source_of(value: object) -> tuple[str, str]:
    """The name and the address in `https://… <Name>`."""
    found = _SOURCE.match(str(value or ""))
    address, name = (found[1] or "", found[2] or "") if found else ("", "")
    return name or re.sub(r"https?://([^/]+).*", r"\1", address), address


class Problem:
    def __init__(
        self, collection: Collection, id_: str, plan: Fields, draft: Draft, limits: Limits
    ) -> None:
        self._id, self._collection, self._draft, self._limits = id_, collection, draft, limits
        self._fields = collection.problem(id_)
        self._steps = {step: collection.step(id_, step) for step in collection.steps[id_]}
        self._credit = _credit(self._fields, plan)

    def exercise(self, id_: str, origin: Origin) -> Exercise:
        """Raises `LeftOut`."""
        step, hints = self._steps[id_], self._collection.hints(self._id, id_)
        answers = self._list(step, "stepAnswer")
        lead, own = self._text(self._fields, "title", "body"), self._question(step)
        if not (answers and lead + own) or step.get("answerType") in ("MultipleSelect", "multi"):
            raise LeftOut("incomplete")
        story = [lead, *map(self._question, self._steps.values())]
        story += (self._text(hint, "text") for hint in hints)
        key = self._key(step, answers, f"{lead}\n{own}", "\n".join(story))
        is_right = works_out(answers[0], key.tolerance, lead, own)
        if is_right is False:
            raise LeftOut("wrong")
        if contradicts(hints, answers[0], key.tolerance):
            if not is_right:
                raise LeftOut("contradicted")
            hints = []
        key = replace(key, prompt=self._prompt(id_))
        if check(key):
            raise LeftOut("key")
        worked = list(self._worked(hints))
        solution = "\n\n".join(f"{text} **→** {end}" if end else text for text, end in worked)
        if max(len(solution), len(key.prompt)) > self._limits.text_length:
            raise LeftOut("incomplete")
        return Exercise(
            *(key.prompt, key.answer, origin, id_, key.kind, key.choices, key.accept),
            *(key.form, key.tolerance, _hints(worked, answers[0], key.prompt), solution),
            credit=self._credit,
        )

    def _key(self, step: Fields, answers: list[str], task: str, story: str) -> Key:
        if step.get("problemType") != "MultipleChoice":
            is_string = step.get("answerType") == "string"
            first, *others = (typed_key(a, task, story, is_string=is_string) for a in answers)
            return replace(first, accept=(*first.accept, *(each.answer for each in others)))
        choices = tuple(dict.fromkeys(filter(None, map(self._shown, self._list(step, "choices")))))
        answer, *accept = map(self._shown, answers)
        if not {answer, *accept} < {*choices} or any(map(_RUN_TOGETHER.search, choices)):
            raise LeftOut("key")
        return Key(answer, Kind.CHOICE, tuple(accept), choices)

    def _prompt(self, id_: str) -> str:
        """An earlier step's question is told, but never its key: it is an exercise too."""
        title, body = (self._shown(self._text(self._fields, name)) for name in ("title", "body"))
        own = self._shown(self._question(self._steps[id_]))
        if earlier := list(map(self._shown, self._earlier(id_))):
            before, now = (say(f"oatutor.{n}", self._draft.language) for n in ("before", "now"))
            own = "\n\n".join([f"**{before}**", *earlier, f"**{now}**", own])
        return "\n\n".join(filter(None, ["" if title in body else title, body, own]))

    def _earlier(self, id_: str) -> list[str]:
        """The questions of the earlier steps, if this one may rest on them."""
        ids = list(self._steps)
        earlier = [self._question(self._steps[each]) for each in ids[: ids.index(id_)]]
        own, body = self._question(self._steps[id_]), self._text(self._fields, "body")
        lacks_figure = any(map(FIGURE.search, earlier)) and not FIGURE.search(body + own)
        if _words(own) < 3 and not lacks_figure:
            return []
        has_facts = re.search(r"\d|##", body + own)
        tells_a_story = any(_words(each) > _LONG_STORY for each in earlier) and (
            _words(own) < max(map(_words, earlier)) * 0.9
        )
        rests = lacks_figure or tells_a_story or not has_facts or _LOOKING_BACK.search(own)
        lines = dict.fromkeys(line for each in earlier for line in each.split("\n"))
        return [line for line in lines if line not in own] if rests else []

    def _worked(self, hints: list[Fields]) -> Iterator[tuple[str, str]]:
        """Each readable hint, and the answer if it asks a question."""
        for hint in hints:
            with suppress(LeftOut):
                text = self._shown(self._text(hint, "text") or self._text(hint, "title"))
                answer = next(iter(self._list(hint, "hintAnswer")), "")
                if text:
                    yield text, self._shown(answer)

    def _question(self, step: Fields) -> str:
        return self._text(step, "stepTitle", "stepBody")

    def _text(self, fields: Fields, *names: str) -> str:
        texts = (self._filled(fields.get(name) or "", fields) for name in names)
        return "\n".join(dict.fromkeys(filter(None, texts)))

    def _list(self, fields: Fields, name: str) -> list[str]:
        values = fields[name] if isinstance(fields.get(name), list) else []
        return list(filter(None, (self._filled(each, fields) for each in values)))

    def _filled(self, value: object, fields: Fields) -> str:
        """A variable such as `@{n}` lists its values. The first ones belong together."""
        text = str(value).strip()
        for source in (fields, self._fields, *self._steps.values()) if "@{" in text else ():
            variables = source.get("variabilization")
            for name, values in variables.items() if isinstance(variables, dict) else ():
                if isinstance(values, list) and values:
                    text = text.replace(f"@{{{name}}}", str(values[0]))
        return text

    def _shown(self, text: str) -> str:
        return text and as_markdown(text, self._address_of)

    def _address_of(self, name: str) -> str:
        content = self._collection.figure(self._id, name) or b""
        name, origin = f"figure{picture_suffix(content)}", Origin(self._collection.name)
        if address := add_picture(self._draft, name, content, origin, Notices(), self._limits):
            return address
        raise LeftOut("picture")


def _words(text: str) -> int:
    return len(re.findall(r"[^\W\d]{2,}", FORMULA.sub("", FIGURE.sub("", text))))


def _hints(worked: list[tuple[str, str]], answer: str, prompt: str) -> tuple[str, ...]:
    """They end before the first one that tells the key, which is left to the solution."""
    key = re.escape(_LAYOUT.sub("", re.sub(r"^[A-Za-z] ?= ?", "", bare(answer))))
    told = re.compile(rf"(?<![\w.]){key}(?!\w|\.\d)")
    if told.search(_LAYOUT.sub("", prompt)):
        told = re.compile(rf"(?:=|\bis) ?{key}\.?$")
    hints = []
    for text, _ in worked[:_MAX_HINTS]:
        if told.search(_LAYOUT.sub("", text)):
            break
        hints.append(text)
    return tuple(hints)


def _credit(problem: Fields, plan: Fields) -> str:
    """A problem that names no source or licence has those of its course."""
    parts = []
    for own, general in (("oer", "courseOER"), ("license", "courseLicense")):
        sources = map(source_of, (problem.get(own), plan.get(general)))
        name, address = next((each for each in sources if each[0]), ("", ""))
        parts.append(f"[{name}]({address})" if address else name)
    by = "" if "oatutor" in parts[0].lower() else "OATutor"
    return ", ".join(filter(None, [parts[0], by, parts[1]]))
