from tests.journeys.midnight import within_one_day  # noqa: F401
