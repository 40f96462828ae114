"""Sorts a collection's cards into the decks of a draft."""

import re
from collections import defaultdict
from pathlib import PureWindowsPath
from typing import Any

from skillpilot.importing.draft import Card, Deck, Draft, Origin, Topic
from skillpilot.importing.markup.context import Context, TooIntricate
from skillpilot.importing.markup.elements import as_markdown
from skillpilot.importing.pictures import FOLDER
from skillpilot.importing.readers.anki.cards import CardMaker
from skillpilot.importing.readers.anki.latex import without_latex
from skillpilot.importing.readers.anki.media import Pictures
from skillpilot.importing.readers.anki.notes import Collection, DeckPath
from skillpilot.importing.readers.anki.reading import Reading

_ADDRESS = re.compile(rf"\]\((/{FOLDER}/[^)]+)\)")


def draft_of(collection: Collection, reading: Reading) -> Draft:
    draft = Draft(reading.origin.file)
    pictures = Pictures(collection.media, draft, reading)
    maker = CardMaker(pictures, reading)
    unnamed = (PureWindowsPath(draft.file).stem or "Anki",)
    decks: dict[DeckPath, list[Card]] = defaultdict(list)
    for note in collection.notes:
        for path, card in maker.cards(note):
            decks[path].append(card)
    if not decks:
        raise reading.refusal("anki.nothing")
    if len(tops := {path[:1] for path in decks}) == 1:
        draft.title = "".join(tops.pop())
    described = {path for path, text in collection.descriptions.items() if text and path}
    above = {path[:n] for path in decks for n in range(1, reading.limits.topic_levels + 1)}
    for path in sorted(decks.keys() | (described & above), key=_natural_order):
        *topics, title = path or unnamed
        origin = Origin(draft.file, item="::".join(path))
        text = _description(collection.descriptions.get(path, ""), origin, pictures, reading)
        about: dict[str, Any] = {"title": title, "path": tuple(topics), "description": text}
        if path in decks:
            draft.entries.append(Deck(origin=origin, cards=decks[path], **about))
        elif text:
            draft.entries.append(Topic(origin=origin, **about))
    _drop_unused_pictures(draft)
    return draft


def _natural_order(path: DeckPath) -> list[tuple[list[str], str]]:
    """A sort key by which "Unit 2" comes before "Unit 10"."""
    return [
        ([run.zfill(20) if run.isdigit() else run for run in re.split(r"(\d+)", t.casefold())], t)
        for t in path
    ]


def _description(html: str, origin: Origin, pictures: Pictures, reading: Reading) -> str:
    context = Context(
        reading.spend,
        lambda source: pictures.address(source, origin),
        lambda key, name: reading.notices.remark(f"anki.{key}", origin, name=name),
    )
    try:
        text = as_markdown(without_latex(html.replace("\n", "<br>"), {}, context), context)
        if len(text) <= reading.limits.text_length:
            return text
    except TooIntricate:
        pass
    reading.notices.remark("anki.long_description", origin)
    return ""


def _drop_unused_pictures(draft: Draft) -> None:
    """Drops the pictures that only cards which were left out have shown."""
    if not draft.pictures:
        return
    texts = [entry.description for entry in draft.entries]
    for entry in draft.entries:
        if isinstance(entry, Deck):
            texts += (side for card in entry.cards for side in (card.front, card.back))
    used = {address for text in texts for address in _ADDRESS.findall(text)}
    draft.pictures = {name: content for name, content in draft.pictures.items() if name in used}
