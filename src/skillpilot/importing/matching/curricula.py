"""What the new material is called, and which earlier curriculum it replaces."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from skillpilot.importing.draft import Draft, Kind
from skillpilot.importing.matching.nodes import AnyNode, contents
from skillpilot.importing.names import is_whole_in_slug, readable_id, slug, tidy_line
from skillpilot.importing.notices import Notices
from skillpilot.importing.pairs import Pair, pair_key
from skillpilot.importing.tree.nodes import Node
from skillpilot.importing.written.reading import WrittenCurriculum


@dataclass(frozen=True)
class Naming:
    given: str
    """The title that the author has given, if any."""
    found: str
    """The title that the files lead to."""
    stated_id: str

    @property
    def title(self) -> str:
        return self.given or self.found

    @property
    def source(self) -> str:
        """The id that the files' title leads to."""
        return _id_from(self.found)

    def key_after(self, old: WrittenCurriculum) -> str:
        """Confirms that the material is that curriculum."""
        return pair_key(old.curriculum_id, Kind.CURRICULUM, [self.title])


def naming_of(drafts: Sequence[Draft], root: Node, given: str) -> Naming:
    stated = (tidy_line(draft.title) for draft in drafts)
    is_one = len(root.children) == 1 and root.children[0].kind in (Kind.TOPIC, Kind.DECK)
    fallback = root.children[0].entry.title if is_one else drafts[0].file_title
    return Naming(tidy_line(given), next(filter(None, stated), fallback), tidy_line(drafts[0].id))


def id_for(
    naming: Naming,
    root: Node,
    earlier: Sequence[WrittenCurriculum],
    confirmed: Collection[str],
    notices: Notices,
) -> tuple[str, list[Pair]]:
    """Material under another name replaces a curriculum only if that is sure or confirmed."""
    own_id = naming.stated_id or _id_from(naming.title)
    if not earlier or any(each.curriculum_id == own_id for each in earlier):
        return own_id, []
    doubts = []
    if alike := _most_alike(earlier, root):
        id_, title, key = alike.curriculum_id, alike.root.title, naming.key_after(alike)
        if key in confirmed or _is_surely(alike, naming, root):
            notices.remark("build.replaces", None, title=title, id=id_)
            return id_, []
        doubts.append(Pair(key, Kind.CURRICULUM, title, naming.title, (id_,)))
    notices.remark("build.beside", None, ids=", ".join(each.curriculum_id for each in earlier))
    return own_id, doubts


def _id_from(title: str) -> str:
    """Titles that differ only past the end of a slug, or in another script, get different ids."""
    return slug(title) if is_whole_in_slug(title) else readable_id(title, title)


def _most_alike(earlier: Sequence[WrittenCurriculum], root: Node) -> WrittenCurriculum | None:
    """The curriculum that shares the most goals and cards, if that is over half of either side."""

    def held(top: AnyNode) -> set[str]:
        nodes = (node for node in top.below() if node.kind is not Kind.TOPIC)
        return {each for node in nodes for each in contents(node) or [node.key]}

    def share(written: WrittenCurriculum) -> float:
        olds = held(written.root)
        return len(olds & news) / max(min(len(olds), len(news)), 1)

    news = held(root)
    best = max(earlier, key=share)
    return best if share(best) > 0.5 else None


def _is_surely(alike: WrittenCurriculum, naming: Naming, root: Node) -> bool:
    """Two courses can have the same goals, as French and Spanish do, but not the same cards."""
    if naming.title == alike.root.title or (not naming.given and naming.source == alike.source):
        return True
    if not naming.given and alike.given_title and not alike.source:  # A record of version 1.
        return [old.path for old in alike.root.below()] == [new.path for new in root.below()]
    return all(old.kind in (Kind.TOPIC, Kind.DECK) for old in alike.root.below())
