//! The folder of saved data. Every file in it is private to its owner.

use std::{
    any::Any,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use rusqlite::{Connection, OpenFlags};

use crate::platform::{DataFiles, DataFolder, FileName, Locking, Stamp};

const DATABASE: &str = "gangplank.db";
/// How the name of a file starts until all of it is written.
const UNFINISHED: &str = ".tmp";
/// How the names of the store, its journal and its copies start.
const STORE_AND_COPIES: [&str; 3] = [DATABASE, "before-restore-", "damaged-"];

struct Directory(PathBuf);

/// The folder at this path.
pub fn folder_at(path: &Path) -> Arc<dyn DataFolder> {
    Arc::new(Directory(path.to_owned()))
}

/// `GANGPLANK_HOME`, or the system's own place for a program's data.
pub fn usual_folder() -> Option<Arc<dyn DataFolder>> {
    usual_path().map(|path| folder_at(&path))
}

pub fn usual_path() -> Option<PathBuf> {
    match std::env::var_os("GANGPLANK_HOME") {
        Some(home) if !home.is_empty() => Some(home.into()),
        _ => Some(directories::BaseDirs::new()?.data_dir().join("gangplank")),
    }
}

impl Directory {
    fn database(&self) -> PathBuf {
        self.0.join(DATABASE)
    }
}

/// The names of a folder's files, in order. There are none if it cannot be read.
pub(super) fn names_in(folder: &Path) -> Vec<String> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut names: Vec<String> = entries
        .filter_map(|entry| entry.file_name().into_string().ok())
        .collect();
    names.sort();
    names
}

impl DataFiles for Directory {
    fn files(&self) -> Vec<String> {
        names_in(&self.0)
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        fs::read(self.0.join(name))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut file = tempfile::Builder::new()
            .prefix(UNFINISHED)
            .tempfile_in(&self.0)?;
        // The lock tells `tidy` in another program that this file is not abandoned.
        _ = file.as_file().try_lock();

        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        file.persist(self.0.join(name))?;
        Ok(())
    }

    fn remove(&self, name: &str) {
        match fs::remove_file(self.0.join(name)) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                log::warn!("cannot remove {name}: {error}");
            }
            _ => {}
        }
    }
}

impl DataFolder for Directory {
    fn name(&self) -> FileName {
        FileName::of(&self.0)
    }

    fn name_of(&self, file: &str) -> FileName {
        FileName::of(&self.0.join(file))
    }

    fn database_name(&self) -> FileName {
        self.name_of(DATABASE)
    }

    fn connect(&self) -> rusqlite::Result<Connection> {
        Connection::open(self.database())
    }

    fn connect_to_read(&self, locking: Locking) -> rusqlite::Result<Connection> {
        // SQLite takes options for a file only in a URI.
        let path = std::path::absolute(self.database()).unwrap_or_else(|_| self.database());
        let path = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
        let uri = match locking {
            Locking::Heeded => format!("file:{path}"),
            Locking::Ignored => format!("file:{path}?immutable=1"),
        };

        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        Connection::open_with_flags(uri, flags)
    }

    fn stamp(&self) -> Option<Stamp> {
        let file = fs::metadata(self.database()).ok()?;
        Some(Stamp(file.len(), file.modified().ok()?))
    }

    fn create(&self) -> io::Result<()> {
        private::folders().create(&self.0)?;
        // SQLite would make a file that anyone can read.
        match private::file().create_new(true).open(self.database()) {
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error),
            _ => Ok(()),
        }
    }

    fn tidy(&self) {
        for name in self.files() {
            let path = self.0.join(&name);
            let outcome = if is_unfinished(&name) {
                remove_if_abandoned(&path)
            } else if STORE_AND_COPIES.iter().any(|start| name.starts_with(start)) {
                make_path_private(&path)
            } else {
                Ok(())
            };
            if let Err(error) = outcome {
                log::warn!("cannot tidy {name}: {error}");
            }
        }
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.0.join(from), self.0.join(to))
    }

    fn replace_damaged(&self, mended: &[u8]) -> io::Result<FileName> {
        let kept = self.free_name("damaged");
        self.write(&kept, &self.read(DATABASE)?)?;
        // Its journal, if it has one, goes with it, or SQLite would apply that to the new file.
        _ = self.rename(&format!("{DATABASE}-journal"), &format!("{kept}-journal"));

        self.write(DATABASE, mended)?;
        Ok(self.name_of(&kept))
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        let file = private::file()
            .create(true)
            .open(self.0.join("recovery.lock"))?;
        if let Err(error) = file.lock() {
            log::warn!("cannot lock the data folder: {error}");
        }
        Ok(Box::new(file))
    }
}

/// Bars other users from an open file.
pub fn make_private(file: &File) -> io::Result<()> {
    match private::narrowed(&file.metadata()?.permissions()) {
        // A memory stick's file system has no owners, and refuses.
        Some(permissions) => file.set_permissions(permissions).or(Ok(())),
        None => Ok(()),
    }
}

fn make_path_private(path: &Path) -> io::Result<()> {
    match private::narrowed(&fs::metadata(path)?.permissions()) {
        Some(permissions) => fs::set_permissions(path, permissions),
        None => Ok(()),
    }
}

/// Whether this is the name of a half-written file. The folder may hold other programs' files, so its
/// whole shape is checked.
fn is_unfinished(name: &str) -> bool {
    /// How many random characters `tempfile` puts in a name.
    const RANDOM_LENGTH: usize = 6;

    name.strip_prefix(UNFINISHED).is_some_and(|rest| {
        rest.len() == RANDOM_LENGTH && rest.bytes().all(|byte| byte.is_ascii_alphanumeric())
    })
}

fn remove_if_abandoned(path: &Path) -> io::Result<()> {
    let is_abandoned = path.is_file() && File::open(path)?.try_lock().is_ok();
    if is_abandoned {
        fs::remove_file(path)?;
    }
    Ok(())
}

#[cfg(unix)]
mod private {
    use std::{
        fs::{DirBuilder, OpenOptions, Permissions},
        os::unix::fs::{DirBuilderExt, OpenOptionsExt, PermissionsExt},
    };

    const OWNER: u32 = 0o700;
    const OWNER_READ_WRITE: u32 = 0o600;
    const OTHERS: u32 = 0o077;

    pub fn folders() -> DirBuilder {
        let mut builder = DirBuilder::new();
        builder.recursive(true).mode(OWNER);
        builder
    }

    pub fn file() -> OpenOptions {
        let mut options = OpenOptions::new();
        options.write(true).mode(OWNER_READ_WRITE);
        options
    }

    /// These permissions without other users', if they have any.
    pub fn narrowed(permissions: &Permissions) -> Option<Permissions> {
        let mode = permissions.mode();
        (mode & OTHERS != 0).then(|| Permissions::from_mode(mode & OWNER))
    }
}

/// A user's data folder is private already, and its files inherit that.
#[cfg(not(unix))]
mod private {
    use std::fs::{DirBuilder, OpenOptions, Permissions};

    pub fn folders() -> DirBuilder {
        let mut builder = DirBuilder::new();
        builder.recursive(true);
        builder
    }

    pub fn file() -> OpenOptions {
        let mut options = OpenOptions::new();
        options.write(true);
        options
    }

    pub fn narrowed(_: &Permissions) -> Option<Permissions> {
        None
    }
}
