//! Seeded property tests of reading and saving, and checks on the built-in words.

use std::{
    io::{Cursor, Read, Write},
    sync::Arc,
};

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use zip::{CompressionMethod, ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::*;
use crate::{
    api::fuzzing,
    builtin,
    model::{Game, Language, Lexicon, Rules, Status, WordList, tests::random_text},
    platform::{OutputFile, SaveError, native::files},
    progress::Progress,
};

fn read(bytes: impl Into<Vec<u8>>) -> Result<Report, ReadError> {
    Source {
        name: None,
        bytes: Arc::new(bytes.into()),
    }
    .read(&ReadOptions::default(), &Progress::default())
}

fn saved(list: &WordList) -> Vec<u8> {
    let mut bytes = Vec::new();
    save::write_csv(list, &mut bytes).unwrap();
    bytes
}

/// Makes a few changes of the kinds that upset parsers.
fn mutate(bytes: &mut Vec<u8>, rng: &mut StdRng) {
    const SYNTAX: &[u8] = b"\"\\,;\t\n\r{}[]<>&#\0\x1b";
    for _ in 0..rng.random_range(1..6) {
        let place = rng.random_range(0..bytes.len());
        match rng.random_range(0..8) {
            0 => bytes.truncate(place + 1),
            1..4 => bytes[place] = rng.random(),
            _ => bytes.insert(place, *SYNTAX.choose(rng).unwrap()),
        }
    }
}

/// Changes one member of a zip file and keeps its checksum right, so that the change reaches its reader.
fn mutate_within(zip: &[u8], rng: &mut StdRng) -> Option<Vec<u8>> {
    let mut archive = ZipArchive::new(Cursor::new(zip)).ok()?;
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    let chosen = rng.random_range(0..archive.len());

    for index in 0..archive.len() {
        let mut member = archive.by_index(index).unwrap();
        let mut content = Vec::new();
        member.read_to_end(&mut content).unwrap();
        if index == chosen && !content.is_empty() {
            mutate(&mut content, rng);
        }

        let stored = SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Stored);
        writer.start_file(member.name().unwrap(), stored).unwrap();
        writer.write_all(&content).unwrap();
    }
    Some(writer.finish().unwrap().into_inner())
}

#[test]
fn no_bytes_make_the_reader_panic_or_let_a_control_character_through() {
    let folders = ["with-hints", "words-only", "languages", "kinds"]
        .map(|folder| std::fs::read_dir(format!("tests/files/{folder}")).unwrap());
    let mut paths: Vec<_> = folders
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path())
        .collect();
    paths.sort();
    for kind in ["pdf", "xls", "odt", "html", "apkg"] {
        assert!(
            paths
                .iter()
                .any(|path| path.extension().is_some_and(|own| own == kind))
        );
    }

    let mut rng = StdRng::seed_from_u64(1);
    for sample in paths.iter().map(|path| std::fs::read(path).unwrap()) {
        for _ in 0..30 {
            let mut bytes = sample.clone();
            mutate(&mut bytes, &mut rng);
            fuzzing::word_file(&bytes);

            if let Some(bytes) = mutate_within(&sample, &mut rng) {
                fuzzing::word_file(&bytes);
            }
        }
    }
}

#[test]
fn saving_then_reading_is_the_identity_and_no_cell_is_a_formula() {
    const AWKWARD: &str = "abcdeWORDhint =+-@'\",;|:#*<>&1.é\u{301}жß🦜";
    let mut rng = StdRng::seed_from_u64(2);
    for _ in 0..1500 {
        let text = |rng: &mut StdRng| {
            let length = rng.random_range(0..12);
            random_text(rng, AWKWARD, length)
        };
        let rows: Vec<_> = (0..rng.random_range(0..6))
            .map(|_| (text(&mut rng), text(&mut rng)))
            .collect();
        let entries = rows
            .iter()
            .map(|(word, hint)| (word.as_str(), Some(hint.as_str())))
            .chain([("word", None)]);
        let list = WordList::new(*Language::ALL.choose(&mut rng).unwrap(), entries);
        assert_eq!(read(saved(&list)).unwrap().list, list);
        for record in csv::Reader::from_reader(&*saved(&list)).records() {
            assert!(
                record
                    .unwrap()
                    .iter()
                    .all(|cell| !cell.starts_with(['=', '+', '-', '@']))
            );
        }
    }
}

#[test]
fn an_entry_that_looks_like_a_header_does_not_choose_the_separator() {
    for separator in ["|", ";", ":"] {
        let entries = ["isla| Word | Hint |", "| anchor | Holds a ship still |"]
            .map(|entry| entry.replace('|', separator));
        let list = WordList::new(
            Language::English,
            entries.iter().map(|entry| (entry.as_str(), None)),
        );
        assert_eq!(read(saved(&list)).unwrap().list, list);
    }
}

#[test]
fn saving_never_overwrites_unasked_or_leaves_a_draft_behind() {
    let folder = tempfile::tempdir().unwrap();
    let (path, list) = (
        folder.path().join("list.csv"),
        builtin::named("space").unwrap(),
    );
    let file = OutputFile::new("list", "csv", save::csv_of(&list));
    std::fs::write(&path, "earlier").unwrap();
    assert!(matches!(
        files::save(&file, &path, false),
        Err(SaveError::Exists(_))
    ));
    assert_eq!(std::fs::read(&path).unwrap(), b"earlier");
    assert!(
        files::save(&file, &folder.path().join("no/such.csv"), true)
            .unwrap_err()
            .to_string()
            .contains("no such folder")
    );
    files::save(&file, &path, true).unwrap();
    assert_eq!(WordList::open(&path).unwrap(), list);
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    let pairs = [
        ("anchor", "Holds a ship still"),
        ("crow's nest", "A lookout up high"),
        ("parrot", "A talking bird"),
        ("rudder", "It steers"),
    ];
    let expected = WordList::new(
        Language::English,
        pairs.map(|(word, hint)| (word, Some(hint))),
    );
    let mut rng = StdRng::seed_from_u64(3);
    for _ in 0..2000 {
        let (separator, end) = (
            *[",", ";", "\t", "|"].choose(&mut rng).unwrap(),
            *["\n", "\r\n", "\r"].choose(&mut rng).unwrap(),
        );
        let header = *[
            None,
            Some(("Word", "Hint")),
            Some(("WORD", "CLUE")),
            Some(("term", "definition")),
        ]
        .choose(&mut rng)
        .unwrap();
        let [quoted, swapped, numbered, titled, gaps] = [(); 5].map(|()| rng.random::<bool>());
        let line = |number: String, (word, hint): (&str, &str)| {
            let cells = numbered.then_some(number.as_str()).into_iter().chain(
                if swapped && header.is_some() {
                    [hint, word]
                } else {
                    [word, hint]
                },
            );
            cells
                .map(|cell| {
                    if quoted {
                        format!("\"{cell}\"")
                    } else {
                        cell.to_owned()
                    }
                })
                .collect::<Vec<_>>()
                .join(separator)
        };
        let mut lines: Vec<String> = titled
            .then(|| format!("Week 3 spelling list{separator}"))
            .into_iter()
            .collect();
        lines.extend(header.map(|header| line("No".to_owned(), header)));
        lines.extend(
            (1..)
                .zip(pairs)
                .map(|(number, pair)| line(number.to_string(), pair)),
        );
        if gaps {
            lines.insert(
                rng.random_range(0..=lines.len()),
                separator.repeat(rng.random_range(0..2)),
            );
        }
        let text = lines.join(end);
        assert_eq!(read(text.as_str()).unwrap().list, expected, "{text:?}");
    }
}

#[test]
fn json_is_found_after_comments_and_inside_a_fence() {
    let json = "[\n  {\"word\": \"mast\", \"hint\": \"Holds sails\"}\n]\n";
    for (before, after) in [
        ("// exported\n\n", ""),
        ("```json\n", "```"),
        ("Here is the list:\n```\n", "```\nEnjoy!"),
    ] {
        assert_eq!(
            read([before, json, after].concat())
                .unwrap()
                .list
                .as_lines(),
            "mast\tHolds sails\n"
        );
    }
}

#[test]
fn a_guessed_code_page_is_reported_and_a_chosen_one_is_obeyed() {
    let text = "anchor\ncafé\ncrème\nparrot\n";
    let guessed = read(encoding_rs::WINDOWS_1252.encode(text).0).unwrap();
    assert_eq!(
        (guessed.list.as_lines(), &guessed.warnings[..]),
        (text, &[Warning::CodePage("windows-1252")][..])
    );

    let source = Source {
        name: None,
        bytes: Arc::new(encoding_rs::MACINTOSH.encode(text).0.into()),
    };
    let options = ReadOptions {
        encoding: Some("macintosh".to_owned()),
        ..ReadOptions::default()
    };
    let chosen = source.read(&options, &Progress::default()).unwrap();
    assert_eq!((chosen.list.as_lines(), chosen.warnings.len()), (text, 0));
}

fn all_built_in() -> impl Iterator<Item = (String, WordList)> {
    builtin::languages().flat_map(|language| {
        let dailies = Game::deduced().filter(|&game| game != Game::CodeMaker);
        let dailies = dailies.map(move |game| {
            (
                format!("{language:?} daily {game}"),
                builtin::daily(game, language),
            )
        });
        builtin::sizes(language)
            .map(|(name, _)| (name.clone(), builtin::named(&name).unwrap()))
            .chain(dailies)
    })
}

#[test]
fn built_in_lists_are_tidy_and_have_no_denied_word() {
    for (name, list) in all_built_in() {
        let denied: std::collections::HashSet<&str> = builtin::denied(list.language()).collect();
        assert!(denied.len() >= 250, "{name}");
        assert_eq!(
            WordList::new(
                list.language(),
                list.entries().map(|entry| (entry.text, entry.hint))
            ),
            list,
            "{name}"
        );
        assert_eq!(
            list.entries()
                .find(|entry| denied.contains(&*entry.text.to_lowercase())),
            None,
            "{name}"
        );
    }
    assert_eq!(
        WordList::open("words/piratewords.txt").ok(),
        builtin::named("piratewords")
    );
}

#[test]
fn themed_and_pirate_lists_have_hints_that_keep_the_secret() {
    let hinted: Vec<_> = all_built_in()
        .filter(|(_, list)| list.entries().any(|entry| entry.hint.is_some()))
        .collect();
    assert!(hinted.len() >= 10);
    for (name, list) in hinted {
        assert!(
            list.len()
                >= if name.ends_with("piratewords") {
                    100
                } else if name.ends_with("young") {
                    200
                } else if name.ends_with("easy") {
                    40
                } else {
                    50
                },
            "{name}"
        );
        for entry in list.entries() {
            let hint = entry
                .hint
                .unwrap_or_else(|| panic!("{name}: {} has no hint", entry.text));
            assert!(
                !hint.to_lowercase().contains(&entry.text.to_lowercase()),
                "{name}: {hint}"
            );
        }
    }
}

#[test]
fn every_built_in_secret_can_be_won_with_the_keys_on_screen() {
    for (name, list) in all_built_in() {
        let lexicon = Lexicon::new(list.clone());
        let keys = lexicon.keys(list.language(), "");
        for entry in list.entries() {
            assert!(
                Rules::new(Game::Hangman).fit(entry.text).is_some(),
                "{name}: {}",
                entry.text
            );
            for rules in Game::ALL
                .map(|game| Rules::new(game).with_language(list.language()))
                .into_iter()
                .filter(|rules| !rules.is_spelling() && rules.fit(entry.text).is_some())
            {
                let mut round = rules.start(entry.text, &lexicon).unwrap();
                let key = |symbol: &crate::model::Symbol| {
                    keys.iter()
                        .find(|&&key| Some(key) == symbol.letter)
                        .map(ToString::to_string)
                };
                let pressed: Vec<String> = list
                    .language()
                    .spell(entry.text)
                    .iter()
                    .filter_map(key)
                    .collect();
                _ = rules.has_rows() && round.try_word(&pressed.concat())
                    || pressed.iter().any(|key| round.try_this(key));
                assert_eq!(round.status(), Status::Won, "{name}: {}", entry.text);
            }
        }
    }
}

#[test]
fn every_language_has_a_whole_folder() {
    assert!(builtin::languages().count() >= 9);
    for language in builtin::languages() {
        assert_eq!(builtin::sizes(language).count(), 17, "{language:?}");
        let words = |level| builtin::default_for(Game::QWords, level, language).unwrap();
        let [normal, easy] = [builtin::Level::Normal, builtin::Level::Easy].map(words);
        let secrets: std::collections::HashSet<&str> =
            normal.entries().map(|entry| entry.text).collect();
        assert!(
            easy.len() >= 1000 && easy.entries().all(|entry| secrets.contains(entry.text)),
            "{language:?}"
        );
        assert!(
            secrets
                .iter()
                .filter(|word| word.chars().count() == 5)
                .count()
                >= 600,
            "{language:?}"
        );

        let dictionary = crate::builtin::dictionary::of(language, &[4, 5, 6]).unwrap();
        let accepted: std::collections::HashSet<&str> =
            dictionary.words().map(|(word, _)| word).collect();
        let is_refused = |word: &&&str| {
            word.chars().count() <= 6 && !accepted.contains(word.to_lowercase().as_str())
        };
        assert_eq!(secrets.iter().find(is_refused), None, "{language:?}");
        assert!(accepted.len() > 8_000, "{language:?}");
        let both_parts = crate::builtin::dictionary::of(language, &[6, 7]).unwrap();
        let mut lengths: Vec<usize> = both_parts
            .words()
            .map(|(word, _)| word.chars().count())
            .collect();
        lengths.dedup();
        assert_eq!(lengths, [6, 7], "{language:?}");

        for entry in words(builtin::Level::Young).entries() {
            let picture = format!("pictures/{}", entry.hint.unwrap().replace('\u{FE0F}', ""));
            assert!(
                crate::builtin::packed::has(&picture),
                "{language:?} {}",
                entry.text
            );
        }
        let notice = format!("words/licenses/{}.txt", language.code());
        assert!(
            language == Language::English || crate::builtin::packed::has(&notice),
            "{notice}"
        );
    }
}
