"""Searches all that a server has written for what it must never write."""

import re
import sqlite3
from contextlib import closing

ANY_TOKEN = re.compile(r"sp[sarocm]_[\w-]{43}|spt_[0-9a-f]{40}|SP-[A-Z2-9]{4}-[A-Z2-9]{4}")


def metrics_of(server):
    headers = {"Authorization": f"Bearer {server.deployment.metrics_token}"}
    return server.http.get("/metrics", headers=headers).raise_for_status().text


def dump_of(server, postgres):
    if postgres:
        return postgres.dump(server.deployment.database_url)
    with closing(sqlite3.connect(server.settings.data_dir / "skillpilot.db")) as database:
        return "\n".join(database.iterdump())


def assert_no_leaks(server, postgres, secrets=()):
    """Looks for these, for all that the server has issued to its client, and for its own keys."""
    deployment = server.deployment
    keys = [deployment.signing_secret, deployment.action_key, deployment.metrics_token]
    keys += [host.client_secret for host in deployment.hosts.values() if not host.is_open]
    wanted = {*secrets, *server.issued, *filter(None, keys)}
    written = {
        "log": server.log,
        "metrics": metrics_of(server),
        "database": dump_of(server, postgres),
    }
    assert "skillpilot_calls_total" in written["metrics"] and "id_hash" in written["database"]
    assert "curricula_loaded" in written["log"]
    for place, text in written.items():
        assert not ANY_TOKEN.search(text), f"the {place} holds a token"
        folded = text.lower().replace("-", "")
        assert not [each for each in wanted if each.lower().replace("-", "") in folded], place
