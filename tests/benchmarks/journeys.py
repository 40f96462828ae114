"""What each of a learner's wishes costs a chat. See docs/performance.md."""

import tempfile

from tests.coaching.journeys import JOURNEYS, ON_REAL_CURRICULA
from tests.coaching.scene import stage
from tests.support.curricula import REAL_CURRICULA


def journeys(folder):
    def new_storage():
        return {"data_dir": tempfile.mkdtemp(dir=folder), "rate_limit_enabled": False}

    print(f"\n{'Journey':30}{' | '.join(f'{each}: calls writes  bytes' for each in ('en', 'de'))}")
    with stage(folder / "journeys", new_storage) as play:
        for journey in [*JOURNEYS, *(ON_REAL_CURRICULA if REAL_CURRICULA.is_dir() else ())]:
            costs = [play(journey, language) for language in ("en", "de")]
            figures = " | ".join(f"{c.calls:9}{c.writes:7}{c.bytes:7}" for c in costs)
            print(f"{journey.__name__.replace('_', ' '):30}{figures}", flush=True)
