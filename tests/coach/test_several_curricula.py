"""The promise holds across curricula, deadlines and time zones, and no cache hides a change."""

from datetime import UTC, date, datetime, timedelta
from random import Random

import pytest
import time_machine
from sqlalchemy import event
from sqlalchemy.engine import Engine

from skillpilot.coach.runtime.edition import Edition
from skillpilot.coach.runtime.zones import set_zone
from skillpilot.coach.texts.wording import wording_for
from skillpilot.config.providers import Provider
from tests.learning.random_curricula import random_landscapes
from tests.support.curricula import deck, goal, landscape, load
from tests.support.direct import direct
from tests.support.follower import take_next_step

ZONES = ["Pacific/Kiritimati", "Pacific/Pago_Pago", "America/Los_Angeles", "Asia/Kolkata"]
EVENING = datetime(2026, 3, 10, 21, tzinfo=UTC)


@pytest.mark.parametrize("seed", range(6))
def test_a_learner_who_travels_and_switches_finishes_every_curriculum(tmp_path, storage, seed):
    """Two of the curricula share their goals, and the third stands alone."""
    random = Random(seed)
    landscapes = random_landscapes(random, with_assessments=True)
    alone = landscape("alone", goal("top", "x", "y"), goal("x"), goal("y", requires=["x"]))
    ids = ["root", landscapes[-1]["landscapeId"], "alone"]
    manifest = {"curricula": ids}
    catalogue = load(tmp_path, *landscapes, alone, cards=deck("c1"), curriculum_manifest=manifest)
    with time_machine.travel(EVENING, tick=False) as clock, direct(catalogue, storage) as server:
        chat, coach, days = server.chat(), server.coach, []
        for _ in range(25):
            clock.shift(timedelta(minutes=random.choice([1, 50])))
            context = chat.call("curriculum", curriculumId=random.choice(ids))
            if random.random() < 0.3:
                _travel(coach, chat, random.choice(ZONES))
            if "decision" not in context and (topics := chat.options("scope")):
                due_on = date.fromisoformat(chat.context()["today"]) + timedelta(days=2)
                dated = {"dueDate": due_on.isoformat()} if random.random() < 0.5 else {}
                chat.call("scope", goalIds=[random.choice(topics)["id"]], **dated)
            for _ in range(2):
                take_next_step(chat, chat.context(), random.choice)
            cached, coach.edition = chat.context(), Edition(catalogue, coach.deployment)
            assert chat.context() == cached
            if cached.get("recap", {}).get("lastLesson") == cached["today"] or days:
                days.append(cached["today"])
        assert days and days == sorted(days), "no date comes twice"
        for id_ in ids:
            _finish(chat, id_, random)


def test_the_other_curricula_share_one_pass_through_the_masteries(tmp_path, storage):
    def note(_connection, _cursor, statement, *_):
        passes.append("FROM mastery" in statement and "GROUP BY" in statement)

    ids, passes = list("abcde"), []
    courses = (landscape(i, goal(f"{i}-top", i * 2, i * 3), goal(i * 2), goal(i * 3)) for i in ids)
    with direct(catalogue := load(tmp_path, *courses), storage) as server:
        chat = server.chat()
        for id_ in ids:
            chat.call("curriculum", curriculumId=id_)
            chat.call("scope", goalIds=[f"{id_}-top"])
            chat.master(id_ * 2)
        server.coach.edition = Edition(catalogue, server.coach.deployment)
        event.listen(Engine, "before_cursor_execute", note)
        chat.context()
        event.remove(Engine, "before_cursor_execute", note)
    assert sum(passes) == 2


def _travel(coach, chat, zone):
    permit = coach.find_session(chat.session, Provider.OPENAI)
    coach.visit(permit, wording_for(), lambda visit: set_zone(visit, zone), writes=True)


def _finish(chat, curriculum_id, random):
    context = chat.call("curriculum", curriculumId=curriculum_id)
    for _ in range(300):
        is_empty = "decision" not in context and not context["progress"]["totalAtomic"]
        if context["completion"]["curriculumComplete"] or is_empty:
            return
        for plan in context.get("deadlines", ()):
            if plan["today"] and "activeGoal" not in context:
                context = chat.call("activate", goalId=plan["today"][0]["goalId"])
        context = take_next_step(chat, context, random.choice)
        assert context, "there is no next step"
    raise AssertionError("the learner goes round in circles")
