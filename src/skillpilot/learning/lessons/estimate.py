"""What a few short checks say about a whole topic (rule 28).

Each explanation gives, for every place in the topic's order, the chance that the goal there is
known. Most say that the learner has followed the course up to some point. Their rivals say that
the order means nothing, and the learner knows a share of the goals at random. Answers weigh the
explanations by Bayes' rule, and the next check is the one expected to settle the most goals.
"""

import math
from collections.abc import Collection, Mapping, Sequence
from operator import mul

MAX_CHECKS = 15
_SLIP, _GUESS = 0.10, 0.05
_GAPS = 0.03
"""The share of goals that a learner has missed before the point that they have reached."""
_BLUR = 0.03
"""How sharply knowledge ends at that point, as a share of the topic."""
_POINTS = [step / 40 for step in range(-3, 44)]
_SHARES = (0.15, 0.33, 0.5, 0.67)
_PRIOR_OF_NO_ORDER = 0.2
_LIKELY = 0.7
_PLACES_TRIED = 32
_LEAST_GAIN = 2e-5


class Estimate:
    def __init__(self, size: int, answers: Mapping[int, bool]) -> None:
        """`answers` says for each checked place in the topic's order whether it was passed."""
        self._size, self._answers = size, answers
        ordered, rivals = 1 - _PRIOR_OF_NO_ORDER, _PRIOR_OF_NO_ORDER
        weights = [ordered / len(_POINTS)] * len(_POINTS) + [rivals / len(_SHARES)] * len(_SHARES)
        for place, passed in answers.items():
            chances = _PASSING[self._slot(place)]
            weights = list(map(mul, weights, chances if passed else (1 - p for p in chances)))
        total = sum(weights)
        self._weights = [weight / total for weight in weights]

    def next_check(self, unsuitable: Collection[int] = ()) -> int | None:
        """None once another check would tell next to nothing."""
        if len(self._answers) >= MAX_CHECKS:
            return None
        free = [p for p in range(self._size) if p not in self._answers and p not in unsuitable]
        step = max(1, len(free) // _PLACES_TRIED)
        gains = {place: self._gain(self._slot(place)) for place in free[step // 2 :: step]}
        best = max(gains, key=gains.__getitem__, default=None)
        return best if best is not None and gains[best] >= _LEAST_GAIN else None

    def likely_known(self) -> list[int]:
        chances = [self._mean(known) for known in _KNOWING]
        return [p for p in range(self._size) if self._known(p, chances[self._slot(p)]) >= _LIKELY]

    def _known(self, place: int, chance: float) -> float:
        if place not in self._answers:
            return chance
        if not self._answers[place]:
            return 0
        slot = self._slot(place)
        shares = (k * (1 - _SLIP) / p for k, p in zip(_KNOWING[slot], _PASSING[slot], strict=True))
        return self._mean(list(shares))

    def _gain(self, slot: int) -> float:
        """By how much a check here is expected to lower the squared error, over the topic."""
        passing = self._mean(_PASSING[slot])
        shifts = [w * (p - passing) for w, p in zip(self._weights, _PASSING[slot], strict=True)]
        moved: float = sum(sum(map(mul, shifts, known)) ** 2 for known in _SAMPLE)
        return moved / len(_SAMPLE) / (passing * (1 - passing))

    def _mean(self, by_explanation: Sequence[float]) -> float:
        return float(sum(map(mul, self._weights, by_explanation)))

    def _slot(self, place: int) -> int:
        return int((place + 0.5) / self._size * _SLOTS)


def _knowing(share_of_the_way: float) -> list[float]:
    reached = (math.erfc((share_of_the_way - at) / (_BLUR * math.sqrt(2))) / 2 for at in _POINTS)
    return [*((1 - _GAPS) * chance for chance in reached), *_SHARES]


# By slot along the topic, then by explanation. They hold for a topic of any size.
_SLOTS = 200
_KNOWING = [_knowing((slot + 0.5) / _SLOTS) for slot in range(_SLOTS)]
_PASSING = [[k * (1 - _SLIP) + (1 - k) * _GUESS for k in known] for known in _KNOWING]
_SAMPLE = _KNOWING[6::12]
