//! What the Harbour and the logbook show of the store.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::{Daily, Event, context::Context};
use crate::{
    model::{Game, streak::Streak},
    store::{Figures, RoundSummary, Tally, VoyageSummary},
};

const PAGE: u32 = 20;

#[derive(Clone, Debug)]
pub enum LogbookCommand {
    /// Reads the overview again, as another program may have played.
    Refresh,
    /// The overview, the dailies of this date's month, and a page of past rounds.
    Open { month: Date, page: u32 },
}

#[derive(Default)]
pub struct Logbook {
    pub overview: Overview,
    /// `None` until it is first opened.
    pub pages: Option<Pages>,
}

#[derive(Default)]
pub struct Overview {
    pub today: Date,
    /// Those with something to lose, latest first.
    pub unfinished: Vec<RoundSummary>,
    pub tallies: BTreeMap<Game, Tally>,
    pub streak: Streak,
    pub players: Vec<String>,
    pub voyages: Vec<VoyageSummary>,
    /// How many words are due for practice.
    pub due: usize,
    /// How many words, by list name.
    pub mastered: BTreeMap<String, u32>,
    dailies: Vec<RoundSummary>,
}

pub struct Pages {
    /// Its first day.
    pub month: Date,
    pub dailies: Vec<RoundSummary>,
    pub page: u32,
    pub rounds: Vec<RoundSummary>,
    pub has_more: bool,
    /// Each game's, in free play and in its dailies.
    pub figures: BTreeMap<Game, [Figures; 2]>,
    /// By list name.
    pub missed: BTreeMap<String, Vec<(String, Game)>>,
}

impl Logbook {
    pub(super) fn run(&mut self, context: &mut Context, command: LogbookCommand) {
        self.overview = Overview::read(context);
        context.library.refresh(&mut context.store);
        if let LogbookCommand::Open { month, page } = command {
            self.pages = Some(Pages::read(context, month.first_of_month(), page));
        }
    }

    pub(super) fn hear(&mut self, context: &mut Context, event: &Event) {
        if let Event::PlayerChanged
        | Event::PlayersEdited
        | Event::Removed
        | Event::LanguageChanged = event
        {
            self.overview = Overview::read(context);
            self.pages = self
                .pages
                .take()
                .map(|pages| Pages::read(context, pages.month, 0));
        }
    }
}

impl Overview {
    fn read(context: &mut Context) -> Self {
        let streak = super::daily::streak(context);
        let (today, now) = (context.today(), context.now().timestamp());
        let Context {
            store,
            player,
            library,
            ..
        } = context;
        Self {
            today,
            unfinished: store.unfinished(player, None, true),
            tallies: Game::ALL
                .map(|game| (game, store.tally(player, game)))
                .into(),
            streak,
            players: store.players(),
            voyages: store.unfinished_voyages(player, None),
            due: store.due(player, now).len(),
            mastered: store.mastered(player),
            dailies: store.dailies(player, library.language(), today, today),
        }
    }

    pub fn daily(&self, game: Game) -> Daily {
        Daily::among(&self.dailies, game, self.today)
    }
}

impl Pages {
    fn read(context: &mut Context, month: Date, page: u32) -> Self {
        let Context {
            store,
            player,
            library,
            ..
        } = context;
        let mut rounds = store.finished(player, None, page * PAGE, PAGE + 1);
        let has_more = rounds.len() > PAGE as usize;
        rounds.truncate(PAGE as usize);
        Self {
            month,
            dailies: store.dailies(player, library.language(), month, month.last_of_month()),
            page,
            rounds,
            has_more,
            figures: Game::ALL
                .map(|game| {
                    (
                        game,
                        [false, true].map(|is_daily| store.figures(player, game, is_daily)),
                    )
                })
                .into(),
            missed: store.missed(player),
        }
    }

    pub fn daily(&self, game: Game, date: Date) -> Daily {
        Daily::among(&self.dailies, game, date)
    }
}
