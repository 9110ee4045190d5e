//! How hard to look. It is counted in work, never in time, so every machine gives the same answer.

use super::board::Cost;
use crate::model::{GuessKind, Rules};

const SMALL_TABLE: usize = 3 << 20;
const BIG_TABLE: usize = 64 << 20;
const BRIEF_SAFETY_WORK: u64 = 1_500;
/// A hint among more candidates than this works from a sample.
const MOST_WHOLE: usize = 5_000;

#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// The most guesses tried at the top of the search, and below it.
    pub root_width: usize,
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
    pub const QUICK: Self = Self {
        root_width: 3,
        width: 3,
        work_per_secret: 1_500,
        losing_tries: 3,
        safety_work_per_secret: 0,
        table_bytes: SMALL_TABLE,
    };
    pub const EXACT: Self = Self {
        root_width: usize::MAX,
        width: usize::MAX,
        work_per_secret: u64::MAX,
        losing_tries: usize::MAX,
        safety_work_per_secret: 0,
        table_bytes: 1 << 30,
    };

    pub fn has_safety_search(self) -> bool {
        self.safety_work_per_secret > 0
    }

    pub fn without_safety_search(self) -> Self {
        Self {
            safety_work_per_secret: 0,
            ..self
        }
    }

    /// For a hint among this many candidates, of this many letters.
    pub fn advice(rules: &Rules, secrets: usize, letters: usize) -> Self {
        let is_words = matches!(rules.guess_kind(), GuessKind::Words { .. });
        match secrets {
            _ if !is_words || secrets > MOST_WHOLE => Self {
                safety_work_per_secret: BRIEF_SAFETY_WORK,
                ..Self::QUICK
            },
            _ if rules.is_hard() => Self::careful(rules),
            // Short openers differ by less than a sample can show. Their ranking is good enough to trust.
            1_000.. if letters <= 5 => Self {
                root_width: 1,
                width: 1,
                table_bytes: (secrets * (secrets * 3 / 2 + 100)).max(SMALL_TABLE),
                ..Self::QUICK
            },
            _ => Self::QUICK,
        }
    }

    /// For a hint in a word-row game where a round might be lost. In hard mode that is every hint.
    fn careful(rules: &Rules) -> Self {
        let roomy = Self {
            losing_tries: usize::MAX,
            table_bytes: BIG_TABLE,
            ..Self::QUICK
        };
        if rules.is_hard() {
            Self {
                root_width: 6,
                width: 6,
                work_per_secret: 20_000,
                safety_work_per_secret: 1_000_000,
                ..roomy
            }
        } else {
            Self {
                safety_work_per_secret: 100_000,
                ..roomy
            }
        }
    }

    /// For a second look, where the first one's strategy loses so many of the secrets. `None` if
    /// that is past mending.
    pub fn after_losing(rules: &Rules, lost: Cost, secrets: usize) -> Option<Self> {
        // A safety search that fails spends all its work, and those that succeed start from a few losses.
        const MOST_SAVED: Cost = 20;
        let careful = Self::careful(rules);
        match lost {
            _ if secrets > MOST_WHOLE => None,
            ..=MOST_SAVED => Some(careful),
            _ if lost * 10 > secrets as Cost => None,
            _ => Some(Self {
                safety_work_per_secret: BRIEF_SAFETY_WORK,
                ..careful
            }),
        }
    }

    /// For a whole strategy. The work is shared out, so that more secrets take little longer.
    pub fn thorough(rules: &Rules, secrets: usize) -> Self {
        const ALL_WORK: u64 = 1_000_000_000;
        // Bounds prune nearly every row, but few letters, so only rows can afford a wide search.
        let (root_width, width, most_work, safety_work_per_secret) = match rules.guess_kind() {
            GuessKind::Words { .. } if rules.is_hard() => (8, 128, 400_000, 10_000_000),
            GuessKind::Words { .. } => (6, 48, 400_000, 1_000_000),
            GuessKind::Code { .. } => (8, 128, 400_000, 0),
            GuessKind::Letters { .. } | GuessKind::Spelling => (5, 5, 30_000, 0),
        };
        Self {
            losing_tries: if rules.has_rows() { usize::MAX } else { width },
            root_width,
            width,
            work_per_secret: (ALL_WORK / secrets.max(1) as u64).min(most_work),
            safety_work_per_secret,
            table_bytes: BIG_TABLE,
        }
    }

    /// For one move of a review.
    pub fn review(rules: &Rules, secrets: usize) -> Self {
        const MOST_THOROUGH: usize = 5_000;
        const MOST_CODES: usize = 1_500;
        let thorough = Self::thorough(rules, secrets);
        match rules.guess_kind() {
            GuessKind::Words { .. } if secrets <= MOST_THOROUGH => thorough,
            GuessKind::Code { .. } if secrets <= MOST_CODES => thorough,
            // Only a sample fits, and a wider search would not make its estimates better.
            _ if rules.has_rows() => Self {
                width: 8,
                work_per_secret: 20_000,
                table_bytes: 4 * SMALL_TABLE,
                ..Self::QUICK
            },
            // Each secret gets the same small share, so the time grows as the list does.
            _ => Self {
                work_per_secret: 1_500,
                ..thorough
            },
        }
    }
}
