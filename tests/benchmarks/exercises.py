"""Guessers and knowers on the real rules. See docs/learning-rules.md."""

import statistics
from dataclasses import replace
from datetime import timedelta
from functools import cache
from pathlib import Path
from random import Random

from skillpilot import marking
from skillpilot.curriculum.loader import DEMO_FOLDER, load_catalogue
from skillpilot.learning.exercises import pools
from skillpilot.learning.exercises.answering import Answering
from skillpilot.learning.exercises.tries import Channel, Reached
from skillpilot.learning.exercises.worksheet import Worksheet
from tests.support.curricula import goal, landscape, load
from tests.support.exercises import picks, sums
from tests.support.pupil import Pupil

MOST_EXERCISES, SLIP = 30, 0.1
_mark = cache(marking.mark)


def _picking(guess):
    return lambda key, seen, random: (
        random.choice(key.choices) if key.choices else guess(seen, random)
    )


def _likely(_seen, random):
    return random.choices(["0", "1", "2", "3", "4", "5", "-1", "10"], [4, 4, 3, 2, 2, 2, 1, 1])[0]


GUESSERS = {
    "any small number": _picking(lambda _seen, random: str(random.randint(-10, 10))),
    "likely numbers": _picking(_likely),
    "today's solutions": _picking(lambda seen, r: statistics.mode(seen) if seen else _likely(0, r)),
}


def knower(key, _seen, random):
    wrong = [each for each in key.choices if each not in (key.answer, *key.accept)]
    slip = wrong[0] if wrong else "987654"
    return slip if random.random() < SLIP else key.answer


def answers_until_checked(standing, goal_id, learner, random):
    """None if 30 exercises were not enough. Each solution is looked at, and known for that day."""
    sheet = Worksheet(standing.curriculum.goals[goal_id], {}, standing.today, Channel.ENTERED)
    seen = {}
    for count in range(1, MOST_EXERCISES + 1):
        if not sheet.upcoming:
            standing = standing.after([], standing.now + timedelta(days=1))
            sheet, seen = replace(sheet, today=standing.today), {}
        id_ = sheet.upcoming[0]
        key = sheet.exercise(id_).key("en")
        typed = seen.get(id_) or learner(key, list(seen.values()), random)
        mark = _mark(typed, key)
        if mark.verdict == "unfinished":  # That gives the value away.
            mark = _mark(key.answer, key)
        answering = Answering(
            standing.at(standing.now + timedelta(seconds=count)), sheet, id_, dict
        )
        step = (
            answering.give_up()
            if mark.verdict == "unreadable"
            else answering.answer(typed, mark, None)
        )
        sheet, seen[id_] = step.sheet, key.answer
        if step.effect.reached is Reached.CHECKED:
            return count
    return None


def goals_with_runs(catalogue):
    for curriculum in catalogue.curricula.values():
        standing = Pupil(curriculum).standing
        yield from ((standing, id_) for id_, g in curriculum.goals.items() if pools.allows_run(g))


def easy_goals(folder):
    """Made for guessers: two or four choices, and keys that are small or recur."""
    random = Random(0)

    def typed(goal_id, keys):
        return [e | {"answer": str(k)} for e, k in zip(sums(goal_id, len(keys)), keys, strict=True)]

    exercises = [*picks("two", 30, ("yes", "no")), *picks("four", 30)]
    for n in range(4):
        exercises += typed(f"small{n}", [random.randint(0, 10) for _ in range(30)])
        exercises += typed(f"recurring{n}", [random.choice(range(40, 46)) for _ in range(30)])
    goals = map(goal, sorted({each["goalId"] for each in exercises}))
    files = {"a.exercises": {"landscapeId": "easy", "exercises": exercises}}
    return load(folder, landscape("easy", *goals), **files)


def simulate(catalogue, runs):
    """The share of goals in which each guesser is checked, and the knower's mean of answers."""
    goals, random = list(goals_with_runs(catalogue)), Random(1)

    def counts(learner):
        return [answers_until_checked(*goals[n % len(goals)], learner, random) for n in range(runs)]

    shares = {name: sum(map(bool, counts(each))) / runs for name, each in GUESSERS.items()}
    return shares, statistics.mean(each or MOST_EXERCISES for each in counts(knower))


def guessing(folder, *more):
    print("\nPer cent of goals checked within 30 exercises, and a knower's mean of answers")
    catalogues = {"Demo": load_catalogue(DEMO_FOLDER), "Easy": easy_goals(folder / "easy")}
    for name, catalogue in (
        catalogues | {each: load_catalogue(Path(each)) for each in more}
    ).items():
        shares, mean = simulate(catalogue, 2000)
        figures = "; ".join(f"{guesser} {100 * share:.2f}" for guesser, share in shares.items())
        print(f"{name}: {figures}; knower {mean:.2f}", flush=True)
