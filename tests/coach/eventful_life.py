"""One learner to whom anything may happen, in any order: in chats, the cockpit and the files."""

from contextlib import suppress
from dataclasses import asdict, replace
from datetime import UTC, datetime, timedelta

from sqlalchemy import select

from skillpilot.coach.chat.visit import ChatVisit
from skillpilot.coach.cockpit.launch import launch
from skillpilot.coach.runtime.edition import Edition
from skillpilot.coach.texts.wording import wording_for
from skillpilot.config.providers import Provider
from skillpilot.learning import moves
from skillpilot.learning.course.shared import Courses
from skillpilot.learning.lessons import assumptions
from skillpilot.learning.plans import deadlines
from skillpilot.learning.progress.setbacks import setbacks
from skillpilot.learning.refusal import Refusal
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import WEEK
from skillpilot.store import tables
from skillpilot.store.progress.state import StateStore
from tests.learning.random_curricula import MANIFEST, random_landscapes
from tests.support.chat import TOOLS
from tests.support.curricula import deck, load
from tests.support.follower import apply, take_next_step

ENGLISH = wording_for("en")
PROGRESS = [
    getattr(tables, name)
    for name in ("mastery", "attempt", "agenda", "card", "review", "enrollment")
]


class Life:
    def __init__(self, server, folder, random, clock):
        self.coach, self.folder, self.random, self.clock = server.coach, folder, random, clock
        self.id, self.chat = self.coach.create_learner(), server.resume(None)
        self.landscapes = random_landscapes(random, with_assessments=True)
        self.ids = [goal["id"] for each in self.landscapes for goal in each["goals"]]
        self._publish()
        self.start_a_chat()
        context = self.chat.call("curriculum", curriculumId="root")
        # The last option ends a question where that is allowed, and that leaves all goals visible.
        while "decision" in context:
            context = apply(self.chat, context["options"][-1])

    @property
    def standing(self):
        return self._visit(lambda visit: visit.standing, writes=False)

    def start_a_chat(self):
        self.chat.session = self._visit(
            lambda visit: launch(self.coach, visit, Provider.OPENAI, ENGLISH, None, None)
        ).session.token

    def go_on(self):
        weights = {
            self.follow: 5,
            self.interrupt: 4,
            self.end_the_goal: 6,
            self.answer_due_cards: 2,
            self.call_at_random: 2,
            self.use_the_cockpit: 3,
            self.use_a_custom_gpt: 1,
            self.wait: 2,
            self.edit_the_files: 1,
        }
        self.random.choices(list(weights), weights.values())[0]()

    def follow(self):
        context = self.chat.context()
        if self.random.random() < 0.8:
            take_next_step(self.chat, context, self.random.choice)
        elif options := self.chat.options(self.random.choice(["personalization", "scope"])):
            apply(self.chat, self.random.choice(options))

    def interrupt(self):
        purpose, standing = self.random.choice(["check", "review", "placement"]), self.standing
        if purpose == "review" and (due := self.chat.options("review")):
            assert len(due) <= 3
            goal_id = self.random.choice(due)["id"]  # A suggested review must not be refused.
            self.chat.call("activate", goalId=goal_id, purpose=purpose, redirect=True)
            return
        pools = {"placement": standing.course.tree.children, "review": standing.mastered}
        goal_id = self._one_of(pools.get(purpose, standing.course.atomic))
        self._call_twice("activate", goalId=goal_id, purpose=purpose, redirect=self._toss())

    def end_the_goal(self):
        goal = self.chat.context().get("activeGoal")
        if goal is None:
            self.follow()
        elif goal["nodeKind"] == "memory":
            cards = self.random.sample(["c1", "c2", "c3"], self.random.randint(1, 3))
            first, *more = ({"cardId": each, "passed": self._toss()} for each in cards)
            batch = {"moreResults": more} if more else {}
            self._call_twice("result", goalId=goal["goalId"], **first, **batch)
        else:
            is_graded = self.standing.curriculum.goals[goal["goalId"]].exam and self._toss()
            points = {"points": self.random.randint(0, 5)} if is_graded else {}
            outcome = self.random.choice(["mastered", "not_yet"])
            wish = self.random.choice(["next", "next", goal["goalId"], self._one_of(self.ids)])
            then = {"thenStart": wish} if self._toss() else {}
            self._call_twice("mastery", goalId=goal["goalId"], outcome=outcome, **points, **then)

    def answer_due_cards(self):
        if due := self.chat.context().get("dueCards"):
            deck = {"goalId": due["goalId"]}
            cards = self.chat.call("recall", **deck, batchSize=20)["cards"]
            card = deck | {"cardId": self.random.choice(cards)["cardId"]}
            self.chat.call("answer", **card)  # A card that is offered must not be refused.
            self._call_twice("result", **card, passed=self._toss())

    def call_at_random(self):
        goal, scope = {"goalId": self._one_of(self.ids)}, [self._one_of(["root0", *self.ids[::3]])]
        name, arguments = self.random.choice(
            [
                ("scope", {"goalIds": scope, "dueDate": self._a_date().isoformat()}),
                ("scope", {"goalIds": scope}),
                ("activate", goal | {"redirect": self._toss()}),
                ("mastery", goal | {"outcome": self.random.choice(["mastered", "not_yet"])}),
            ]
        )
        self._call_twice(name, **arguments)
        self.chat.call("navigation", target="plan")

    def use_the_cockpit(self):
        standing, day = self.standing, self._a_date()
        id_, mastered = self._one_of(self.ids), self._one_of(standing.mastered)
        planned = [each.goal_ids for each in standing.state.deadlines] or [()]
        move = self.random.choice(
            [
                lambda s: assumptions.assume(s, id_),
                lambda s: assumptions.take_back(s, mastered if id_ < mastered else id_),
                lambda s: moves.undo_mastery(s, mastered),
                lambda s: deadlines.set_deadline(s, [id_], day),
                lambda s: deadlines.remove_deadline(s, planned[0]),
            ]
        )
        self._visit_twice(lambda visit: visit.make(move))

    def use_a_custom_gpt(self):
        standing = self.standing
        if goal := standing.active_goal:
            self._visit_twice(lambda visit: ChatVisit(self.coach, visit).master(goal.id))
        else:
            id_ = self._one_of(standing.frontier)
            self._visit_twice(lambda v: ChatVisit(self.coach, v).activate(id_, redirect=False))

    def wait(self):
        self.clock.shift(timedelta(hours=self.random.choice([1, 13, 24, 8 * 24, 40 * 24])))
        self.assert_cache_is_true()  # Starting a chat is a write, which refreshes the cache.
        self.start_a_chat()

    def edit_the_files(self):
        """A goal is removed or rewritten, perhaps as another kind, and perhaps in another file."""
        state, others = self.standing.state, random_landscapes(self.random, with_assessments=True)
        touched = [state.active_goal_id, state.detour and state.detour.goal_id, *state.mastered]
        id_ = self._one_of({*filter(None, touched)} - {"root0"} if self._toss() else self.ids[1:])
        if id_ == "root0":
            return
        for each in self.landscapes:
            each["goals"] = [goal for goal in each["goals"] if goal["id"] != id_]
        if self.random.random() < 0.7:
            model = self.random.choice([goal for each in others for goal in each["goals"]])
            self.random.choice(self.landscapes)["goals"].append(model | {"id": id_, "tags": []})
        self._publish()

    def assert_cache_is_true(self):
        cached, zone = self.standing, self.coach.edition.courses.zone
        now, key = datetime.now(UTC), self.coach.find_learner(self.id).learner.key
        with self.coach.database.read() as connection:
            catalogue = self.coach.edition.catalogue
            store = StateStore(connection, catalogue, cached.curriculum, key, zone)
            state = store.load(now.astimezone(zone).date())
        afresh = Standing(Courses(zone), cached.curriculum, state, now)
        for kept, loaded in zip(_comparable(cached), _comparable(afresh), strict=True):
            assert kept == loaded, (kept, loaded)

    def _call_twice(self, name, **arguments):
        before, stored = self.chat.context(), self._stored()
        result = self.chat.raw(name, **arguments)
        if result["isError"]:
            assert result["content"][0]["text"].startswith(("INVALID_INPUT", "STATE_CONFLICT"))
            assert (self.chat.context(), self._stored()) == (before, stored)
            return
        once = self._stored(), self.chat.context()
        assert TOOLS[name] in before["nextAllowedTools"] or once == (stored, before)
        self.chat.raw(name, **arguments)
        assert (self._stored(), self.chat.context()) == once, (name, arguments)

    def _visit_twice(self, work):
        effects = []
        for _ in range(2):
            with suppress(Refusal):
                self._visit(work)
            effects.append(self._stored())
        assert effects[0] == effects[1]

    def _visit(self, work, *, writes=True):
        return self.coach.visit(self.coach.find_learner(self.id), ENGLISH, work, writes=writes)

    def _stored(self):
        with self.coach.database.read() as connection:
            return [sorted(map(repr, connection.execute(select(each)))) for each in PROGRESS]

    def _publish(self):
        cards = deck(*["c1", "c2", "c3"][: self.random.randint(2, 3)])
        catalogue = load(self.folder, *self.landscapes, cards=cards, curriculum_manifest=MANIFEST)
        self.coach.edition = Edition(catalogue, self.coach.deployment)

    def _a_date(self):
        return self.standing.today + timedelta(days=self.random.choice([-1, 0, 1, 5, 30]))

    def _one_of(self, ids):
        return self.random.choice(sorted(ids) or self.ids)

    def _toss(self):
        return self.random.random() < 0.6


def _comparable(standing):
    """The store loads no passed attempt that is a week old, unless a rule needs it."""
    attempts = standing.state.attempts
    since = standing.today - WEEK
    kept = tuple(a for a in attempts if not a.passed or a.is_exam or a.day > since)
    last_day = max((each.day for each in attempts), default=None)
    facts = standing.today, standing.frontier, standing.progress, standing.phase, standing.detour
    return (
        *asdict(replace(standing.state, attempts=kept)).items(),
        last_day,
        setbacks(standing),
        standing.ways,
        standing.waiting,
        *facts,
    )
