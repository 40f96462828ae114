"""Reads a landscape file that has passed its schema."""

from collections.abc import Iterable, Mapping

from skillpilot.curriculum.assets import Assets
from skillpilot.curriculum.decks import Decks
from skillpilot.curriculum.diagnostics import Fault, Place
from skillpilot.curriculum.exams import read_exam
from skillpilot.curriculum.model import Choice, Goal, GoalKind, Landscape
from skillpilot.curriculum.resources import read_links
from skillpilot.curriculum.text import read_id, read_text
from skillpilot_generated.curriculum_v1 import landscape as file


def landscape_id_of(source: file.Landscape) -> str:
    return read_id(source["landscapeId"] if "landscapeId" in source else source["id"])


def read_landscape(source: file.Landscape, decks: Decks, assets: Assets, place: Place) -> Landscape:
    landscape_id = landscape_id_of(source)
    goals: dict[str, Goal] = {}
    for index, entry in enumerate(source["goals"]):
        goal_id = read_id(entry["id"])
        here = place.at("goals", index).about(read_text(entry, "title", goal_id).base)
        if first := goals.get(goal_id):
            here.report(
                Fault.DUPLICATE_ID, f'The goal at {first.pointer} has "{goal_id}", and wins.'
            )
        else:
            goals[goal_id] = _read_goal(entry, landscape_id, decks, assets, here)
    return Landscape(
        id=landscape_id,
        file=place.file,
        title=read_text(source, "title") or read_text(source, "subject", landscape_id),
        description=read_text(source, "description"),
        subject=read_text(source, "subject"),
        filters=_read_filters(source.get("filters", []), place),
        goals=goals,
    )


def _read_filters(sources: Iterable[file.Filter], place: Place) -> tuple[Choice, ...]:
    filters: dict[str, Choice] = {}
    for index, source in enumerate(sources):
        id_ = read_id(source["id"])
        choice = Choice(id_, read_text(source, "label", id_))
        if filters.setdefault(id_.casefold(), choice) is not choice:
            message = f'An earlier filter has the id "{id_}", and wins.'
            place.at("filters", index).report(Fault.DUPLICATE_ID, message)
    return tuple(filters.values())


def _read_goal(
    source: file.Goal, landscape_id: str, decks: Decks, assets: Assets, place: Place
) -> Goal:
    goal_id, tags = read_id(source["id"]), _folded(source.get("tags", []))
    title, kind = read_text(source, "title", goal_id), _kind_of(source, tags)
    resources, picture = read_links(source.get("resourceLinks", []), goal_id, title, assets, place)
    return Goal(
        landscape_id=landscape_id,
        id=goal_id,
        pointer=place.pointer,
        title=title,
        description=read_text(source, "description"),
        kind=kind,
        contains=tuple(map(read_id, source.get("contains", []))),
        requires=tuple(map(read_id, source.get("requires", []))),
        tags=tags,
        applicability=_read_applicability(source),
        core=source.get("core", True),
        cards=decks.cards_of(source, place) if kind is GoalKind.MEMORY else (),
        exam=read_exam(source.get("examData", {}), place) if kind is GoalKind.EXAM else None,
        resources=resources,
        picture=picture,
    )


def _kind_of(source: file.Goal, tags: frozenset[str]) -> GoalKind:
    declared = source.get("nodeKind", "").strip().lower()
    if source.get("contains"):
        return GoalKind.TUTOR
    if declared == GoalKind.EXAM or "examData" in source:
        return GoalKind.EXAM
    if (
        declared == GoalKind.MEMORY
        or any(tag == "memorization" or tag.startswith("srs-deck") for tag in tags)
        or read_text(source.get("extendedData", {}), "vocabularySource")
    ):
        return GoalKind.MEMORY
    return GoalKind.TUTOR


def _read_applicability(source: file.Goal) -> Mapping[str, frozenset[str]] | None:
    overrides = source.get("extendedData", {}).get("applicabilityOverrides", {})
    united: dict[str, frozenset[str]] = {}
    for key, values in [*source.get("applicability", {}).items(), *overrides.items()]:
        listed = _folded([values] if isinstance(values, str) else values)
        united[key] = united.get(key, frozenset()) | listed
    return united or None


def _folded(values: Iterable[str | int]) -> frozenset[str]:
    return frozenset(read_id(value).casefold() for value in values)
