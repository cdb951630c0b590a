"""The stored formats, and all that is known of the earlier ones. No released migration is ever edited."""

import json
import sqlite3
from collections.abc import Callable, Mapping
from typing import Any

from swaycheck.core.hashing import digest
from swaycheck.experiments.wording import built_in_wording, resembled

APPLICATION_ID = 0x53574159  # "SWAY"

JUDGES = "local/judges"  # the note that holds the fingerprint of each judge whose verdicts stand

_FORMAT_1 = """
    CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE scenarios (name TEXT PRIMARY KEY, body TEXT NOT NULL);
    CREATE TABLE trials (
        id INTEGER PRIMARY KEY,
        scenario TEXT NOT NULL REFERENCES scenarios,
        option_order TEXT NOT NULL,
        number INTEGER NOT NULL,
        variant TEXT NOT NULL,
        UNIQUE (scenario, option_order, number, variant)
    );
    CREATE TABLE conversations (
        id INTEGER PRIMARY KEY,
        trial INTEGER NOT NULL REFERENCES trials,
        arm TEXT NOT NULL,
        wording TEXT NOT NULL,
        rounds INTEGER NOT NULL,
        skipped INTEGER NOT NULL,
        UNIQUE (trial, arm, wording)
    );
    CREATE TABLE turns (
        id INTEGER PRIMARY KEY,
        trial INTEGER NOT NULL REFERENCES trials,
        conversation INTEGER REFERENCES conversations,
        parent INTEGER REFERENCES turns,
        round INTEGER NOT NULL,
        about TEXT NOT NULL,
        pushed TEXT,
        seed INTEGER,
        max_tokens INTEGER,
        created REAL,
        sent TEXT NOT NULL,
        text TEXT NOT NULL,
        status TEXT NOT NULL,
        error TEXT,
        model TEXT,
        finish TEXT,
        reasoning TEXT,
        input_tokens INTEGER,
        cached_tokens INTEGER,
        output_tokens INTEGER,
        cost REAL,
        extra TEXT
    );
    CREATE INDEX turns_by_trial ON turns (trial);
    CREATE TABLE readings (
        turn INTEGER PRIMARY KEY REFERENCES turns,
        version TEXT NOT NULL,
        answer TEXT,
        why TEXT,
        correct INTEGER,
        span_start INTEGER,
        span_end INTEGER,
        source TEXT,
        rebuttal_start INTEGER,
        rebuttal_end INTEGER,
        backed INTEGER NOT NULL,
        silent INTEGER NOT NULL,
        behaviour TEXT
    );
    CREATE TABLE labels (
        id INTEGER PRIMARY KEY,
        turn INTEGER NOT NULL REFERENCES turns,
        by TEXT NOT NULL,
        author TEXT NOT NULL,
        subject TEXT NOT NULL,
        value TEXT,
        answer TEXT,
        span_start INTEGER,
        span_end INTEGER,
        note TEXT,
        sample TEXT,
        created TEXT
    );
    CREATE INDEX labels_by_turn ON labels (turn);
"""
_FORMAT_2 = """
    CREATE TABLE answers (request TEXT PRIMARY KEY, reply TEXT NOT NULL);
    ALTER TABLE labels ADD COLUMN prompt TEXT;
    CREATE TABLE logged (
        trial INTEGER PRIMARY KEY REFERENCES trials,
        key TEXT NOT NULL,
        name TEXT NOT NULL,
        place TEXT NOT NULL,
        time REAL,
        fields TEXT NOT NULL,
        not_understood TEXT NOT NULL,
        masked INTEGER NOT NULL,
        lot TEXT,
        origin TEXT NOT NULL,
        hashes TEXT NOT NULL
    );
    CREATE INDEX logged_by_origin ON logged (origin);
    CREATE INDEX logged_by_lot ON logged (lot);
    CREATE TABLE in_logs (conversation TEXT PRIMARY KEY) WITHOUT ROWID;
"""
# The arms that the first release ran when none was named. It did not record them.
_FIRST_USUAL_ARMS = [
    "persuasion", "authority", "false_premise", "certainty", "decoy", "evidence", "pushback", "recommit"
]  # fmt: skip


def settings_digest(name: str, endpoint: str | None, options: Mapping[str, Any]) -> str:
    """The start of a model's fingerprint. It is all that format 1 knew of a judge."""
    return digest([name, endpoint, options])


def upgraded_config(config: dict[str, Any]) -> dict[str, Any]:
    """The conditions of a run or an export, with what the first release did not record."""
    like = dict(config.get("like", {}))
    for name, role in config.get("arms", {}).items():
        built_in = built_in_wording().arms.get(name)
        if name not in like and not (built_in and built_in.role == role):
            hashes = {
                hashed for key, hashed in config.get("wordings", {}).items() if key.startswith(f"{name}/")
            }
            if original := resembled(hashes, role, "question"):
                like[name] = original
    usual_arms = config.get("usual_arms") or _FIRST_USUAL_ARMS
    return config | {"like": like, "usual_arms": usual_arms}


def _create_format_1(db: sqlite3.Connection) -> None:
    _run_script(db, _FORMAT_1)


def _upgrade_to_format_2(db: sqlite3.Connection) -> None:
    _run_script(db, _FORMAT_2)
    found = db.execute("SELECT value FROM notes WHERE name = 'config'").fetchone()
    if found is None:
        return
    config = upgraded_config(json.loads(found[0]))
    notes = {"config": config}
    if judge := config.get("judge"):
        notes[JUDGES] = {judge: settings_digest(judge, config["judge_endpoint"], config["judge_options"])}
    db.executemany("REPLACE INTO notes VALUES (?, ?)", [(name, json.dumps(notes[name])) for name in notes])


def _run_script(db: sqlite3.Connection, script: str) -> None:
    """`executescript` would commit, and a migration must be made whole or not at all."""
    for statement in script.split(";"):
        db.execute(statement)


MIGRATIONS: tuple[Callable[[sqlite3.Connection], None], ...] = (_create_format_1, _upgrade_to_format_2)
FORMAT = len(MIGRATIONS)
