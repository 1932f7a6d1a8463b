import os
from pathlib import Path

import pytest

import spanfill


@pytest.fixture(scope="session")
def public_data():
    """The folder of the public data sets, as `spanfill data download` lays it out."""
    folder = os.environ.get("SPANFILL_DATA")
    if not folder or not Path(folder).is_dir():
        pytest.skip("needs the public data: run `spanfill data download` and set SPANFILL_DATA")
    return Path(folder)


@pytest.fixture(scope="session")
def extractor():
    return spanfill.load()
