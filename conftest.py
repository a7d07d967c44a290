"""The option that both `tests` and `e2e` take."""

import pytest


def pytest_addoption(parser):
    parser.addoption(
        "--thorough",
        action="store_true",
        help="also run the slow cases of which CI takes only a sample",
    )


def pytest_collection_modifyitems(config, items):
    if not config.getoption("thorough"):
        slow = [item for item in items if item.get_closest_marker("thorough")]
        config.hook.pytest_deselected(items=slow)
        items[:] = [item for item in items if not item.get_closest_marker("thorough")]


@pytest.fixture
def is_thorough(pytestconfig):
    return pytestconfig.getoption("thorough")
