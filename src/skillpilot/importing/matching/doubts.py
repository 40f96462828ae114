"""Finds what may be the same as before, for the author to confirm. Nothing here hands an id on."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

from rapidfuzz import fuzz, process

from skillpilot.importing.draft import Card, Kind
from skillpilot.importing.matching.cards import CardMatching, first_id
from skillpilot.importing.matching.nodes import AnyNode, Matching, contents
from skillpilot.importing.matching.pairing import New, Old, Pairing
from skillpilot.importing.names import is_a_name
from skillpilot.importing.notices import one_line
from skillpilot.importing.pairs import Pair, old_half
from skillpilot.importing.tree.nodes import Node
from skillpilot.importing.written.reading import WrittenCard, WrittenNode
from skillpilot.typesetting.plain import as_line

_ALIKE = 75
"""Of 100."""
_MOST_COMPARISONS = 4_000_000
"""Where thousands of titles have gone and come, the material is other material."""
_ESCAPE = re.compile(r"[\\&]")
_LONGEST_SIDE = 100


def doubts_in(matching: Matching) -> list[Pair]:
    """Uses up `matching`, since a guess about a topic leads to guesses about what it holds."""
    earlier = [pair for pair in matching.before.unconfirmed if _is_open(pair, matching)]
    decks, pairs = dict(matching.decks), {}
    asked_for = {new.entry.id for new in matching.news if is_a_name(new.entry.id)}
    for old in (each for each in matching.before.gone if each.own_id not in asked_for):
        matching.olds.pop(old, None)
    for old, new in _guesses(matching):
        known = len(matching.pairs)
        if matching.join(old, new):
            matching.follow(new)
            joined = list(islice(reversed(matching.pairs.items()), len(matching.pairs) - known))
            decks |= {n: CardMatching(o, n, ()) for n, o in joined if n.cards}
            pairs[new] = _pair(old, new, [each for _, each in joined])
    in_order = [pairs[new] for new in matching.root.below() if new in pairs]
    found = [*in_order, *(pair for each in decks.values() for pair in _card_pairs(each))]
    keys = {pair.key for pair in found}
    return [*found, *(pair for pair in earlier if pair.key not in keys)]


def _is_open(pair: Pair, matching: Matching) -> bool:
    """Whether the old side is still gone, and the new side still there."""
    if not (sides := matching.sides_of(pair.key)):
        return False
    old, new = sides
    if pair.kind is not Kind.CARD or old in matching.olds:
        return old in matching.olds
    cards = matching.decks.get(new)
    return bool(cards and (found := cards.sides_of(pair.key)) and found[0] in cards.olds)


def _guesses(matching: Matching) -> Iterator[tuple[WrittenNode, Node]]:
    """The likeliest come first. Each rule sees only what those before it have left free."""

    def home(new: Node) -> WrittenNode | None:
        return matching.pairs.get(new.parent) if new.parent else None

    def fronts(deck: AnyNode) -> frozenset[str]:
        return frozenset(card.front for card in deck.cards)

    def siblings() -> list[tuple[list[WrittenNode], list[Node]]]:
        return matching.groups(lambda old: (old.kind, old.parent), lambda n: (n.kind, home(n)))

    def having(trait: Callable[[AnyNode], object]) -> list[tuple[list[WrittenNode], list[Node]]]:
        def key(node: AnyNode) -> object:
            return trait(node) and (node.kind, trait(node))

        return matching.groups(key, key)

    yield from matching.by_contents(Kind.TOPIC, contents)
    yield from matching.by_contents(Kind.DECK, fronts)
    yield from _lone(having(lambda node: node.text and (node.key, node.text)))
    yield from _alike(having(lambda node: node.key), lambda node: node.path, 0)
    yield from _alike(siblings(), lambda node: node.key, _ALIKE)
    yield from _alike(having(lambda node: node.text), lambda node: node.key, 0)
    yield from _alike(having(lambda node: node.kind), lambda node: node.key, _ALIKE)
    by_id = matching.groups(
        lambda old: old.own_id and (old.kind, old.own_id), lambda new: (new.kind, new.entry.id)
    )
    yield from _lone(by_id)
    yield from _lone(siblings())


def _card_pairs(matching: CardMatching) -> Iterator[Pair]:
    cards = matching.cards

    def sides(card: int | WrittenCard) -> tuple[str, str]:
        found: Card | WrittenCard = cards[card] if isinstance(card, int) else card
        return found.front, found.back

    def text(card: int | WrittenCard) -> str:
        return " → ".join(one_line(side, _LONGEST_SIDE) for side in sides(card))

    def shown(card: int | WrittenCard) -> str:
        plain = (as_line(it) if _ESCAPE.search(it) else it for it in sides(card))
        return " → ".join(one_line(side, _LONGEST_SIDE) for side in plain)

    guessed = Pairing((old for old in matching.olds if old.front), matching.news)
    guessed.by_key(lambda old: old.front, lambda n: cards[n].front)
    guessed.by_key(lambda old: old.back, lambda n: cards[n].back)
    for old, position in _alike([(list(guessed.olds), list(guessed.news))], text, _ALIKE):
        guessed.join(old, position)
    guessed.by_key(lambda old: old.id, lambda n: first_id(cards[n]))
    for position, old in sorted(guessed.pairs.items()):
        yield Pair(
            matching.key_of(old, position), Kind.CARD, shown(old), shown(position), (old.part,)
        )


def _alike(
    groups: Iterable[tuple[list[Old], list[New]]], text: Callable[[Old | New], str], least: int
) -> Iterator[tuple[Old, New]]:
    for olds, news in groups:
        if len(olds) * len(news) <= _MOST_COMPARISONS:
            texts = list(map(text, olds))
            found = [
                (score, olds[at], new)
                for new in news
                for _, score, at in process.extract(
                    text(new), texts, scorer=fuzz.ratio, score_cutoff=least
                )
            ]
            yield from ((old, new) for _, old, new in sorted(found, key=lambda each: -each[0]))


def _lone(groups: Iterable[tuple[list[Old], list[New]]]) -> Iterator[tuple[Old, New]]:
    return ((olds[0], news[0]) for olds, news in groups if len(olds) == len(news) == 1)


def _pair(old: WrittenNode, new: Node, joined: Sequence[WrittenNode]) -> Pair:
    ids = tuple(id_ for each in joined for id_ in (each.id, *each.parts))
    goals = sum(each is not old and each.kind is not Kind.TOPIC for each in joined)
    key = old_half(old.id) + new.half
    return Pair(key, new.kind, one_line(old.path), one_line(new.path), ids, goals)
