"""What learners with scopes of their own cost in memory, and what others wait for them."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

from tests.benchmarks.measuring import Sample

OWN_SCOPES = 600
_NEW_SCOPES = 20


def own_scopes(server, curriculum_id):
    """Each holds the whole course, so that all are as large as a scope can be."""
    line, sessions = server.line(), server.population.beginners(curriculum_id, OWN_SCOPES)
    line.tool("context", learningSessionId=sessions[0])
    before, more = line.process.memory_info().rss, []
    for number, ids in enumerate(_distinct_scopes(server, curriculum_id, OWN_SCOPES)):
        line.tool("scope", learningSessionId=sessions[number], goalIds=ids)
        if (number + 1) % (OWN_SCOPES // 4) == 0:
            more.append((line.process.memory_info().rss - before) // 10**6)
    return f"MB more by quarter: {more}"


def waits(server, curriculum_id):
    """Of another learner's writes, and of a request that only needs the event loop."""
    *sessions, other = (s for s, _ in server.population.half_way(curriculum_id, _NEW_SCOPES + 1))
    line, heavy, writes, pings = server.line(), Sample(), Sample(), Sample()
    goals = [each["goalId"] for each in line.tool("context", learningSessionId=other)["frontier"]]

    def set_scopes():
        own, scopes = server.line(), _distinct_scopes(server, curriculum_id, _NEW_SCOPES)
        for session, ids in zip(sessions, scopes, strict=True):
            own.tool("context", learningSessionId=session)
            heavy.time(lambda s, i: own.tool("scope", learningSessionId=s, goalIds=i), session, ids)

    def switch_goal():
        goals.append(goals.pop(0))
        line.tool("activate", learningSessionId=other, goalId=goals[0], redirect=True)

    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(set_scopes)
        while not running.done():
            writes.time(switch_goal)
            pings.time(lambda: server.http.get("/health/live").raise_for_status())
        running.result()
    samples = {"a new scope": heavy, "another's write": writes, "liveness": pings}
    return ", ".join(f"{name} at most {max(s.latencies):.2f} s" for name, s in samples.items())


def _distinct_scopes(server, curriculum_id, count):
    curriculum = server.population.catalogue.curricula[curriculum_id]
    firsts = Random(1).sample(server.population.learning_order(curriculum), count)
    return [[first, curriculum.top_id] for first in firsts]
