//! Packs the words, catalogues and pictures for `src/packed.rs`, and puts the icon and version into
//! the Windows programs.

use std::{
    collections::BTreeMap,
    env,
    fmt::Write as _,
    fs,
    io::{self, Write as _},
    path::{Path, PathBuf},
};

use flate2::{Compression, write::DeflateEncoder};
use twemoji_assets::svg::SvgTwemojiAsset;

const SOURCES: [&str; 2] = ["words", "assets/locales"];
/// What `words/` holds only for its tools.
const LEFT_OUT: [&str; 4] = ["not-", "extra-words", "easy-words", "plain-meanings"];

fn main() -> io::Result<()> {
    let mut files = BTreeMap::new();
    for source in SOURCES {
        println!("cargo::rerun-if-changed={source}");
        gather(source, &mut files)?;
    }
    add_pictures(&mut files)?;
    pack(
        &files,
        &PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()),
    )?;
    windows_resources()
}

fn gather(path: &str, files: &mut BTreeMap<String, Vec<u8>>) -> io::Result<()> {
    if Path::new(path).is_dir() {
        return fs::read_dir(path)?.try_for_each(|entry| {
            gather(&format!("{path}/{}", entry?.file_name().display()), files)
        });
    }
    let name = path.rsplit('/').next().unwrap_or_default();
    let is_data = [".txt", ".zst", ".ftl"]
        .iter()
        .any(|ending| name.ends_with(ending));
    if is_data && !LEFT_OUT.iter().any(|start| name.starts_with(start)) {
        files.insert(path.to_owned(), fs::read(path)?);
    }
    Ok(())
}

/// Only those of the young readers' words, as the whole set takes 19 MB.
fn add_pictures(files: &mut BTreeMap<String, Vec<u8>>) -> io::Result<()> {
    let lists = files
        .iter()
        .filter(|(path, _)| path.ends_with("/young.txt"));
    let lines: String = lists
        .map(|(_, list)| String::from_utf8_lossy(list))
        .collect();
    for (word, emoji) in lines.lines().filter_map(|line| line.split_once('\t')) {
        let bare = emoji.replace('\u{FE0F}', "");
        let picture =
            SvgTwemojiAsset::from_emoji(&bare).or_else(|| SvgTwemojiAsset::from_emoji(emoji));
        let picture = picture.ok_or_else(|| io::Error::other(format!("{word} has no picture")))?;
        files.insert(format!("pictures/{bare}"), picture.as_bytes().to_vec());
    }
    Ok(())
}

/// Writes all the files into one, and an index of where each lies in it.
fn pack(files: &BTreeMap<String, Vec<u8>>, folder: &Path) -> io::Result<()> {
    let (mut archive, mut index) = (Vec::new(), String::new());
    for (path, content) in files {
        let start = archive.len();
        if Path::new(path)
            .extension()
            .is_some_and(|kind| kind == "zst")
        {
            archive.extend(content);
        } else {
            let mut deflater = DeflateEncoder::new(&mut archive, Compression::best());
            deflater.write_all(content)?;
            deflater.finish()?;
        }
        _ = writeln!(index, "({path:?}, {start}..{}),", archive.len());
    }
    fs::write(folder.join("packed.bin"), archive)?;
    fs::write(folder.join("packed.rs"), format!("&[{index}]"))
}

fn windows_resources() -> io::Result<()> {
    const ICON: &str = "assets/icons/gangplank.ico";
    println!("cargo::rerun-if-changed={ICON}");
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        winresource::WindowsResource::new()
            .set_icon(ICON)
            .set("ProductName", "Gangplank")
            .set("FileDescription", "Gangplank")
            .compile()?;
    }
    Ok(())
}
