CREATE TABLE voyages (
    id          INTEGER PRIMARY KEY,
    token       INTEGER NOT NULL UNIQUE, -- random; its rounds have the tokens that follow it
    player      TEXT NOT NULL,
    game        TEXT NOT NULL,
    list_name   TEXT NOT NULL,
    stops       INTEGER NOT NULL,
    plan        BLOB NOT NULL,      -- veiled JSON: rules, words in order, crews
    language    TEXT NOT NULL,
    words       INTEGER NOT NULL REFERENCES texts,
    dictionary  INTEGER REFERENCES texts,
    homework    INTEGER,            -- the id of the homework that it is an attempt at
    adjustments TEXT NOT NULL       -- JSON: coins added to each crew's score
) STRICT;

ALTER TABLE rounds ADD COLUMN voyage INTEGER; -- a voyage's token
CREATE INDEX rounds_of_voyage ON rounds (voyage) WHERE voyage IS NOT NULL;

CREATE TABLE homework (
    id      INTEGER PRIMARY KEY,    -- the start of the SHA-256 of its JSON
    content BLOB NOT NULL           -- that JSON, veiled
) STRICT;

-- What pupils have handed in from other computers.
CREATE TABLE results (
    homework INTEGER NOT NULL,
    token    INTEGER NOT NULL,      -- of the pupil's voyage
    pupil    TEXT NOT NULL,
    attempts INTEGER NOT NULL,
    rounds   TEXT NOT NULL,         -- JSON: the guesses of each round
    PRIMARY KEY (homework, token)
) STRICT, WITHOUT ROWID;

-- How well each player knows each word that they have had to spell.
CREATE TABLE memories (
    player     TEXT NOT NULL,
    language   TEXT NOT NULL,
    word       TEXT NOT NULL,       -- in capitals
    hint       TEXT,
    list_name  TEXT NOT NULL COLLATE NOCASE,
    stability  REAL NOT NULL,       -- FSRS: the days for which it is likely to be remembered
    difficulty REAL NOT NULL,
    seen_at    INTEGER NOT NULL,    -- Unix seconds
    due_at     INTEGER NOT NULL,
    PRIMARY KEY (player, language, word)
) STRICT, WITHOUT ROWID;
