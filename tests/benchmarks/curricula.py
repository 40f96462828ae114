"""What a context costs a learner with several curricula, each with a deadline and due reviews."""

import json
import time
from datetime import UTC, datetime, timedelta

import time_machine

from skillpilot.config.providers import Provider
from tests.benchmarks.population import generated
from tests.support.chat import TOOLS
from tests.support.curricula import load
from tests.support.direct import direct

COUNTS, GOALS, CALLS = (1, 3, 10), 280, 100


def several_curricula(folder):
    ids = [f"course-{number}" for number in range(max(COUNTS))]
    catalogue = load(folder / "several", *(generated(id_, GOALS) for id_ in ids))
    print("\nA context, without transport: bytes, and CPU ms when cached, in a write, and uncached")
    with direct(catalogue, {"data_dir": folder / "data", "rate_limit_enabled": False}) as server:
        for count in COUNTS:
            with time_machine.travel(datetime.now(UTC) - timedelta(days=8)):
                chat = server.chat(learner_id=(learner_id := server.coach.create_learner()))
                for id_ in ids[:count]:
                    _begin(chat, catalogue.curricula[id_])
            chat = server.chat(learner_id=learner_id)
            print(f"{count:3} curricula: {_measured(server.coach, chat)}", flush=True)


def _begin(chat, curriculum):
    chat.call("curriculum", curriculumId=curriculum.id)
    due_on = datetime.now(UTC).date() + timedelta(days=60)
    context = chat.call("scope", goalIds=[curriculum.top_id], dueDate=due_on.isoformat())
    for _ in range(20):
        context = chat.master(context["options"][0]["id"])


def _measured(coach, chat):
    context, session = chat.context(), {"learningSessionId": chat.session}
    scope = {"goalIds": context["deadlines"][0]["goalIds"]}
    key = coach.find_session(chat.session, Provider.OPENAI).learner.key
    held = list(coach.edition.learners._shared)  # Other learners would keep these alive.

    def read():
        chat.send(TOOLS["context"], session)

    def write():
        chat.send(TOOLS["scope"], session | scope)

    def uncached():
        coach.library.forget_learner(key)
        read()

    times = "".join(f"{_cpu_ms(each):7.2f}" for each in (read, write, uncached))
    del held
    return f"{len(json.dumps(context, separators=(',', ':'))):6}{times}"


def _cpu_ms(call):
    started = time.process_time()
    for _ in range(CALLS):
        call()
    return 1000 * (time.process_time() - started) / CALLS
