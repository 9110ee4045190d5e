//! Packs the words, catalogues and pictures for `src/builtin/packed.rs`, draws the Harbour's art for
//! `src/view/gui/art/bitmaps.rs`, and puts the icon and version into the Windows programs.

use std::{
    collections::BTreeMap,
    env,
    fmt::Write as _,
    fs,
    io::{self, Cursor, Write as _},
    path::{Path, PathBuf},
};

use flate2::{Compression, write::DeflateEncoder};
use resvg::{tiny_skia, usvg};
use twemoji_assets::svg::SvgTwemojiAsset;
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

#[path = "src/builtin/pack_name.rs"]
mod pack_name;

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
    let folder = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    pack(&files, &folder)?;
    draw_cards(&folder)?;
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

/// Writes each pack as a zip file, a list of the packs, and a list of the paths in them.
fn pack(files: &BTreeMap<String, Vec<u8>>, folder: &Path) -> io::Result<()> {
    let mut packs = BTreeMap::new();
    for (path, content) in files {
        let pack = packs
            .entry(pack_name::of(path))
            .or_insert_with(|| ZipWriter::new(Cursor::new(Vec::new())));
        let options = if pack_name::is_compressed(path) {
            SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Stored)
        } else {
            SimpleFileOptions::DEFAULT
                .compression_method(CompressionMethod::Deflated)
                .compression_level(Some(9))
        };
        pack.start_file(path, options)?;
        pack.write_all(content)?;
    }

    let mut list = String::new();
    for (name, pack) in packs {
        fs::write(
            folder.join(format!("{name}.zip")),
            pack.finish()?.into_inner(),
        )?;
        _ = writeln!(list, r#"({name:?}, include_bytes!("{name}.zip")),"#);
    }
    fs::write(folder.join("packs.rs"), format!("&[{list}]"))?;

    let paths: Vec<&String> = files.keys().collect();
    fs::write(folder.join("paths.rs"), format!("&{paths:?}"))
}

fn deflated(content: &[u8]) -> io::Result<Vec<u8>> {
    let mut deflater = DeflateEncoder::new(Vec::new(), Compression::best());
    deflater.write_all(content)?;
    deflater.finish()
}

/// Writes each card at a quarter, half and all of its size, and a list of them in that order.
fn draw_cards(folder: &Path) -> io::Result<()> {
    const CARDS: &str = "assets/cards";
    println!("cargo::rerun-if-changed={CARDS}");
    let mut cards = fs::read_dir(CARDS)?
        .map(|entry| Ok(entry?.path()))
        .collect::<io::Result<Vec<_>>>()?;
    cards.retain(|path| path.extension().is_some_and(|kind| kind == "svg"));
    cards.sort();
    let mut list = String::new();
    for path in cards {
        let name = path.file_stem().unwrap_or_default().display();
        let svg = fs::read_to_string(&path)?;
        let tree =
            usvg::Tree::from_str(&svg, &usvg::Options::default(), &usvg::Resolvers::default())
                .map_err(io::Error::other)?;
        for scale in [0.25, 0.5, 1.0] {
            let [width, height] =
                [tree.size().width(), tree.size().height()].map(|side| (side * scale) as u32);
            let mut pixmap = tiny_skia::Pixmap::new(width, height)
                .ok_or_else(|| io::Error::other(format!("{name} has no size")))?;
            let transform = tiny_skia::Transform::from_scale(scale, scale);
            resvg::render(&tree, transform, &mut pixmap.as_mut());
            let file = format!("{name}-{width}.bin");
            fs::write(folder.join(&file), deflated(pixmap.data())?)?;
            _ = writeln!(
                list,
                r#"Bitmap {{ name: "cards/{name}", pixels: [{width}, {height}], deflated: include_bytes!("{file}") }},"#
            );
        }
    }
    fs::write(folder.join("bitmaps.rs"), format!("&[{list}]"))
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
