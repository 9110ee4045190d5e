//! `.gangplank` files: homework and results, as text that survives a mail program. They come from
//! other people's computers, so nothing in one is trusted. `docs/data.md` gives the format.

pub mod link;
pub mod page;
pub mod room;

use std::io::{Read, Write};

use data_encoding::BASE32_NOPAD;
use flate2::{Compression, read::DeflateDecoder, write::DeflateEncoder};
use memchr::memmem;
use serde::{Deserialize, Serialize};

use crate::{
    model::{
        scramble::veil,
        voyage::homework::{Accepted, Attempt, Homework},
    },
    platform::{InputFile, Unreadable},
    system_error::SystemError,
};

pub const EXTENSION: &str = "gangplank";
/// The limit on a file, for writing as for reading.
pub const MOST_BYTES: usize = 4 << 20;
/// The limit on all the JSON in one file, as a little packed data can unpack to a great deal.
const MOST_UNPACKED: usize = 16 << 20;
/// How many pieces of homework and results one text may hold.
const MOST_IN_ONE: usize = 200;
/// Version 1 has no looks, identities or other words, and reads as version 2 without them.
pub const VERSION: u8 = 2;
const BEGIN: &str = "BEGIN-GANGPLANK-";
const END: &str = "-END-GANGPLANK";
/// Short enough that a mail program need not wrap it.
const LINE_LENGTH: usize = 60;
/// Every file is scrambled alike, as the format has nowhere to carry a salt.
const SALT: u64 = 0;
const CHECKSUM: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ClassFile {
    Homework {
        homework: Homework,
        #[serde(flatten)]
        accepted: Accepted,
    },
    /// What a pupil hands in. Reading one does not replay its guesses: marking it does.
    Result {
        homework: Homework,
        #[serde(flatten)]
        attempt: Attempt,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClassFileError {
    Unreadable(SystemError),
    TooBig,
    Foreign,
    Damaged,
    Newer,
    NotAResult,
    NotHomework,
    /// A link, rather than a file, has been cut or changed.
    DamagedLink,
}

/// Some text without what wrapping, quoting and saving as UTF-16 add.
fn stripped(bytes: &[u8]) -> Vec<u8> {
    bytes
        .iter()
        .copied()
        .filter(|byte| byte.is_ascii_alphanumeric() || *byte == b'-')
        .collect()
}

/// Whether some text has the start of homework or a result anywhere in it.
pub fn has_marker(bytes: &[u8]) -> bool {
    memmem::find(&stripped(bytes), BEGIN.as_bytes()).is_some() || link::is_in(bytes)
}

/// Whether some text starts as homework or a result does, perhaps after a greeting.
pub fn is_class_text(bytes: &[u8]) -> bool {
    const LONGEST_GREETING: usize = 8192;
    has_marker(&bytes[..bytes.len().min(LONGEST_GREETING)])
}

/// Whether a file is for this module, rather than a word file.
pub fn is_class_file(file: &InputFile) -> bool {
    file.name.has_extension(EXTENSION)
        || file.bytes.as_ref().is_ok_and(|bytes| is_class_text(bytes))
}

impl ClassFile {
    /// All that a file holds. It is never empty.
    pub fn all_of(file: &InputFile) -> Vec<Result<Self, ClassFileError>> {
        match &file.bytes {
            Ok(bytes) => Self::all_in(bytes),
            Err(Unreadable::System(cause)) => vec![Err(ClassFileError::Unreadable(cause.clone()))],
            Err(Unreadable::Folder | Unreadable::Device) => vec![Err(ClassFileError::Foreign)],
            Err(Unreadable::TooBig) => vec![Err(ClassFileError::TooBig)],
        }
    }

    /// All that some text holds: a file or a message may have several. It is never empty.
    pub fn all_in(bytes: &[u8]) -> Vec<Result<Self, ClassFileError>> {
        let text = stripped(bytes);
        let starts: Vec<usize> = memmem::find_iter(&text, BEGIN.as_bytes())
            .take(MOST_IN_ONE + 1)
            .collect();
        if starts.len() > MOST_IN_ONE || bytes.len() > MOST_BYTES {
            return vec![Err(ClassFileError::TooBig)];
        }
        if starts.is_empty() {
            return vec![Self::linked(bytes)];
        }

        let most_for_each = MOST_UNPACKED / starts.len();
        let ends = starts.iter().skip(1).copied().chain([text.len()]);
        starts
            .iter()
            .zip(ends)
            .map(|(start, end)| Self::decode(&text[start + BEGIN.len()..end], most_for_each))
            .collect()
    }

    /// Reads the first link in some text.
    fn linked(bytes: &[u8]) -> Result<Self, ClassFileError> {
        if !link::is_in(bytes) {
            return Err(ClassFileError::Foreign);
        }
        let sealed = link::sealed_in(bytes).ok_or(ClassFileError::DamagedLink)?;
        Self::unseal(&sealed, MOST_UNPACKED).map_err(|error| match error {
            ClassFileError::Damaged => ClassFileError::DamagedLink,
            error => error,
        })
    }

    /// Reads the stripped text that follows a start marker.
    fn decode(text: &[u8], most_unpacked: usize) -> Result<Self, ClassFileError> {
        let end = memmem::find(text, END.as_bytes()).ok_or(ClassFileError::Damaged)?;
        let sealed = BASE32_NOPAD
            .decode(&text[..end])
            .map_err(|_| ClassFileError::Damaged)?;
        Self::unseal(&sealed, most_unpacked)
    }

    /// Undoes [`sealed`].
    fn unseal(sealed: &[u8], most_unpacked: usize) -> Result<Self, ClassFileError> {
        let body = checked_body(sealed).ok_or(ClassFileError::Damaged)?;
        let mut packed = without_version(body)?.to_vec();
        veil(&mut packed, SALT);
        let json = unpack(&packed, most_unpacked)?;

        let file: Self = serde_json::from_slice(&json).map_err(|_| ClassFileError::Damaged)?;
        if !file.is_sound() {
            return Err(ClassFileError::Damaged);
        }
        Ok(file)
    }

    fn is_sound(&self) -> bool {
        match self {
            Self::Homework { homework, accepted } => homework.is_sound() && accepted.is_sound(),
            Self::Result { homework, .. } => homework.is_in_form(),
        }
    }

    /// What follows the `#` of a link to it.
    pub fn fragment(&self) -> Option<String> {
        let json = serde_json::to_vec(self).ok()?;
        Some(link::fragment(&sealed(VERSION, &json)?))
    }

    /// The text of its file. `None` if that would be past the size limit.
    pub fn text(&self) -> Option<String> {
        let json = serde_json::to_vec(self).ok()?;
        if json.len() > MOST_UNPACKED {
            return None;
        }

        let text = seal(VERSION, &json)?;
        (text.len() <= MOST_BYTES).then_some(text)
    }
}

/// Some bytes less their checksum. `None` if they are damaged.
fn checked_body(sealed: &[u8]) -> Option<&[u8]> {
    let (body, checksum) = sealed.split_last_chunk()?;
    let is_intact = CHECKSUM.checksum(body) == u32::from_be_bytes(*checksum);
    is_intact.then_some(body)
}

/// What follows the first byte, if that is a version which this program reads.
fn without_version(body: &[u8]) -> Result<&[u8], ClassFileError> {
    match body.split_first() {
        None | Some((0, _)) => Err(ClassFileError::Damaged),
        Some((1..=VERSION, packed)) => Ok(packed),
        Some(_) => Err(ClassFileError::Newer),
    }
}

fn unpack(packed: &[u8], most_bytes: usize) -> Result<Vec<u8>, ClassFileError> {
    let mut json = Vec::new();
    DeflateDecoder::new(packed)
        .take(most_bytes as u64 + 1)
        .read_to_end(&mut json)
        .map_err(|_| ClassFileError::Damaged)?;
    if json.len() > most_bytes {
        return Err(ClassFileError::TooBig);
    }
    Ok(json)
}

/// Packs some JSON, scrambles it and adds a checksum.
fn sealed(version: u8, json: &[u8]) -> Option<Vec<u8>> {
    let mut packer = DeflateEncoder::new(vec![version], Compression::best());
    packer.write_all(json).ok()?;
    let mut bytes = packer.finish().ok()?;

    veil(&mut bytes[1..], SALT);
    let checksum = CHECKSUM.checksum(&bytes);
    bytes.extend(checksum.to_be_bytes());

    Some(bytes)
}

/// Seals some JSON, and writes it as lines between the markers.
pub fn seal(version: u8, json: &[u8]) -> Option<String> {
    let code = BASE32_NOPAD.encode(&sealed(version, json)?);
    let lines: Vec<&str> = (0..code.len())
        .step_by(LINE_LENGTH)
        .map(|start| &code[start..code.len().min(start + LINE_LENGTH)])
        .collect();
    Some(format!("{BEGIN}\n{}\n{END}\n", lines.join("\n")))
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::StdRng};

    use super::*;
    use crate::model::{
        Game, Rules,
        tests::random_text,
        voyage::{Help, Manner, Plan, VoyageWord, homework::Answer},
    };

    fn only(bytes: &[u8]) -> Result<ClassFile, ClassFileError> {
        let [only] = ClassFile::all_in(bytes).try_into().unwrap();
        only
    }

    fn random_file(rng: &mut StdRng) -> ClassFile {
        let mut text = |length| random_text(rng, "aÉж<\"=ß", length);
        let words: Vec<VoyageWord> = (1..6)
            .map(|length| VoyageWord {
                secret: text(length) + "A",
                hint: (length > 2).then(|| text(30)),
            })
            .collect();
        let rounds = words
            .iter()
            .map(|_| Answer {
                guesses: vec![text(4)],
                help: Help {
                    advised: false,
                    looked: true,
                },
            })
            .collect();
        let (title, pupil, word) = (text(9), text(5), text(5));
        let plan = Plan {
            title,
            rules: Rules::new(Game::ParrotSays),
            words,
            crews: Vec::new(),
            manner: Manner {
                is_test: rng.random(),
                shows_hints: rng.random(),
                ..Manner::default()
            },
        };
        let homework = Homework {
            due: None,
            salt: rng.random(),
            set_at: rng.random_range(0..1 << 32),
            plan,
        };
        if rng.random() {
            let attempt = Attempt {
                pupil,
                identity: Some(rng.random()),
                token: rng.random(),
                attempts: rng.random(),
                rounds,
            };
            ClassFile::Result { homework, attempt }
        } else {
            let accepted = Accepted {
                dictionary: Some(vec![word.clone()]),
                other_words: vec![word],
            };
            ClassFile::Homework { homework, accepted }
        }
    }

    #[test]
    fn what_is_written_is_read_even_through_a_mail_program_and_damage_is_caught() {
        let mut rng = StdRng::seed_from_u64(13);
        for _ in 0..100 {
            let file = random_file(&mut rng);
            let text = file.text().unwrap();
            let wrapped = text
                .as_bytes()
                .chunks(rng.random_range(5..70))
                .collect::<Vec<_>>()
                .join(&b"\r\n> > "[..]);
            let utf_16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            for bytes in [
                text.as_bytes(),
                &[b"Dear class,\n> ", &wrapped[..], b"-- Miss"].concat(),
                &utf_16,
            ] {
                assert_eq!(only(bytes).as_ref(), Ok(&file));
            }
            let mut altered = text.clone().into_bytes();
            let place = rng.random_range(BEGIN.len() + 1..text.len() - END.len() - 2);
            altered[place] = if altered[place] == b'A' { b'B' } else { b'A' };
            for bytes in [&altered, &text.as_bytes()[..place]] {
                assert_eq!(only(bytes), Err(ClassFileError::Damaged));
            }
        }
    }

    #[test]
    fn a_link_is_read_with_any_text_round_it_and_damage_is_caught() {
        let mut rng = StdRng::seed_from_u64(14);
        let site = link::Site::parse("school.example/words/#old").unwrap();
        for _ in 0..100 {
            let file = random_file(&mut rng);
            let link = site.link(&file.fragment().unwrap()).unwrap();
            assert!(link.starts_with("https://school.example/words/#gangplank"));

            let wrapped = link
                .as_bytes()
                .chunks(72)
                .collect::<Vec<_>>()
                .join(&b"\r\n> "[..]);
            let in_a_sentence = format!("For Friday (<{link}>). Thank you.");
            let redirected = format!(
                "https://mail.example/?url={}&data=1",
                link.replace('#', "%23")
            );
            for bytes in [&wrapped, in_a_sentence.as_bytes(), redirected.as_bytes()] {
                assert!(is_class_text(bytes));
                assert_eq!(only(bytes).as_ref(), Ok(&file));
            }

            let place = rng.random_range(link.find('#').unwrap() + 21..link.len() - 6);
            let mut altered = link.clone().into_bytes();
            altered[place] = if altered[place] == b'A' { b'B' } else { b'A' };
            for bytes in [&altered, &link.as_bytes()[..place]] {
                assert_eq!(only(bytes), Err(ClassFileError::DamagedLink));
            }
        }
    }

    #[test]
    fn a_newer_a_foreign_and_a_swollen_file_are_told_apart() {
        let read = |version, json: &[u8]| only(seal(version, json).unwrap().as_bytes());
        assert_eq!(read(VERSION + 1, b"{}"), Err(ClassFileError::Newer));
        let newer_link = format!("#{}", link::fragment(&sealed(VERSION + 1, b"{}").unwrap()));
        assert_eq!(only(newer_link.as_bytes()), Err(ClassFileError::Newer));
        assert_eq!(read(1, b"{}"), Err(ClassFileError::Damaged));
        assert_eq!(
            read(1, &vec![b' '; MOST_UNPACKED + 1]),
            Err(ClassFileError::TooBig)
        );
        assert_eq!(only(b"anchor\nparrot"), Err(ClassFileError::Foreign));
    }
}
