//! Which pack holds a file. `build.rs` shares this with the programs.

/// The folders in which each folder with a two-letter name belongs to that language.
const BY_LANGUAGE: [&str; 2] = ["words/", "assets/locales/"];

/// How the names start of the big files, which most rounds do without.
const REFERENCE: [&str; 2] = ["dictionary", "meanings"];

/// `pictures`, the code of a language, or that code and one of [`REFERENCE`]. English also has what belongs to no language.
pub fn of(path: &str) -> String {
    if path.starts_with("pictures/") {
        return "pictures".to_owned();
    }

    let within = BY_LANGUAGE
        .iter()
        .find_map(|start| path.strip_prefix(start));
    let code = match within.and_then(|rest| rest.split_once('/')) {
        Some((code, _)) if code.len() == 2 => code,
        _ => "en",
    };

    let name = path.rsplit('/').next().unwrap_or_default();
    match REFERENCE.iter().find(|start| name.starts_with(*start)) {
        Some(kind) => format!("{code}-{kind}"),
        None => code.to_owned(),
    }
}

/// Whether the repository holds it compressed already, with Zstandard.
pub fn is_compressed(path: &str) -> bool {
    path.rsplit('.').next() == Some("zst")
}
