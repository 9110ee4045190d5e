//! The words that the coach works from, and the boards that it cuts from them.

use super::{
    boards::{
        kernel::{Cell, ClueTable, Counter, LANES, Scan, Weights, first_bits},
        letter_board::{LetterBoard, WRONG_PHRASE, phrase_guess},
        row_board::Rows,
    },
    search::{
        board::{Board, Id, Node, PathState},
        effort::Effort,
        hash::scatter,
        root::Root,
        symmetry::{History, Orders},
    },
};
use crate::{
    model::{Clue, Demands, Dictionary, GuessKind, Pool, Position, Rules, Standing, Symbol, Turn},
    progress::Progress,
};

/// How many guesses are screened for a shortlist, and against how many secrets.
const MOST_SCREENED: usize = 50_000;
const SCREENING_SECRETS: usize = 96;
/// What a secret of a letter game takes up, with its share of the search's cache.
const BYTES_PER_SPELLING: usize = 512;

pub struct Vocabulary {
    pub rules: Rules,
    /// The list's words, then the dictionary's, then any others that were played.
    pub pool: Pool,
    /// How many of them are the list's.
    pub listed: usize,
    /// For each word that may be suggested, whether it is familiar.
    familiar: Vec<bool>,
    /// Whether the dictionary marks its familiar words.
    pub is_graded: bool,
}

/// A board for one position, with the way back from its numbers to the vocabulary's.
pub struct Problem<'a> {
    pub board: Box<dyn Board + 'a>,
    /// For each secret, its index in the pool. It is a sample if the position has too many.
    pub secrets: Vec<u32>,
    /// Likewise for each guess of a row game.
    pub guesses: Vec<u32>,
    /// The board's number for the guess that it was asked to include.
    pub included: Option<Id>,
    /// Whether it has every secret and every guess.
    pub complete: bool,
    pub is_sample: bool,
    ids: Vec<Id>,
    left: u8,
    path_state: PathState,
}

impl Problem<'_> {
    /// A bit for each row that people know. `None` if this guess is one of them, or no row at all.
    pub fn more_familiar_than(&self, guess: Id, vocabulary: &Vocabulary) -> Option<Vec<u64>> {
        if vocabulary.is_familiar(*self.guesses.get(guess as usize)?) {
            return None;
        }
        let bits = |block: &[u32]| {
            block.iter().rfold(0, |bits, &word| {
                bits << 1 | u64::from(vocabulary.is_familiar(word))
            })
        };
        Some(self.guesses.chunks(LANES).map(bits).collect())
    }

    pub fn root<'a>(&'a self, effort: Effort, progress: &'a Progress) -> Root<'a> {
        Root {
            board: self.board.as_ref(),
            node: Node {
                secrets: &self.ids,
                left: self.left,
                path_state: self.path_state,
            },
            // A strategy that is safe for a sample proves nothing.
            effort: if self.is_sample {
                Effort {
                    safety_work_per_secret: 0,
                    ..effort
                }
            } else {
                effort
            },
            progress,
        }
    }
}

/// At most `most` of the items, in order, scattered so that no pattern in the list shows through.
fn sample(items: &[u32], most: usize) -> Vec<u32> {
    if items.len() <= most {
        return items.to_vec();
    }
    let edge = |slot: usize| slot * items.len() / most;
    (0..most)
        .map(|slot| {
            items[edge(slot) + scatter(slot as u64) as usize % (edge(slot + 1) - edge(slot))]
        })
        .collect()
}

impl Vocabulary {
    /// `played` are guesses that must be weighed even though they may be no words.
    pub fn new<'a>(position: &'a Position, played: impl Iterator<Item = &'a str>) -> Self {
        let mut vocabulary = Self {
            rules: position.rules,
            pool: position.secrets(),
            listed: 0,
            familiar: Vec::new(),
            is_graded: false,
        };
        vocabulary.listed = vocabulary.pool.len();
        vocabulary.familiar = vec![true; vocabulary.listed];
        if let GuessKind::Words { .. } = position.rules.guess_kind() {
            vocabulary.add_dictionary(position);
            vocabulary
                .pool
                .extend(&position.shape, played.map(|guess| (guess, ())));
        }
        vocabulary
    }

    fn add_dictionary(&mut self, position: &Position) {
        let words = position
            .lexicon
            .dictionary
            .iter()
            .flat_map(Dictionary::words);
        let offered = words
            .filter(|&(_, standing)| standing != Standing::Shunned)
            .map(|(word, standing)| (word, standing == Standing::Familiar))
            .inspect(|&(_, is_familiar)| self.is_graded |= is_familiar);
        self.familiar
            .extend(self.pool.extend(&position.shape, offered));
    }

    /// The secrets that fit every clue. If none of the list's does, and a word of the dictionary
    /// does, all of the dictionary becomes the list.
    pub fn candidates(&mut self, position: &Position) -> Vec<u32> {
        let listed = position.sift(&self.pool, self.secrets());
        if !listed.is_empty() {
            return listed;
        }
        if !self.rules.has_rows() {
            self.add_dictionary(position);
        }
        let known = position.sift(&self.pool, self.pool.all());
        if !known.is_empty() {
            self.listed = self.pool.len();
        }
        known
    }

    pub fn secrets(&self) -> Vec<u32> {
        (0..self.listed as u32).collect()
    }

    pub fn is_familiar(&self, word: u32) -> bool {
        self.familiar
            .get(word as usize)
            .is_some_and(|&familiar| familiar)
    }

    /// A board for these candidates after these turns, which can also weigh `include`.
    pub fn problem(
        &self,
        candidates: &[u32],
        turns: &[Turn],
        include: Option<&[Symbol]>,
        effort: Effort,
    ) -> Problem<'_> {
        let mut problem = match self.rules.guess_kind() {
            GuessKind::Letters { .. } => self.letter_problem(candidates, turns, include, effort),
            _ => self.row_problem(candidates, turns, include, effort),
        };
        problem.ids = (0..problem.secrets.len() as Id).collect();
        problem.left = self.rules.left_after(turns);
        problem.is_sample = problem.secrets.len() < candidates.len();
        problem
    }

    fn letter_problem(
        &self,
        candidates: &[u32],
        turns: &[Turn],
        include: Option<&[Symbol]>,
        effort: Effort,
    ) -> Problem<'_> {
        let secrets = sample(candidates, effort.table_bytes / BYTES_PER_SPELLING);
        let letter_turns = turns
            .iter()
            .filter(|turn| matches!(turn.clue, Clue::Places(_)));
        let tried: Vec<_> = letter_turns
            .filter_map(|turn| self.rules.language().symbol(&turn.guess).letter)
            .collect();
        let board = LetterBoard::new(
            &self.pool,
            &secrets,
            &tried,
            self.rules.phrase_cost().unwrap_or(1),
        );
        let included = include.map(|guess| {
            if let [letter] = guess {
                board.guess_of(letter.letter)
            } else {
                let is_right = |&secret: &u32| {
                    Clue::of(&self.rules, &self.pool.word(secret), guess) == Clue::Phrase(true)
                };
                secrets
                    .iter()
                    .position(is_right)
                    .map_or(WRONG_PHRASE, |secret| phrase_guess(secret as Id))
            }
        });
        let (complete, path_state) = (secrets.len() == candidates.len(), PathState::default());
        Problem {
            board: Box::new(board),
            secrets,
            guesses: Vec::new(),
            included,
            complete,
            is_sample: false,
            ids: Vec::new(),
            left: 0,
            path_state,
        }
    }

    fn row_problem(
        &self,
        candidates: &[u32],
        turns: &[Turn],
        include: Option<&[Symbol]>,
        effort: Effort,
    ) -> Problem<'_> {
        let weights = Weights {
            width: self.pool.width(),
            counts_only: !self.rules.uses_words(),
        };
        let (ids, alphabet) = self.pool.letter_ids();
        let cell_bytes = match weights.win().max(alphabet.len() as u32) {
            0..=0xFF => 1,
            0x100..=0xFFFF => 2,
            _ => 4,
        };
        let cells = effort.table_bytes / cell_bytes;
        let secrets = sample(candidates, (cells * 2 / 3).isqrt());
        let letters = |words: &[u32]| -> Vec<u16> {
            words
                .iter()
                .flat_map(|&word| self.pool.cells(word))
                .map(|&cell| ids[usize::from(cell)] + 1)
                .collect()
        };

        let mut others: Vec<u32> = (0..self.familiar.len() as u32)
            .filter(|word| secrets.binary_search(word).is_err())
            .collect();
        if self.rules.is_hard() {
            let demands = Demands::of(self.rules.language(), turns);
            self.pool
                .retain(&mut others, |word| demands.check(word).is_ok());
        }
        // Among equals the first guess wins, so the familiar ones go first.
        others.sort_by_key(|&word| !self.is_familiar(word));
        let room = (cells / secrets.len()).min(effort.table_bytes / 256) - secrets.len();
        let complete = secrets.len() == candidates.len() && others.len() <= room;
        if others.len() > room {
            let screened = sample(
                &others,
                (cells / SCREENING_SECRETS).min(MOST_SCREENED).max(room),
            );
            let screening = letters(&sample(&secrets, SCREENING_SECRETS));
            let shortlist = match cell_bytes {
                1 => shortlist::<u8>,
                2 => shortlist::<u16>,
                _ => shortlist::<u32>,
            };
            others = shortlist(weights, &screening, &letters(&screened), room)
                .into_iter()
                .map(|index| screened[index as usize])
                .collect();
        }

        let mut guesses = [secrets.as_slice(), &others].concat();
        let suggested = guesses.len();
        let included = include.and_then(|guess| self.find(guess)).map(|word| {
            guesses
                .iter()
                .position(|&guess| guess == word)
                .unwrap_or_else(|| {
                    guesses.push(word);
                    suggested
                }) as Id
        });

        let mut path_state = PathState::default();
        let orders = match self.rules.guess_kind() {
            GuessKind::Code { pegs, colours, .. } if complete => {
                let played = turns
                    .iter()
                    .filter_map(|turn| self.find(&self.rules.language().spell(&turn.guess)));
                path_state.history = played.fold(History::default(), |history, guess| {
                    history.after(&letters(&[guess]))
                });
                Some(Orders::new(pegs.into(), colours))
            }
            _ => None,
        };
        let hard = self.rules.is_hard();
        let rows = Rows {
            pool: &self.pool,
            letters: letters(&guesses),
            guesses: guesses.clone(),
            secrets: secrets.len(),
            suggested,
            weights,
            hard,
            orders,
        };
        Problem {
            board: rows.into_board(cell_bytes),
            secrets,
            guesses,
            included,
            complete,
            is_sample: false,
            ids: Vec::new(),
            left: 0,
            path_state,
        }
    }

    /// The pool's word with these letters.
    fn find(&self, row: &[Symbol]) -> Option<u32> {
        let (ids, alphabet) = self.pool.letter_ids();
        let wanted: Vec<usize> = row
            .iter()
            .map(|symbol| alphabet.iter().position(|&letter| letter == symbol.letter))
            .collect::<Option<_>>()?;
        (0..self.pool.len() as u32).find(|&word| {
            self.pool
                .cells(word)
                .iter()
                .map(|&cell| usize::from(ids[usize::from(cell)]))
                .eq(wanted.iter().copied())
        })
    }
}

/// The `room` guesses that best tell a sample of secrets apart, in their own order.
fn shortlist<T: Cell>(weights: Weights, secrets: &[u16], guesses: &[u16], room: usize) -> Vec<Id> {
    let table = ClueTable::<T>::new(weights, secrets, guesses);
    let ids: Vec<Id> = (0..(secrets.len() / weights.width) as Id).collect();
    let mut scored = Vec::new();
    let scan = Scan {
        secrets: &ids,
        allowed: &first_bits(guesses.len() / weights.width),
        group_capacity: u16::MAX,
        limit: u32::MAX,
    };
    scan.run(&table, &mut Counter::new(weights), |guess, crowding| {
        scored.push((crowding.pairs, guess));
        u32::MAX
    });
    scored.sort_unstable();
    let mut kept: Vec<Id> = scored
        .into_iter()
        .take(room)
        .map(|(_, guess)| guess)
        .collect();
    kept.sort_unstable();
    kept
}
