"""Compares an answer's tree with the key's: first what kind of thing it is, then value and form."""

from collections.abc import Iterable
from dataclasses import dataclass

from skillpilot.marking import forms, regions, task
from skillpilot.marking.grammar import COMPOUND, Node
from skillpilot.marking.values import (
    Number,
    difference,
    equal,
    minus,
    mp,
    pairs,
    ratio,
    same,
    value,
    value_with,
)
from skillpilot.marking.verdicts import RIGHT, WRONG, Form, Mark, Reason, Verdict, rank, unfinished

_MIRRORED = str.maketrans("<>≤≥", "><≥≤")


def _signed(node: Node, plus: str) -> Node:
    args = tuple(_signed(arg, plus) for arg in node.args)
    if node.op == "pm":
        return args[0] if node.text == plus else Node("neg", args, "-")
    return node._replace(args=args)


def _solutions(node: Node) -> list[Node]:
    if node.op in ("list", "set", "or", "and"):
        return [each for arg in node.args for each in _solutions(arg)]
    if node.text == "=" and node.args[1].op == "set":
        return _solutions(node.args[1])
    return [_signed(node, "±"), _signed(node, "∓")] if node.has("pm") else [node]


def labelled(node: Node) -> tuple[str, Node]:
    """Splits x = 3, or 3 = x, into the name and the value. The name is empty if there is none."""
    if node.op == "rel" and node.text == "=":
        for name, other in (node.args, node.args[::-1]):
            if name.op == "var" and name.text not in other.names:
                return name.text, other
    return "", node


def _all(marks: Iterable[Mark]) -> Mark:
    return max(marks, key=rank, default=RIGHT)


def _without_constant(term: Node, names: str) -> Node | None:
    *rest, last = term.args if term.op == "add" else (term,)
    body = Node("add", tuple(rest)) if rest[1:] else rest[0] if rest else None
    is_constant = last.op == "var" and last.text in names and body and body.names
    return body if is_constant and body and all(map(str.islower, body.names - {"C"})) else None


@dataclass(frozen=True)
class Comparison:
    form: Form
    tolerance: Number
    prompt: str

    def mark(self, answer: Node, key: Node) -> Mark:
        if answer.op == "list" and not regions.is_region(key):
            # In "x + 3, x ≠ 3" the second part only states the domain.
            kept = [n for n in answer.args if n.text != "≠" or n._replace(text="=") == key]
            answer = kept[0] if len(kept) == 1 else answer
        if key.text.startswith("==") and key.args[0].op == "var":
            key = Node("rel", (key.args[0], key.args[-1]), "=")
        (name, given), wanted = labelled(answer), labelled(key)[0]
        is_free = self.prompt and wanted and not task.has_variable(self.prompt, wanted)
        if is_free and name and not given.names and not {name, wanted} <= set("xyz"):
            answer = given  # The learner could not know the key's letter.
        mark = self._any(answer, key)
        if mark == RIGHT and self.form != Form.ANY and self._is_copied(answer, key):
            return unfinished(Reason.COPIED)
        return self._reshaped(answer, key) if mark == WRONG else mark

    def _reshaped(self, answer: Node, key: Node) -> Mark:
        """Terms that differ can still describe the same solutions."""
        if answer.text == key.text == "≠":
            return self._reshaped(answer._replace(text="="), key._replace(text="="))
        given, wanted = ([labelled(each) for each in _solutions(side)] for side in (answer, key))
        names = {name[:1] for name, _ in given + wanted} - {""}
        own, terms = ([term for _, term in side] for side in (given, wanted))
        if any(term.op in COMPOUND for term in own + terms) or len(names) > 1:
            answer = Node("or", tuple(_solutions(answer))) if answer.has("pm") else answer
            is_open = not all(map(regions.is_solved, (answer, key))) and answer.names == key.names
            if is_open and answer.has("rel") and key.has("rel") and regions.agree(answer, key):
                return unfinished(Reason.SOLVE if regions.is_solved(key) else Reason.NOTATION)
        elif self._are_turns(terms, "kn") and self._are_turns(own, "kmnz"):
            return RIGHT if regions.same_family(own, terms) else WRONG
        return WRONG

    def _are_turns(self, terms: list[Node], counters: str) -> bool:
        """True for π/2 + kπ, unless k is a quantity of the task."""
        taken = () if task.INTEGERS.search(self.prompt) else counters
        free = [{k} for k in counters if not (k in taken and task.has_variable(self.prompt, k))]
        angles = all(any(n.op == "°" or n.text == "π" for n in term.walk()) for term in terms)
        return 0 < len(terms) < 9 and angles and all(term.names in free for term in terms)

    def _is_copied(self, answer: Node, key: Node) -> bool:
        tasks = task.terms(self.prompt)
        answer, key = (labelled(each)[1] for each in (answer, key))
        if not tasks or forms.shape(answer) == forms.shape(key):
            return False
        if answer.op == "num" and (len(tasks) > 1 or key.op == "num"):
            return False
        return any(
            forms.shape(each) == forms.shape(answer) and (each.op in COMPOUND or same(each, answer))
            for each in tasks
        )

    def _any(self, answer: Node, key: Node) -> Mark:
        both = (answer, key)
        if any(map(regions.is_region, both)) and any(map(regions.is_solved, both)):
            return self._regions(answer, key)
        given, wanted = _solutions(answer), _solutions(key)
        if len(given) == len(wanted) == 1:
            return self._one(given[0], wanted[0])
        if given[1:] and len(key.names) > 1 and {answer.op, key.op} == {"and", "or"}:
            return WRONG
        mark = self._several(given, wanted, answer, key)
        is_system = len(answer.names | key.names) > 1 and "or" not in (answer.op, key.op)
        if mark != RIGHT and answer.has("rel") and not is_system:
            products = [
                _as_product(side, min(answer.names, default="x")) for side in (given, wanted)
            ]
            if products[0] and products[1] and ratio(products[0], products[1]):
                is_solved = all(each.op != "rel" or labelled(each)[0] for each in wanted)
                return unfinished(Reason.SOLVE) if is_solved and self.form != Form.ANY else RIGHT
        return mark

    def _regions(self, answer: Node, key: Node) -> Mark:
        answer, key = (labelled(n)[1] if n.has("tuple", "reals") else n for n in (answer, key))
        if answer.has("pm"):
            answer = Node("list", (_signed(answer, "±"), _signed(answer, "∓")), ";")
        if not regions.same_region(answer, key, self.tolerance):
            return WRONG
        if not all(map(regions.is_solved, (answer, key))) and regions.agree(answer, key) is False:
            return WRONG
        if self.form == Form.ANY or not regions.is_solved(key):
            return RIGHT
        if not regions.is_solved(answer):
            return unfinished(Reason.SOLVE)
        ends = [(a, k) for a in regions.terms(answer) for k in regions.terms(key) if same(a, k)]
        return _all(self._form(*pair) for pair in ends)

    def _several(self, given: list[Node], wanted: list[Node], answer: Node, key: Node) -> Mark:
        names = [[labelled(each)[0] for each in side] for side in (given, wanted)]
        systems = [all(side) and len({n[0] for n in side}) == len(side) > 1 for side in names]
        if systems[0] and (
            answer.op == "or" != key.op or not labelled(key)[1].has(*COMPOUND, "pm")
        ):
            return WRONG
        if systems[0] != systems[1] and not (all(names[0]) and all(names[1])):
            # x = 2, y = 3 is the point (2, 3), and its values have an order.
            system, other = (given, key) if systems[0] else (wanted, answer)
            if other.op == "tuple" or (other.op == "list" and systems[1]):
                ordered = sorted(system) if other.op == "tuple" else system
                point = Node("tuple", tuple(labelled(each)[1] for each in ordered), "()")
                other = Node("tuple", other.args, other.text if other.op == "tuple" else "()")
                return self._one(point, other) if systems[0] else self._one(other, point)
        if systems[1] and key.op != "or" and len(given) < len(wanted):
            return WRONG
        if not given or not wanted or len(given) > 2 * len(wanted):
            return WRONG if given or wanted else RIGHT
        table = [[self._one(a, k) for k in wanted] for a in given]
        mark = _all(min(line, key=rank) for line in (*table, *zip(*table, strict=True)))
        if key.op == "list" and not any(names[1]) and len(wanted) > 2:
            # A list such as 2, 2, 3 counts its repeats.
            counts = [sum(m == RIGHT for m in column) for column in zip(*table, strict=True)]
            if mark == RIGHT and counts != [wanted.count(each) for each in wanted]:
                return WRONG
        return WRONG if mark.verdict == Verdict.WRONG else mark

    def _one(self, answer: Node, key: Node) -> Mark:
        is_chain = set(answer.text) == {"="} and labelled(key)[1].op not in COMPOUND
        if is_chain and (chain := self._chain(answer, key)):
            return chain
        (name, given), (wanted_name, wanted) = labelled(answer), labelled(key)
        if "rel" in (given.op, wanted.op) or (name and wanted_name and name[0] != wanted_name[0]):
            return self._relation(answer, key)
        # x1 and x2 only number the solutions, unless the task has such unknowns.
        is_other = name[1:] and wanted_name[1:] and name != wanted_name
        if is_other and (name[1:].isalpha() or task.has_variable(self.prompt, name)):
            return WRONG
        if name in wanted.names:
            return WRONG
        if given.op == wanted.op == "tuple":
            return self._tuple(given, wanted)
        return WRONG if {given.op, wanted.op} & COMPOUND else self._term(given, wanted)

    def _chain(self, answer: Node, key: Node) -> Mark | None:
        """The working, as in x = 6/8 = 3/4: every step has the value, and one is finished."""
        first, *rest = answer.args
        if first.op == "var" and rest[1:]:
            steps = [Node("rel", (first, step), "=") for step in rest]
        elif first != rest[0] and (not answer.names or (key.op != "rel" and same(first, rest[0]))):
            steps = list(answer.args)
        else:
            return None
        marks = [self._one(step, key) for step in steps]
        return WRONG if _all(marks).verdict == Verdict.WRONG else min(marks, key=rank)

    def _tuple(self, answer: Node, key: Node) -> Mark:
        brackets = {each.text.replace("⟨⟩", "()") for each in (answer, key)}
        is_interval = len(key.args) == 2 and not key.args[0].has("tuple")
        if len(answer.args) != len(key.args) or (len(brackets) > 1 and is_interval):
            return WRONG
        parts = list(zip(answer.args, key.args, strict=True))
        mark = _all(self._any(a, k) for a, k in parts)
        if mark.verdict == Verdict.WRONG and brackets == {":"}:
            scales = [ratio(a, k) for a, k in parts]
            if all(scale and equal(scale, scales[0]) for scale in scales):
                is_done = abs(scales[0]) < 1 or self.form == Form.ANY
                return RIGHT if is_done else unfinished(Reason.REDUCE)
        return mark

    def _relation(self, answer: Node, key: Node) -> Mark:
        if answer.op != "rel":
            return WRONG
        name, solution = labelled(key)
        if key.op == "rel" and _equivalent(answer, key):
            if self.form == Form.ANY:
                return RIGHT
            tasks = [each for each in task.terms(self.prompt) if each.op == "rel"]
            solved = key.args[0].op == "var" and key.args[0].text not in key.args[1].names
            wanted = len(key.names) == 1 or any(_equivalent(each, key) for each in tasks)
            if (solved or name) and wanted and key.args[0] not in answer.args:
                return unfinished(Reason.SOLVE)
            # A circle's equation may end in 3².
            sides = tuple(side for side in answer.args if side.op != "pow" or side.names)
            work = forms.work_left(Node("list", sides), Node("list", key.args))
            return unfinished(work) if work and work != Reason.REDUCE else RIGHT
        if not name and key.op != "rel" and len(answer.names) == 1:
            name = min(answer.names)
        if name and answer.text == "=" and _is_solved_by(answer, name, solution):
            # It may have further solutions, so it is not right in any form.
            return unfinished(Reason.SOLVE)
        return WRONG

    def _term(self, answer: Node, key: Node) -> Mark:
        if answer == key:
            return RIGHT
        integral = task.INTEGRAL.search(self.prompt)
        body = _without_constant(key, "CcKk" if integral else "C")
        own = _without_constant(answer, "CcKk") if body or integral else None
        if body or (own and own.names == key.names):
            gaps = [minus(x, y) for x, y in pairs(own or answer, body or key)]
            if gaps and all(abs(gap - gaps[0]) <= 1e-40 * abs(gap) for gap in gaps):
                return RIGHT if own else unfinished(Reason.ADD_CONSTANT)
        if same(answer, key) or self._is_within_tolerance(answer, key):
            return self._form(answer, key)
        return self._near_miss(answer, key)

    def _is_within_tolerance(self, answer: Node, key: Node) -> bool:
        if not self.tolerance or answer.names or key.names:
            return False
        scale = {"%": mp().mpf(1) / 100, "°": mp().pi / 180}.get(key.op, 1)
        return any(abs(x - y) <= self.tolerance * scale for x, y in pairs(answer, key))

    def _near_miss(self, answer: Node, key: Node) -> Mark:
        if answer.names and same(answer, key, positive=True):
            excused = key.has("log") or any(each.has("root") for each in task.terms(self.prompt))
            if excused and answer.has("abs", "root") and not key.has("abs"):
                return unfinished(Reason.DROP_ABSOLUTE)
            return Mark(Verdict.WRONG, Reason.ONLY_FOR_POSITIVE)
        number = answer.args[0] if answer.op == "neg" else answer
        if number.op == "num" and "." in number.text and not key.names:
            half = mp().mpf(10) ** -len(number.text.partition(".")[2]) / 2
            if any(abs(x - y) <= half for x, y in pairs(answer, key)):
                return Mark(Verdict.WRONG, Reason.ROUNDED)
        return WRONG

    def _form(self, answer: Node, key: Node) -> Mark:
        if self.form == Form.ANY:
            return RIGHT
        tasks = [each for each in task.terms(self.prompt) if same(each, key, positive=True)]
        form = self.form
        if form == Form.FINISHED and (
            tasks or not self.prompt or task.RESHAPING.search(self.prompt)
        ):
            # The key shows which way the task goes.
            if forms.is_factored(key):
                form = Form.FACTORED
            elif key.op == "add" and key.names and not forms.brackets(key):
                form = Form.EXPANDED
        if (form == Form.FACTORED or task.PRIMES.search(self.prompt)) and forms.bases(key):
            return RIGHT if forms.bases(answer) == forms.bases(key) else unfinished(Reason.FACTOR)
        if form == Form.FACTORED and forms.factoring(answer) < forms.factoring(key):
            return unfinished(Reason.FACTOR)
        is_negated_sum = answer.op == "neg" and answer.args[0].op == "add"
        if form == Form.EXPANDED and (forms.brackets(answer) or is_negated_sum):
            return unfinished(Reason.EXPAND)
        if work := forms.work_left(answer, key):
            return unfinished(work)
        if forms.is_unreduced(key) and (key.text == ":" or task.DENOMINATOR.search(self.prompt)):
            return RIGHT if forms.shape(answer) == forms.shape(key) else unfinished(Reason.NOTATION)
        asked = task.notations(self.prompt) if self.prompt else set()
        if forms.notation(key) in asked and forms.notation(answer) not in asked:
            return unfinished(Reason.NOTATION)
        for each in tasks:
            traits = zip(*map(forms.traits, (answer, each, key)), strict=True)
            if any(own == set_ != wanted for own, set_, wanted in traits) and each.args:
                return unfinished(Reason.COPIED)
        return RIGHT


def _equivalent(a: Node, b: Node) -> bool:
    """One relation is a multiple of the other, with all terms on one side."""
    if len(a.args) != len(b.args) or any(side.op in COMPOUND for side in (*a.args, *b.args)):
        return False
    if len(a.args) > 2:
        links = [
            [Node("rel", each.args[n : n + 2], sign) for n, sign in enumerate(each.text)]
            for each in (a, b)
        ]
        return any(all(map(_equivalent, links[0], order)) for order in (links[1], links[1][::-1]))
    if not a.names or not b.names:
        return a.text == b.text and all(map(same, a.args, b.args))
    scale = ratio(difference(*a.args), difference(*b.args))
    if scale is None and a.text == b.text == "=":
        scale = ratio(_without_divisors(a), _without_divisors(b))
    if scale is None:
        return a.text == b.text and all(map(same, a.args, b.args))
    return b.text == (a.text if scale.real > 0 else a.text.translate(_MIRRORED))


def _as_product(alternatives: list[Node], name: str) -> Node | None:
    """x = 2 or x = 3 holds where (x - 2)(x - 3) is zero."""
    sides = [
        each.args if each.op == "rel" else (Node("var", (), name), each) for each in alternatives
    ]
    if not sides or any(each.op in COMPOUND and each.text != "=" for each in alternatives):
        return None
    return Node("mul", tuple(difference(*each) for each in sides))


def _without_divisors(equation: Node) -> Node:
    divisors = sorted(set(forms.divisors(equation)))
    return Node("mul", (difference(*equation.args), *divisors))


def _is_solved_by(equation: Node, name: str, solution: Node) -> bool:
    gap = difference(*equation.args)
    roots = [(point, value(solution, point)) for point in range(3)]
    return bool(value(gap)) and all(
        root is not None and value_with(gap, {name: root}, point) == 0 for point, root in roots
    )
