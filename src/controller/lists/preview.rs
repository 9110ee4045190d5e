//! A file as it has been read so far. Nothing changes until it is accepted.

use super::{choice, library};
use crate::{
    controller::{
        Event, Failure, Field, NamedList, RowEdits,
        activity::Activity,
        context::Context,
        job::{self, Job},
    },
    import::{Correction, ReadError, ReadOptions, Report, Section, Source},
    model::{Game, Rules},
    platform::InputFile,
};

#[derive(Clone, Debug)]
pub enum PreviewCommand {
    Open(InputFile, Box<ReadOptions>),
    /// Reads pasted text. The name is for the list that it becomes.
    Paste {
        text: String,
        name: String,
    },
    Reread(ReadOptions),
    Rename(String),
    Tick(usize, bool),
    Set {
        row: usize,
        field: Field,
        text: String,
    },
    /// Keeps the list and chooses it. `unnamed` is what it is called if it has no name.
    Accept {
        unnamed: String,
    },
    /// Keeps each section as a list, and all of them as one set.
    AcceptEach {
        unnamed: String,
    },
    /// Says what a line is, and reads the file again.
    Correct(Correction),
    Close,
}

#[derive(Default)]
pub struct Previewing {
    pub preview: Option<Preview>,
}

impl Activity for Previewing {
    type Command = PreviewCommand;

    fn run(&mut self, context: &mut Context, command: PreviewCommand) -> Result<(), Failure> {
        if let Some(preview) = &mut self.preview
            && !matches!(command, PreviewCommand::Accept { .. })
        {
            preview.kept = None;
        }

        match (command, &mut self.preview) {
            (PreviewCommand::Open(file, options), _) => {
                self.preview = Some(Preview::of_file(context, file, &options));
                context.tell(Event::PreviewOpened);
            }
            (PreviewCommand::Paste { text, name }, _) => {
                self.preview = Some(Preview::of_text(context, text, name));
                context.tell(Event::PreviewOpened);
            }
            (PreviewCommand::Close, _) => self.preview = None,

            // The rest are for the preview that is open.
            (_, None) => {}
            (PreviewCommand::Reread(options), Some(preview)) => preview.reread(context, options),
            (PreviewCommand::Correct(correction), Some(preview)) => {
                let mut options = preview.options.clone();
                options.correct(correction);
                preview.reread(context, options);
            }
            (PreviewCommand::AcceptEach { unnamed }, Some(preview)) => {
                preview.accept_each(context, &unnamed)?;
            }
            (PreviewCommand::Rename(name), Some(preview)) => {
                preview.name = name;
                preview.is_renamed = true;
            }
            (PreviewCommand::Tick(row, is_ticked), Some(preview)) => {
                preview.edits.tick(row, is_ticked);
            }
            (PreviewCommand::Set { row, field, text }, Some(preview)) => {
                preview.edits.set(row, field, text);
            }
            (PreviewCommand::Accept { unnamed }, Some(preview)) => {
                preview.accept(context, &unnamed)?;
            }
        }
        Ok(())
    }

    fn poll(&mut self, _: &mut Context) -> Result<(), Failure> {
        match &mut self.preview {
            Some(preview) => preview.poll(),
            None => Ok(()),
        }
    }
}

#[derive(Default)]
pub struct Preview {
    /// The name of the file, or of the pasted text.
    pub title: String,
    /// What the list will be called.
    pub name: String,
    pub options: ReadOptions,
    pub edits: RowEdits,
    is_renamed: bool,
    /// The list that it became, if nothing has changed since.
    kept: Option<String>,
    /// `None` until the first reading ends.
    pub reading: Option<Result<Reading, ReadError>>,
    /// `None` for pasted text.
    file: Option<InputFile>,
    source: Option<Source>,
    job: Option<Job<Result<Reading, ReadError>>>,
}

pub struct Reading {
    pub report: Report,
    /// How many entries each word game can use.
    pub fits: Vec<(Game, usize)>,
}

impl Preview {
    fn of_file(context: &mut Context, file: InputFile, options: &ReadOptions) -> Self {
        let options = context.library.options_for(&file, options);
        let source = Source::of(&file);
        let mut preview = Self {
            title: library::name_of(&file),
            file: Some(file),
            ..Self::default()
        };
        match source {
            Ok(source) => preview.source = Some(source),
            Err(error) => preview.reading = Some(Err(error)),
        }
        preview.reread(context, options);
        preview
    }

    fn of_text(context: &mut Context, text: String, name: String) -> Self {
        let mut preview = Self {
            title: name.clone(),
            name,
            source: Some(Source::pasted(text)),
            ..Self::default()
        };
        preview.reread(context, ReadOptions::default());
        preview
    }

    /// Whether there are bytes to read in another way.
    pub fn can_reread(&self) -> bool {
        self.source.is_some()
    }

    pub fn progress(&self) -> Option<f32> {
        self.job.as_ref().map(Job::fraction)
    }

    fn reread(&mut self, context: &mut Context, options: ReadOptions) {
        let Some(source) = self.source.clone() else {
            return;
        };
        self.options = options.clone();
        self.suggest_name(context);

        let job = context.spawn(move |progress| source.read(&options, progress).map(Reading::of));
        self.job = Some(job);
    }

    fn suggest_name(&mut self, context: &Context) {
        if self.is_renamed {
            return;
        }
        let Some(file) = &self.file else {
            return;
        };

        let earlier_set = context
            .library
            .set_from(&file.origin)
            .filter(|_| self.options.sheets.len() != 1);
        let earlier = context
            .library
            .name_for(file, &self.options)
            .or(earlier_set);
        self.name = match (earlier, self.options.sheets.as_slice()) {
            (Some(earlier), _) => earlier.to_owned(),
            (None, [sheet]) => format!("{} – {sheet}", self.title),
            (None, _) => self.title.clone(),
        };
    }

    fn accept(&mut self, context: &mut Context, unnamed: &str) -> Result<(), Failure> {
        let (None, Some(Ok(reading))) = (&self.job, &self.reading) else {
            return Ok(());
        };
        if self.kept.is_none() {
            let list = NamedList::named_or(&self.name, unnamed, self.edits.list()?);
            let kept = self.store(context, list, reading);
            self.kept = Some(kept.list.name);

            let earlier_set = self
                .file
                .as_ref()
                .and_then(|file| context.library.set_from(&file.origin));
            let has_sections = self.sections_to_keep().nth(1).is_some();
            if earlier_set.is_some() && has_sections && self.options.sheets.is_empty() {
                self.keep_sections(context, unnamed)?;
            }
        }
        choice::choose(context, self.kept.clone())
    }

    /// The sections that would each become a list: those chosen, or with no choice made, all of the file's.
    pub fn sections_to_keep(&self) -> impl Iterator<Item = &Section> {
        let sections = self
            .reading
            .iter()
            .flatten()
            .flat_map(|reading| &reading.report.sections);
        sections.filter(|section| section.is_read || self.options.sheets.is_empty())
    }

    fn accept_each(&mut self, context: &mut Context, unnamed: &str) -> Result<(), Failure> {
        if self.job.is_some() {
            return Ok(());
        }
        let kept = self.keep_sections(context, unnamed)?;
        context.tell(kept);
        Ok(())
    }

    fn keep_sections(&self, context: &mut Context, unnamed: &str) -> Result<Event, Failure> {
        let mut sections = Vec::new();
        for section in self.sections_to_keep() {
            match self.edits.applied_to(&section.list) {
                Ok(list) => sections.push(Section {
                    list,
                    ..section.clone()
                }),
                Err(Failure::NothingTicked) => {}
                Err(failure) => return Err(failure),
            }
        }
        if sections.is_empty() {
            return Err(Failure::NothingTicked);
        }

        let wanted = NamedList::named_or(&self.name, unnamed, sections[0].list.clone()).name;
        let source = self.file.as_ref().map_or("", |file| &file.origin);
        let name = context.library.keep_set(
            &mut context.store,
            &wanted,
            &sections,
            source,
            &self.options,
        )?;
        Ok(Event::SetKept {
            name,
            lists: sections.len(),
        })
    }

    /// Stores the list. An edited or renamed one no longer mirrors its file, so opening that again cannot undo the work.
    fn store(&self, context: &mut Context, list: NamedList, reading: &Reading) -> library::Kept {
        let Context { library, store, .. } = context;
        let Some(file) = &self.file else {
            return library.keep_new(store, list);
        };

        let is_edited = list.lexicon.list != reading.report.list;
        let earlier_name = library.name_for(file, &self.options);
        let has_new_name = earlier_name.is_some_and(|earlier| earlier != list.name);
        if is_edited || has_new_name {
            return library.keep_new(store, list);
        }

        let named = library.name_file(store, list, file, self.options.clone());
        library.keep_file(store, named)
    }

    pub(in crate::controller) fn poll(&mut self) -> Result<(), Failure> {
        if let Some(reading) = job::finish(&mut self.job)? {
            if let Ok(reading) = &reading {
                self.edits.follow(reading.report.list.clone());
            }
            self.reading = Some(reading);
        }
        Ok(())
    }
}

impl Reading {
    fn of(report: Report) -> Self {
        let count_fitting = |rules: Rules| {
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
        let fits = word_games
            .map(|rules| (rules.game(), count_fitting(rules)))
            .collect();

        // Both are remembered, so that accepting a big list does not hold up the window.
        _ = (report.list.digest(), report.list.graphemes());
        Self { report, fits }
    }
}
