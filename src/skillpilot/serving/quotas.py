"""The quotas that a contract gives an operation, and the limits on wrong guesses."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager

from starlette.types import Scope

from skillpilot.access.throttle import Limit, Throttle
from skillpilot.serving.peers import address_of, peer_of

_SHORT_CODES = {
    "unknown_join_code": Limit.JOIN_CODE_GUESSES,
    "start_code_unknown": Limit.START_CODE_GUESSES,
}
"""Past its limit even a right code is refused, or guessing could go on."""
_LONG_SECRETS = {
    "unknown_learner",
    "invalid_action_key",
    "invalid_ticket",
    "unknown_teacher",
    "invalid_invitation",
}
"""These count after the lookup, so that no flood of wrong ones locks out a right one.

A GPT's wrong session is not among them: all its users come from the same few addresses.
"""


@contextmanager
def within(quotas: Sequence[Limit], throttle: Throttle, scope: Scope, size: int) -> Iterator[None]:
    """Only a call that succeeds has spent anything. Its body has `size` bytes."""
    with ExitStack() as spent:
        for quota in quotas:
            if quota in _SHORT_CODES.values():
                throttle.require_budget(quota, address_of(scope))
            else:
                cost = size if quota is Limit.IMPORTED_MB else 1
                spent.enter_context(throttle.spending(quota, address_of(scope), cost))
        yield


def count_if_guessed(cause: str, throttle: Throttle, scope: Scope) -> None:
    """Raises `Throttled` if the cause of a refusal is one wrong guess too many."""
    if cause in _SHORT_CODES:
        throttle.spend(_SHORT_CODES[cause], address_of(scope))
    elif cause in _LONG_SECRETS:
        throttle.spend(Limit.GUESSES, peer_of(scope))
