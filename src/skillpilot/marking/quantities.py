"""Compares two readings with regard to their units, degrees and per cent."""

from fractions import Fraction

from skillpilot.marking import task, units
from skillpilot.marking.comparing import Comparison
from skillpilot.marking.grammar import COMPOUND, Node
from skillpilot.marking.readings import Reading
from skillpilot.marking.tex import tex
from skillpilot.marking.verdicts import RIGHT, WRONG, Form, Mark, Reason, Verdict, unfinished

_OTHER_UNIT = Mark(Verdict.UNREADABLE, Reason.WRONG_UNIT)


def compare(answer: Reading, key: Reading, how: Comparison) -> Mark:
    given, wanted = units.unit(answer.unit), units.unit(key.unit)
    if given and wanted and given != wanted:
        return _converted(answer, key, given, wanted, how)
    if given == units.unit("rad") and key.tree.has("°"):
        return how.mark(answer.tree, key.tree)
    mark = _with_signs(answer.tree, key.tree, how)
    if given and not wanted:
        return _beside_a_bare_key(mark, answer, key, given, how)
    if wanted and not given and mark == RIGHT and key.unit not in "€$£":
        return unfinished(Reason.ADD_UNIT)
    return mark


def _beside_a_bare_key(
    mark: Mark, answer: Reading, key: Reading, given: units.Unit, how: Comparison
) -> Mark:
    """The key has no unit, so the prompt tells which one is meant. `mark` is the number's."""
    named = [each for each in units.named_in(how.prompt) if each.dimension == given.dimension]
    if mark != RIGHT:
        is_converted = any(_fits(answer, key, given.size / each.size, how) for each in named)
        is_open = is_converted and mark.verdict != Verdict.UNFINISHED
        return unfinished(Reason.CONVERT_UNIT) if is_open else mark
    is_signed = key.tree.has("°", "%") and not answer.tree.has("°", "%")
    if (is_signed and not task.TEMPERATURE.search(how.prompt)) or (named and given not in named):
        return _OTHER_UNIT
    is_allowed = named or task.allows_unit(how.prompt, answer.unit)
    return RIGHT if is_allowed else unfinished(Reason.DROP_UNIT)


def _converted(
    answer: Reading, key: Reading, given: units.Unit, wanted: units.Unit, how: Comparison
) -> Mark:
    bases = {base for base, _ in given.dimension | wanted.dimension}
    if len(bases) == 2 and "ct" in bases and bases & {"€", "$"}:
        cents = Fraction(100) ** (-1 if ("ct", 1) in given.dimension else 1)
        return RIGHT if _fits(answer, key, cents, how) else WRONG
    if given.dimension == wanted.dimension and _fits(answer, key, given.size / wanted.size, how):
        asked = {units.unit(formula.unit) for formula in task.formulas(how.prompt)}
        is_task = (
            given in asked or task.CONVERTING.search(how.prompt)
        ) and wanted in units.named_in(how.prompt)
        return unfinished(Reason.CONVERT_UNIT) if is_task and how.form != Form.ANY else RIGHT
    if _fits(answer, key, Fraction(1), how):
        return Mark(Verdict.WRONG, Reason.WRONG_UNIT)
    # A temperature and a difference of temperatures convert differently.
    return _OTHER_UNIT if len(bases) > 1 and bases <= {"K", "°C", "°F"} else WRONG


def _fits(answer: Reading, key: Reading, factor: Fraction, how: Comparison) -> bool:
    scale = Node("div", tuple(Node("num", (), str(part)) for part in factor.as_integer_ratio()))

    def scaled(node: Node) -> Node:
        if node.op in COMPOUND:
            return node._replace(args=tuple(map(scaled, node.args)))
        return node if node.names else Node("mul", (node, scale))

    return Comparison(Form.ANY, how.tolerance, "").mark(scaled(answer.tree), key.tree) == RIGHT


def _without(sign: str, node: Node) -> Node:
    if node.op == sign:
        return node.args[0]
    if node.op in COMPOUND or node.op in ("neg", "pm"):
        return node._replace(args=tuple(_without(sign, arg) for arg in node.args))
    return node


def _with_signs(answer: Node, key: Node, how: Comparison) -> Mark:
    """A key of 30 may mean 30°, and one of 25 may mean 25 %."""
    mark = how.mark(answer, key)
    for sign in "°%" if mark.verdict == Verdict.WRONG else "":
        if answer.has(sign) == key.has(sign):
            continue
        bare = how.mark(_without(sign, answer), _without(sign, key))
        if bare.verdict == Verdict.WRONG:
            continue
        if sign == "°" and answer.has(sign) and not task.allows_degrees(how.prompt, key):
            return unfinished(Reason.DROP_UNIT) if bare == RIGHT else bare
        if sign == "°" or task.PERCENT.search(how.prompt):
            return bare
        if key.has(sign):
            return unfinished(Reason.ADD_UNIT)
        both = (tex(Reading(answer)), tex(Reading(_without(sign, answer))))
        return Mark(Verdict.UNREADABLE, Reason.AMBIGUOUS, both)
    return mark
