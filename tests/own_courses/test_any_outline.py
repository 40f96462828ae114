"""Outlines over a few titles, so that they collide in every way (rule 6)."""

from hypothesis import given, settings
from hypothesis import strategies as st

from skillpilot.coach.material.conversion import convert
from skillpilot.coach.material.orders import Order
from skillpilot.importing.draft import Kind
from skillpilot.importing.editing.outline import Outline, OutlineGoal, OutlineTopic
from skillpilot.importing.editing.revision import Revision
from skillpilot.importing.limits import DEFAULT_LIMITS
from skillpilot.importing.names import fold

TITLES = st.sampled_from("ABCD")
WAS = st.just("") | TITLES
GOALS = st.lists(st.builds(OutlineGoal, TITLES, was=WAS), max_size=3, unique_by=lambda it: it.title)
CARDS = st.lists(st.tuples(TITLES, TITLES), max_size=2).map(tuple)
TOPICS = st.builds(OutlineTopic, TITLES, st.none() | GOALS.map(tuple), CARDS, WAS)
OUTLINES = st.lists(TOPICS, min_size=1, max_size=3, unique_by=lambda it: it.title)


def held(files, kind):
    entries = Revision(files).root.below()
    return {it.id: (path, it) for it, _, path in entries if it.kind is kind}


@settings(max_examples=150)
@given(st.lists(OUTLINES, min_size=2, max_size=5))
def test_an_id_moves_only_by_was_and_no_card_is_lost(outlines):
    files = {}
    for topics in outlines:
        edit = Outline("Course", tuple(topics))
        content = convert(Order([], "c", "", "en", files, DEFAULT_LIMITS, edit=edit)).content
        if content is None:
            continue
        before, after = held(files, Kind.GOAL), held(content.files, Kind.GOAL)
        sent = [goal for topic in topics for goal in topic.goals or ()]
        named = {each for topic in topics for each in (topic.title, topic.was)}
        for id_, (path, old) in before.items():
            if id_ in after and (title := after[id_][1].entry.title) != old.entry.title:
                assert (title, old.entry.title) in {(it.title, it.was) for it in sent}
            if path[0] not in named and old.entry.title not in {it.was for it in sent}:
                assert after[id_][0] == path
        decks = held(content.files, Kind.DECK)
        for id_, (_, old) in held(files, Kind.DECK).items():
            assert {it.front for it in old.cards} <= {it.front for it in decks[id_][1].cards}
        places = [(path, fold(it.entry.title)) for path, it in after.values()]
        assert len(places) == len(set(places))
        files = content.files
