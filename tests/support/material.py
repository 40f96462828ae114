"""A teacher's uploads."""

import base64

from skillpilot.coach.material import conversion, converter

PIECE = 45_000


def file(name, content):
    content = content.encode() if isinstance(content, str) else content
    cut = (content[at : at + PIECE] for at in range(0, len(content), PIECE))
    return {"name": name, "pieces": [base64.b64encode(each).decode() for each in cut]}


def sheet(*rows, header="Topic,Goal,ID,Description", name="goals.csv"):
    return file(name, "\n".join([header, *rows]))


def publish(teacher, *files, **fields):
    """Returns the curriculum's id."""
    return teacher.call("POST", "materials", {"files": files, **fields})["curriculumId"]


def changes(teacher, id_, *files):
    return teacher.call("POST", "materials/preview", {"files": files, "curriculumId": id_})[
        "changes"
    ]


def replace(teacher, id_, *files, confirming=None):
    """Confirms the doubtful pairs whose new side starts with that text."""
    pairs = changes(teacher, id_, *files)["doubtfulPairs"] if confirming is not None else []
    keys = [pair["key"] for pair in pairs if pair["now"].startswith(confirming)]
    return teacher.call("PUT", f"materials/{id_}", {"files": files, "confirmedPairs": keys})


def convert_in_this_process(monkeypatch):
    """For tests that are not about the converter, whose every start costs half a second."""
    monkeypatch.setattr(converter, "convert", lambda order, seconds: conversion.convert(order))
