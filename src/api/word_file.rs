//! Opening a word file by its path.

use std::path::Path;

use crate::{
    import::{MOST_BYTES, ReadError, ReadOptions, read_file},
    model::WordList,
    platform::native::files,
};

impl WordList {
    /// Reads a word file of any supported shape and encoding, and guesses its language.
    ///
    /// ```
    /// let list = gangplank::WordList::open("words/themes/space.txt")?;
    /// assert!(list.entries().all(|entry| entry.hint.is_some()));
    /// # Ok::<(), gangplank::ReadError>(())
    /// ```
    ///
    /// # Errors
    /// If the file cannot be read, is past a limit, or holds no usable entry.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, ReadError> {
        let file = files::read(path.as_ref(), MOST_BYTES);
        Ok(read_file(&file, &ReadOptions::default())?.list)
    }
}
