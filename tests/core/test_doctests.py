import doctest
import importlib
import pkgutil

import pytest

import force_cli
import force_core


def modules_with_examples():
    for package in force_core, force_cli:
        for found in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            module = importlib.import_module(found.name)
            if any(test.examples for test in doctest.DocTestFinder().find(module)):
                yield pytest.param(module, id=found.name)


@pytest.mark.parametrize("module", list(modules_with_examples()))
def test_the_examples_in_docstrings_hold(module):
    assert doctest.testmod(module).failed == 0
