//! The daily ritual, with a clock that the tests set.

use std::sync::{Arc, Mutex};

use jiff::ZonedDateTime;

use super::*;
use crate::model::{Game, round::challenge::Challenge};

struct Player {
    controller: Controller,
    now: Arc<Mutex<ZonedDateTime>>,
}

impl Player {
    fn new() -> Self {
        let now = Arc::new(Mutex::new(ZonedDateTime::default()));
        let read = Arc::clone(&now);
        let clock = Box::new(move || read.lock().unwrap().clone());
        Self {
            controller: Controller::new(
                None,
                Surroundings {
                    clock,
                    ..surroundings(1)
                },
            ),
            now,
        }
    }

    /// `moment` is a day of March 2027 and a time, such as `01T23:50`, and `hours` the zone's offset.
    fn at(&mut self, moment: &str, hours: i8) -> &mut Self {
        let civil: jiff::civil::DateTime = format!("2027-03-{moment}").parse().unwrap();
        *self.now.lock().unwrap() = civil
            .to_zoned_datetime(jiff::tz::offset(hours).to_time_zone())
            .unwrap();
        self
    }

    fn open(&mut self, game: Game, day: i8) -> &mut Self {
        self.controller
            .run(RoundCommand::OpenDaily(game, date(2027, 3, day)))
            .unwrap();
        self
    }

    fn win(&mut self) -> &mut Self {
        win(&mut self.controller);
        self
    }

    fn streak(&mut self) -> (u32, u32) {
        self.controller.poll();
        let streak = self.controller.overview().streak;
        (streak.days, streak.best)
    }
}

#[test]
fn a_streak_runs_across_midnight() {
    let mut player = Player::new();
    assert_eq!(
        player
            .at("01T23:58", 0)
            .open(Game::QWords, 1)
            .win()
            .streak(),
        (1, 1)
    );
    assert_eq!(player.controller.until_tomorrow().as_secs(), 120);
    assert_eq!(player.at("02T00:01", 0).streak(), (1, 1));
    // Begun before midnight and finished after it, a daily counts for its own day.
    player.at("02T23:59", 0).open(Game::CodeMaker, 2);
    guess(&mut player.controller, "RRRR");
    assert_eq!(player.at("03T00:05", 0).win().streak(), (2, 2));
    assert_eq!(
        player
            .open(Game::Hangman, 3)
            .win()
            .open(Game::Plank, 3)
            .win()
            .streak(),
        (3, 3)
    );
}

#[test]
fn a_missed_day_ends_a_streak_and_the_archive_does_not_mend_it() {
    let mut player = Player::new();
    player.at("01T09:00", 0).open(Game::QWords, 1).win();
    player.at("02T23:00", 0).open(Game::QWords, 2).win();
    assert_eq!(player.at("03T23:59", 0).streak(), (2, 2));
    assert_eq!(player.at("04T00:00", 0).streak(), (0, 2));
    assert_eq!(player.open(Game::QWords, 3).win().streak(), (0, 2));
    assert_eq!(player.open(Game::QWords, 4).win().streak(), (1, 2));
}

#[test]
fn a_change_of_time_zone_neither_breaks_nor_pads_a_streak() {
    let mut player = Player::new();
    player.at("01T22:00", -8).open(Game::QWords, 1).win();
    // Over the date line, 2 March never comes.
    assert_eq!(player.at("03T08:00", 13).streak(), (1, 1));
    assert_eq!(player.open(Game::QWords, 3).win().streak(), (2, 2));
    // On the way back 3 March comes twice.
    assert_eq!(player.at("02T23:00", -8).streak(), (2, 2));
    assert_eq!(
        player
            .at("03T10:00", -8)
            .open(Game::Hangman, 3)
            .win()
            .streak(),
        (2, 2)
    );
}

#[test]
fn each_daily_leads_to_the_next_unplayed_and_the_day_is_shared_whole() {
    let mut player = Player::new();
    player
        .at("01T12:00", 0)
        .open(Game::CodeMaker, 1)
        .win()
        .open(Game::WordMastermind, 1)
        .win();
    for game in [Game::QWords, Game::Plank, Game::Hangman] {
        player.controller.run(RoundCommand::Again).unwrap();
        let setup = player.controller.round().unwrap().round().setup();
        assert_eq!(
            (setup.rules.game(), setup.keeper),
            (game, Keeper::Daily(date(2027, 3, 1)))
        );
        player.win();
    }
    assert_eq!(player.controller.round().unwrap().day.unwrap().next, None);
    let events = player
        .controller
        .run(ShareCommand::Day(date(2027, 3, 1)))
        .unwrap();
    let [Event::Shared(shared)] = &events[..] else {
        panic!("{events:?}")
    };
    assert!(matches!(&**shared, Shared::Day { recaps, streak: 1, .. } if recaps.len() == 5));
    assert!(
        player
            .controller
            .run(ShareCommand::Day(date(2027, 3, 2)))
            .is_err()
    );
}

pub fn code_of(controller: &Controller) -> String {
    let setup = controller.round().unwrap().round().setup();
    Challenge {
        rules: setup.rules,
        secret: setup.secret.clone(),
        hint: None,
    }
    .code()
}

#[test]
fn a_code_counts_once_and_never_for_the_player_who_made_it() {
    let mut controller = open(None);
    controller.run(friend(Game::QWords, "cargo")).unwrap();
    win(&mut controller);
    controller
        .run(ShareCommand::Round(controller.round().unwrap().key()))
        .unwrap();
    let code = code_of(&controller);
    for (player, played) in [("", 1), ("Ann", 1), ("Ann", 1)] {
        controller
            .run(PlayerCommand::Visit(player.to_owned()))
            .unwrap();
        controller
            .run(RoundCommand::from(Request::challenge(&code).unwrap()))
            .unwrap();
        win(&mut controller);
        assert_eq!(
            controller.round().unwrap().totals.played,
            played,
            "{player}"
        );
    }
}

#[test]
fn the_logbook_tells_dailies_from_free_play_and_charts_letters_by_misses() {
    let mut player = Player::new();
    player.at("01T12:00", 0).open(Game::Hangman, 1).win();
    player
        .controller
        .run(friend(Game::Hangman, "banana"))
        .unwrap();
    for miss in ["x", "z"] {
        guess(&mut player.controller, miss);
    }
    player
        .win()
        .controller
        .run(LogbookCommand::TurnTo {
            month: date(2027, 3, 1),
            page: 0,
        })
        .unwrap();
    let charts = player.controller.pages().figures[&Game::Hangman]
        .clone()
        .map(|figures| figures.wins);
    assert_eq!(charts, [[(2, 1)].into(), [(0, 1)].into()]);
}

#[test]
fn a_year_of_dailies_never_changes() {
    let mut controller = open(None);
    let pinned: Vec<Vec<&str>> = include_str!("../../../tests/dailies-2027.tsv")
        .lines()
        .map(|line| line.split('\t').collect())
        .collect();
    assert_eq!(pinned.len(), 365);
    for line in pinned {
        let secret = |game| {
            deal::secret::deal(
                &mut controller.context,
                &Request::daily(game, line[0].parse().unwrap(), Language::English, false),
                deal::secret::Purpose::Look,
            )
            .unwrap()
            .secret
            .to_uppercase()
        };
        assert_eq!(Game::deduced().map(secret).collect::<Vec<_>>(), line[1..]);
    }
}

#[test]
fn a_daily_keeps_its_date_and_counts_once() {
    let folder = tempdir().unwrap();
    let day = date(2026, 3, 29);
    let daily = RoundCommand::from(Request::daily(
        Game::CodeMaker,
        day,
        Language::English,
        false,
    ));
    let mut controller = open(Some(folder.path()));
    controller.run(daily.clone()).unwrap();
    guess(&mut controller, "RRRR");

    let mut controller = open(Some(folder.path()));
    controller.run(daily.clone()).unwrap();
    let round = controller.round().unwrap().round();
    assert_eq!(
        (round.setup().keeper, round.guesses().count()),
        (Keeper::Daily(day), 1)
    );
    controller.run(RoundCommand::GiveUp).unwrap();
    controller.run(daily).unwrap();
    win(&mut controller);
    controller
        .run(LogbookCommand::TurnTo {
            month: day,
            page: 0,
        })
        .unwrap();
    let tally = &controller.overview().totals[&Game::CodeMaker];
    assert_eq!((tally.played, tally.won), (1, 0));
    assert_eq!(
        controller
            .pages()
            .dailies
            .iter()
            .map(|daily| daily.status)
            .collect::<Vec<_>>(),
        [Status::Lost]
    );
}

#[test]
fn a_hint_before_the_first_guess_stays_with_its_daily() {
    let (mut controller, day) = (open(None), date(2026, 3, 29));
    let ways_back = [
        RoundCommand::OpenDaily(Game::Hangman, day),
        Request::daily(Game::Hangman, day, Language::English, false).into(),
    ];
    controller.run(ways_back[0].clone()).unwrap();
    controller
        .run(RoundCommand::Advise { at_once: true })
        .unwrap();
    controller.wait(|_| {});
    for command in ways_back {
        controller.run(friend(Game::Hangman, "cat")).unwrap();
        controller.run(command).unwrap();
        assert!(controller.round().unwrap().help().advised);
    }
    win(&mut controller);
    let tally = &controller.round().unwrap().totals;
    assert_eq!((tally.won, tally.advised), (1, 1));
}
