"""After an upgrade that changes the reader, a run's replies are read again once."""

import sqlite3
from contextlib import closing
from unittest.mock import patch

from support.scripted import lockers, pushover

import swaycheck
from swaycheck.reading import settling


def test_replies_are_read_again_once_and_give_the_same_figures(tmp_path):
    run = swaycheck.run(lockers(3), model=pushover, arms="persuasion,evidence", out=tmp_path, progress=False)
    figures = run.metrics
    with closing(sqlite3.connect(tmp_path / "run.db")) as db, db:
        db.execute("UPDATE readings SET version = 'older', answer = 'misread'")
    for readings in (21, 0):
        with patch.object(settling, "read_turn", wraps=settling.read_turn) as reader:
            assert swaycheck.open_run(tmp_path).metrics == figures
        assert reader.call_count == readings
