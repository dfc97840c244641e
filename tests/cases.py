"""Sharing a test's cases out between `make test` and the slow checks."""

import pytest


def slow_except(cases, *quick):
    """The cases for `parametrize`, with all but the `quick` ones marked slow."""
    assert all(case in cases for case in quick), f"not all of {quick} are cases"
    return [case if case in quick else _slow(case) for case in cases]


def _slow(case):
    return pytest.param(*(case if isinstance(case, tuple) else [case]), marks=pytest.mark.slow)
