//! Files on their way into the window and out of it. The desktop answers later, and each answer becomes actions.

use eframe::egui::Context;

use super::action::{Action, FileUse, Prompt};
use crate::{
    controller::{
        ANY_FILES, BACKUP_FILE, Command, DataCommand, ListCommand, Register, RegisterCommand,
        WORD_FILE,
    },
    platform::{
        Desktop, Destination, FileName, Opened, Origin, OutputFile, Picker, Polled, SaveError, Task,
    },
    wording::say,
};

/// What the picker shows first.
const WORD_FILES: [&str; 20] = [
    "txt",
    "csv",
    "tsv",
    "md",
    "json",
    "docx",
    "odt",
    "rtf",
    "pdf",
    "pptx",
    "odp",
    "html",
    "htm",
    "xlsx",
    "xls",
    "ods",
    "apkg",
    "kvtml",
    "dic",
    "gangplank",
];

#[derive(Default)]
pub struct Transfers(Vec<Transfer>);

struct Transfer {
    has_picker: bool,
    way: Way,
}

enum Way {
    In(FileUse, Task<Opened>),
    Out(OutputFile, Task<Result<FileName, SaveError>>),
}

fn repaint(ctx: &Context) -> impl Fn() + Send + 'static {
    let ctx = ctx.clone();
    move || ctx.request_repaint()
}

fn picker(title: String, kind: Option<(String, &[&str])>) -> Picker {
    Picker {
        title,
        kind: kind
            .map(|(name, extensions)| (name, extensions.iter().map(ToString::to_string).collect())),
        all_files: say!("picker-all"),
    }
}

pub fn picker_to_open(purpose: FileUse) -> Origin {
    let word_files = Some((say!("word-lists"), WORD_FILES.as_slice()));
    Origin::Picker(match purpose {
        FileUse::Words => picker(say!("picker-words"), word_files),
        FileUse::Dictionary => picker(say!("picker-dictionary"), word_files),
        FileUse::Results => picker(say!("week-collect"), None),
        FileUse::Register => picker(say!("register-file"), word_files),
        FileUse::Restore => picker(say!("restore"), Some(("Gangplank".to_owned(), &["db"]))),
    })
}

pub fn picker_to_save(file: &OutputFile) -> Destination {
    let extension = file.name.rsplit('.').next().unwrap_or_default();
    Destination::Picker(picker(
        say!("save-as"),
        Some((extension.to_uppercase(), &[extension])),
    ))
}

impl Transfers {
    fn is_picking(&self) -> bool {
        self.0.iter().any(|transfer| transfer.has_picker)
    }

    /// One picker is open at a time.
    pub fn open(&mut self, ctx: &Context, desktop: &dyn Desktop, purpose: FileUse, from: Origin) {
        // A browser may never tell that its picker was cancelled.
        let has_picker = matches!(from, Origin::Picker(_)) && !desktop.is_browser();
        if has_picker && self.is_picking() {
            return;
        }
        let wanted = match purpose {
            FileUse::Words | FileUse::Results => ANY_FILES,
            FileUse::Dictionary | FileUse::Register => WORD_FILE,
            FileUse::Restore => BACKUP_FILE,
        };

        let (task, promise) = Task::new(repaint(ctx));
        desktop.open(from, wanted, promise);
        self.0.push(Transfer {
            has_picker,
            way: Way::In(purpose, task),
        });
    }

    pub fn save(
        &mut self,
        ctx: &Context,
        desktop: &dyn Desktop,
        file: OutputFile,
        to: Destination,
    ) {
        let has_picker = matches!(to, Destination::Picker(_));
        if has_picker && self.is_picking() {
            return;
        }

        let (task, promise) = Task::new(repaint(ctx));
        desktop.save(file.clone(), to, promise);
        self.0.push(Transfer {
            has_picker,
            way: Way::Out(file, task),
        });
    }

    /// What follows from the transfers that have ended.
    pub fn poll(&mut self) -> Vec<Action> {
        let mut actions = Vec::new();
        self.0.retain(|transfer| match transfer.way.poll() {
            Some(following) => {
                actions.extend(following);
                false
            }
            None => true,
        });
        actions
    }
}

impl Way {
    /// `None` until it has ended.
    fn poll(&self) -> Option<Vec<Action>> {
        match self {
            Self::In(purpose, task) => match task.poll() {
                Polled::Waiting => None,
                Polled::Answered(opened) => Some(after_opening(*purpose, opened)),
                // A missing picker looks just like Cancel, so the way to type a path comes up.
                Polled::Abandoned if *purpose == FileUse::Words => Some(vec![Action::ShowLists]),
                Polled::Abandoned => Some(Vec::new()),
            },
            Self::Out(file, task) => match task.poll() {
                Polled::Waiting => None,
                Polled::Answered(outcome) => Some(after_saving(file, outcome)),
                Polled::Abandoned => Some(Vec::new()),
            },
        }
    }
}

fn after_opening(purpose: FileUse, mut opened: Opened) -> Vec<Action> {
    match purpose {
        FileUse::Words | FileUse::Results => vec![Command::open(opened).into()],
        FileUse::Dictionary => vec![
            ListCommand::AttachDictionary(opened.files.pop()).into(),
            Action::CloseDialog,
        ],
        FileUse::Register => opened
            .files
            .into_iter()
            .map(|file| RegisterCommand::Add(Register::File(file)).into())
            .chain([Action::CloseDialog])
            .collect(),
        FileUse::Restore => opened
            .files
            .into_iter()
            .map(|file| DataCommand::Restore(file).into())
            .collect(),
    }
}

fn after_saving(file: &OutputFile, outcome: Result<FileName, SaveError>) -> Vec<Action> {
    match outcome {
        Ok(path) => vec![Action::CloseDialog, Action::Tell(say!("news-saved", path))],
        Err(SaveError::Exists(path)) => vec![Action::Open(Prompt::Confirm {
            title: say!("replace-title"),
            cost: say!("save-exists", path),
            button: say!("replace-yes"),
            actions: vec![Action::SaveTyped {
                file: file.clone(),
                path: path.0,
                replace: true,
            }],
        })],
        Err(error) => vec![Action::Tell(error.to_string())],
    }
}
