"""Authors edit the files while people learn: progress is kept, and there is always a next step."""

import pytest

from tests.support.chat import frontier_of
from tests.support.curricula import deck, flow, goal, group, landscape, memory_goal, write
from tests.support.follower import follow_to_the_end

GOALS = goal("a"), goal("b", requires=["a"]), goal("c", requires=["b"]), goal("d")
TOPICS = goal("top", "first", "second"), goal("first", "a", "b", "c"), goal("second", "d")
COURSE = landscape("course", *TOPICS, *GOALS)
OTHER = landscape("other", goal("other-top", "x"), goal("x"))


class Classroom:
    """One learner, whose chat goes on while the server restarts with edited files."""

    def __init__(self, start, folder):
        self._start, self._folder, self.chat = start, folder, None

    def serve(self, *landscapes, **files):
        server = self._start(curricula=write(self._folder, *landscapes, **files))
        self.chat = server.resume(self.chat.session) if self.chat else server.chat()
        return self.chat.context()

    def enrol(self, *answers, scope="top"):
        self.chat.call("curriculum", curriculumId="course")
        if answers:
            self.chat.choose(*answers)
        self.chat.call("scope", goalIds=[scope])

    def recall(self, goal_id, *, most=20):
        """Passes the cards that are asked, and returns their ids."""
        cards = self.chat.call("recall", goalId=goal_id, batchSize=most)["cards"]
        for card in cards:
            self.chat.call("answer", goalId=goal_id, cardId=card["cardId"])
            self.chat.call("result", goalId=goal_id, cardId=card["cardId"], passed=True)
        return [card["cardId"] for card in cards]

    def finish(self):
        """Takes what is offered until all is mastered, and returns the goals that it took."""
        start = len(self.chat.results)
        follow_to_the_end(self.chat, most_steps=50)
        results = (result["structuredContent"] for _, result in self.chat.results[start:])
        saved = (each.get("savedGoalId") or each.get("masteryGoalId") for each in results)
        return list(filter(None, saved))


def progress(context):
    count = context["progress"]["personalized"]
    return count["masteredAtomic"], count["totalAtomic"]


@pytest.fixture
def room(start, tmp_path):
    return Classroom(start, tmp_path)


@pytest.fixture
def midway(room):
    """In the first topic, with `a` mastered and `b` active."""
    room.serve(COURSE, OTHER)
    room.enrol(scope="first")
    room.chat.master("a")
    room.chat.call("activate", goalId="b")
    return room


def test_renamed_goals_keep_their_progress(midway):
    renamed = [each | {"title": "New title"} for each in COURSE["goals"]]
    context = midway.serve(renamed_file=landscape("course", *renamed))
    assert (progress(context), context["activeGoal"]["title"]) == ((1, 4), "New title")
    assert midway.finish() == ["b", "c", "d"]


def test_goals_moved_out_of_the_scope_keep_their_progress(midway):
    topics = TOPICS[0], goal("first", "c"), goal("second", "a", "b", "d")
    context = midway.serve(landscape("course", *topics, *GOALS))
    assert (progress(context), frontier_of(context)) == ((1, 4), ["c"])
    assert "activeGoal" not in context
    assert midway.finish() == ["c", "b", "d"]


def test_progress_follows_goals_into_another_file(midway):
    part = landscape("part", TOPICS[1], *GOALS[:3])
    context = midway.serve(landscape("course", TOPICS[0], TOPICS[2], GOALS[3]), part)
    assert (progress(context), context["activeGoal"]["goalId"]) == ((1, 4), "b")
    assert midway.finish() == ["b", "c", "d"]
    assert progress(midway.serve(COURSE, landscape("part"))) == (4, 4)


def test_a_new_prerequisite_takes_nothing_away(midway):
    topics = TOPICS[0], goal("first", "new", "a", "b", "c"), TOPICS[2]
    goals = goal("new"), goal("a", requires=["new"]), *GOALS[1:]
    assert progress(midway.serve(landscape("course", *topics, *goals))) == (1, 5)
    assert midway.finish() == ["b", "new", "c", "d"]


def test_a_goal_added_to_a_finished_curriculum_is_offered(midway):
    midway.finish()
    context = midway.serve(landscape("course", *TOPICS, *GOALS, goal("new")))
    assert progress(context) == (4, 5)
    assert midway.finish() == ["new"]


def test_an_edit_that_closes_a_circle_strands_nobody(midway):
    goals = GOALS[0], goal("b", requires=["c"]), *GOALS[2:]
    assert progress(midway.serve(landscape("course", *TOPICS, *goals))) == (1, 4)
    assert midway.finish() == ["b", "c", "d"]


def test_an_active_goal_that_is_split_gives_way_to_its_parts(midway):
    goals = GOALS[0], goal("b", "b1", "b2"), goal("b1"), goal("b2"), *GOALS[2:]
    context = midway.serve(landscape("course", *TOPICS, *goals))
    assert (progress(context), frontier_of(context)) == ((1, 5), ["b1", "b2"])
    assert midway.finish() == ["b1", "b2", "c", "d"]


def test_removed_goals_block_nothing_and_count_again_when_they_return(midway):
    context = midway.serve(landscape("course", *TOPICS, *GOALS[2:]))
    assert (progress(context), frontier_of(context)) == ((0, 2), ["c"])
    assert midway.finish() == ["c", "d"]
    assert progress(midway.serve(COURSE)) == (3, 4)
    assert midway.finish() == ["b"]


def test_a_removed_scope_is_asked_again(midway):
    context = midway.serve(landscape("course", goal("top", *"abcd"), *GOALS))
    assert (progress(context), context["requiredAction"]) == ((1, 4), "setScope")
    assert sorted(midway.finish()) == ["b", "c", "d"]


def test_a_withdrawn_curriculum_returns_as_it_was_left(midway):
    context = midway.serve(OTHER)
    assert context["requiredAction"] == "setCurriculum"
    assert [option["id"] for option in context["options"]] == ["other"]
    context = midway.serve(COURSE, OTHER)
    assert (progress(context), context["activeGoal"]["goalId"]) == ((1, 4), "b")


def test_learning_something_else_meanwhile_loses_nothing(midway):
    midway.serve(OTHER)
    assert midway.finish() == ["x"]
    midway.serve(COURSE, OTHER)
    context = midway.chat.call("curriculum", curriculumId="course")
    assert (progress(context), context["activeGoal"]["goalId"]) == ((1, 4), "b")


WITH_DECK = landscape("course", goal("top", "m", "a"), memory_goal("m", "cards.json"), goal("a"))


@pytest.fixture
def memorizing(room):
    """With the first of two cards verified."""
    room.serve(WITH_DECK, cards=deck("1", "2"))
    room.enrol()
    room.chat.call("activate", goalId="m")
    room.recall("m", most=1)
    return room


def test_a_deck_that_grows_asks_only_what_is_not_verified(memorizing):
    memorizing.serve(WITH_DECK, cards=deck("0", "1", "2"))
    assert memorizing.recall("m") == ["0", "2"]
    assert memorizing.finish() == ["a"]


def test_a_mastered_deck_stays_mastered_when_it_grows(memorizing):
    memorizing.recall("m")
    assert progress(memorizing.serve(WITH_DECK, cards=deck("1", "2", "3"))) == (1, 2)
    assert memorizing.finish() == ["a"]


def test_a_deck_that_shrinks_to_the_verified_cards_is_mastered(memorizing):
    assert progress(memorizing.serve(WITH_DECK, cards=deck("1"))) == (1, 2)
    assert memorizing.finish() == ["a"]


def test_a_deck_that_goes_missing_returns_with_its_results(memorizing):
    assert frontier_of(memorizing.serve(WITH_DECK)) == ["a"]
    memorizing.serve(WITH_DECK, cards=deck("1", "2"))
    assert memorizing.recall("m") == ["2"]


LEVEL = group("level", 1, 1, "landscapeFilters", landscapeId="course")
YEARS = [{"value": "9", "label": "Year 9"}]
YEAR = group("year", 1, 1, "scopeValues", landscapeId="course", scopeKey="year", values=YEARS)


def guided(*groups, filters=("basic", "advanced")):
    goals = *GOALS[:2], GOALS[2] | {"tags": ["basic"]}, goal("d", tags=["advanced"])
    asking = flow(*groups) if groups else None
    return landscape("course", *TOPICS, *goals, filters=filters, personalizationFlow=asking)


@pytest.fixture
def personalized(room):
    """In the basic course, with `a` mastered."""
    room.serve(guided(LEVEL), OTHER)
    room.enrol("basic")
    room.chat.master("a")
    return room


def test_a_new_question_is_the_only_one_asked(personalized):
    assert personalized.serve(guided(YEAR, LEVEL))["decision"]["groupLabel"] == "Question year"
    context = personalized.chat.choose("Year 9")
    assert (progress(context), frontier_of(context)) == ((1, 3), ["b"])


def test_an_answer_that_no_longer_fits_is_asked_again(personalized):
    context = personalized.serve(guided(LEVEL, filters=["advanced"]))
    assert [option["label"].split()[-1] for option in context["options"]] == ["advanced"]
    assert personalized.finish() == ["b", "c", "d"]


def test_a_removed_flow_asks_nothing(personalized):
    context = personalized.serve(guided())
    assert (progress(context), frontier_of(context)) == ((1, 4), ["b", "d"])


def test_a_broken_flow_leaves_a_way_out_and_its_repair_restores_everything(personalized):
    context = personalized.serve(guided(LEVEL | {"maxSelections": 2}), OTHER)
    assert "set_skillpilot_curriculum" in context["nextAllowedTools"]
    assert not context.get("frontier")
    context = personalized.serve(guided(LEVEL))
    assert (progress(context), frontier_of(context)) == ((1, 3), ["b"])
