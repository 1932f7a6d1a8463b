import os
from pathlib import Path

import pytest

import spanfill


def pytest_addoption(parser):
    parser.addoption(
        "--fail-skipped", action="store_true", help="Fail if a test skips, unless it is optional."
    )


def pytest_sessionfinish(session):
    if session.config.getoption("--fail-skipped"):
        reporter = session.config.pluginmanager.get_plugin("terminalreporter")
        skipped = reporter.stats.get("skipped", [])
        if missed := [each for each in skipped if "optional" not in getattr(each, "keywords", ())]:
            reporter.write_line(f"\nFailing, because {len(missed)} skipped that should have run.")
            session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(scope="session")
def public_data():
    """The folder of the public data sets, as `spanfill data download` lays it out."""
    folder = os.environ.get("SPANFILL_DATA")
    if not folder or not Path(folder).is_dir():
        pytest.skip("needs the public data: run `spanfill data download` and set SPANFILL_DATA")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def extractor():
    return spanfill.load()
