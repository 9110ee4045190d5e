//! Reading and saving a player's files.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

use rayon::prelude::*;

use super::folder::make_private;
use crate::platform::{
    FileName, InputFile, Opened, Origin, OutputFile, Picker, Promise, SaveError, Sieve, Unreadable,
    Wanted,
};

/// How deep files are looked for: a class's folder, and a folder for each pupil in it.
const DEEPEST: u8 = 2;

/// A path as typed or pasted: perhaps in quotation marks, perhaps from the home folder.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['"', '\'']);
    match (text.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => text.into(),
    }
}

pub fn read(path: &Path, most_bytes: u64) -> InputFile {
    let absolute = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    InputFile {
        name: FileName::of(path),
        origin: absolute.display().to_string(),
        bytes: bytes_at(path, most_bytes).map(Arc::new),
    }
}

fn bytes_at(path: &Path, most: u64) -> Result<Vec<u8>, Unreadable> {
    let system = |error: io::Error| Unreadable::System(error.into());

    // Looking before opening matters: opening a pipe with no writer would wait for ever.
    let metadata = fs::metadata(path).map_err(system)?;
    if metadata.is_dir() {
        return Err(Unreadable::Folder);
    }
    if !metadata.is_file() {
        return Err(Unreadable::Device);
    }
    if metadata.len() > most {
        return Err(Unreadable::TooBig);
    }

    // A file can grow, and some give no length.
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    let file = File::open(path).map_err(system)?;
    file.take(most + 1)
        .read_to_end(&mut bytes)
        .map_err(system)?;
    if bytes.len() as u64 > most {
        return Err(Unreadable::TooBig);
    }
    Ok(bytes)
}

/// Reads the files that a player has chosen, with `pick` as the picker. If there are none, the promise is dropped.
pub fn open(
    from: Origin,
    pick: impl FnOnce(Picker) -> Vec<PathBuf>,
    wanted: Wanted,
    answer: Promise<Opened>,
) {
    let paths: Vec<PathBuf> = match from {
        Origin::Picker(picker) => pick(picker),
        Origin::Typed(text) => vec![typed_path(&text)],
        Origin::Dropped(files) => files.iter().map(|file| file.path().to_owned()).collect(),
    };
    if !paths.is_empty() {
        answer.keep(read_all(&paths, wanted));
    }
}

/// Reads what is wanted of these files, and of those in the folders among them.
pub fn read_all(paths: &[PathBuf], wanted: Wanted) -> Opened {
    let Some(sieve) = wanted.others else {
        let first = paths.first().map(|path| read(path, wanted.most_bytes));
        return Opened {
            files: first.into_iter().collect(),
            has_folder: false,
        };
    };

    let has_folder = paths.iter().any(|path| path.is_dir());
    let files = match files_in(paths, DEEPEST).as_slice() {
        [first, others @ ..] if !has_folder => {
            let mut files = vec![read(first, wanted.most_bytes)];
            files.extend(read_filtered(others, sieve));
            files
        }
        all => read_filtered(all, sieve),
    };
    Opened { files, has_folder }
}

/// Reads many files at once, and keeps the bytes only of those that are wanted.
fn read_filtered(paths: &[PathBuf], sieve: Sieve) -> Vec<InputFile> {
    let read_one = |path: &PathBuf| {
        let mut file = read(path, sieve.most_bytes);
        if let Ok(bytes) = &file.bytes
            && !(sieve.is_kept)(bytes)
        {
            file.bytes = Ok(Arc::default());
        }
        file
    };
    paths.par_iter().map(read_one).collect()
}

/// These paths, with each folder replaced by what it holds, in order and without hidden files.
fn files_in(paths: &[PathBuf], depth: u8) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for path in paths {
        match path.read_dir() {
            Ok(entries) if depth > 0 => files.extend(files_in(&shown_paths(entries), depth - 1)),
            _ => files.push(path.clone()),
        }
    }
    files
}

/// The paths of a folder's entries that are not hidden, in order.
fn shown_paths(entries: fs::ReadDir) -> Vec<PathBuf> {
    let is_shown = |entry: &fs::DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
    let mut paths: Vec<PathBuf> = entries
        .flatten()
        .filter(is_shown)
        .map(|entry| entry.path())
        .collect();
    paths.sort();
    paths
}

/// Saves a file whole or not at all. Returns what messages call it.
pub fn save(file: &OutputFile, path: &Path, replace: bool) -> Result<FileName, SaveError> {
    let name = FileName::of(path);
    match write_beside_and_rename(file, path, replace) {
        Ok(()) => Ok(name),
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Err(SaveError::Exists(name)),
        Err(error) => Err(SaveError::Failed(name, error.into())),
    }
}

fn write_beside_and_rename(file: &OutputFile, path: &Path, replace: bool) -> io::Result<()> {
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."));

    // The library would make the file private, and name it in its errors.
    let mut draft = tempfile::Builder::new()
        .make_in(folder, |path| File::create_new(path))
        .map_err(|error| io::Error::from(error.kind()))?;
    if file.is_private {
        make_private(draft.as_file())?;
    }

    draft.as_file_mut().write_all(&file.bytes)?;
    draft.as_file().sync_all()?;

    let placed = if replace {
        draft.persist(path)
    } else {
        draft.persist_noclobber(path)
    };
    placed.map(drop).map_err(|failure| failure.error)
}
