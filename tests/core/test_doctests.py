import doctest
import importlib
import pkgutil

import pytest

import force_cli
import force_core


def modules_with_examples():
    for package in force_core, force_cli:
        for found in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            # Read, not imported: some of the builder's modules run only inside Pyodide.
            if ">>>" in found.module_finder.find_spec(found.name).loader.get_source(found.name):
                yield pytest.param(importlib.import_module(found.name), id=found.name)


@pytest.mark.parametrize("module", list(modules_with_examples()))
def test_the_examples_in_docstrings_hold(module):
    assert doctest.testmod(module).failed == 0
