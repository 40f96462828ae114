"""Searches all that a server has written for what it must never write."""

import re
import sqlite3
import zlib
from contextlib import closing, suppress

ANY_TOKEN = re.compile(r"sp[sarocm]_[\w-]{43}|spt_[0-9a-f]{40}|SP-[A-Z2-9]{4}-[A-Z2-9]{4}")
_BLOB = re.compile(r"(?:[,(]X'|\\x)((?:[0-9A-Fa-f]{2})+)")  # As SQLite and PostgreSQL dump one.


def metrics_of(server):
    return server.http.get("/metrics", headers=_as_operator(server)).raise_for_status().text


def dump_of(server, postgres):
    if postgres:
        return postgres.dump(server.deployment.database_url)
    with closing(sqlite3.connect(server.settings.data_dir / "skillpilot.db")) as database:
        return "\n".join(database.iterdump())


def stored_by(server, postgres):
    dump = dump_of(server, postgres)
    return dump + _blobs_in(dump)


def assert_no_leaks(server, postgres, secrets=(), *, stored=(), told="", reported=""):
    """Looks for `secrets`, for all that the server has issued to its client, and for its own keys.

    What is `stored` may be in the database, but in no log, metric or health report, nor in what a
    chat was `told` or what was `reported` to a teacher.
    """
    deployment = server.deployment
    keys = [deployment.signing_secret, deployment.action_key, deployment.metrics_token]
    keys += [host.client_secret for host in deployment.hosts.values() if not host.is_open]
    wanted = {*secrets, *server.issued, *filter(None, keys)}
    health = server.http.get("/health/ready", headers=_as_operator(server)).text
    log, metrics, database = server.log, metrics_of(server), stored_by(server, postgres)
    assert "skillpilot_calls_total" in metrics and "id_hash" in database
    assert "curricula_loaded" in log
    written = {"log": log, "metrics": metrics, "health": health, "database": database}
    leaks = [f"{place}: a token" for place, text in written.items() if ANY_TOKEN.search(text)]
    for place, text, forbidden in (
        *((place, written[place], {*wanted, *stored}) for place in ("log", "metrics", "health")),
        ("database", database, wanted),
        ("chat", told, {*server.issued, *stored}),
        ("teacher", reported, {*secrets, *stored}),
    ):
        leaks += [f"{place}: {each}" for each in found_in(text, forbidden)]
    assert not leaks, leaks


def found_in(text, wanted):
    folded = _folded(text)
    return {each for each in wanted if _folded(each) in folded}


def _as_operator(server):
    return {"Authorization": f"Bearer {server.deployment.metrics_token}"}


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
