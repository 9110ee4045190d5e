//! Challenge codes: a whole puzzle in a few characters. `docs/data.md` gives the format.

use data_encoding::{Encoding, Specification};

use crate::{
    model::{Game, GuessKind, Language, Lexicon, Obstacle, Rules, SetupError, scramble::veil},
    untrusted::harmless,
};

/// A checksum that catches any slip within four neighbouring characters.
const CHECKSUM: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_24_OPENPGP);
const CHECKSUM_BYTES: usize = 3;

/// The first byte holds the game, above the allowance.
const GAME_SHIFT: u8 = 5;
const ALLOWANCE_MASK: u8 = 0b1_1111;

/// The second byte holds the language or the number of colours, above three flags.
const DETAIL_SHIFT: u8 = 3;
const HARD_OR_REPEATS: u8 = 0b100;
const UTF_8: u8 = 0b010;
const RESERVED: u8 = 0b001;

/// Every code is veiled alike, as a code has nowhere to carry a salt.
const SALT: u64 = 0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub rules: Rules,
    pub secret: String,
    pub hint: Option<String>,
}

/// Crockford's base 32, which reads I and L as 1, and O as 0.
fn base32() -> Encoding {
    let mut specification = Specification::new();
    specification
        .symbols
        .push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    specification.translate.from.push_str("ILO");
    specification.translate.to.push_str("110");
    specification
        .encoding()
        .expect("the specification is a constant that the tests use")
}

/// The language's encoding of one byte a letter, which keeps a five-letter word to 16 characters.
fn code_page(language: Language) -> &'static encoding_rs::Encoding {
    match language {
        Language::Polish | Language::Czech => encoding_rs::WINDOWS_1250,
        Language::Russian | Language::Ukrainian => encoding_rs::WINDOWS_1251,
        Language::Hebrew => encoding_rs::WINDOWS_1255,
        Language::Arabic => encoding_rs::WINDOWS_1256,
        Language::Greek => encoding_rs::WINDOWS_1253,
        Language::Turkish => encoding_rs::WINDOWS_1254,
        _ => encoding_rs::WINDOWS_1252,
    }
}

fn place_of<T: PartialEq>(item: &T, all: &[T]) -> u8 {
    all.iter()
        .position(|member| member == item)
        .unwrap_or_default() as u8
}

fn checksum_of(bytes: &[u8]) -> [u8; CHECKSUM_BYTES] {
    let [_, low @ ..] = CHECKSUM.checksum(bytes).to_be_bytes();
    low
}

/// The bytes before a code's checksum, unless it was mistyped.
fn checked_bytes(code: &str) -> Option<Vec<u8>> {
    let code = code
        .replace(|c: char| c.is_whitespace() || c == '-', "")
        .to_ascii_uppercase();
    let mut bytes = base32().decode(code.as_bytes()).ok()?;

    let length = bytes.len().checked_sub(CHECKSUM_BYTES)?;
    let checksum = bytes.split_off(length);
    (checksum == checksum_of(&bytes)).then_some(bytes)
}

impl Challenge {
    pub fn code(&self) -> String {
        let mut bytes = self.pack();
        veil(&mut bytes, SALT);

        let checksum = checksum_of(&bytes);
        bytes.extend_from_slice(&checksum);
        base32().encode(&bytes)
    }

    pub fn from_code(code: &str) -> Result<Self, SetupError> {
        let mut bytes = checked_bytes(code).ok_or(Obstacle::MistypedChallenge)?;
        veil(&mut bytes, SALT);
        Self::unpack(&bytes).ok_or(Obstacle::NewerChallenge.into())
    }

    fn pack(&self) -> Vec<u8> {
        let rules = &self.rules;

        // No code page has the capital sharp S.
        let mut text = rules.language().capitals(&self.secret).replace('ẞ', "ß");
        if let Some(hint) = &self.hint {
            text.push('\t');
            text.push_str(hint);
        }
        let (narrow, _, needs_utf_8) = code_page(rules.language()).encode(&text);

        let (detail, hard_or_repeats) = match rules.guess_kind() {
            GuessKind::Code {
                colours, repeats, ..
            } => (colours, repeats),
            GuessKind::Letters { .. } | GuessKind::Words { .. } | GuessKind::Spelling => {
                (place_of(&rules.language(), &Language::ALL), rules.is_hard())
            }
        };
        let first = place_of(&rules.game(), &Game::ALL) << GAME_SHIFT | rules.allowance();
        let mut second = detail << DETAIL_SHIFT;
        if hard_or_repeats {
            second |= HARD_OR_REPEATS;
        }
        if needs_utf_8 {
            second |= UTF_8;
        }

        let mut bytes = vec![first, second];
        bytes.extend_from_slice(if needs_utf_8 {
            text.as_bytes()
        } else {
            &narrow
        });
        bytes
    }

    fn unpack(bytes: &[u8]) -> Option<Self> {
        let &[first, second, ref text @ ..] = bytes else {
            return None;
        };
        if second & RESERVED != 0 {
            return None;
        }
        let game = *Game::ALL.get(usize::from(first >> GAME_SHIFT))?;
        let detail = second >> DETAIL_SHIFT;
        let hard_or_repeats = second & HARD_OR_REPEATS != 0;

        let mut rules = Rules::new(game)
            .with_allowance(first & ALLOWANCE_MASK)
            .ok()?;
        if rules.uses_words() {
            rules = rules.with_language(*Language::ALL.get(usize::from(detail))?);
        }

        let encoding = if second & UTF_8 == 0 {
            code_page(rules.language())
        } else {
            encoding_rs::UTF_8
        };
        let text = encoding.decode_without_bom_handling_and_without_replacement(text)?;
        let (secret, hint) = match text.split_once('\t') {
            Some((secret, hint)) => (secret, Some(harmless(hint))),
            None => (&*text, None),
        };

        if !rules.uses_words() {
            let pegs = u8::try_from(secret.len()).ok()?;
            rules = rules.with_code(pegs, detail, hard_or_repeats).ok()?;
        } else if hard_or_repeats {
            rules = rules.with_hard_mode().ok()?;
        }

        let round = rules.start(secret, &Lexicon::default()).ok()?;
        Some(Self {
            rules,
            secret: round.hidden(),
            hint,
        })
    }
}
