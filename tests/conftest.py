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
