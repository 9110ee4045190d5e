//! How hard to look. It is counted in work, never in time, so every desktop gives the same answer.

use super::board::Cost;
use crate::model::{GuessKind, Rules};

/// A table that is quick to fill, for a hint. With one-byte clues it holds 1,448 secrets.
const SMALL_TABLE: usize = 3 << 20;
/// A table for a review's sample, which may take longer than a hint's. It holds 2,896 secrets.
const MEDIUM_TABLE: usize = 4 * SMALL_TABLE;
/// A table for a search whose result should cover every secret. It holds 6,688.
const BIG_TABLE: usize = 64 << 20;
/// The table of a race, which needs every clue of a long list.
const RACE_TABLE: usize = 576 << 20;
/// The table of an exact search, which refuses a list that does not fit.
const HUGE_TABLE: usize = 1 << 30;

/// The work for each secret when a player is waiting for the answer.
const BRIEF_WORK: u64 = 1_500;
/// The work that a whole strategy shares among its secrets, so that more take little longer.
const ALL_WORK: u64 = 1_000_000_000;

/// A browser's page has one thread, and is frozen while the coach thinks.
const IS_IN_PAGE: bool = cfg!(target_family = "wasm");
/// The work that the secrets share there, for each guess that is weighed, and for a safety search.
const PAGE_WORK: u64 = 2_000_000;
const PAGE_SAFETY_WORK: u64 = 10_000_000;

/// A race's work for each pair of a secret and a guess, and the least that it gets all the same.
const RACE_WORK_PER_CLUE: u64 = 100;
const LEAST_RACE_WORK: u64 = 50_000_000;
/// The most work that a whole strategy's races share: about a minute of it.
const ALL_RACE_WORK: u64 = 16_000_000_000;
/// How many times more they get in hard mode, where work is quicker as most guesses are barred.
const HARD_RACE_FACTOR: u64 = 2;

/// Among more words than this, hints and reviews work from a sample.
const MOST_UNSAMPLED_WORDS: usize = 5_000;
/// Among more codes than this, a review does.
const MOST_UNSAMPLED_CODES: usize = 1_500;

/// From this many words, of up to so many letters, the best guesses differ by less than a sample
/// can show. Their ranking is good enough to trust.
const FEWEST_TRUSTED_WORDS: usize = 1_000;
const MOST_TRUSTED_LETTERS: usize = 5;
/// The guesses that such a table has room for, besides the secrets and half as many again.
const EXTRA_GUESSES: usize = 100;

/// Among more words than this, a letter game's hint gets no safety search. It would double the time,
/// and a hint later in the round has one.
const MOST_SPELLINGS_MADE_SAFE: usize = 200;

/// The most lost rounds that get a long safety search. One that fails spends all its work, and
/// those that succeed start from a few losses.
pub const MOST_LOSSES_SAVED: Cost = 20;
/// With more losses than that, and more than one in this many secrets, a second look is no use.
const HOPELESS_ONE_IN: Cost = 10;

/// Whether so many losses among so many secrets are past mending.
pub fn is_hopeless(lost: Cost, secrets: usize) -> bool {
    lost > MOST_LOSSES_SAVED && lost * HOPELESS_ONE_IN > secrets as Cost
}

/// The limits of one search.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// The most guesses tried at the top of the search.
    pub root_width: usize,
    /// The most guesses tried at each node below it.
    pub width: usize,
    /// The most that a node tries besides, of those that prove to lose a round.
    pub losing_tries: usize,
    /// When this much work for each secret is spent, only the first-ranked guess is followed.
    pub work_per_secret: u64,
    /// What more may go into finding a strategy that loses no round, where the first try found none.
    pub safety_work_per_secret: u64,
    /// The most bytes in a table of clues. Past it, secrets are sampled and guesses shortlisted.
    pub table_bytes: usize,
}

impl Effort {
    /// A first look, for a hint or for choosing a guess from a sample.
    pub const QUICK: Self = Self {
        root_width: 3,
        width: 3,
        losing_tries: 3,
        work_per_secret: BRIEF_WORK,
        safety_work_per_secret: 0,
        table_bytes: SMALL_TABLE,
    };

    /// A hint's second look, which goes as far down the ranking as it must for a safe guess.
    const CAREFUL: Self = Self {
        losing_tries: usize::MAX,
        safety_work_per_secret: 70_000,
        table_bytes: BIG_TABLE,
        ..Self::QUICK
    };

    /// A second look where too many rounds are lost for a safety search to save. Other first guesses
    /// may still lose fewer, and a brief search shows which.
    const FAR_FROM_SAFE: Self = Self {
        work_per_secret: BRIEF_WORK / 3,
        table_bytes: BIG_TABLE,
        ..Self::QUICK
    };

    /// A hint in hard mode, where any guess may lead into a family of rhymes and lose the round.
    const CAREFUL_HARD: Self = Self {
        root_width: 6,
        width: 6,
        work_per_secret: 20_000,
        safety_work_per_secret: 1_000_000,
        ..Self::CAREFUL
    };

    /// A whole strategy for words. Bounds prune nearly every row, so it can afford to be wide.
    const THOROUGH_WORDS: Self = Self {
        root_width: 6,
        width: 48,
        losing_tries: usize::MAX,
        work_per_secret: 400_000,
        safety_work_per_secret: 1_000_000,
        table_bytes: BIG_TABLE,
    };

    /// A whole strategy in hard mode, where safe guesses are fewer and take more finding.
    const THOROUGH_HARD: Self = Self {
        root_width: 8,
        width: 128,
        safety_work_per_secret: 10_000_000,
        ..Self::THOROUGH_WORDS
    };

    /// A whole strategy for codes, where symmetry leaves fewer guesses to try.
    const THOROUGH_CODES: Self = Self {
        root_width: 8,
        width: 128,
        safety_work_per_secret: 0,
        ..Self::THOROUGH_WORDS
    };

    /// A whole strategy for a letter game. Bounds prune few letters, so it must be narrow.
    const THOROUGH_LETTERS: Self = Self {
        root_width: 5,
        width: 5,
        losing_tries: 5,
        work_per_secret: 30_000,
        safety_work_per_secret: 0,
        table_bytes: BIG_TABLE,
    };

    /// A review of rows where only a sample fits. A wider search would not make its estimates better.
    const SAMPLED_REVIEW: Self = Self {
        width: 8,
        work_per_secret: 20_000,
        table_bytes: MEDIUM_TABLE,
        ..Self::QUICK
    };

    /// A search that passes nothing over without proof, and so needs no safety search.
    pub const EXACT: Self = Self {
        root_width: usize::MAX,
        width: usize::MAX,
        losing_tries: usize::MAX,
        work_per_secret: u64::MAX,
        safety_work_per_secret: 0,
        table_bytes: HUGE_TABLE,
    };

    /// The effort for a hint among this many candidates, of this many letters.
    pub fn advice(rules: &Rules, secrets: usize, letters: usize) -> Self {
        let is_words = matches!(rules.guess_kind(), GuessKind::Words { .. });
        if !rules.has_rows() && secrets > MOST_SPELLINGS_MADE_SAFE {
            return Self::QUICK;
        }
        if !is_words || secrets > MOST_UNSAMPLED_WORDS {
            return Self::QUICK.with_brief_safety_search();
        }
        if rules.is_hard() {
            return Self::CAREFUL_HARD.within_page(secrets);
        }

        if secrets >= FEWEST_TRUSTED_WORDS && letters <= MOST_TRUSTED_LETTERS {
            // Only the first-ranked guess is followed, on a table that holds every secret.
            let guesses = secrets * 3 / 2 + EXTRA_GUESSES;
            return Self {
                root_width: 1,
                width: 1,
                table_bytes: (secrets * guesses).max(SMALL_TABLE),
                ..Self::QUICK
            };
        }
        Self::QUICK
    }

    /// The effort for a hint's second look, where the first one's strategy loses so many of the
    /// secrets. `None` if that is past mending.
    pub fn after_losing(rules: &Rules, lost: Cost, secrets: usize) -> Option<Self> {
        if secrets > MOST_UNSAMPLED_WORDS || !rules.has_rows() {
            return None;
        }

        if is_hopeless(lost, secrets) {
            return None;
        }

        let effort = if lost > MOST_LOSSES_SAVED {
            Self::FAR_FROM_SAFE
        } else if rules.is_hard() {
            Self::CAREFUL_HARD
        } else {
            Self::CAREFUL
        };
        Some(effort.within_page(secrets))
    }

    /// The effort for a whole strategy. On a long list each secret gets less work than the most.
    pub fn thorough(rules: &Rules, secrets: usize) -> Self {
        let most = match rules.guess_kind() {
            GuessKind::Words { .. } if rules.is_hard() => Self::THOROUGH_HARD,
            GuessKind::Words { .. } => Self::THOROUGH_WORDS,
            GuessKind::Code { .. } => Self::THOROUGH_CODES,
            GuessKind::Letters { .. } | GuessKind::Spelling => Self::THOROUGH_LETTERS,
        };

        let share = ALL_WORK / secrets.max(1) as u64;
        Self {
            work_per_secret: share.min(most.work_per_secret),
            ..most
        }
    }

    /// The effort for a list of words so long that a race does better than branch and bound alone.
    /// `None` if it is shorter, or if its table of so many bytes would not fit.
    pub fn long_list(rules: &Rules, secrets: usize, table_bytes: usize) -> Option<Self> {
        // A problem keeps a third of its table for the guesses that are not secrets.
        let fits = table_bytes <= RACE_TABLE / 3 * 2;
        (secrets > MOST_UNSAMPLED_WORDS && fits).then(|| Self {
            table_bytes: RACE_TABLE,
            ..Self::thorough(rules, secrets)
        })
    }

    /// The work for a race over so many of the `listed` secrets, with so many guesses.
    pub fn race_work(rules: &Rules, secrets: usize, listed: usize, guesses: usize) -> u64 {
        let wanted = RACE_WORK_PER_CLUE * secrets as u64 * guesses as u64;
        let share = ALL_RACE_WORK / listed as u64 * secrets as u64;
        let factor = if rules.is_hard() { HARD_RACE_FACTOR } else { 1 };
        wanted.max(LEAST_RACE_WORK).min(share) * factor
    }

    /// The effort for one move of a review.
    pub fn review(rules: &Rules, secrets: usize) -> Self {
        let thorough = Self::thorough(rules, secrets);
        match rules.guess_kind() {
            GuessKind::Words { .. } if secrets <= MOST_UNSAMPLED_WORDS => {
                thorough.within_page(secrets)
            }
            GuessKind::Code { .. } if secrets <= MOST_UNSAMPLED_CODES => thorough,
            GuessKind::Words { .. } | GuessKind::Code { .. } => {
                Self::SAMPLED_REVIEW.within_page(secrets)
            }
            // Each secret gets the same small share, so the time grows as the list does.
            GuessKind::Letters { .. } | GuessKind::Spelling => Self {
                work_per_secret: BRIEF_WORK,
                ..thorough
            },
        }
    }

    /// In a browser, as much of this effort as leaves the page usable. A few secrets still get all of it.
    fn within_page(self, secrets: usize) -> Self {
        if !IS_IN_PAGE {
            return self;
        }

        let share = |work: u64| work / secrets.max(1) as u64;
        Self {
            work_per_secret: self.work_per_secret.min(share(PAGE_WORK)),
            safety_work_per_secret: self.safety_work_per_secret.min(share(PAGE_SAFETY_WORK)),
            table_bytes: SMALL_TABLE,
            ..self
        }
    }

    pub fn has_safety_search(self) -> bool {
        self.safety_work_per_secret > 0
    }

    pub fn without_safety_search(self) -> Self {
        Self {
            safety_work_per_secret: 0,
            ..self
        }
    }

    fn with_brief_safety_search(self) -> Self {
        Self {
            safety_work_per_secret: BRIEF_WORK,
            ..self
        }
    }
}
