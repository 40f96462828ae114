"""A change that the checker calls compatible never refuses a payload that it should keep."""

from random import Random

import pytest
from hypothesis import Phase, given, seed, settings
from hypothesis import strategies as st

from codegen.compat import Level, required_level
from codegen.compat.rules import LEVELS
from codegen.compat.schema import opaque
from tests.codegen.compat import mutations
from tests.codegen.compat.builders import accepts, compare_as, is_confirmed


def check_mutation(random, direction):
    old = mutations.root_schema(random)
    new = mutations.mutated(random, old)
    findings = compare_as(direction, old, new)
    assert all(is_confirmed(f.witness, old, new) for f in findings if f.witness), (old, new)
    if required_level(findings) is Level.MAJOR:
        return
    sender, receiver = (old, new) if direction == "request" else (new, old)
    for _ in range(40):
        payload = mutations.instance(random, sender, sender)
        if accepts(sender, payload) and not uses_a_new_name(payload, findings):
            assert accepts(receiver, payload), f"{old} to {new} loses the {direction} {payload!r}"


def uses_a_new_name(payload, findings):
    """The documented exception: clients of an open request send only declared names."""
    names = [f.message.split("`")[1] for f in findings if f.rule == "request-open-property-added"]
    return any(f"{name!r}:" in repr(payload) for name in names)


def soundness(direction, examples):
    # Hypothesis chooses only a seed: drawing each choice through it costs more than the check.
    # There is nothing to shrink in a seed, and the failure message holds both schemas.
    @seed(20260801)
    @settings(max_examples=examples, deadline=None, database=None, phases=[Phase.generate])
    @given(st.integers(min_value=0))
    def check(number):
        check_mutation(Random(number), direction)

    return check


@pytest.mark.parametrize("direction", ["request", "response"])
def test_a_compatible_change_keeps_every_instance(direction):
    soundness(direction, examples=150)()


@pytest.mark.parametrize("rule", ["request-bound-tightened", "response-type-widened"])
def test_the_property_notices_a_break_that_is_called_compatible(rule, monkeypatch):
    monkeypatch.setitem(LEVELS, rule, Level.MINOR)

    with pytest.raises(AssertionError, match="loses the"):
        soundness(rule.partition("-")[0], examples=150)()


def test_the_property_notices_one_of_being_read_as_any_of(monkeypatch):
    monkeypatch.setattr(opaque, "is_exclusive", lambda document, schema: True)

    with pytest.raises(AssertionError, match="loses the"):
        soundness("request", examples=150)()
