//! Imports run one way, and sentences stay in the catalogue. `docs/architecture.md` has the picture.

use std::path::{Path, PathBuf};

const BELOW_CONTROLLER: &str = "store coach import classwork rusqlite";

/// Each layer, with the names that its code may not use.
const BARRED: [(&str, &[&str]); 9] = [
    (
        "model",
        &[
            "view wording controller progress eframe rayon fs io thread time now rand",
            BELOW_CONTROLLER,
        ],
    ),
    (
        "import",
        &["view wording controller store coach classwork eframe"],
    ),
    // A `Round` or a `Model` would tell the coach the secret, and a clock would make its advice vary.
    (
        "coach",
        &[
            "view wording controller store import classwork eframe rusqlite Round Model fs time rand",
        ],
    ),
    (
        "store",
        &["view wording controller coach import eframe rand now"],
    ),
    ("controller", &["view wording eframe clap rusqlite"]),
    ("wording", &["view eframe clap rusqlite fs"]),
    ("view", &[BELOW_CONTROLLER]),
    ("view/text", &["gui eframe"]),
    ("view/args", &["gui text eframe"]),
];

fn sources(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        _ if path.file_stem().is_some_and(|name| name == "tests") => Vec::new(),
        Ok(entries) => entries
            .flat_map(|entry| sources(&entry.unwrap().path()))
            .collect(),
        Err(_) if path.extension().is_some_and(|kind| kind == "rs") => vec![path.to_owned()],
        Err(_) => Vec::new(),
    }
}

/// Each file of a folder in `src`, without its tests.
fn code_of(layer: &str) -> Vec<(PathBuf, String)> {
    let paths = sources(&Path::new("src").join(layer));
    assert!(!paths.is_empty(), "{layer}");
    let code = |path: PathBuf| {
        let source = std::fs::read_to_string(&path).unwrap().replace('\r', "");
        (
            path,
            source
                .split("#[cfg(test)]\nmod tests {")
                .next()
                .unwrap()
                .to_owned(),
        )
    };
    paths.into_iter().map(code).collect()
}

/// The names in some code's imports and paths.
fn names_used(code: &str) -> Vec<String> {
    let (mut names, mut in_import) = (Vec::new(), false);
    for line in code
        .lines()
        .map(|line| line.split("//").next().unwrap().trim())
    {
        in_import |= line.starts_with("use ") || line.starts_with("pub use ");
        let words = line.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c));
        let paths = words.filter(|path| in_import || path.contains("::"));
        names.extend(paths.flat_map(|path| path.split("::")).map(str::to_owned));
        in_import &= !line.ends_with(';');
    }
    names
}

#[test]
fn no_layer_reaches_above_or_past_its_neighbour() {
    let example = names_used("use crate::{\n    store,\n};\nlet coach = view::show(); // gui::x");
    assert_eq!(
        ["store", "view", "coach", "gui"].map(|name| example.iter().any(|used| used == name)),
        [true, true, false, false]
    );
    for (layer, barred) in BARRED {
        let barred: Vec<&str> = barred.iter().flat_map(|names| names.split(' ')).collect();
        for (path, code) in code_of(layer) {
            // What is said of the coach is in `wording::coach`, which is no way round the controller.
            let names = names_used(&code.replace("wording::coach", "wording"));
            assert_eq!(
                names.iter().find(|name| barred.contains(&name.as_str())),
                None,
                "{}",
                path.display()
            );
        }
    }
}

fn files_with(layer: &str, texts: &[&str]) -> Vec<String> {
    let found = code_of(layer)
        .into_iter()
        .filter(|(_, code)| texts.iter().any(|text| code.contains(text)));
    found
        .map(|(path, _)| path.file_name().unwrap().to_string_lossy().into_owned())
        .collect()
}

#[test]
fn only_the_console_style_borrows_from_the_terminal() {
    assert_eq!(files_with("view/gui", &["view::text"]), [""; 0]);
}

#[test]
fn the_clock_and_chance_come_in_at_one_place() {
    let sources = [
        "ZonedDateTime::now",
        "Timestamp::now",
        "rand::rng",
        "rand::random",
        "make_rng",
        "unixepoch",
    ];
    assert_eq!(files_with("controller", &sources), ["context.rs"]);
    assert_eq!(files_with("store", &sources), [""; 0]);
    assert_eq!(files_with("view", &sources[..2]), [""; 0]);
}

#[test]
fn only_commands_and_polling_change_the_controller() {
    let code = std::fs::read_to_string("src/controller/mod.rs").unwrap();
    let signatures = code
        .split("pub fn ")
        .skip(1)
        .map(|rest| rest.split('{').next().unwrap());
    let changing = signatures.filter(|signature| signature.contains("&mut self"));
    let names: Vec<&str> = changing
        .map(|signature| signature.split('(').next().unwrap())
        .collect();
    assert_eq!(names, ["run", "poll", "wait"]);
}

/// The string literals that read as English: two words in a row, or one with a capital.
fn sentences(code: &str) -> Vec<String> {
    // These speak to the compiler, to another program or to a programmer.
    const ASIDES: [&str; 7] = [
        "warn!(",
        "error!(",
        "debug!(",
        "call(",
        "reason = ",
        "expect(",
        "request_discard(",
    ];
    const SQL: [&str; 9] = [
        "WHERE ", "SELECT ", "INSERT ", "UPDATE ", "DELETE ", "REPLACE ", "PRAGMA ", "ORDER BY",
        " AND ",
    ];
    let lines = code.lines().filter(|line| !line.trim().starts_with("//"));
    let code = lines
        .collect::<Vec<_>>()
        .join("\n")
        .replace("\\\\", "")
        .replace("\\\"", "")
        .replace("'\"'", "");
    let pieces: Vec<&str> = code.split('"').collect();
    let literals = pieces.chunks_exact(2).filter(|pair| {
        let before = pair[0].trim_end();
        !ASIDES
            .iter()
            .any(|aside| before.ends_with(aside.trim_end()))
            && !SQL.iter().any(|word| pair[1].contains(word))
    });
    let is_english = |text: &&str| {
        let is_word = |word: &&str| {
            word.len() > 1
                && word.chars().skip(1).all(char::is_lowercase)
                && word.starts_with(char::is_alphabetic)
        };
        let words: Vec<&str> = text
            .split(' ')
            .map(|word| word.trim_end_matches(['.', ',', ':', '!', '?', '…']))
            .collect();
        words.windows(2).any(|pair| pair.iter().all(is_word))
            || words
                .iter()
                .any(|word| is_word(word) && word.starts_with(char::is_uppercase))
    };
    literals
        .map(|pair| pair[1])
        .filter(is_english)
        .map(str::to_owned)
        .collect()
}

#[test]
fn no_sentence_stands_outside_the_catalogue() {
    /// Names, and text that programs read, which no translation may change.
    const FIXED: [&str; 9] = [
        "Gangplank",
        "Andika",
        "Nunito",
        "Pirata One",
        "Inter",
        "Hack",
        "Black: {black}",
        "A space",
        "That key",
    ];
    let example =
        r#"ui.label("Play"); id("round-bar"); format!("{n} tries left"); x.expect("never seen");"#;
    assert_eq!(sentences(example), ["Play", "{n} tries left"]);
    let mut found = Vec::new();
    for layer in ["model", "coach", "store", "controller", "wording", "view"] {
        // The colours are typed by these names in every language, and a language's own name is fixed.
        for (path, code) in code_of(layer)
            .into_iter()
            .filter(|(path, _)| !path.ends_with("colour.rs") && !path.ends_with("language.rs"))
        {
            let is_free = |text: &String| !FIXED.iter().any(|fixed| text.starts_with(fixed));
            found.extend(
                sentences(&code)
                    .into_iter()
                    .filter(is_free)
                    .map(|text| (path.clone(), text)),
            );
        }
    }
    assert_eq!(found, []);
}
