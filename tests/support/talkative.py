"""Launches `skillpilot` so that it logs all that it can, and fails when a test asks it to.

Every logger is at debug level. Beside the usual log goes an unfiltered one, as an operator's own
ASGI server would write it.
While the working folder has the file `failure`, each visit does its work, and then raises an error
that quotes this file and the visit's result.
"""

import sys
from pathlib import Path

from skillpilot.cli import main
from skillpilot.coach.material import conversion, converter
from skillpilot.coach.runtime.service import Coach
from skillpilot.monitoring import logs

FAILURE = Path("failure")


def _at_debug_level(usual):
    usual["handlers"]["plain"] = {"class": "logging.StreamHandler"}
    usual["root"] = {"handlers": list(usual["handlers"]), "level": "DEBUG"}
    return usual | {"loggers": {name: {"level": "DEBUG"} for name in usual["loggers"]}}


def _failing(visit):
    def visit_and_fail(coach, permit, wording, work, **options):
        def work_and_fail(each):
            result = work(each)
            if FAILURE.exists():
                raise RuntimeError(FAILURE.read_text(encoding="utf-8"), result)
            return result

        return visit(coach, permit, wording, work_and_fail, **options)

    return visit_and_fail


if __name__ == "__main__":
    configuration = _at_debug_level(logs.configuration())
    logs.configuration = lambda: configuration
    Coach.visit = _failing(Coach.visit)
    # In this process, so that what a reader of files says would reach the log.
    converter.convert = lambda order, seconds: conversion.convert(order)
    del sys.argv[1 : sys.argv.index("skillpilot") + 1]
    main()
