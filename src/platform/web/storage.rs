//! The browser's local storage, as files. It is the only storage that is written before a move is shown.

use std::io;

use data_encoding::BASE64;

use super::page;
use crate::platform::DataFiles;

pub struct Storage;

impl DataFiles for Storage {
    fn is_blocked(&self) -> bool {
        page::is_storage_blocked()
    }

    fn files(&self) -> Vec<String> {
        page::stored_names().lines().map(str::to_owned).collect()
    }

    fn read(&self, file: &str) -> io::Result<Vec<u8>> {
        let text = page::read_stored(file).ok_or(io::ErrorKind::NotFound)?;
        BASE64.decode(text.as_bytes()).map_err(io::Error::other)
    }

    fn write(&self, file: &str, bytes: &[u8]) -> io::Result<()> {
        if page::write_stored(file, &BASE64.encode(bytes)) {
            Ok(())
        } else {
            Err(io::ErrorKind::StorageFull.into())
        }
    }

    fn remove(&self, file: &str) {
        page::remove_stored(file);
    }
}
