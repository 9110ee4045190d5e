//! The teacher's cabin: the class in hand, its markbook, and what is done with those.

use std::cell::OnceCell;

use jiff::civil::Date;

use super::{
    book::{self, Book},
    register::{self, RegisterCommand},
    setting::{Prepared, Terms},
    week,
};
use crate::{
    controller::{
        Event, Failure, NamedList, Settings, activity::Activity, context::Context, lists::choice,
    },
    model::{
        WordList,
        class::{Assignment, Whom},
        voyage::{
            Help,
            homework::{Answer, Attempt},
        },
    },
    store::Change,
};

#[derive(Clone, Debug)]
pub enum CabinCommand {
    /// Takes up the class of this id, for the next time too.
    Choose(i64),
    /// Takes up the class of this name, for this run only.
    Visit(String),
    Register(RegisterCommand),
    /// Sets a spelling homework from each of these lists.
    SetWeek {
        lists: Vec<(Whom, String)>,
        due: Date,
    },
    OpenMarks(i64),
    OpenChild(i64),
    /// Enters a child's work on paper. Every word is right at first, and `word` changes between right and wrong.
    MarkPaper {
        homework: i64,
        child: i64,
        word: Option<usize>,
    },
    /// Stores as a list, and chooses, the words that are still to learn from the week at this index on.
    KeepToLearn {
        whom: Whom,
        first_week: usize,
        name: String,
    },
}

#[derive(Default)]
pub struct Cabin {
    visited: Option<i64>,
    book: OnceCell<Book>,
}

impl From<RegisterCommand> for CabinCommand {
    fn from(command: RegisterCommand) -> Self {
        Self::Register(command)
    }
}

impl Activity for Cabin {
    type Command = CabinCommand;

    fn run(&mut self, context: &mut Context, command: CabinCommand) -> Result<(), Failure> {
        match command {
            CabinCommand::Choose(id) => self.choose(context, id),
            CabinCommand::Visit(name) => {
                let classes = context.must_read(|db, _| db.classes())?;
                self.visited = Some(
                    book::class_named(&classes, &name)
                        .ok_or(Failure::NoSuchClass(name))?
                        .id,
                );
                self.forget();
            }
            CabinCommand::Register(command) => {
                if let Some(id) = register::run(context, self.whole_book(context)?, command)? {
                    self.choose(context, id);
                }
            }
            CabinCommand::SetWeek { lists, due } => {
                set_week(context, self.whole_book(context)?, lists, due)?;
            }
            CabinCommand::OpenMarks(id) => context.tell(Event::MarksOpened(id)),
            CabinCommand::OpenChild(id) => context.tell(Event::ChildOpened(id)),
            CabinCommand::MarkPaper {
                homework,
                child,
                word,
            } => mark_paper(context, self.whole_book(context)?, homework, child, word),
            CabinCommand::KeepToLearn {
                whom,
                first_week,
                name,
            } => keep_to_learn(context, self.whole_book(context)?, &whom, first_week, &name)?,
        }
        Ok(())
    }

    /// Results that come in bring up their class, and their homework if there is only one.
    fn hear(&mut self, context: &mut Context, event: &Event) -> Result<(), Failure> {
        if let Event::Collected(all) = event {
            if let Some(assignment) = all.iter().find_map(|summary| summary.assignment.as_ref()) {
                self.visited = Some(assignment.class);
            }
            self.forget();
            if let [only] = all.as_slice() {
                context.tell(Event::MarksOpened(only.id));
            }
        }
        Ok(())
    }
}

impl Cabin {
    /// It is read when it is first wanted, and kept until the store changes.
    pub fn book(&self, context: &Context) -> &Book {
        self.book.get_or_init(|| {
            Book::read(context, self.visited.or(context.settings.class)).unwrap_or_default()
        })
    }

    /// For a command that would do harm with an empty book in place of one that cannot be read.
    fn whole_book(&self, context: &Context) -> Result<&Book, Failure> {
        context.must_read(|db, _| db.classes())?;
        Ok(self.book(context))
    }

    pub fn forget(&mut self) {
        self.book.take();
    }

    fn choose(&mut self, context: &mut Context, id: i64) {
        self.visited = None;
        self.forget();
        context.configure(Settings {
            class: Some(id),
            ..context.settings.clone()
        });
    }
}

fn set_week(
    context: &mut Context,
    book: &Book,
    lists: Vec<(Whom, String)>,
    due: Date,
) -> Result<(), Failure> {
    let mut all = Vec::new();
    for (whom, list) in lists {
        let assignment = book.has_register.then_some(Assignment {
            class: book.marks.class.id,
            whom,
        });
        let (request, options) = week::spelling_homework(context, &list)?;
        all.push(Prepared::of(
            context,
            request,
            &options,
            Terms {
                assignment,
                due: Some(due),
                as_new: false,
            },
        )?);
    }

    all.into_iter().for_each(|prepared| prepared.keep(context));
    context.tell(Event::WeekSet(due));
    Ok(())
}

fn mark_paper(context: &mut Context, book: &Book, homework: i64, child: i64, word: Option<usize>) {
    let Some(marking) = book.marks.marking(homework) else {
        return;
    };
    let earlier = marking
        .pupils
        .iter()
        .find(|pupil| pupil.is_on_paper && pupil.token == child);

    let words = marking.homework.plan.words.iter().enumerate();
    let rounds = words.map(|(index, written)| {
        let was_right = earlier
            .and_then(|pupil| pupil.results.get(index))
            .is_none_or(|result| result.won);
        let is_right = was_right != (word == Some(index));
        Answer {
            guesses: is_right
                .then(|| written.secret.clone())
                .into_iter()
                .collect(),
            help: Help::default(),
        }
    });
    let marks = Attempt {
        pupil: String::new(),
        identity: None,
        token: child,
        attempts: 1,
        rounds: rounds.collect(),
    };
    context.store.change(Change::PutPaperMarks(homework, marks));
}

fn keep_to_learn(
    context: &mut Context,
    book: &Book,
    whom: &Whom,
    first_week: usize,
    name: &str,
) -> Result<(), Failure> {
    let words = book.marks.to_learn(whom, first_week);
    let language = words.first().ok_or(Failure::NothingMissed)?.language;
    let entries = words
        .iter()
        .filter(|word| word.language == language)
        .map(|word| (word.word.secret.as_str(), word.word.hint.as_deref()));
    let list = NamedList::new(name, WordList::new(language, entries));

    // The same words again make no second list.
    let Context { library, store, .. } = context;
    let is_same = |kept: &NamedList| kept.lexicon.list == list.lexicon.list;
    let namesakes = library
        .lists()
        .iter()
        .filter(|known| known.name.starts_with(name));
    let known = namesakes
        .filter_map(|known| library.load(store, &known.name).ok())
        .find(is_same);
    let kept = known.unwrap_or_else(|| library.keep_new(store, list).list);
    choice::choose(context, Some(kept.name))
}
