"""The stored format. Each migration takes a run from the version before it; none is ever edited."""

APPLICATION_ID = 0x53574159  # "SWAY"

MIGRATIONS = (
    """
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
    """,
)
FORMAT = len(MIGRATIONS)
