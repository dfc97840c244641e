"""Refuse to test the wrong engine, which would pass and prove nothing."""

import os

import pytest

import passgo


def pytest_configure():
    expected = os.environ.get("PASSGO_EXPECT_COMPILED")
    if expected is not None and (expected == "1") != passgo.COMPILED:
        raise pytest.UsageError(
            f"PASSGO_EXPECT_COMPILED is {expected}, but passgo.COMPILED is {passgo.COMPILED} "
            f"in {passgo.__file__}"
        )


def pytest_report_header():
    return f"engine: {'compiled' if passgo.COMPILED else 'uncompiled'}"
