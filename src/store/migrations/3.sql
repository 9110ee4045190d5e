-- 1 for a daily that was played on its own date, by the player's clock at the time.
ALTER TABLE rounds ADD COLUMN on_time INTEGER NOT NULL DEFAULT 0;
UPDATE rounds SET on_time = 1 WHERE daily = date(played_at, 'unixepoch', 'localtime');

-- 1 for a challenge whose code the player had made or played before. It is never counted.
ALTER TABLE rounds ADD COLUMN is_replay INTEGER NOT NULL DEFAULT 0;

CREATE TABLE known_codes (
    player TEXT NOT NULL,
    code   TEXT NOT NULL,
    PRIMARY KEY (player, code)
) STRICT, WITHOUT ROWID;

-- The tallies again, with dailies and free play apart. The rounds so far are replayed into them.
CREATE TABLE figures (
    player      TEXT NOT NULL,
    game        TEXT NOT NULL,
    is_daily    INTEGER NOT NULL,
    played      INTEGER NOT NULL,
    won         INTEGER NOT NULL,
    hinted      INTEGER NOT NULL,
    streak      INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    PRIMARY KEY (player, game, is_daily)
) STRICT, WITHOUT ROWID;

CREATE TABLE wins_by_score (
    player   TEXT NOT NULL,
    game     TEXT NOT NULL,
    is_daily INTEGER NOT NULL,
    score    INTEGER NOT NULL,      -- misses in the letter games, and tries in the others
    wins     INTEGER NOT NULL,
    PRIMARY KEY (player, game, is_daily, score)
) STRICT, WITHOUT ROWID;
