"""Rate limits in a real Redis."""

import subprocess

import pytest

from tests.proxy.test_nginx import wait_for
from tests.support.server import free_port


@pytest.fixture
def redis(tmp_path):
    port = free_port()
    command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.DEVNULL) as process:
        wait_for(process, port)
        process.url = f"redis://127.0.0.1:{port}"
        yield process
        process.kill()


def test_instances_share_one_count_and_keep_their_own_while_the_store_is_away(start, redis):
    settings = {
        "rate_limit_enabled": True,
        "rate_limit_storage_url": redis.url,
        "rate_limit_new_learners": "2/hour",
    }
    one, other = start(**settings), start(**settings)

    def create(*servers):
        return [server.http.post("/api/ui/learners").status_code for server in servers]

    assert create(one, other, one, other) == [200, 200, 429, 429]
    redis.kill()
    redis.wait()
    assert create(one, one, one) == [200, 200, 429]
