//! What the next week's homework would be: a list for each group, and when it is due.

use jiff::{ToSpan, civil::Date};

use crate::controller::Library;
use crate::model::class::Week;
use crate::{
    controller::{Failure, ListChoice, ListInfo, Request, VoyageOptions, context::Context},
    model::{
        Game,
        class::{Markbook, Whom, name_key},
        voyage::Manner,
    },
};

/// A list of up to so many words is set whole, and a longer one gives `SAMPLE_SIZE`.
const MOST_SET_WHOLE: usize = 60;
const SAMPLE_SIZE: usize = 20;

/// A week after the last homework's week, or else after today.
pub fn next_due(book: &Markbook, today: Date) -> Date {
    let has_due_date = |week: &&Week| {
        week.markings
            .iter()
            .any(|marking| marking.homework.due.is_some())
    };
    let last = book
        .weeks
        .iter()
        .rfind(has_due_date)
        .map_or(today, |week| week.date);
    last.series(1.week())
        .skip(1)
        .find(|&date| date > today)
        .unwrap_or(today)
}

/// When one more homework is due: with that which is already set, if that is still to come.
pub fn extra_due(book: &Markbook, today: Date) -> Date {
    let coming = book
        .weeks
        .iter()
        .map(|week| week.date)
        .find(|&date| date > today);
    coming.unwrap_or_else(|| next_due(book, today))
}

/// The set that homework last came from, or else the first.
pub fn usual_set<'a>(book: &Markbook, library: &'a Library) -> Option<&'a str> {
    let mut titles = book
        .markings()
        .rev()
        .map(|marking| &marking.homework.plan.title);
    let used = titles.find_map(|title| library.find(title)?.member.as_ref());
    used.map(|member| member.set.as_str())
        .or(library.sets().next().map(|(name, _)| name))
}

/// For each group, the list of a set that follows the last one which it had. `None` once it has had them all.
pub fn next_lists<'a>(book: &Markbook, set: &'a [ListInfo]) -> Vec<(Whom, Option<&'a ListInfo>)> {
    let groups = book.class.groups();
    let is_for = |list: &ListInfo, group: &str| {
        format!(" {} ", name_key(&list.name)).contains(&format!(" {} ", name_key(group)))
    };
    let next_for = |whom: Whom, lists: Vec<&'a ListInfo>| {
        let mut theirs = book.markings().rev().filter(|marking| {
            marking
                .assignment
                .as_ref()
                .is_none_or(|set| set.whom == whom || set.whom == Whom::Class)
        });
        let last = theirs.find_map(|marking| {
            lists
                .iter()
                .position(|list| list.name == marking.homework.plan.title)
        });
        let next = lists.get(last.map_or(0, |place| place + 1)).copied();
        (whom, next)
    };
    if groups.is_empty() {
        return vec![next_for(Whom::Class, set.iter().collect())];
    }

    let for_group = |&group: &&str| {
        let own: Vec<&ListInfo> = set.iter().filter(|list| is_for(list, group)).collect();
        next_for(
            Whom::Group(group.to_owned()),
            if own.is_empty() {
                set.iter().collect()
            } else {
                own
            },
        )
    };
    groups.iter().map(for_group).collect()
}

/// A list's words, to be learnt, practised and then tested.
pub fn spelling_homework(
    context: &Context,
    list: &str,
) -> Result<(Request, VoyageOptions), Failure> {
    let size = context
        .library
        .load(&context.store, list)?
        .lexicon
        .list
        .len();
    let request = Request {
        list: ListChoice::Named(list.to_owned()),
        ..Request::new(Game::ParrotSays)
    };
    let options = VoyageOptions {
        count: Some(if size <= MOST_SET_WHOLE {
            size
        } else {
            SAMPLE_SIZE
        }),
        crews: Vec::new(),
        manner: Manner {
            is_test: true,
            has_stages: true,
            ..Manner::default()
        },
    };
    Ok((request, options))
}
