//! Which pack holds a file. `build.rs` shares this with the programs.

/// The folders in which each folder with a two-letter name belongs to that language.
const BY_LANGUAGE: [&str; 2] = ["words/", "assets/locales/"];

/// `pictures`, or the code of a language. English also has what belongs to none.
pub fn of(path: &str) -> &str {
    if path.starts_with("pictures/") {
        return "pictures";
    }

    let within = BY_LANGUAGE
        .iter()
        .find_map(|start| path.strip_prefix(start));
    match within.and_then(|rest| rest.split_once('/')) {
        Some((code, _)) if code.len() == 2 => code,
        _ => "en",
    }
}

/// Whether the repository holds it compressed already, with Zstandard.
pub fn is_compressed(path: &str) -> bool {
    path.rsplit('.').next() == Some("zst")
}
