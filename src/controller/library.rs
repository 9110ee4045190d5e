//! The lists on offer, and the preview of one being opened.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    Controller, Failure, ListChoice, Request,
    job::{self, Job},
};
use crate::{
    model::{Game, Lexicon, Rules, WordList},
    progress::Progress,
    prose::{count, excerpt, harmless},
    store::{Store, StoredList},
    wordlist::{ReadError, ReadOptions, Report, Source, built_in},
};

#[derive(Clone, Debug)]
pub struct NamedList {
    pub name: String,
    pub lexicon: Lexicon,
}

impl NamedList {
    pub(super) fn new(name: &str, list: WordList) -> Self {
        Self {
            name: name.to_owned(),
            lexicon: Lexicon::new(list),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListInfo {
    pub name: String,
    pub size: usize,
    pub built_in: bool,
}

/// A file as it has been read so far. Nothing changes until it is accepted.
pub struct Preview {
    /// `None` for pasted text.
    pub path: Option<PathBuf>,
    pub options: ReadOptions,
    /// `None` until the first reading ends.
    pub reading: Option<Result<Reading, String>>,
    source: Option<Arc<Source>>,
}

pub struct Reading {
    pub report: Report,
    /// How many entries each word game can use.
    pub fits: Vec<(Game, usize)>,
}

type Loaded = (Option<Arc<Source>>, Result<Reading, ReadError>);

#[derive(Default)]
pub struct Library {
    lists: Vec<ListInfo>,
    stored: Vec<StoredList>,
    /// The list last used. It also holds one that could not be stored.
    loaded: Option<NamedList>,
    preview: Option<Preview>,
    reading: Option<Job<Loaded>>,
    attaching: Option<Job<Result<NamedList, ReadError>>>,
}

impl Preview {
    pub fn name(&self) -> String {
        self.path
            .as_deref()
            .map_or_else(|| "Pasted words".to_owned(), name_of)
    }

    /// Whether there are bytes to read in another way.
    pub fn can_reread(&self) -> bool {
        self.source.is_some()
    }
}

fn name_of(path: &Path) -> String {
    harmless(&path.file_stem().unwrap_or_default().to_string_lossy())
        .trim()
        .to_owned()
}

fn source_of(path: &Path) -> String {
    std::path::absolute(path)
        .unwrap_or_else(|_| path.to_owned())
        .display()
        .to_string()
}

fn read(source: Arc<Source>, options: &ReadOptions, progress: &Progress) -> Loaded {
    let reading = source.read(options, progress).map(|report| {
        let fit = |rules: Rules| {
            (
                rules.game(),
                report
                    .list
                    .entries()
                    .filter(|entry| rules.fit(entry.text).is_some())
                    .count(),
            )
        };
        let fits = Game::ALL
            .into_iter()
            .map(Rules::new)
            .filter(Rules::uses_words)
            .map(fit)
            .collect();
        // Both are remembered, so that accepting a big list does not hold up the window.
        _ = (report.list.digest(), report.list.graphemes());
        Reading { report, fits }
    });
    (Some(source), reading)
}

impl Library {
    pub(super) fn new(store: &mut Store) -> Self {
        let mut library = Self::default();
        library.refresh(store);
        library
    }

    /// The player's own first.
    pub fn lists(&self) -> &[ListInfo] {
        &self.lists
    }

    pub fn preview(&self) -> Option<&Preview> {
        self.preview.as_ref()
    }

    pub fn has_dictionary(&self, name: &str) -> bool {
        self.loaded
            .as_ref()
            .is_some_and(|list| list.name == name && list.lexicon.dictionary.is_some())
    }

    pub(super) fn refresh(&mut self, store: &mut Store) {
        self.stored = store.lists();
        let stored = self.stored.iter().map(|list| ListInfo {
            name: list.name.clone(),
            size: list.size,
            built_in: false,
        });
        let shipped = built_in::sizes().map(|(name, size)| ListInfo {
            name: name.to_owned(),
            size,
            built_in: true,
        });
        self.lists = stored.chain(shipped).collect();
    }

    pub(super) fn load(&mut self, store: &mut Store, name: &str) -> Result<NamedList, Failure> {
        let known = self
            .lists
            .iter()
            .find(|list| list.name.to_lowercase() == name.to_lowercase())
            .map_or(name, |list| &list.name);
        if self.loaded.as_ref().is_none_or(|list| list.name != known) {
            let lexicon = store
                .list(known)
                .or_else(|| built_in::named(known).map(Lexicon::new));
            let missing =
                || Failure::other(format!("There is no list called “{}”.", excerpt(name)));
            self.loaded = Some(NamedList {
                name: known.to_owned(),
                lexicon: lexicon.ok_or_else(missing)?,
            });
        }
        self.loaded
            .clone()
            .ok_or_else(|| Failure::other("There is no list."))
    }

    /// A list from the same source takes the place of its earlier self, and never of another list.
    fn keep(
        &mut self,
        store: &mut Store,
        wanted: &str,
        source: &str,
        options: &ReadOptions,
        mut lexicon: Lexicon,
    ) -> NamedList {
        self.refresh(store);
        let earlier = self
            .stored
            .iter()
            .find(|list| !source.is_empty() && list.source == source)
            .map(|list| list.name.clone());
        if lexicon.dictionary.is_none() {
            lexicon.dictionary = earlier
                .as_deref()
                .and_then(|name| store.list(name)?.dictionary);
        }
        let name = earlier.unwrap_or_else(|| self.free_name(wanted));
        let overrides = serde_json::to_string(options).unwrap_or_default();
        self.put(
            store,
            &StoredList {
                name,
                size: lexicon.list.len(),
                source: source.to_owned(),
                overrides,
            },
            lexicon,
        )
    }

    fn free_name(&self, wanted: &str) -> String {
        let wanted = if wanted.is_empty() { "My list" } else { wanted };
        let is_free = |name: &String| {
            name != "daily"
                && self
                    .lists
                    .iter()
                    .all(|list| list.name.to_lowercase() != name.to_lowercase())
        };
        let names = (1..=self.lists.len() + 2).map(|number| {
            if number == 1 {
                wanted.to_owned()
            } else {
                format!("{wanted} {number}")
            }
        });
        names.into_iter().find(is_free).unwrap_or_default()
    }

    fn put(&mut self, store: &mut Store, about: &StoredList, lexicon: Lexicon) -> NamedList {
        store.put_list(about, &lexicon);
        self.refresh(store);
        self.loaded
            .insert(NamedList {
                name: about.name.clone(),
                lexicon,
            })
            .clone()
    }

    /// `replaces` is the stored list that was being edited, if any. Returns the name given.
    pub(super) fn keep_edited(
        &mut self,
        store: &mut Store,
        name: &str,
        replaces: Option<&str>,
        list: WordList,
    ) -> String {
        let name = harmless(name).trim().to_owned();
        let Some(earlier) = self
            .stored
            .iter()
            .find(|stored| Some(stored.name.as_str()) == replaces && stored.name == name)
            .cloned()
        else {
            return self
                .keep(
                    store,
                    &name,
                    "",
                    &ReadOptions::default(),
                    Lexicon::new(list),
                )
                .name;
        };
        // It no longer mirrors its file, so opening that file again must not undo the edits.
        let about = StoredList {
            size: list.len(),
            source: String::new(),
            ..earlier
        };
        let dictionary = store.list(&name).and_then(|lexicon| lexicon.dictionary);
        self.put(store, &about, Lexicon { list, dictionary }).name
    }

    pub(super) fn remove(&mut self, store: &mut Store, name: &str) {
        store.remove_list(name);
        self.loaded = None;
        self.refresh(store);
    }

    pub(super) fn attach(
        &mut self,
        store: &mut Store,
        name: &str,
        path: Option<PathBuf>,
    ) -> Result<(), Failure> {
        let NamedList { name, lexicon } = self.load(store, name)?;
        if self.stored.iter().all(|list| list.name != name) {
            return Err(Failure::other(
                "Only a list of your own can have a dictionary. Edit this one to make a copy.",
            ));
        }
        self.attaching = Some(Job::spawn(move |progress| {
            let words = path
                .map(|path| Source::open(&path)?.read(&ReadOptions::default(), progress))
                .transpose()?;
            let plain = Lexicon::new(lexicon.list);
            Ok(NamedList {
                name,
                lexicon: words.map_or(plain.clone(), |report| plain.with_dictionary(&report.list)),
            })
        }));
        Ok(())
    }

    /// With no options, a file that was opened before is read as it was then.
    fn options_for(&self, path: &Path, options: &ReadOptions) -> ReadOptions {
        let earlier = self
            .stored
            .iter()
            .find(|list| *options == ReadOptions::default() && list.source == source_of(path));
        earlier
            .and_then(|list| serde_json::from_str(&list.overrides).ok())
            .unwrap_or_else(|| options.clone())
    }

    pub(super) fn open(&mut self, path: PathBuf, options: &ReadOptions) {
        let options = self.options_for(&path, options);
        self.preview = Some(Preview {
            path: Some(path.clone()),
            options: options.clone(),
            reading: None,
            source: None,
        });
        self.reading = Some(Job::spawn(move |progress| match Source::open(&path) {
            Ok(source) => read(Arc::new(source), &options, progress),
            Err(error) => (None, Err(error)),
        }));
    }

    pub(super) fn paste(&mut self, text: String) {
        let source = Some(Arc::new(Source {
            name: None,
            bytes: text.into_bytes(),
        }));
        self.preview = Some(Preview {
            path: None,
            options: ReadOptions::default(),
            reading: None,
            source,
        });
        self.reread(ReadOptions::default());
    }

    pub(super) fn reread(&mut self, options: ReadOptions) {
        if let Some(preview) = &mut self.preview
            && let Some(source) = preview.source.clone()
        {
            preview.options = options.clone();
            self.reading = Some(Job::spawn(move |progress| read(source, &options, progress)));
        }
    }

    /// Returns the list's name, if the preview shows one.
    pub(super) fn accept_preview(&mut self, store: &mut Store) -> Option<String> {
        let preview = self
            .preview
            .take_if(|preview| self.reading.is_none() && matches!(preview.reading, Some(Ok(_))))?;
        let (name, source) = (
            preview.name(),
            preview.path.as_deref().map(source_of).unwrap_or_default(),
        );
        let list = preview.reading?.ok()?.report.list;
        Some(
            self.keep(store, &name, &source, &preview.options, Lexicon::new(list))
                .name,
        )
    }

    pub(super) fn close_preview(&mut self) {
        (self.preview, self.reading) = (None, None);
    }

    pub(super) fn cancel(&mut self) {
        self.attaching = None;
        if self.reading.is_some() {
            self.close_preview();
        }
    }

    pub fn progress(&self) -> Option<f32> {
        self.reading
            .as_ref()
            .map(Job::fraction)
            .or(self.attaching.as_ref().map(Job::fraction))
    }

    /// Returns a notice for the player, if there is one.
    pub(super) fn poll(&mut self, store: &mut Store) -> Option<String> {
        if let (Some((source, reading)), Some(preview)) =
            (job::finish(&mut self.reading), &mut self.preview)
        {
            (preview.source, preview.reading) =
                (source, Some(reading.map_err(|error| error.to_string())));
        }
        match job::finish(&mut self.attaching)? {
            Ok(NamedList { name, lexicon }) => {
                let about = self.stored.iter().find(|list| list.name == name)?.clone();
                let size = lexicon
                    .dictionary
                    .as_ref()
                    .map(|dictionary| dictionary.0.len());
                self.put(store, &about, lexicon);
                size.map(|size| {
                    format!(
                        "“{name}” now has a dictionary of {}.",
                        count(size, "word", "words")
                    )
                })
            }
            Err(error) => Some(error.to_string()),
        }
    }
}

impl Controller {
    /// Reads a file on this thread, for the terminal.
    pub fn read_file(path: &Path, options: &ReadOptions) -> Result<Report, Failure> {
        Ok(Source::open(path)?.read(options, &Progress::default())?)
    }

    /// The entries in some pasted text, for the editor.
    pub fn read_text(text: &str) -> Result<Report, Failure> {
        Ok(Source {
            name: None,
            bytes: text.into(),
        }
        .read(&ReadOptions::default(), &Progress::default())?)
    }

    /// A file's list, named after it.
    pub fn list_from_file(
        &mut self,
        path: &Path,
        options: &ReadOptions,
    ) -> Result<NamedList, Failure> {
        let Report {
            list,
            skipped,
            warnings,
            ..
        } = Self::read_file(path, &self.library.options_for(path, options))?;
        let name = name_of(path);
        self.notices
            .extend(warnings.iter().map(|warning| format!("{name}: {warning}")));
        if !skipped.is_empty() {
            self.notices.push(format!(
                "{name}: {} skipped. `gangplank-cli words` says why.",
                count(skipped.len(), "line was", "lines were")
            ));
        }
        Ok(NamedList::new(&name, list))
    }

    /// Stores the list that a request has from this file, so that it outlives the file. A request that
    /// cannot be played stores nothing.
    pub fn import(
        &mut self,
        request: &mut Request,
        path: &Path,
        options: &ReadOptions,
    ) -> Result<(), Failure> {
        self.table(request)?;
        if let ListChoice::Given(list) = &mut request.list {
            let options = self.library.options_for(path, options);
            *list = self.library.keep(
                &mut self.store,
                &list.name,
                &source_of(path),
                &options,
                list.lexicon.clone(),
            );
        }
        Ok(())
    }
}
