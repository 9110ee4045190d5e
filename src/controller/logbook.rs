//! What the Harbour and the logbook show of the store.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::Controller;
use crate::{
    model::Game,
    store::{RoundSummary, Tally},
};

const PAGE: u32 = 20;

pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

#[derive(Default)]
pub struct Overview {
    pub today: Date,
    /// Rounds with at least one guess played, latest first.
    pub unfinished: Vec<RoundSummary>,
    pub dailies: Vec<RoundSummary>,
    pub tallies: BTreeMap<Game, Tally>,
    pub players: Vec<String>,
}

#[derive(Default)]
pub struct Logbook {
    /// Its first day.
    pub month: Date,
    pub dailies: Vec<RoundSummary>,
    pub page: u32,
    pub rounds: Vec<RoundSummary>,
    pub has_more: bool,
    /// By list name.
    pub missed: BTreeMap<String, Vec<(String, Game)>>,
}

impl Controller {
    pub(super) fn refresh(&mut self) {
        let (store, player, today) = (&mut self.store, &self.player, today());
        self.overview = Overview {
            today,
            unfinished: store.unfinished(player, None, true),
            dailies: store.dailies(player, today, today),
            tallies: Game::ALL
                .into_iter()
                .map(|game| (game, store.tally(player, game)))
                .collect(),
            players: store.players(),
        };
        self.library.refresh(store);
    }

    pub(super) fn open_logbook(&mut self, month: Date, page: u32) {
        self.refresh();
        let (store, player, month) = (&mut self.store, &self.player, month.first_of_month());
        let mut rounds = store.finished(player, None, page * PAGE, PAGE + 1);
        let has_more = rounds.len() > PAGE as usize;
        rounds.truncate(PAGE as usize);
        self.logbook = Logbook {
            month,
            dailies: store.dailies(player, month, month.last_of_month()),
            page,
            rounds,
            has_more,
            missed: store.missed(player),
        };
    }

    pub(super) fn missed_in(&mut self, list_name: &str) -> Vec<(String, Game)> {
        self.store
            .missed(&self.player)
            .remove(list_name)
            .unwrap_or_default()
    }
}
