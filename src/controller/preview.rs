//! A file as it has been read so far. Nothing changes until it is accepted.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    Event, Failure, NamedList,
    context::Context,
    job::{self, Job},
    library, lists,
};
use crate::{
    model::{Game, Rules},
    progress::Progress,
    wordlist::{ReadError, ReadOptions, Report, Source},
};

#[derive(Clone, Debug)]
pub enum PreviewCommand {
    Open(PathBuf, ReadOptions),
    /// The name is for the list that it becomes.
    Paste {
        text: String,
        name: String,
    },
    Reread(ReadOptions),
    Accept,
    Close,
}

pub struct Preview {
    pub name: String,
    pub options: ReadOptions,
    /// `None` until the first reading ends.
    pub reading: Option<Result<Reading, ReadError>>,
    /// `None` for pasted text.
    path: Option<PathBuf>,
    source: Option<Arc<Source>>,
    job: Option<Job<Loaded>>,
}

pub struct Reading {
    pub report: Report,
    /// How many entries each word game can use.
    pub fits: Vec<(Game, usize)>,
}

/// The bytes, if they could be had, and what was made of them.
type Loaded = (Option<Arc<Source>>, Result<Reading, ReadError>);

/// Reads a file on this thread. It changes nothing, so it needs no controller.
pub fn read_file(path: &Path, options: &ReadOptions) -> Result<Report, Failure> {
    Ok(Source::open(path)?.read(options, &Progress::default())?)
}

pub(super) fn run(
    slot: &mut Option<Preview>,
    context: &mut Context,
    command: PreviewCommand,
) -> Result<(), Failure> {
    match (command, slot.as_mut()) {
        (PreviewCommand::Open(path, options), _) => {
            *slot = Some(Preview::of_file(context, path, &options));
            context.tell(Event::PreviewOpened);
        }
        (PreviewCommand::Paste { text, name }, _) => {
            let source = Some(Arc::new(Source::pasted(text)));
            let preview = Preview {
                name,
                options: ReadOptions::default(),
                reading: None,
                path: None,
                source,
                job: None,
            };
            slot.insert(preview).reread(context, ReadOptions::default());
            context.tell(Event::PreviewOpened);
        }
        (PreviewCommand::Close, _) => *slot = None,
        (_, None) => {}
        (PreviewCommand::Reread(options), Some(preview)) => preview.reread(context, options),
        (PreviewCommand::Accept, Some(preview)) => preview.accept(context)?,
    }
    Ok(())
}

impl Preview {
    fn of_file(context: &Context, path: PathBuf, options: &ReadOptions) -> Self {
        let options = context.library.options_for(&path, options);
        let (file, wanted) = (path.clone(), options.clone());
        let job = context.spawn(move |progress| match Source::open(&file) {
            Ok(source) => read(Arc::new(source), &wanted, progress),
            Err(error) => (None, Err(error)),
        });
        Self {
            name: library::name_of(&path),
            options,
            reading: None,
            path: Some(path),
            source: None,
            job: Some(job),
        }
    }

    /// Whether there are bytes to read in another way.
    pub fn can_reread(&self) -> bool {
        self.source.is_some()
    }

    pub fn progress(&self) -> Option<f32> {
        self.job.as_ref().map(Job::fraction)
    }

    fn reread(&mut self, context: &Context, options: ReadOptions) {
        if let Some(source) = self.source.clone() {
            self.options = options.clone();
            self.job = Some(context.spawn(move |progress| read(source, &options, progress)));
        }
    }

    fn accept(&self, context: &mut Context) -> Result<(), Failure> {
        let (None, Some(Ok(reading))) = (&self.job, &self.reading) else {
            return Ok(());
        };
        let list = NamedList::new(&self.name, reading.report.list.clone());
        let kept = match &self.path {
            Some(path) => context
                .library
                .keep_file(&mut context.store, list, path, &self.options),
            None => context.library.keep_new(&mut context.store, list),
        };
        lists::choose(context, Some(kept.name))
    }

    pub(super) fn poll(&mut self) -> Result<(), Failure> {
        if let Some((source, reading)) = job::finish(&mut self.job)? {
            (self.source, self.reading) = (source, Some(reading));
        }
        Ok(())
    }
}

fn read(source: Arc<Source>, options: &ReadOptions, progress: &Progress) -> Loaded {
    let reading = source.read(options, progress).map(Reading::of);
    (Some(source), reading)
}

impl Reading {
    fn of(report: Report) -> Self {
        let fit = |rules: Rules| {
            report
                .list
                .entries()
                .filter(|entry| rules.fit(entry.text).is_some())
                .count()
        };
        let word_games = Game::ALL
            .into_iter()
            .map(Rules::new)
            .filter(Rules::uses_words);
        let fits = word_games.map(|rules| (rules.game(), fit(rules))).collect();
        // Both are remembered, so that accepting a big list does not hold up the window.
        _ = (report.list.digest(), report.list.graphemes());
        Self { report, fits }
    }
}
