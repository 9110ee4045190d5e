-- The files beside the store whose work is in it already: held-up changes, and a restore's copy.
CREATE TABLE applied (name TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

-- One set of totals. A scope is 'all', 'free' or 'daily': streaks cannot be added up from the last two.
CREATE TABLE totals (
    player      TEXT NOT NULL,
    game        TEXT NOT NULL,
    scope       TEXT NOT NULL,
    played      INTEGER NOT NULL,
    won         INTEGER NOT NULL,
    hinted      INTEGER NOT NULL,
    streak      INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    PRIMARY KEY (player, game, scope)
) STRICT, WITHOUT ROWID;

CREATE TABLE wins (
    player TEXT NOT NULL,
    game   TEXT NOT NULL,
    scope  TEXT NOT NULL,
    score  INTEGER NOT NULL,        -- tries; but misses in a letter game's 'free' and 'daily'
    wins   INTEGER NOT NULL,
    PRIMARY KEY (player, game, scope, score)
) STRICT, WITHOUT ROWID;

INSERT INTO totals SELECT player, game, 'all', played, won, hinted, streak, best_streak FROM tallies;
INSERT INTO totals SELECT player, game, iif(is_daily, 'daily', 'free'), played, won, hinted, streak, best_streak FROM figures;
INSERT INTO wins SELECT player, game, 'all', tries, wins FROM wins_by_tries;
INSERT INTO wins SELECT player, game, iif(is_daily, 'daily', 'free'), score, wins FROM wins_by_score;
DROP TABLE tallies;
DROP TABLE figures;
DROP TABLE wins_by_tries;
DROP TABLE wins_by_score;

-- The words of homework are veiled here, and then their lines are ''.
ALTER TABLE texts ADD COLUMN veiled BLOB;

-- 1 if the player looked at the word to spell.
ALTER TABLE rounds ADD COLUMN looked INTEGER NOT NULL DEFAULT 0;
-- 1 for a round of a test, until the test ends. Only then is it counted or shown.
ALTER TABLE rounds ADD COLUMN withheld INTEGER NOT NULL DEFAULT 0;

-- A random number that tells namesakes apart. A result carries its pupil's, from version 2 of the file.
ALTER TABLE players ADD COLUMN identity INTEGER NOT NULL DEFAULT 0;
UPDATE players SET identity = random();
ALTER TABLE results ADD COLUMN identity INTEGER;
CREATE INDEX results_of_pupil ON results (identity) WHERE identity IS NOT NULL;

-- The first three repeat the content, so that homework can be listed without reading it all.
ALTER TABLE homework ADD COLUMN title TEXT NOT NULL DEFAULT '';
ALTER TABLE homework ADD COLUMN game TEXT NOT NULL DEFAULT '';
ALTER TABLE homework ADD COLUMN set_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE homework ADD COLUMN is_set_here INTEGER NOT NULL DEFAULT 0;
-- Veiled JSON: the words that it accepts as guesses. Null unless it was set here.
ALTER TABLE homework ADD COLUMN accepted BLOB;

CREATE INDEX voyages_of_homework ON voyages (homework) WHERE homework IS NOT NULL;
CREATE INDEX voyages_of_player ON voyages (player);

-- A game's `easy`, true or false, becomes its `level`.
UPDATE settings SET value = (
    SELECT json_group_object(game.key, json(iif(
        game.value ->> 'easy' IS NULL,
        game.value,
        json_insert(json_remove(game.value, '$.easy'), '$.level', iif(game.value ->> 'easy', 'easy', 'normal'))
    )))
    FROM json_each(settings.value) AS game WHERE game.type = 'object'
) WHERE name = 'games' AND json_valid(value);

-- Whoever played without choosing a language keeps the English words and dailies that they know.
INSERT OR IGNORE INTO settings SELECT 'language', '"en"' WHERE EXISTS (SELECT 1 FROM rounds);

-- How a spelling is marked: 'any-case' or 'capitals'. Null in the other games, and in the rounds from before.
ALTER TABLE rounds ADD COLUMN spelling TEXT;

-- Practice counts in local dates, and keeps each word as its list writes it.
ALTER TABLE memories ADD COLUMN seen_on TEXT NOT NULL DEFAULT '';
ALTER TABLE memories ADD COLUMN due_on TEXT NOT NULL DEFAULT '';
ALTER TABLE memories ADD COLUMN written TEXT NOT NULL DEFAULT '';
ALTER TABLE memories ADD COLUMN needs_capitals INTEGER NOT NULL DEFAULT 0;
UPDATE memories SET written = word,
    seen_on = coalesce(date(seen_at, 'unixepoch', 'localtime'), '9999-01-01'),
    due_on = coalesce(date(due_at, 'unixepoch', 'localtime'), '9999-01-01');
ALTER TABLE memories DROP COLUMN seen_at;
ALTER TABLE memories DROP COLUMN due_at;

-- A list that was kept with the others of its file has their set's name, its own section's, and a place among them.
ALTER TABLE lists ADD COLUMN set_name TEXT;
ALTER TABLE lists ADD COLUMN section TEXT;
ALTER TABLE lists ADD COLUMN place INTEGER;

CREATE TABLE classes (
    id      INTEGER PRIMARY KEY,    -- random
    content TEXT NOT NULL           -- JSON: its name, its children with their groups, and whose each device is
) STRICT;

-- JSON: the class, and whom of it the homework was set for. Null if it was set for no class.
ALTER TABLE homework ADD COLUMN assignment TEXT;

-- The order in which a homework's results came, and 1 for marks that the teacher entered.
ALTER TABLE results ADD COLUMN received INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN on_paper INTEGER NOT NULL DEFAULT 0;

-- The homework that each player has been given.
CREATE TABLE holdings (
    player    TEXT NOT NULL,
    homework  INTEGER NOT NULL,
    handed_in INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (player, homework)
) STRICT, WITHOUT ROWID;
INSERT OR IGNORE INTO holdings
    SELECT player, homework, stops <= (SELECT count(*) FROM rounds WHERE voyage = voyages.token AND status <> 'playing')
    FROM voyages WHERE homework NOT NULL ORDER BY id;

-- The names that are taken in a room, each by a player's identity on some device.
CREATE TABLE seats (
    homework INTEGER NOT NULL,
    name     TEXT NOT NULL,
    identity INTEGER NOT NULL,
    PRIMARY KEY (homework, name)
) STRICT, WITHOUT ROWID;
