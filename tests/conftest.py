import gc

from hypothesis import HealthCheck, settings

# Every run tries the same examples, so a failure always repeats. To search further, pass
# --hypothesis-profile=explore.
settings.register_profile(
    "repeatable", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.register_profile(
    "explore", settings.get_profile("repeatable"), derandomize=False, max_examples=2000
)
settings.load_profile("repeatable")


def pytest_collection_finish():
    """The collected tests and their games last to the end, so no collection need look at them."""
    gc.freeze()
    gc.set_threshold(50_000)
