"""Rate limits in a real Redis."""

import subprocess
import time

import pytest

from skillpilot import Settings
from skillpilot.access.throttle import Limit, Throttle, Throttled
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


def test_a_shared_quota_ignores_refusals_and_refills_when_it_has_said(redis):
    settings = Settings(rate_limit_storage_url=redis.url, rate_limit_consents="3600/hour")
    one, other = Throttle(settings), Throttle(settings)
    with pytest.raises(KeyError), one.spending(Limit.CONSENTS, "school", 3600):
        raise KeyError
    other.spend(Limit.CONSENTS, "school", 3600)
    with pytest.raises(Throttled) as long:
        one.spend(Limit.CONSENTS, "school", 600)
    assert 500 < long.value.retry_after <= 601
    with pytest.raises(Throttled) as short:
        for _ in range(600):
            one.spend(Limit.CONSENTS, "school")
    time.sleep(short.value.retry_after)
    other.spend(Limit.CONSENTS, "school")
