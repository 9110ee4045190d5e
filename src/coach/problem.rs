//! A position made ready for the search: a board that fits the effort, and its top node.

use super::{
    boards::{
        kernel::{LANES, Weights},
        letter_board::{LetterBoard, WRONG_PHRASE, phrase_guess},
        row_board::Rows,
    },
    sampling::{sample, screen},
    search::{
        board::{Board, Id, Node, PathState},
        effort::Effort,
        root::Root,
        symmetry::{History, Orders},
    },
    vocabulary::Vocabulary,
};
use crate::{
    model::{Clue, Demands, GuessKind, Pool, Rules, Symbol, Turn},
    progress::Progress,
};

/// The most guesses that are screened for a place in a full table, and against how many secrets.
/// They keep the screening's own table small.
const MOST_SCREENED: usize = 50_000;
const SCREENING_SECRETS: usize = 96;
/// What a secret of a letter game takes up, with its share of the search's cache.
const BYTES_PER_SPELLING: usize = 512;
/// The least that a guess of a row game is charged, so that few secrets do not let in endless guesses.
const BYTES_PER_GUESS: usize = 256;

/// A board for one position, with the way back from its numbers to the vocabulary's.
pub struct Problem<'a> {
    pub vocabulary: &'a Vocabulary,
    pub board: Box<dyn Board + 'a>,
    /// For each secret, its index in the pool. It is a sample if the position has too many.
    pub secrets: Vec<u32>,
    /// For each guess of a row game, its index in the pool.
    guesses: Vec<u32>,
    /// The board's number for the guess that it was asked to include.
    pub included: Option<Id>,
    /// Whether it has every secret and every guess.
    pub complete: bool,
    pub is_sample: bool,
    /// The board's number for each secret.
    ids: Vec<Id>,
    /// The allowance left.
    pub left: u8,
    path_state: PathState,
}

impl<'a> Problem<'a> {
    /// The problem of these candidates after these turns. Its board can also weigh `include`.
    pub fn new(
        vocabulary: &'a Vocabulary,
        candidates: &[u32],
        turns: &[Turn],
        include: Option<&[Symbol]>,
        effort: Effort,
    ) -> Self {
        let builder = Builder {
            vocabulary,
            candidates,
            turns,
            include,
            table_bytes: effort.table_bytes,
        };
        match vocabulary.rules.guess_kind() {
            GuessKind::Letters { .. } => builder.for_letters(),
            _ => builder.for_rows(),
        }
    }

    /// The bytes in a row game's table of every clue for so many secrets.
    pub fn whole_table_bytes(vocabulary: &Vocabulary, secrets: usize) -> usize {
        let encoding = Encoding::new(&vocabulary.rules, &vocabulary.pool);
        secrets.saturating_mul(vocabulary.pool.len() * encoding.cell_bytes)
    }

    pub fn root<'b>(&'b self, effort: Effort, progress: &'b Progress) -> Root<'b> {
        // A strategy that is safe for a sample proves nothing.
        let effort = if self.is_sample {
            effort.without_safety_search()
        } else {
            effort
        };
        let node = Node {
            secrets: &self.ids,
            left: self.left,
            path_state: self.path_state,
        };
        Root {
            board: self.board.as_ref(),
            node,
            effort,
            progress,
        }
    }

    /// Whether this guess is a row that people do not know.
    pub fn is_obscure(&self, guess: Id) -> bool {
        let row = self.guesses.get(guess as usize);
        row.is_some_and(|&word| !self.vocabulary.is_familiar(word))
    }

    /// A bit for each row that people know.
    pub fn familiar_rows(&self) -> Vec<u64> {
        let bits = |block: &[u32]| {
            block.iter().rfold(0, |bits, &word| {
                bits << 1 | u64::from(self.vocabulary.is_familiar(word))
            })
        };
        self.guesses.chunks(LANES).map(bits).collect()
    }
}

/// What a problem is made from.
struct Builder<'a, 'b> {
    vocabulary: &'a Vocabulary,
    candidates: &'b [u32],
    turns: &'b [Turn],
    include: Option<&'b [Symbol]>,
    table_bytes: usize,
}

impl<'a> Builder<'a, '_> {
    /// The problem of these secrets on this board, with no rows and no guess included.
    fn plain(&self, board: Box<dyn Board + 'a>, secrets: Vec<u32>) -> Problem<'a> {
        let is_sample = secrets.len() < self.candidates.len();
        let ids = (0..secrets.len() as Id).collect();
        Problem {
            vocabulary: self.vocabulary,
            board,
            secrets,
            guesses: Vec::new(),
            included: None,
            complete: !is_sample,
            is_sample,
            ids,
            left: self.vocabulary.rules.left_after(self.turns),
            path_state: PathState::default(),
        }
    }

    fn for_letters(&self) -> Problem<'a> {
        let rules = &self.vocabulary.rules;
        let secrets = sample(self.candidates, self.table_bytes / BYTES_PER_SPELLING);
        let tried: Vec<_> = self
            .turns
            .iter()
            .filter(|turn| matches!(turn.clue, Clue::Places(_)))
            .filter_map(|turn| rules.language().symbol(&turn.guess).letter)
            .collect();

        let phrase_cost = rules.phrase_cost().unwrap_or(1);
        let board = LetterBoard::new(&self.vocabulary.pool, &secrets, &tried, phrase_cost);
        let included = self.include.map(|guess| match guess {
            [symbol] => board.guess_of(symbol.letter),
            phrase => self.guess_of_phrase(phrase, &secrets),
        });

        Problem {
            included,
            ..self.plain(Box::new(board), secrets)
        }
    }

    /// A letter board's number for this whole phrase.
    fn guess_of_phrase(&self, phrase: &[Symbol], secrets: &[u32]) -> Id {
        let is_right = |&secret: &u32| {
            let word = self.vocabulary.pool.word(secret);
            Clue::of(&self.vocabulary.rules, &word, phrase) == Clue::Phrase(true)
        };
        match secrets.iter().position(is_right) {
            Some(secret) => phrase_guess(secret as Id),
            None => WRONG_PHRASE,
        }
    }

    fn for_rows(&self) -> Problem<'a> {
        let vocabulary: &'a Vocabulary = self.vocabulary;
        let encoding = Encoding::new(&vocabulary.rules, &vocabulary.pool);
        let cells = self.table_bytes / encoding.cell_bytes;
        // Each secret is also a guess, and a third of the table is kept for the other guesses.
        let secrets = sample(self.candidates, (cells * 2 / 3).isqrt());

        let mut others = self.other_guesses(&secrets);
        let most_guesses = (cells / secrets.len()).min(self.table_bytes / BYTES_PER_GUESS);
        let room = most_guesses - secrets.len();
        let complete = secrets.len() == self.candidates.len() && others.len() <= room;
        if others.len() > room {
            others = encoding.shortlist(&secrets, &others, cells, room);
        }

        let mut guesses = [secrets.as_slice(), &others].concat();
        let suggested = guesses.len();
        let included = self.include_row(&mut guesses);

        // A guess's twins stand in for it only if the table holds every code.
        let mut path_state = PathState::default();
        let orders = match vocabulary.rules.guess_kind() {
            GuessKind::Code { pegs, colours, .. } if complete => {
                path_state.history = self.history(&encoding);
                Some(Orders::new(pegs.into(), colours))
            }
            _ => None,
        };

        let rows = Rows {
            pool: &vocabulary.pool,
            letters: encoding.letters(&guesses),
            guesses: guesses.clone(),
            secrets: secrets.len(),
            suggested,
            weights: encoding.weights,
            hard: vocabulary.rules.is_hard(),
            orders,
        };
        let board = rows.into_board(encoding.cell_bytes);
        Problem {
            guesses,
            included,
            complete,
            path_state,
            ..self.plain(board, secrets)
        }
    }

    /// The words besides these secrets that may be suggested now.
    fn other_guesses(&self, secrets: &[u32]) -> Vec<u32> {
        let vocabulary = self.vocabulary;
        let mut others: Vec<u32> = vocabulary
            .suggestible()
            .filter(|word| secrets.binary_search(word).is_err())
            .collect();

        if vocabulary.rules.is_hard() {
            let demands = Demands::of(vocabulary.rules.language(), self.turns);
            vocabulary
                .pool
                .retain(&mut others, |word| demands.check(word).is_ok());
        }

        // Among equals the first guess wins, so the familiar ones go first.
        others.sort_by_key(|&word| !vocabulary.is_familiar(word));
        others
    }

    /// The number of the row to include, which is added to the guesses if they lack it.
    fn include_row(&self, guesses: &mut Vec<u32>) -> Option<Id> {
        let word = self.vocabulary.find(self.include?)?;
        if let Some(known) = guesses.iter().position(|&guess| guess == word) {
            return Some(known as Id);
        }

        let next = guesses.len() as Id;
        guesses.push(word);
        Some(next)
    }

    /// The codes played so far.
    fn history(&self, encoding: &Encoding<'_>) -> History {
        let language = self.vocabulary.rules.language();
        let played = self
            .turns
            .iter()
            .filter_map(|turn| self.vocabulary.find(&language.spell(&turn.guess)));
        played.fold(History::default(), |history, guess| {
            history.after(&encoding.letters(&[guess]))
        })
    }
}

/// How a row game's letters and clues become the kernel's numbers.
struct Encoding<'a> {
    pool: &'a Pool,
    /// For each of the pool's cell values, the number of its letter.
    letter_ids: Vec<u16>,
    weights: Weights,
    /// The fewest bytes that hold any letter and any clue.
    cell_bytes: usize,
}

impl<'a> Encoding<'a> {
    fn new(rules: &Rules, pool: &'a Pool) -> Self {
        let weights = Weights {
            width: pool.width(),
            counts_only: !rules.uses_words(),
        };
        let (letter_ids, alphabet) = pool.letter_ids();
        let cell_bytes = match weights.win().max(alphabet.len() as u32) {
            0..=0xFF => 1,
            0x100..=0xFFFF => 2,
            _ => 4,
        };
        Self {
            pool,
            letter_ids,
            weights,
            cell_bytes,
        }
    }

    /// The letters of these words, one word after another, counting from 1.
    fn letters(&self, words: &[u32]) -> Vec<u16> {
        words
            .iter()
            .flat_map(|&word| self.pool.cells(word))
            .map(|&cell| self.letter_ids[usize::from(cell)] + 1)
            .collect()
    }

    /// The `room` of these guesses that do best on a sample of the secrets. `cells` is the size of
    /// the table that they are for.
    fn shortlist(&self, secrets: &[u32], guesses: &[u32], cells: usize, room: usize) -> Vec<u32> {
        let most_screened = (cells / SCREENING_SECRETS).min(MOST_SCREENED).max(room);
        let screened = sample(guesses, most_screened);
        let secret_letters = self.letters(&sample(secrets, SCREENING_SECRETS));

        let best_of = match self.cell_bytes {
            1 => screen::<u8>,
            2 => screen::<u16>,
            _ => screen::<u32>,
        };
        let kept = best_of(
            self.weights,
            &secret_letters,
            &self.letters(&screened),
            room,
        );
        kept.into_iter()
            .map(|index| screened[index as usize])
            .collect()
    }
}
