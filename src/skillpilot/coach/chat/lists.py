"""What the tools give for a search or a list. A list that is cut says by how much."""

from collections.abc import Mapping
from itertools import islice

from skillpilot.coach.chat import exams, views
from skillpilot.coach.chat.projection import Projection
from skillpilot.coach.chat.reminders import Reminders
from skillpilot.curriculum.model import Goal
from skillpilot.learning.lessons import reviews
from skillpilot.learning.plans.deadlines import study_plans
from skillpilot.learning.progress import locks
from skillpilot.learning.progress.statuses import Status
from skillpilot.learning.search.index import Found, Hit
from skillpilot.learning.standing import Standing

_MAX_LOCKED = 30
_MAX_TOPICS = 20


def listing(
    projection: Projection, standing: Standing | None, navigation: views.Navigation
) -> views.Listing:
    wording, options, target = projection.wording, navigation.options, navigation.target
    listed = views.Listing(navigation.instruction, options, decision=navigation.decision)
    if target not in {"goal", "scope"}:
        return listed
    if standing is None or not standing.personalization.is_complete:
        return listed._replace(locked=[] if target == "goal" else None)
    if options:
        listed = listed._replace(instruction=wording("directory", target))
    if target == "scope":
        return listed._replace(options_omitted=len(standing.course.tree.children) - len(options))
    locked = locks.locked(standing)
    first = list(islice(locked, _MAX_LOCKED))
    labels = (each.label for each in projection.options.goals(standing, first))
    waits = (wording.titles(locks.waits_for(standing, goal.id)) for goal in first)
    return listed._replace(
        options_omitted=len(standing.frontier) - len(options),
        locked=list(map(views.LockedGoal, labels, waits)),
        locked_omitted=sum(1 for _ in locked),
    )


def due_reviews(projection: Projection, standing: Standing | None) -> views.Listing:
    if standing and (goals := reviews.suggested(standing)):
        options = projection.options.goals(standing, goals)
        return views.Listing(projection.wording("directory", "review"), options)
    return views.Listing(projection.wording("directory", "no_review"))


def plans(projection: Projection, standing: Standing | None) -> views.Listing:
    if standing and (planned := study_plans(standing)):
        reminders = Reminders(projection.options, standing)
        days = list(map(reminders.day_by_day, planned))
        return views.Listing(projection.wording("directory", "plan"), plans=days)
    return views.Listing(projection.wording("directory", "no_plan"), plans=[])


def matches(projection: Projection, standing: Standing, found: Found) -> views.Listing:
    reminders, wording = Reminders(projection.options, standing), projection.wording
    names = reminders.named(*(hit.goal.id for hit in found.hits))
    hits = [_match(reminders, hit, name) for hit, name in zip(found.hits, names, strict=True)]
    # Only the advice that these matches need, since a chat pays for every sentence.
    advice = dict.fromkeys("topic" if each.kind is None else each.status for each in hits)
    held = exams.dates(standing, wording, [hit.goal.id for hit in found.hits])
    is_outside = any(each.status == "outside" for each in hits)
    return views.Listing(
        " ".join([*(wording("search", key) for key in ["found", *advice]), *held]),
        matches=hits,
        matches_omitted=found.omitted,
        scope_ids=standing.scope.entries if standing.scope and is_outside else (),
    )


def topics_instead(
    projection: Projection, standing: Standing, topics: Mapping[str, list[Goal]]
) -> views.Listing:
    """A topic is described by those of its goals that are worded like the query."""
    wording, named = (
        projection.wording,
        projection.options.named(standing, list(topics)[:_MAX_TOPICS]),
    )
    options = [
        views.Option(views.OptionKind.SCOPE, id_, title, wording.titles(topics[id_]) or None)
        for id_, title in named
    ]
    omitted = len(standing.course.tree.children) - len(options)
    return views.Listing(wording("search", "nothing"), options, omitted, matches=[])


def _match(reminders: Reminders, hit: Hit, name: views.NamedGoal) -> views.Match:
    standing, id_ = reminders.standing, hit.goal.id
    is_assumed = hit.status is Status.MASTERED and id_ in standing.state.assumed
    above = standing.course.topics_above(id_)[-1:]
    return views.Match(
        goal=name,
        kind=None if standing.course.is_topic(id_) else hit.goal.kind,
        topic=reminders.options.wording.titles(above) or None,
        status="assumed" if is_assumed else hit.status.value,
        start_with=reminders.named(hit.start_with.id)[0] if hit.start_with else None,
    )
