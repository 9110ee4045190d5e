//! Imports run one way: views, then the controller, then store, coach and word lists, then the model.

use std::path::{Path, PathBuf};

/// Each layer, with the names that its code may not use.
const BARRED: [(&str, &[&str]); 7] = [
    (
        "model",
        &[
            "view",
            "controller",
            "store",
            "coach",
            "wordlist",
            "progress",
            "eframe",
            "rusqlite",
            "rayon",
            "fs",
            "io",
            "thread",
            "time",
            "now",
        ],
    ),
    (
        "wordlist",
        &["view", "controller", "store", "coach", "eframe", "rusqlite"],
    ),
    // A `Round` or a `Model` would tell the coach the secret, and a clock would make its advice vary.
    (
        "coach",
        &[
            "view",
            "controller",
            "store",
            "wordlist",
            "eframe",
            "rusqlite",
            "Round",
            "Model",
            "fs",
            "time",
            "rand",
        ],
    ),
    (
        "store",
        &["view", "controller", "coach", "wordlist", "eframe"],
    ),
    ("controller", &["view", "eframe", "clap", "rusqlite"]),
    (
        "view/text",
        &["gui", "store", "coach", "wordlist", "eframe", "rusqlite"],
    ),
    ("view/gui", &["store", "coach", "wordlist", "rusqlite"]),
];

fn sources(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        _ if path.file_stem().is_some_and(|name| name == "tests") => Vec::new(),
        Ok(entries) => entries
            .flat_map(|entry| sources(&entry.unwrap().path()))
            .collect(),
        Err(_) => path
            .extension()
            .filter(|&kind| kind == "rs")
            .map(|_| path.to_owned())
            .into_iter()
            .collect(),
    }
}

/// The names in a file's imports and paths, without its comments and tests.
fn names_used(source: &str) -> Vec<String> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let (mut names, mut in_import) = (Vec::new(), false);
    for line in code
        .lines()
        .map(|line| line.split("//").next().unwrap().trim())
    {
        in_import |= line.starts_with("use ") || line.starts_with("pub use ");
        let paths = line
            .split(|c: char| !c.is_alphanumeric() && !"_:".contains(c))
            .filter(|path| in_import || path.contains("::"));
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
        let paths = sources(&Path::new("src").join(layer));
        assert!(!paths.is_empty(), "{layer}");
        for path in paths {
            let names = names_used(&std::fs::read_to_string(&path).unwrap());
            assert_eq!(
                names.iter().find(|name| barred.contains(&name.as_str())),
                None,
                "{}",
                path.display()
            );
        }
    }
}
