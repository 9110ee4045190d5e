//! Tells what a file or some pasted text is for.

use std::path::PathBuf;

use super::{Command, HomeworkCommand, PreviewCommand, ResultsCommand};
use crate::{
    classwork::{self, ClassFile, ClassFileError},
    import::ReadOptions,
};

impl Command {
    /// Opens files of any kind: a word list, homework or results.
    pub fn open(paths: Vec<PathBuf>) -> Self {
        match paths.as_slice() {
            [first, ..] if !paths.iter().any(|path| classwork::is_classwork(path)) => {
                PreviewCommand::Open(first.clone(), ReadOptions::default()).into()
            }
            [only] if !only.is_dir() => Self::receive(Some(only.clone()), ClassFile::all_at(only)),
            _ => ResultsCommand::Collect(paths).into(),
        }
    }

    /// Opens a file that must be homework.
    pub fn open_homework(path: PathBuf) -> Self {
        let files = ClassFile::all_at(&path);
        HomeworkCommand::Open(Some(path), files).into()
    }

    /// Opens homework or results that were pasted. `None` if the text is neither.
    pub fn paste_classwork(text: &str) -> Option<Self> {
        let bytes = text.as_bytes();
        classwork::is_class_file(bytes).then(|| Self::receive(None, ClassFile::all_in(bytes)))
    }

    /// What one file or message holds is results if it has any, and otherwise homework.
    fn receive(path: Option<PathBuf>, files: Vec<Result<ClassFile, ClassFileError>>) -> Self {
        if !files
            .iter()
            .any(|file| matches!(file, Ok(ClassFile::Result { .. })))
        {
            return HomeworkCommand::Open(path, files).into();
        }
        let received = files.into_iter().map(|file| (path.clone(), file));
        ResultsCommand::Receive(received.collect()).into()
    }
}
