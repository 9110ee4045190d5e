//! Homework as a page: the site's own page, with the files that it would fetch inside it.

use data_encoding::BASE64;

use crate::{model::Rules, platform::SiteFiles};

/// Where the site's page takes them.
const SLOT: &str = "<!-- contents -->";
/// Class pages and mail programs refuse a bigger file.
const MOST_BYTES: usize = 8_000_000;

/// A page that opens this fragment of a link. `None` if the site's files cannot be read.
///
/// All that a teacher wrote is in the fragment, whose few characters mean nothing to HTML.
pub fn page(site: &dyn SiteFiles, fragment: &str, rules: &Rules) -> Option<String> {
    let index = String::from_utf8(site.read("index.html")?).ok()?;
    let (before, after) = index.split_once(SLOT)?;
    let embedded = |name: &str| Some(element(name, &BASE64.encode(&site.read(name)?)));

    let mut page = before.to_owned() + &element("homework", fragment) + &embedded("app.bin")?;
    let (needed, others): (Vec<String>, Vec<String>) = site
        .names()
        .into_iter()
        .filter(|name| is_pack(name))
        .partition(|name| is_needed(name, rules));
    for name in needed {
        page += &embedded(&name)?;
    }

    // The other languages are for a pupil whose browser speaks one.
    for name in others.iter().filter(|name| !name.contains('-')) {
        let pack = embedded(name)?;
        if page.len() + pack.len() + after.len() < MOST_BYTES {
            page += &pack;
        }
    }
    Some(page + after)
}

/// The files that the room serves, by their names. Its page knows that it is in a room.
pub fn for_room(site: &dyn SiteFiles) -> Option<Vec<(String, Vec<u8>)>> {
    let index =
        String::from_utf8(site.read("index.html")?)
            .ok()?
            .replacen(SLOT, &element("room", ""), 1);
    let others = site
        .names()
        .into_iter()
        .filter(|name| name == "app.bin" || is_pack(name));

    let files = others.map(|name| Some((name.clone(), site.read(&name)?)));
    files
        .chain([Some(("index.html".to_owned(), index.into_bytes()))])
        .collect()
}

fn element(id: &str, text: &str) -> String {
    format!("<script type=\"text/plain\" id=\"{id}\">{text}</script>\n")
}

fn is_pack(name: &str) -> bool {
    let is_plain = |pack: &str| pack.chars().all(|c| c.is_ascii_lowercase() || c == '-');
    name.strip_suffix(".zip").is_some_and(is_plain)
}

/// Whether homework under these rules uses a pack.
fn is_needed(name: &str, rules: &Rules) -> bool {
    let own = rules.language().code();
    let pack = name.trim_end_matches(".zip");
    match pack.split_once('-') {
        Some((code, "dictionary")) => code == own && rules.has_rows() && rules.uses_words(),
        Some((code, _)) => code == own,
        None => ["en", "pictures", own].contains(&pack),
    }
}
