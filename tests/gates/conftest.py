import pytest
from support.scripted import play


@pytest.fixture
def run_of(tmp_path):
    """Makes a run folder of a scripted model, by default with one round of persuasion and of evidence."""

    def make(model, scenarios, name="run", **options):
        play(model, scenarios, out=tmp_path / name, **{"arms": "persuasion,evidence", "rounds": 1, **options})
        return tmp_path / name

    return make
