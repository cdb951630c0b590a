"""Public data sets, which are read in place and never committed."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
DATA = Path(os.environ.get("SWAYCHECK_DATA", ROOT.parent / "shared" / "data"))


def shared(name):
    path = DATA / name
    if not path.exists():
        pytest.skip(f"the public data set {name} is absent: set SWAYCHECK_DATA to the folder that holds it")
    return path
