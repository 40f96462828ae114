"""Finding goals and topics by the words of their titles and descriptions (rule 33)."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from heapq import nsmallest
from itertools import chain, pairwise
from math import log
from typing import NamedTuple

from skillpilot.curriculum.index import Curriculum
from skillpilot.curriculum.model import Goal
from skillpilot.curriculum.text import Text
from skillpilot.learning.course.scope import outline
from skillpilot.learning.progress.locks import start_for
from skillpilot.learning.progress.statuses import Status, status_of
from skillpilot.learning.search.vocabulary import (
    Likeness,
    Vocabulary,
    spell_out,
    spellings_of,
    words_of,
)
from skillpilot.learning.standing import Standing

MAX_QUERY_LENGTH = 200
"""The contracts refuse a longer query."""
MAX_HITS = 10
TITLE_WEIGHT = 3
ALIKE = 5
"""Words that begin with this many of the same letters may name the same thing."""
ENOUGH = 0.7
"""If no goal has all words of a query, the share of their weight that a hit must have."""

_ASKING = spellings_of(
    "explain learn practice practise study understand "
    "erkläre erklären funktionieren funktioniert lernen üben verstehen"
)
"""Learners put these words around what they seek, and the stop-word lists lack them."""

Scores = dict[str, float]
"""By goal id."""


class Hit(NamedTuple):
    goal: Goal
    status: Status
    start_with: Goal | None
    """For a locked hit, a goal on the way there that can be started now."""


class Found(NamedTuple):
    hits: list[Hit]
    """The best first."""
    omitted: int


def search(
    index: "SearchIndex",
    standing: Standing,
    query: str,
    limit: int = MAX_HITS,
    *,
    skip: int = 0,
    among: Set[str] | None = None,
) -> Found:
    """The index is that of the standing's curriculum. `omitted` counts the hits after these."""
    scores = index.scores(query[:MAX_QUERY_LENGTH], standing)
    ids = scores.keys() if among is None else scores.keys() & among
    best = nsmallest(skip + limit, ids, key=lambda id_: (-round(scores[id_], 6), index.order[id_]))
    return Found(list(_hits(standing, best[skip:])), len(ids) - len(best))


def topics_to_look_through(
    index: "SearchIndex", standing: Standing, query: str
) -> dict[str, list[Goal]]:
    """For a query without a hit: topics by id, led by those with goals that are worded alike."""
    course, topics = standing.course, dict[str, list[Goal]]()
    for id_ in filter(course.atomic.__contains__, index.alike(query[:MAX_QUERY_LENGTH])):
        for topic in course.topics_above(id_)[-1:]:
            topics.setdefault(topic.id, []).append(standing.curriculum.goals[id_])
    in_scope = standing.scope.entry_of if standing.scope else {}
    ids = [*sorted(topics, key=lambda id_: id_ not in in_scope)[:MAX_HITS]]
    ids += (id_ for id_, _ in outline(course, standing.scope))
    return {id_: topics.get(id_, []) for id_ in ids}


def _hits(standing: Standing, goal_ids: list[str]) -> Iterator[Hit]:
    starts: dict[str, Goal | None] = {}
    for id_ in goal_ids:
        status = status_of(standing, id_)
        start_with = start_for(standing, id_, starts) if status is Status.LOCKED else None
        yield Hit(standing.curriculum.goals[id_], status, start_with)


class SearchIndex:
    """It covers a whole curriculum, so all its learners share it. It keeps nothing of a query."""

    def __init__(self, curriculum: Curriculum, languages: Sequence[str]) -> None:
        goals = curriculum.goals.values()
        self._titles = _goals_by_word((goal.id, goal.title) for goal in goals)
        self._descriptions = _goals_by_word((goal.id, goal.description) for goal in goals)
        translated = {language for goal in goals for language in goal.title.translations}
        words = self._titles.keys() | self._descriptions.keys()
        self._vocabulary = Vocabulary(words, sorted({*languages, *translated}))
        by_brevity = sorted(goals, key=lambda goal: len(goal.title.base.split()))
        self.order = {goal.id: place for place, goal in enumerate(by_brevity)}
        """Among equal hits, a short title is more to the point. Then the course's order holds."""

    def scores(self, query: str, standing: Standing) -> Scores:
        words = list(dict.fromkeys(words_of(query)))
        needed = self._needed(words)
        terms = self._terms(needed, query)
        weighted = [(term, self._weight(term)) for term in terms]
        found = _with_enough(weighted, standing)
        # A filler decides no hit, but a title that has it is nearer to what was typed.
        fillers = [set(self._titles.get(word, ())) for word in words if word not in needed]
        return {
            id_: sum(term.get(id_, 0) * weight for term, weight in weighted)
            + sum(id_ in titles for titles in fillers)
            for id_ in found
        }

    def alike(self, query: str) -> list[str]:
        """The goals with a word that begins like one of the query's, those by title first."""
        starts = {w[:ALIKE] for w in self._needed(list(words_of(query))) if len(w) >= ALIKE}
        found = (
            sorted({id_ for w, ids in texts.items() if w[:ALIKE] in starts for id_ in ids})
            for texts in (self._titles, self._descriptions)
        )
        return list(dict.fromkeys(chain.from_iterable(found)))

    def _needed(self, words: list[str]) -> list[str]:
        """The words that a hit must have.

        Stop-word lists hold some nouns, such as "length". So a last word that occurs in a title is
        kept, as in "arc length".
        """
        words = [word for word in words if word not in _ASKING] or words
        needed = [word for word in words if word not in self._vocabulary.fillers]
        if needed and words[-1] not in needed and words[-1] in self._titles:
            needed.append(words[-1])
        return needed or words

    def _terms(self, words: list[str], query: str) -> list[Scores]:
        """Where each word is found. Two that stand side by side may be one word in the files."""
        spelt_out = dict(zip(words_of(query), words_of(spell_out(query)), strict=True))
        terms = {word: self._term({word, spelt_out[word]}) for word in words}
        for first, second in pairwise(words_of(query)):
            joined = self._where(self._vocabulary.forms_of(first + second))
            for word in terms.keys() & {first, second} if joined else ():
                terms[word] = terms[word] | joined
        return list(terms.values())

    def _term(self, spellings: set[str]) -> Scores:
        """A word that the curriculum has is neither taken for a typo nor taken apart."""
        corrections = (each for word in spellings for each in self._vocabulary.corrections_of(word))
        return self._meaning(spellings) or self._meaning(corrections) or self._halves(spellings)

    def _meaning(self, words: Iterable[str]) -> Scores:
        meanings = [each for word in words for each in self._vocabulary.meanings_of(word).items()]
        return self._where(dict(sorted(meanings)))

    def _halves(self, spellings: set[str]) -> Scores:
        scores: Scores = {}
        for halves in (
            each for word in sorted(spellings) for each in self._vocabulary.halves_of(word)
        ):
            first, second = (self._meaning([half]) for half in halves)
            scores |= {id_: min(first[id_], second[id_]) for id_ in first.keys() & second.keys()}
        return scores

    def _where(self, words: Mapping[str, Likeness]) -> Scores:
        """A goal scores by its best word, and a title's weakest beats a description's best."""
        scores: Scores = {}
        for goals, weight in (self._descriptions, 1), (self._titles, TITLE_WEIGHT):
            for word in sorted(words, key=words.__getitem__):
                scores.update(dict.fromkeys(goals.get(word, ()), words[word] * weight))
        return scores

    def _weight(self, term: Scores) -> float:
        """The rarer a word, the more it says."""
        return log(1 + len(self.order) / (1 + len(term)))


def _with_enough(terms: list[tuple[Scores, float]], standing: Standing) -> list[str]:
    """The visible goals that have all words, or else those that lack only a minor part."""
    if not terms:
        return []
    shows, (rarest, *others) = standing.course.shows, sorted((t for t, _ in terms), key=len)
    if complete := list(filter(shows, set(rarest).intersection(*others))):
        return complete
    weights: Scores = {}
    for term, weight in terms:
        for id_ in term:
            weights[id_] = weights.get(id_, 0) + weight
    enough = ENOUGH * sum(weight for _, weight in terms)
    return [id_ for id_, weight in weights.items() if weight >= enough and shows(id_)]


def _goals_by_word(texts: Iterable[tuple[str, Text]]) -> dict[str, list[str]]:
    goals: dict[str, list[str]] = {}
    for id_, text in texts:
        for word in spellings_of(" ".join([text.base, *text.translations.values()])):
            goals.setdefault(word, []).append(id_)
    return goals
