import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import httpx2
import pytest

from tests.support.curricula import goal, landscape, write
from tests.support.forked import run_forked
from tests.support.local import local_chat

PICTURED_GOAL = "math-derivative"


def opening(data_dir, **options):
    command = [sys.executable, "-m", "skillpilot", "open", "--data-dir", data_dir]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options)


def printed_link(data_dir):
    done = run_forked("open", "--data-dir", data_dir, "--print", cwd=data_dir.parent)
    assert done.returncode == 0, done.stderr
    assert done.stdout.startswith("http://127.0.0.1:"), "A script must be able to use it as it is."
    return done.stdout.strip()


def address_of(link):
    """Unlike a browser, the system may not know the link's host name."""
    return f"http://127.0.0.1:{urlsplit(link).port}"


def log_in(link, **options):
    ticket = link.partition("/#login=")[2]
    return httpx2.post(f"{address_of(link)}/api/ui/owner/login", json={"ticket": ticket}, **options)


def cockpit(link):
    bearer = {"Authorization": f"Bearer {log_in(link).json()['skillpilotId']}"}
    return httpx2.Client(base_url=address_of(link), headers=bearer, timeout=60)


def pictured(chat):
    chat.set_up_demo()
    chat.call("activate", goalId=PICTURED_GOAL)
    return chat.context()["goalVisualization"]


def test_links_and_pictures_work_and_the_id_reaches_no_chat(tmp_path):
    with local_chat(tmp_path) as chat:
        picture = pictured(chat)
        assert (
            httpx2.get(picture["imageUrl"], timeout=60).headers["content-type"] == "image/svg+xml"
        )
        assert httpx2.get(picture["cockpitUrl"]).status_code == 200
        link = printed_link(tmp_path)
        with cockpit(link) as browser:
            assert browser.get("/api/ui/me").json()["activeGoal"]["goalId"] == PICTURED_GOAL
            assert browser.headers["authorization"].split()[1] not in str(chat.results) + link
            assert log_in(link).status_code == 403

            browser.delete("/api/ui/me").raise_for_status()
            assert chat.context()["requiredAction"] == "setCurriculum"


def test_an_old_ticket_and_other_websites_are_refused(tmp_path):
    with local_chat(tmp_path):
        link = printed_link(tmp_path)
        for host in ("example.org", urlsplit(link).netloc.replace(":", ".example.org:")):
            assert log_in(link, headers={"Host": host}, timeout=60).status_code == 421
        for origin in ("https://example.org", "null", "http://127.0.0.1:1"):
            assert log_in(link, headers={"Origin": origin}).status_code == 403
        [unused] = (tmp_path / "logins").iterdir()
        os.utime(unused, (0, unused.stat().st_mtime - 601))
        assert log_in(link).json()["error"] == "invalid_ticket"


def test_another_user_learns_neither_the_folder_nor_the_curricula(tmp_path):
    tmp_path.chmod(0o755)
    with local_chat(tmp_path) as chat, cockpit(printed_link(tmp_path)) as browser:
        chat.set_up_demo()
        assert browser.get("/api/ui/curricula").json()["curricula"]
        del browser.headers["authorization"]
        assert browser.get("/api/ui/curricula").json()["curricula"] == []
        assert tmp_path.name not in browser.get("/api/ui/site").text
        assert browser.post("/api/ui/owner/open", json={}).status_code == 403
        assert not [each for each in tmp_path.iterdir() if each.stat().st_mode & 0o077]


def test_nothing_that_a_browser_brings_to_the_free_port_opens_the_next_run(tmp_path):
    with local_chat(tmp_path):
        keys = log_in(printed_link(tmp_path), timeout=60).json()
        unused = printed_link(tmp_path)
    with local_chat(tmp_path):
        assert log_in(unused, timeout=60).status_code == 403
        base = address_of(unused)
        for key in (keys["skillpilotId"], keys["reopenKey"]):
            bearer = {"Authorization": f"Bearer {key}"}
            assert httpx2.get(f"{base}/api/ui/me/export/v3", headers=bearer).status_code == 401
            choice = {"curriculumId": "demo"}
            assert httpx2.put(f"{base}/api/ui/learners/{key}/curriculum", json=choice).is_error


def test_the_other_app_keeps_the_links_alive(tmp_path):
    with ExitStack() as first_app:
        picture = pictured(first_app.enter_context(local_chat(tmp_path)))
        with local_chat(tmp_path) as second:
            assert second.context()["goalVisualization"] == picture
            first_app.close()
            with httpx2.Client(transport=httpx2.HTTPTransport(retries=6), timeout=60) as browser:
                assert browser.get(picture["imageUrl"]).status_code == 200


def test_the_port_is_kept_unless_another_program_has_taken_it(tmp_path):
    with local_chat(tmp_path) as chat:
        before = pictured(chat)["imageUrl"]
    with local_chat(tmp_path) as chat:
        assert chat.context()["goalVisualization"]["imageUrl"] == before
    with socket.create_server(("127.0.0.1", urlsplit(before).port)), local_chat(tmp_path) as chat:
        after = chat.context()["goalVisualization"]["imageUrl"]
        assert after != before
        assert httpx2.get(after, timeout=60).status_code == 200


def test_the_coach_moves_if_its_port_is_taken_where_a_browser_would_try_first(tmp_path):
    with local_chat(tmp_path):
        port = urlsplit(printed_link(tmp_path)).port
    try:
        other = socket.create_server(("::1", port), family=socket.AF_INET6)
    except OSError:
        pytest.skip("needs IPv6")
    with other, local_chat(tmp_path):
        assert urlsplit(printed_link(tmp_path)).port != port


@pytest.mark.skipif(os.name == "nt", reason="uses a shell script as the browser")
def test_open_serves_the_last_curricula_itself_and_puts_no_ticket_on_a_command_line(tmp_path):
    folder = write(tmp_path / "own", landscape("own", goal("top", "a"), goal("a")))
    with local_chat(tmp_path / "data", "--curricula", folder) as chat:
        chat.call("curriculum", curriculumId="own")
    os.mkfifo(seen := tmp_path / "seen")
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > {seen}\n')
    browser.chmod(0o700)

    with opening(tmp_path / "data", env=os.environ | {"BROWSER": str(browser)}) as process:
        try:
            argument = seen.read_text().strip()
            file = Path(url2pathname(argument.removeprefix("file://")))
            [link] = re.findall('href="(.*)"', file.read_text())
            assert file.is_relative_to(tmp_path / "data") and file.stat().st_mode & 0o077 == 0
            assert link.partition("#login=")[2] not in argument
            with cockpit(link) as page:
                assert page.get("/api/ui/me").json()["curriculum"]["curriculumId"] == "own"
        finally:
            process.send_signal(signal.SIGINT)
        assert process.stdout.read() == ""
