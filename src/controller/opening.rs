//! What to read of a player's files, and what each is for.

use super::{Command, Failure, HomeworkCommand, PreviewCommand, ResultsCommand};
use crate::{
    classwork::{self, ClassFile, ClassFileError},
    import::{self},
    platform::{FileName, InputFile, Opened, Sieve, Wanted},
};

/// One word file or dictionary.
pub const WORD_FILE: Wanted = Wanted {
    most_bytes: import::MOST_BYTES,
    others: None,
};

/// A word file, homework, or any number of results and folders of them.
pub const ANY_FILES: Wanted = Wanted {
    others: Some(Sieve {
        most_bytes: classwork::MOST_BYTES as u64,
        is_kept: classwork::has_marker,
    }),
    ..WORD_FILE
};

/// One backup, up to the most that SQLite will hold in memory.
pub const BACKUP_FILE: Wanted = Wanted {
    most_bytes: i32::MAX as u64,
    others: None,
};

impl Command {
    /// Opens files of any kind: a word list, homework or results.
    pub fn open(Opened { files, has_folder }: Opened) -> Self {
        let is_classwork = has_folder || files.iter().any(classwork::is_class_file);
        match files.as_slice() {
            [first, ..] if !is_classwork => {
                PreviewCommand::Open(first.clone(), Box::default()).into()
            }
            [only] if !has_folder => {
                Self::receive(Some(only.name.clone()), ClassFile::all_of(only))
            }
            _ => ResultsCommand::Collect(files).into(),
        }
    }

    /// Opens a file that must be homework.
    pub fn open_homework(file: &InputFile) -> Self {
        HomeworkCommand::Open(Some(file.name.clone()), ClassFile::all_of(file)).into()
    }

    /// Opens homework or results that were pasted. `None` if the text is neither.
    pub fn paste_classwork(text: &str) -> Option<Self> {
        let bytes = text.as_bytes();
        classwork::is_class_text(bytes).then(|| Self::receive(None, ClassFile::all_in(bytes)))
    }

    /// Opens the fragment of a link, which must be homework.
    #[cfg_attr(not(any(test, target_family = "wasm")), expect(dead_code))]
    pub fn open_link(fragment: &str) -> Result<Self, Failure> {
        let held = ClassFile::all_in(fragment.as_bytes());
        match held.first() {
            // It was cut before it could be told from any other.
            Some(Err(ClassFileError::Foreign)) => Err(Failure::Link(ClassFileError::DamagedLink)),
            Some(Err(error)) => Err(Failure::Link(error.clone())),
            _ => Ok(HomeworkCommand::Open(None, held).into()),
        }
    }

    /// Opens what one file or message holds: as results if it has any, and otherwise as homework.
    fn receive(name: Option<FileName>, held: Vec<Result<ClassFile, ClassFileError>>) -> Self {
        let has_result = held
            .iter()
            .any(|one| matches!(one, Ok(ClassFile::Result { .. })));
        if !has_result {
            return HomeworkCommand::Open(name, held).into();
        }

        let received = held.into_iter().map(|one| (name.clone(), one));
        ResultsCommand::Receive(received.collect()).into()
    }
}
