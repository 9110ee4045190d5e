//! Challenge codes: a whole puzzle in a few characters. `docs/data.md` gives the format.

use data_encoding::{Encoding, Specification};

use super::{Game, GuessKind, Language, Lexicon, Rules, SetupError, keeper::veil};
use crate::{model::Obstacle, untrusted::harmless};

/// It catches any slip within four neighbouring characters.
const CHECKSUM: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_24_OPENPGP);
const CHECKSUM_BYTES: usize = 3;
const HARD_OR_REPEATS: u8 = 0b100;
const UTF_8: u8 = 0b010;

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

/// One byte a letter keeps a five-letter word to 16 characters in any language that has a code page.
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

impl Challenge {
    pub fn code(&self) -> String {
        let rules = &self.rules;
        // No code page has the capital sharp S.
        let mut text = self.secret.replace('ẞ', "ß");
        text.extend(self.hint.iter().flat_map(|hint| ["\t", hint]));
        let (narrow, _, unmappable) = code_page(rules.language()).encode(&text);
        let (detail, flag) = match rules.guess_kind() {
            GuessKind::Code {
                colours, repeats, ..
            } => (colours, repeats),
            _ => (place_of(&rules.language(), &Language::ALL), rules.is_hard()),
        };
        let mut bytes = vec![
            place_of(&rules.game(), &Game::ALL) << 5 | rules.allowance(),
            detail << 3
                | if flag { HARD_OR_REPEATS } else { 0 }
                | if unmappable { UTF_8 } else { 0 },
        ];
        bytes.extend_from_slice(if unmappable { text.as_bytes() } else { &narrow });
        veil(&mut bytes, 0);
        bytes.extend_from_slice(&CHECKSUM.checksum(&bytes).to_be_bytes()[4 - CHECKSUM_BYTES..]);
        base32().encode(&bytes)
    }

    pub fn from_code(code: &str) -> Result<Self, SetupError> {
        let mistyped = || Obstacle::MistypedChallenge;
        let code = code
            .replace(|c: char| c.is_whitespace() || c == '-', "")
            .to_ascii_uppercase();
        let mut bytes = base32().decode(code.as_bytes()).map_err(|_| mistyped())?;
        let checksum = bytes.split_off(
            bytes
                .len()
                .checked_sub(CHECKSUM_BYTES)
                .ok_or_else(mistyped)?,
        );
        if checksum != CHECKSUM.checksum(&bytes).to_be_bytes()[4 - CHECKSUM_BYTES..] {
            return Err(mistyped().into());
        }
        veil(&mut bytes, 0);
        Self::unpack(&bytes).ok_or(Obstacle::NewerChallenge.into())
    }

    fn unpack(bytes: &[u8]) -> Option<Self> {
        let &[first, second, ref text @ ..] = bytes else {
            return None;
        };
        let (detail, flag) = (second >> 3, second & HARD_OR_REPEATS != 0);
        let mut rules = Rules::new(*Game::ALL.get(usize::from(first >> 5))?)
            .with_allowance(first & 31)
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
        let (secret, hint) = text
            .split_once('\t')
            .map_or((&*text, None), |(secret, hint)| {
                (secret, Some(harmless(hint)))
            });
        if !rules.uses_words() {
            rules = rules
                .with_code(secret.len().try_into().ok()?, detail, flag)
                .ok()?;
        } else if flag {
            rules = rules.with_hard_mode().ok()?;
        }
        let secret = rules.start(secret, &Lexicon::default()).ok()?.hidden();
        (second & 1 == 0).then_some(Self {
            rules,
            secret,
            hint,
        })
    }
}
