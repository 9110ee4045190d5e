-- Word lists and dictionaries: an entry a line, a tab before its hint. Stored once, never changed.
CREATE TABLE texts (
    id     INTEGER PRIMARY KEY,
    digest BLOB NOT NULL UNIQUE,    -- SHA-256 of the lines
    lines  TEXT NOT NULL
) STRICT;

-- The lists that players have imported.
CREATE TABLE lists (
    name       TEXT PRIMARY KEY COLLATE NOCASE,
    language   TEXT NOT NULL,
    size       INTEGER NOT NULL,
    words      INTEGER NOT NULL REFERENCES texts,
    dictionary INTEGER REFERENCES texts,
    source     TEXT NOT NULL,       -- the file that it came from, or ''
    overrides  TEXT NOT NULL        -- JSON: how the player asked for that file to be read
) STRICT;

CREATE TABLE rounds (
    id         INTEGER PRIMARY KEY,
    token      INTEGER NOT NULL UNIQUE, -- random: names the round in any store, and salts its veil
    player     TEXT NOT NULL,       -- '' for someone playing alone
    game       TEXT NOT NULL,
    allowance  INTEGER NOT NULL,
    language   TEXT NOT NULL,
    hard       INTEGER NOT NULL,
    pegs       INTEGER,
    colours    INTEGER,
    repeats    INTEGER,
    keeper     TEXT NOT NULL,
    daily      TEXT,                -- YYYY-MM-DD
    list_name  TEXT NOT NULL,
    words      INTEGER NOT NULL REFERENCES texts,
    dictionary INTEGER REFERENCES texts,
    secret     BLOB NOT NULL,       -- veiled UTF-8: the secret, then a tab and its hint if it has one
    guesses    TEXT NOT NULL,       -- a line each
    status     TEXT NOT NULL,       -- playing, won or lost; lost with allowance left is giving up
    hinted     INTEGER NOT NULL,
    counted    INTEGER NOT NULL,    -- 1 once it is in the tallies
    played_at  INTEGER NOT NULL,    -- Unix seconds of the last move
    sequence   INTEGER NOT NULL UNIQUE  -- order of the last move; clocks can go back
) STRICT;
CREATE INDEX rounds_in_play ON rounds (player, sequence) WHERE status = 'playing';
CREATE INDEX rounds_ended ON rounds (player, sequence) WHERE status <> 'playing';
CREATE INDEX rounds_daily ON rounds (player, daily) WHERE daily IS NOT NULL;

-- The next three are kept in step with rounds, so that no screen has to read them all.
CREATE TABLE tallies (
    player      TEXT NOT NULL,
    game        TEXT NOT NULL,
    played      INTEGER NOT NULL,
    won         INTEGER NOT NULL,
    hinted      INTEGER NOT NULL,
    streak      INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    PRIMARY KEY (player, game)
) STRICT, WITHOUT ROWID;

CREATE TABLE wins_by_tries (
    player TEXT NOT NULL,
    game   TEXT NOT NULL,
    tries  INTEGER NOT NULL,
    wins   INTEGER NOT NULL,
    PRIMARY KEY (player, game, tries)
) STRICT, WITHOUT ROWID;

-- Words lost and not won since.
CREATE TABLE missed (
    player    TEXT NOT NULL,
    list_name TEXT NOT NULL COLLATE NOCASE,
    word      TEXT NOT NULL,        -- in capitals
    game      TEXT NOT NULL,
    PRIMARY KEY (player, list_name, word)
) STRICT, WITHOUT ROWID;

-- The entries dealt since a list last ran out.
CREATE TABLE drawn (
    player TEXT NOT NULL,
    words  INTEGER NOT NULL REFERENCES texts,
    entry  INTEGER NOT NULL,
    PRIMARY KEY (player, words, entry)
) STRICT, WITHOUT ROWID;

CREATE TABLE players (name TEXT PRIMARY KEY COLLATE NOCASE) STRICT, WITHOUT ROWID;

CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;
