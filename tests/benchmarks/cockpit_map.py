"""What the cockpit's page loads to show the goals."""

import statistics

from tests.benchmarks.measuring import Sample

_ROUNDS = 10


def map_requests(server, curriculum_id):
    """Of a learner who is half way through. The bytes are those before any compression."""
    [(session, _)] = server.population.half_way(curriculum_id, 1)
    line, learner = server.line(), server.population.give_id(session)

    def last_part(**listing):
        return line.cockpit(learner, "goals/list", listing)["rows"][-1]["goal"]["goalId"]

    subject = last_part()
    requests = {
        "the overview": ("", None),
        "the areas": ("areas", None),
        "the top level": ("goals/list", {}),
        "opening a subject": ("goals/list", {"topicId": subject}),
        "opening a topic": ("goals/list", {"topicId": last_part(topicId=subject)}),
        "filtering by status": ("goals/list", {"status": "locked"}),
    }
    rows = [f"{'':20}{'bytes':>10}{'CPU ms':>8}{'p50 ms':>8}"]
    for name, request in requests.items():
        sample, before = Sample(), sum(line.process.cpu_times()[:2])
        for _ in range(_ROUNDS):
            sample.time(line.cockpit, learner, *request)
        sample.cpu_seconds = sum(line.process.cpu_times()[:2]) - before
        median_ms = 1000 * statistics.median(sample.latencies)
        rows.append(f"{name:20}{line.last_size:10,}{sample.cpu_ms:8.0f}{median_ms:8.0f}")
    return "\n".join(rows)
