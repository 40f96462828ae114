"""Recognises the goals and cards of the last import in the new files, surest evidence first."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Generic, TypeVar

from rapidfuzz import fuzz

from skillpilot.importing.draft import Card
from skillpilot.importing.names import fold
from skillpilot.importing.notices import Notices
from skillpilot.importing.outline import Kind, Node
from skillpilot.importing.typos import is_typo, is_typo_on_a_card, pairs_alike
from skillpilot.importing.written import WrittenCard, WrittenCurriculum, WrittenNode

_SAME_DESCRIPTION = 75
_CONTAINERS = (Kind.TOPIC, Kind.DECK)

Old = TypeVar("Old")
New = TypeVar("New")


class _Pairing(Generic[Old, New]):
    """Pairs the items of the last import with new ones, each at most once."""

    def __init__(self, olds: Iterable[Old], news: Iterable[New]) -> None:
        self.olds, self.news = dict.fromkeys(olds), dict.fromkeys(news)
        """These hold only the items that have no partner yet."""
        self.pairs: dict[New, Old] = {}

    def join(self, old: Old, new: New) -> None:
        self.pairs[new] = old
        del self.olds[old], self.news[new]

    def groups(
        self, old_key: Callable[[Old], Hashable], new_key: Callable[[New], Hashable]
    ) -> list[tuple[list[Old], list[New]]]:
        """Groups the unpaired items by each key that both sides have. Empty keys are ignored."""
        groups: dict[Hashable, tuple[list[Old], list[New]]] = defaultdict(lambda: ([], []))
        for old in self.olds if self.news else ():
            groups[old_key(old)][0].append(old)
        for new in self.news if self.olds else ():
            groups[new_key(new)][1].append(new)
        return [group for key, group in groups.items() if key and all(group)]

    def by_key(
        self,
        old_key: Callable[[Old], Hashable],
        new_key: Callable[[New], Hashable],
        fits: Callable[[Old, New], bool] = lambda old, new: True,
    ) -> None:
        """Pairs an old and a new item if no other item has their key."""
        for olds, news in self.groups(old_key, new_key):
            if len(olds) == len(news) == 1 and fits(olds[0], news[0]):
                self.join(olds[0], news[0])


def most_alike(earlier: Sequence[WrittenCurriculum], root: Node) -> WrittenCurriculum | None:
    """The curriculum that shares the most goals and cards, if that is over half of either side."""
    news = _titles_and_cards(root)

    def share(written: WrittenCurriculum) -> float:
        olds = _titles_and_cards(written.root)
        gone, added = ({text: text for text in texts} for texts in (olds - news, news - olds))
        shared = len(olds & news) + len(pairs_alike(gone, added, is_typo))
        return shared / max(min(len(olds), len(news)), 1)

    shares = {number: share(written) for number, written in enumerate(earlier)}
    best = max(shares, key=shares.__getitem__)
    return earlier[best] if shares[best] > 0.5 else None


def _titles_and_cards(root: Node | WrittenNode) -> set[str]:
    titles = {node.key for node in root.below() if node.kind not in _CONTAINERS}
    return titles | {fold(f"{c.front} {c.back}") for node in root.below() for c in node.cards}


def match_nodes(before: WrittenNode, root: Node, notices: Notices) -> dict[Node, WrittenNode]:
    olds, news = list(before.below()), list(root.below())
    _check_renumbering(olds, news, notices)
    pairing = _Pairing(olds, news)
    pairing.pairs[root] = before
    pairing.by_key(lambda old: old.own_id, lambda new: new.entry.id)
    # The report names ids, so that a teacher can give a reworded goal its old one.
    pairing.by_key(lambda old: old.id, lambda new: new.entry.id)
    pairing.by_key(
        lambda old: (old.kind, old.keys),
        lambda new: (new.kind, tuple(each.key for each in new.lineage())),
        _ids_allow,
    )
    _match_by_content(pairing)
    for _ in range(max(node.level for node in [root, *news])):
        unmatched = len(pairing.news)
        _match_in_place(pairing)
        if len(pairing.news) == unmatched:
            break
    _match_moved(pairing)
    return pairing.pairs


def _check_renumbering(olds: Sequence[WrittenNode], news: Sequence[Node], notices: Notices) -> None:
    """Ids that count the rows shift when a row is inserted, and would take progress along."""
    by_id = {old.own_id: old for old in olds if old.own_id}
    before = Counter((old.kind, old.key) for old in olds)
    now = Counter((new.kind, new.key) for new in news)
    for new in (each for each in news if each.is_editable and each.entry.id in by_id):
        old = by_id[new.entry.id]
        titles = {(old.kind, old.key), (new.kind, new.key)}
        # If one of the two titles is in both imports, it now stands beside another id.
        if len(titles) == 2 and any(before[title] == now[title] == 1 for title in titles):
            notices.fault("build.id_moved", new.entry.origin, id=old.own_id, title=old.title)


def _ids_allow(old: WrittenNode, new: Node) -> bool:
    """Two different ids of the teacher's say that these are different goals."""
    return not (old.own_id and new.entry.id)


def _match_by_content(pairing: _Pairing[WrittenNode, Node]) -> None:
    """A renamed topic or deck still holds most of what it held."""
    holders: dict[tuple[Kind, str], list[WrittenNode]] = defaultdict(list)
    held = {old: _contents(old) for old in pairing.olds if old.kind in _CONTAINERS}
    for old, contents in held.items():
        for content in contents:
            holders[old.kind, content].append(old)
    for new in [each for each in pairing.news if each.kind in _CONTAINERS]:
        contents = _contents(new)
        found = (holders.get((new.kind, content), []) for content in sorted(contents))
        # A title that many topics hold, such as "Introduction", points to none of them.
        candidates = dict.fromkeys(each[0] for each in found if len(each) == 1)
        votes = Counter({old: len(held[old] & contents) for old in candidates})
        for old, shared in votes.most_common(1):
            if 2 * shared > len(held[old]) and old in pairing.olds and _ids_allow(old, new):
                pairing.join(old, new)


def _contents(node: Node | WrittenNode) -> set[str]:
    return {child.key for child in node.children} | {card.front for card in node.cards}


def _match_in_place(pairing: _Pairing[WrittenNode, Node]) -> None:
    """Matches by title or typo, within the topics that are recognised already."""

    def home(new: Node) -> WrittenNode | None:
        return pairing.pairs.get(new.parent) if new.parent else None

    pairing.by_key(
        lambda old: (old.parent, old.kind, old.key),
        lambda new: (home(new), new.kind, new.key),
        _ids_allow,
    )
    groups = pairing.groups(lambda old: (old.parent, old.kind), lambda new: (home(new), new.kind))
    # A title that is on both sides belongs to a goal that has moved, so it is no typo.
    shared = {old.key for old in pairing.olds} & {new.key for new in pairing.news}
    for olds, news in groups:
        _match_typos(pairing, olds, news, shared)


def _match_moved(pairing: _Pairing[WrittenNode, Node]) -> None:
    pairing.by_key(
        lambda old: (old.kind, old.key),
        lambda new: (new.kind, new.key),
        lambda old, new: _ids_allow(old, new) and _descriptions_allow(old, new),
    )
    _match_in_place(pairing)
    for olds, news in pairing.groups(lambda old: old.kind, lambda new: new.kind):
        _match_typos(pairing, olds, news, {old.key for old in olds} & {new.key for new in news})


def _match_typos(
    pairing: _Pairing[WrittenNode, Node],
    olds: list[WrittenNode],
    news: list[Node],
    spared: set[str],
) -> None:
    def fits(old: WrittenNode, new: Node) -> bool:
        return not new.entry.id and is_typo(old.key, new.key) and _descriptions_allow(old, new)

    old_titles = {old: old.key for old in olds if old.key not in spared}
    new_titles = {new: new.key for new in news if new.key not in spared}
    for old, new in pairs_alike(old_titles, new_titles, fits):
        pairing.join(old, new)


def _descriptions_allow(old: WrittenNode, new: Node) -> bool:
    one, other = str(old.fields.get("description", "")), new.entry.description
    return not (one and other) or fuzz.ratio(fold(one), fold(other)) >= _SAME_DESCRIPTION


def match_cards(
    olds: Sequence[WrittenCard], cards: Sequence[Card], ids: Sequence[str]
) -> dict[int, WrittenCard]:
    """Maps a card's position in one deck to its old card. `ids` are those of a first import."""
    pairing = _Pairing(olds, range(len(cards)))
    pairing.by_key(lambda old: (old.front, old.back), lambda n: (cards[n].front, cards[n].back))
    # Keys come second, because those that count the rows shift when a row is inserted.
    pairing.by_key(lambda old: old.id, lambda n: ids[n] if cards[n].key else "")
    if not (pairing.olds and pairing.news):
        return pairing.pairs
    old_sides = {old: (fold(old.front), fold(old.back)) for old in pairing.olds}
    new_sides = {n: (fold(cards[n].front), fold(cards[n].back)) for n in pairing.news}
    asked_before, asked_now = Counter(o.front for o in olds), Counter(c.front for c in cards)

    def is_mended(old: WrittenCard, n: int) -> bool:
        (front, back), (new_front, new_back) = old_sides[old], new_sides[n]
        if front == new_front:
            return is_typo_on_a_card(back, new_back)
        if back == new_back:
            return is_typo_on_a_card(front, new_front)
        return is_typo(front, new_front) and is_typo(back, new_back)

    # The only card that asks a question stays that card, whatever becomes of its answer.
    pairing.by_key(
        lambda old: old.front,
        lambda n: cards[n].front,
        lambda old, n: asked_before[old.front] == asked_now[old.front] == 1,
    )
    old_texts = {old: " ".join(old_sides[old]) for old in pairing.olds}
    new_texts = {n: " ".join(new_sides[n]) for n in pairing.news}
    for old, n in pairs_alike(old_texts, new_texts, is_mended):
        pairing.join(old, n)
    return pairing.pairs
