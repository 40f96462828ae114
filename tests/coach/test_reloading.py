import gc
import json
import logging
import shutil
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from skillpilot.coach.runtime import reloading
from skillpilot.coach.runtime.edition import Edition
from skillpilot.curriculum.catalogue import Catalogue
from skillpilot.curriculum.index import Curriculum
from skillpilot.curriculum.loader import DEMO_FOLDER
from skillpilot.curriculum.model import Goal
from tests.support.cockpit import demo_learner
from tests.support.curricula import goal, landscape, write
from tests.support.local import local_chat
from tests.support.server import Process

TOKEN = "m" * 32


def until(holds):
    deadline = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def with_goals(folder, count):
    ids = [f"g{number}" for number in range(count)]
    return write(folder, landscape("own", goal("top", *ids), *map(goal, ids)))


def begin(chat):
    chat.call("curriculum", curriculumId="own")
    chat.call("scope", goalIds=["top"])
    chat.master("g0")
    return chat


def progress(chat):
    counted = chat.context()["progress"]
    return counted["masteredAtomic"], counted["totalAtomic"]


@pytest.fixture
def hurried(monkeypatch):
    monkeypatch.setattr(reloading, "_LONGEST_PAUSE_SECONDS", 0.01)


def test_every_worker_serves_an_edit_and_no_request_fails(storage, tmp_path):
    folder = with_goals(tmp_path / "curricula", 2)
    with Process(workers=2, curricula=folder, reload=True, **storage) as server:
        chat = begin(server.chat())
        with_goals(folder, 3)

        def all_have_reloaded():
            assert progress(chat) in {(1, 2), (1, 3)}
            return server.log.count("curricula_reloaded") == 2

        until(all_have_reloaded)
        with ThreadPoolExecutor(4) as pool:
            assert set(pool.map(progress, [chat] * 12)) == {(1, 3)}


def test_a_chat_app_on_this_computer_gets_an_edit(tmp_path):
    folder = with_goals(tmp_path / "curricula", 2)
    with local_chat(tmp_path / "data", "--curricula", folder, "--reload") as chat:
        begin(chat)
        with_goals(folder, 3)
        until(lambda: progress(chat) == (1, 3))


def test_the_log_and_readiness_say_what_is_served_in_an_older_version(
    start, tmp_path, hurried, caplog
):
    folder = with_goals(tmp_path, 2)
    server = start(curricula=folder, reload=True, metrics_token=TOKEN)
    chat = begin(server.chat())

    def losses():
        ready = server.http.get("/health/ready", headers={"Authorization": f"Bearer {TOKEN}"})
        return " ".join(ready.raise_for_status().json()["losses"])

    with caplog.at_level(logging.WARNING):
        (folder / "00.json").write_text('{"goals": [,')
        until(lambda: "last good version of 00.json" in losses())
    assert losses().startswith("00.json:1:12")
    assert [each.reasons for each in caplog.records if each.msg == "curricula_outdated"][-1] == [
        losses()
    ]
    assert progress(chat) == (1, 2)

    (folder / "00.json").unlink()
    until(lambda: "no curriculum any more" in losses())
    assert progress(chat) == (1, 2)

    with_goals(folder, 3)
    until(lambda: not losses())
    assert progress(chat) == (1, 3)


def test_old_editions_are_released_without_a_garbage_collection(start, tmp_path, hurried):
    """`serve` exempts all that its start has built from collection, so a cycle would stay."""

    def alive():
        kinds = [type(each) for each in gc.get_objects()]
        return [kinds.count(kind) for kind in (Edition, Catalogue, Curriculum, Goal)]

    folder = shutil.copytree(DEMO_FOLDER, tmp_path / "demo")
    root = json.loads((folder / "upper-secondary.json").read_text(encoding="utf-8"))
    server = start(curricula=folder, reload=True)
    cockpit, chat = demo_learner(server)

    def use_and_retitle(title):
        chat.call("navigation", target="goal", query="derivative")
        cockpit.goals()
        (folder / "upper-secondary.json").write_text(json.dumps(root | {"titleEn": title}))
        until(lambda: chat.context()["curriculum"]["title"] == title)

    gc.collect()
    before = alive()
    gc.disable()
    try:
        for number in range(3):
            use_and_retitle(f"Edit {number}")
        until(lambda: alive()[0] == before[0])
        assert alive() == before
    finally:
        gc.enable()
