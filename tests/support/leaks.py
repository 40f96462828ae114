"""Searches all that a server has written for what it must never write."""

import re
import sqlite3
import zlib
from contextlib import closing, suppress

ANY_TOKEN = re.compile(r"sp[sarocm]_[\w-]{43}|spt_[0-9a-f]{40}|SP-[A-Z2-9]{4}-[A-Z2-9]{4}")
_BLOB = re.compile(r"(?:[,(]X'|\\x)((?:[0-9A-Fa-f]{2})+)")  # As SQLite and PostgreSQL dump one.


def metrics_of(server):
    headers = {"Authorization": f"Bearer {server.deployment.metrics_token}"}
    return server.http.get("/metrics", headers=headers).raise_for_status().text


def dump_of(server, postgres):
    if postgres:
        return postgres.dump(server.deployment.database_url)
    with closing(sqlite3.connect(server.settings.data_dir / "skillpilot.db")) as database:
        return "\n".join(database.iterdump())


def assert_no_leaks(server, postgres, secrets=(), *, stored=(), told=""):
    """Looks for `secrets`, for all that the server has issued to its client, and for its own keys.

    What is `stored` may be in the database, but in no log or metric, nor in what a chat was `told`.
    """
    deployment = server.deployment
    keys = [deployment.signing_secret, deployment.action_key, deployment.metrics_token]
    keys += [host.client_secret for host in deployment.hosts.values() if not host.is_open]
    wanted = {*secrets, *server.issued, *filter(None, keys)}
    log, metrics, dump = server.log, metrics_of(server), dump_of(server, postgres)
    assert "skillpilot_calls_total" in metrics and "id_hash" in dump and "curricula_loaded" in log
    written = {"log": log, "metrics": metrics, "database": dump + _blobs_in(dump)}
    leaks = [f"{place}: a token" for place, text in written.items() if ANY_TOKEN.search(text)]
    for place, text, forbidden in (
        ("log", log, {*wanted, *stored}),
        ("metrics", metrics, {*wanted, *stored}),
        ("database", written["database"], wanted),
        ("chat", told, {*server.issued, *stored}),
    ):
        folded = _folded(text)
        leaks += [f"{place}: {each}" for each in forbidden if _folded(each) in folded]
    assert not leaks, leaks


def _folded(text):
    """IDs, keys and codes also work in another case and without their hyphens."""
    return text.lower().replace("-", "")


def _blobs_in(dump):
    """A dump shows them in hexadecimal, and a teacher's material is compressed besides."""
    texts = []
    for digits in _BLOB.findall(dump):
        blob = bytes.fromhex(digits)
        with suppress(zlib.error):
            blob = zlib.decompress(blob)
        texts.append(blob.decode(errors="replace"))
    return "\n".join(texts)
