"""Random landscapes with circles, several parents, dangling references and filters."""

import json

from skillpilot.curriculum.loader import load_catalogue
from skillpilot.learning.state import Answer
from tests.support.curricula import exam_goal, flow, goal, group, landscape, memory_goal

FILTERS = {"root": ["R1", "R2"], "a": ["F1", "F2", "ALL"], "b": ["F1", "F2"]}
MANIFEST = {"curricula": ["root"]}
FLOW = flow(
    group("region", 0, 1, "landscapeFilters", landscapeId="root"),
    group("subjects", 0, 2, "landscapes", landscapeIds=["a", "b"]),
    group("course", 0, 1, "filtersForSelectedLandscapes", selectedLandscapesFromGroupId="subjects"),
    group(
        "year",
        0,
        1,
        "scopeValues",
        landscapeId="root",
        scopeKey="year",
        values=[{"value": year, "label": year} for year in ("1", "2", "9")],
    ),
)


def random_landscapes(random, *, with_assessments=False):
    ids = {
        name: [f"{name}{n}" for n in range(random.randint(1, 4 if name == "root" else 11))]
        for name in FILTERS
    }
    everything = [id_ for each in ids.values() for id_ in each] + ["nowhere"]
    density = random.choice([0.2, 0.5, 0.9])

    def some(pool, most):
        return random.sample(pool, random.randint(1, min(most, len(pool))))

    def random_goal(name, id_):
        is_top = id_ == ids[name][0]
        near = ids[name] if random.random() < 0.8 else everything
        fields = {
            "requires": some(near, 2) if random.random() < density else [],
            "tags": ["root"] * is_top
            + random.choice([[], [], ["f1"], ["F2"], ["F1", "F2"], ["R1"]]),
            "core": random.random() < 0.7,
            "applicability": random.choice(
                [{}, {}, {}, {"year": ["1"]}, {"year": ["2"]}, {"x": ["r1"]}, {"x": ["R2"]}]
            ),
        }
        if is_top and name == "root":
            return goal(id_, "a0", "b0", **fields)
        if random.random() < 0.3:
            return goal(id_, *some(near, 4), **fields)
        if with_assessments and random.random() < 0.3:
            return random.choice(
                [
                    memory_goal(id_, "cards.json", **fields),
                    memory_goal(id_, "absent.json", **fields),
                    exam_goal(id_, **fields),
                    exam_goal(id_, examData={"reviewStatus": "draft"}, **fields),
                ]
            )
        return goal(id_, **fields)

    landscapes = [
        landscape(name, *(random_goal(name, id_) for id_ in ids[name]), filters=FILTERS[name])
        for name in FILTERS
    ]
    landscapes[0]["personalizationFlow"] = FLOW
    return landscapes


def curriculum_of(landscapes):
    """Loads random landscapes from memory, since a test goes through hundreds of them."""
    documents = {f"{number:02}.json": each for number, each in enumerate(landscapes)}
    documents["curriculum_manifest.json"] = MANIFEST
    files = {name: json.dumps(each).encode() for name, each in documents.items()}
    return load_catalogue(files).curricula["root"]


def random_personalization(random):
    """Answers to `FLOW`, and the same choices as the arguments of the naive `Model.visible`."""
    selected = random.choice([[], [], ["a"], ["b"], ["a", "b"]])
    filters = {
        id_: random.choice(FILTERS[id_]) for id_ in ["root", *selected] if random.random() < 0.5
    }
    year = random.choice([None, None, "1", "2", "9"])
    chosen = {
        ("subjects", ""): selected,
        ("year", "root"): [year],
        ("region", "root"): [filters.get("root")],
    }
    chosen |= {("course", id_): [filters.get(id_)] for id_ in selected}
    answers = tuple(
        Answer(*key, tuple(filter(None, values)), True) for key, values in chosen.items()
    )
    return answers, (selected, filters, year)
