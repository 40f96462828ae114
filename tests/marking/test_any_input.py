from concurrent.futures import ThreadPoolExecutor

from skillpilot.marking import values
from tests.marking.fuzzing import cases, try_out


def test_any_entry_gets_a_mark_and_the_same_one_in_any_order_and_thread():
    tried = list(cases(400, seed=1))
    first = [try_out(*case) for case in tried]
    values.value.cache_clear()
    with ThreadPoolExecutor(4) as pool:
        again = list(pool.map(lambda case: try_out(*case), reversed(tried)))
    assert again[::-1] == first
    assert len({marked.verdict for marked, *_ in first}) >= 3
