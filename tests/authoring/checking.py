import json

from skillpilot.authoring.check import check_reading
from skillpilot.curriculum.loader import read_curricula
from tests.support.curricula import goal, landscape


def check(files):
    """Checks files in memory. Each is given as its bytes, its text or its document."""
    return check_reading(read_curricula({name: _bytes(each) for name, each in files.items()}))


def around(*goals, **fields):
    return landscape("L", goal("top", *(each["id"] for each in goals)), *goals, **fields)


def codes(report):
    return [each.fault.code for each in report.findings]


def obstacles(report):
    return [fault.code for fault in report.verdicts[0].obstacles]


def _bytes(content):
    if isinstance(content, bytes):
        return content
    return (content if isinstance(content, str) else json.dumps(content)).encode()
