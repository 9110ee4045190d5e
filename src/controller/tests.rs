//! The controller with a real store.

mod dailies;
mod held_up;
mod homework;
mod trouble;
mod voyages;

use jiff::civil::date;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use std::path::Path;
use tempfile::tempdir;

use super::{context::Context, *};
use crate::{
    model::{
        Game, Guess, Keeper, Language, Status, WordList,
        tests::{random_guess, random_list, state},
    },
    platform::{
        InputFile, Spawn,
        native::{files, folder_at},
        threads,
    },
};

fn guess(controller: &mut Controller, text: &str) {
    let command = match Guess::of(text) {
        Guess::Letter(_) => RoundCommand::Letter(text.to_owned()),
        Guess::Word(_) => RoundCommand::Word(text.to_owned()),
    };
    controller.run(command).unwrap();
}

/// It is always noon on 15 December 2026, and chance follows from the seed.
pub fn surroundings(seed: u64) -> Surroundings {
    let noon = date(2026, 12, 15).at(12, 0, 0, 0).in_tz("UTC").unwrap();
    Surroundings {
        clock: Box::new(move || noon.clone()),
        rng: StdRng::seed_from_u64(seed),
        ..Surroundings::real()
    }
}

/// Each has a seed of its own, as two programs on one store would.
pub fn open(folder: Option<&Path>) -> Controller {
    thread_local!(static SEEDS: std::cell::Cell<u64> = const { std::cell::Cell::new(0) });
    Controller::new(
        folder.map(folder_at),
        surroundings(SEEDS.replace(SEEDS.get() + 1)),
    )
}

fn input(path: impl AsRef<Path>) -> InputFile {
    files::read(path.as_ref(), u64::from(u32::MAX))
}

fn stored_round(controller: &mut Controller, key: RoundKey) -> crate::model::Round {
    let saved = controller.context.store.read(|db| db.round(key));
    saved.unwrap().unwrap().round
}

/// Runs a command, and any job that it starts.
fn finish(controller: &mut Controller, command: impl Into<Command>) -> Result<Vec<Event>, Failure> {
    let mut events = controller.run(command)?;
    events.extend(controller.wait(|_| {}));
    Ok(events)
}

fn has_news(controller: &mut Controller) -> bool {
    controller
        .poll()
        .iter()
        .any(|event| matches!(event, Event::Store(_)))
}

fn friend(game: Game, secret: &str) -> RoundCommand {
    Request {
        secret: Secret::Friend {
            secret: secret.to_owned(),
            hint: None,
        },
        ..Request::new(game)
    }
    .into()
}

fn win(controller: &mut Controller) {
    let model = controller.round().unwrap().model();
    let (secret, has_rows) = (model.hidden(), model.rules().has_whole_guesses());
    if has_rows {
        guess(controller, &secret);
    } else {
        crate::model::graphemes(&secret).for_each(|letter| guess(controller, letter));
    }
}

fn keep(controller: &mut Controller, name: &str, words: &[&str]) {
    let (name, list) = (
        name.to_owned(),
        WordList::new(Language::English, words.iter().map(|&word| (word, None))),
    );
    let Context { library, store, .. } = &mut controller.context;
    library.keep_edited(store, NamedList::new(&name, list), &name);
    controller.run(ListCommand::Choose(Some(name))).unwrap();
}

#[test]
fn a_resumed_round_equals_the_live_one() {
    let (folder, mut rng) = (tempdir().unwrap(), StdRng::seed_from_u64(1));
    let (mut live, mut later) = (open(Some(folder.path())), open(Some(folder.path())));
    for game in Game::ALL.repeat(8) {
        let list = NamedList::new(
            "list",
            random_list(&mut rng, "ROYGB", 4, 30).with_language(Language::French),
        );
        let hard = matches!(game, Game::QWords | Game::WordMastermind) && rng.random();
        let request = Request {
            list: if game == Game::CodeMaker {
                ListChoice::BuiltIn
            } else {
                ListChoice::Given(list)
            },
            options: Options {
                hard,
                attempts: Some(rng.random_range(2..9)),
                ..Options::default()
            },
            secret: if game.is_deduced() && rng.random() {
                Dealer::Devious
            } else {
                Dealer::Random
            }
            .into(),
            seed: Some(rng.random()),
            ..Request::new(game)
        };
        live.run(RoundCommand::from(request)).unwrap();
        for _ in 0..6 {
            let text = random_guess(&mut rng, live.round().unwrap().model().rules());
            if rng.random_ratio(1, 20) {
                live.run(RoundCommand::GiveUp).unwrap();
            } else {
                guess(&mut live, &text);
            }
            let current = live.round().unwrap();
            later.run(RoundCommand::Resume(current.key())).unwrap();
            let resumed = later.round().unwrap();
            assert_eq!(state(resumed.model()), state(current.model()));
            assert_eq!(
                (resumed.round().setup().keeper, &resumed.keys),
                (current.round().setup().keeper, &current.keys)
            );
        }
    }
    assert!(!has_news(&mut live) && !has_news(&mut later));
}

#[test]
fn two_programs_on_one_round_lose_no_guess_and_count_it_once() {
    let folder = tempdir().unwrap();
    let [mut one, mut other] = [(); 2].map(|()| open(Some(folder.path())));
    one.run(friend(Game::Hangman, "cat")).unwrap();
    other
        .run(RoundCommand::Resume(one.round().unwrap().key()))
        .unwrap();
    guess(&mut one, "c");
    guess(&mut other, "a");
    guess(&mut one, "t");
    other.run(RoundCommand::GiveUp).unwrap();
    for controller in [&one, &other] {
        let play = controller.round().unwrap();
        assert_eq!(
            (
                play.model().letters().as_str(),
                play.model().status(),
                play.totals.played
            ),
            ("CAT", Status::Won, 1)
        );
    }
}

#[test]
fn a_year_of_dailies_never_changes() {
    let mut controller = open(None);
    let pinned: Vec<Vec<&str>> = include_str!("../../tests/dailies-2027.tsv")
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
fn practice_plays_the_missed_words_until_they_are_won() {
    let mut controller = open(None);
    keep(&mut controller, "week", &["anchor", "parrot", "rudder"]);
    for won in [false, true, false] {
        controller
            .run(RoundCommand::from(controller.usual_request(Game::Hangman)))
            .unwrap();
        if won {
            win(&mut controller);
        } else {
            controller.run(RoundCommand::GiveUp).unwrap();
        }
    }
    controller
        .run(RoundCommand::from(Request {
            secret: Secret::Practice,
            ..controller.usual_request(Game::Hangman)
        }))
        .unwrap();
    controller.run(RoundCommand::GiveUp).unwrap();
    for left in [2, 1] {
        assert_eq!(
            deal::secret::missed_in(&mut controller.context, "week").len(),
            left
        );
        controller.run(RoundCommand::Again).unwrap();
        win(&mut controller);
    }
    assert!(
        controller
            .run(RoundCommand::Again)
            .unwrap_err()
            .to_string()
            .contains("No missed word")
    );
}

#[test]
fn a_half_played_round_keeps_its_list_and_an_unplayed_list_frees_its_room() {
    let folder = tempdir().unwrap();
    let mut controller = open(Some(folder.path()));
    keep(&mut controller, "week", &["anchor", "parrot"]);
    controller
        .run(RoundCommand::from(controller.usual_request(Game::Hangman)))
        .unwrap();
    guess(&mut controller, "a");
    let key = controller.round().unwrap().key();
    keep(&mut controller, "week", &["never played"]);
    controller
        .run(ListCommand::Remove("week".to_owned()))
        .unwrap();

    let mut controller = open(Some(folder.path()));
    assert_eq!(
        stored_round(&mut controller, key)
            .setup()
            .lexicon
            .list
            .as_lines(),
        "anchor\nparrot\n"
    );
    let db = rusqlite::Connection::open(folder.path().join("gangplank.db")).unwrap();
    assert_eq!(
        db.query_one("SELECT count(*) FROM texts", [], |row| row.get(0)),
        Ok(1)
    );
}

/// This file is never made again: it stands for what players of that version have stored.
#[test]
fn a_version_1_store_opens_whole() {
    let folder = tempdir().unwrap();
    std::fs::copy(
        "tests/stores/v1.sqlite3",
        folder.path().join("gangplank.db"),
    )
    .unwrap();
    let mut controller = open(Some(folder.path()));
    let settings = controller.settings().clone();
    assert_eq!(
        (
            settings.theme,
            settings.keyboard,
            settings.mute,
            settings.reduced_motion
        ),
        (ThemeChoice::Dark, KeyOrder::Azerty, true, true)
    );
    assert_eq!(
        (settings.zoom, settings.window, settings.player.as_str()),
        (Some(1.25), Some([900.0, 700.0]), "Zoë")
    );
    assert_eq!(
        (
            settings.list.as_deref(),
            settings.options(Game::CodeMaker).pegs
        ),
        (Some("mer"), Some(5))
    );
    let list = controller
        .context
        .library
        .load(&controller.context.store, "mer")
        .unwrap()
        .lexicon
        .list;
    assert_eq!(
        (list.language(), list.as_lines()),
        (
            Language::French,
            "océan\tla grande mer\nvague\tune onde\nmarée\tflux et reflux\n"
        )
    );
    assert!(controller.library().has_dictionary("mer"));

    let told = ["", "Zoë"]
        .map(|player| logbook_lines(&mut controller, player))
        .concat();
    assert_eq!(
        told,
        include_str!("../../tests/stores/v1.txt")
            .lines()
            .collect::<Vec<_>>()
    );
    assert!(!has_news(&mut controller));
}

#[test]
fn a_job_that_cannot_start_or_dies_ends_in_a_failure() {
    let spawns: [Spawn; 2] = [
        |_| Err(std::io::ErrorKind::OutOfMemory.into()),
        |task| {
            threads::spawn(Box::new(move || {
                let _unrun = task;
                panic!("the job died")
            }))
        },
    ];
    for spawn in spawns {
        let mut controller = Controller::new(
            None,
            Surroundings {
                spawn,
                ..surroundings(1)
            },
        );
        controller.run(friend(Game::Hangman, "cat")).unwrap();
        let request = Box::new(Request::new(Game::CodeMaker));
        let commands: [Command; 5] = [
            RoundCommand::Advise { at_once: true }.into(),
            ReviewCommand::Open(controller.round().unwrap().key()).into(),
            PreviewCommand::Paste {
                text: "cat".to_owned(),
                name: String::new(),
            }
            .into(),
            TablesCommand::Turn {
                request: request.clone(),
                shape: Vec::new(),
            }
            .into(),
            SolveCommand {
                request,
                opener: None,
                exact: false,
            }
            .into(),
        ];
        for command in commands {
            controller.run(command).unwrap();
            let events = controller.wait(|_| {});
            assert!(
                matches!(events.last(), Some(Event::Failed(Failure::JobFailed))),
                "{events:?}"
            );
        }
    }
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

#[test]
fn a_list_whose_name_starts_with_common_is_not_the_built_in_one() {
    let mut controller = open(None);
    keep(&mut controller, "common mistakes", &["their", "receive"]);
    controller
        .run(RoundCommand::StartUsual(Game::QWords))
        .unwrap();
    let (key, first) = (
        controller.round().unwrap().key(),
        controller.round().unwrap().model().hidden(),
    );
    controller.run(RoundCommand::Resume(key)).unwrap();
    controller.run(RoundCommand::Again).unwrap();
    assert_ne!(controller.round().unwrap().model().hidden(), first);
}

#[test]
fn a_renamed_list_leaves_no_duplicate_and_takes_its_missed_words_along() {
    let home = tempfile::tempdir().unwrap();
    let mut controller = open(Some(home.path()));
    keep(&mut controller, "taken", &["mast"]);
    keep(&mut controller, "week", &["anchor"]);
    controller
        .run(RoundCommand::StartUsual(Game::Hangman))
        .unwrap();
    controller.run(RoundCommand::GiveUp).unwrap();
    for (from, typed, given) in [
        ("week", "Week", "Week"),
        ("Week", "term", "term"),
        ("term", "taken", "taken 2"),
    ] {
        controller
            .run(DraftCommand::Open {
                name: from.to_owned(),
                copy_name: String::new(),
            })
            .unwrap();
        controller
            .run(DraftCommand::Rename(typed.to_owned()))
            .unwrap();
        controller
            .run(DraftCommand::Keep {
                unnamed: String::new(),
            })
            .unwrap();
        let stored = controller
            .library()
            .lists()
            .iter()
            .filter(|list| !list.built_in);
        assert_eq!(
            stored
                .map(|list| list.name.as_str())
                .filter(|&name| name != "taken")
                .collect::<Vec<_>>(),
            [given]
        );
        assert_eq!(
            deal::secret::missed_in(&mut controller.context, given).len(),
            1
        );
    }
}

#[test]
fn a_half_played_challenge_code_goes_on_and_a_finished_one_starts_afresh() {
    let mut controller = open(None);
    controller.run(friend(Game::Hangman, "cat")).unwrap();
    let enter = RoundCommand::from(Request::challenge(&dailies::code_of(&controller)).unwrap());
    controller.run(enter.clone()).unwrap();
    guess(&mut controller, "c");
    controller.run(friend(Game::Hangman, "dog")).unwrap();
    for visible in ["C__", "___"] {
        controller.run(enter.clone()).unwrap();
        assert_eq!(controller.round().unwrap().model().visible(), visible);
        win(&mut controller);
    }
}

/// All that the store holds of one player.
fn logbook_lines(controller: &mut Controller, player: &str) -> Vec<String> {
    controller
        .run(PlayerCommand::Visit(player.to_owned()))
        .unwrap();
    controller
        .run(LogbookCommand::TurnTo {
            month: date(2026, 12, 1),
            page: 0,
        })
        .unwrap();
    let (overview, pages) = (controller.overview(), controller.pages());
    let mut told = vec![format!(
        "Player “{player}”: {} daily, missed {:?}",
        pages.dailies.len(),
        pages.missed
    )];
    for (game, tally) in overview
        .totals
        .iter()
        .filter(|&(&game, _)| game <= Game::CodeMaker)
    {
        let Totals {
            played,
            won,
            advised,
            streak,
            best_streak,
            wins: wins_by_tries,
        } = tally;
        told.push(format!(
            "{game}: {played} {won} {advised} {streak} {best_streak} {wins_by_tries:?}"
        ));
    }
    for summary in [overview.unfinished.clone(), pages.rounds.clone()].concat() {
        let round = stored_round(controller, summary.key);
        let (setup, model) = (round.setup(), round.model());
        let (game, keeper, guesses) = (
            summary.game.id(),
            setup.keeper.id(),
            round.guesses().collect::<Vec<_>>().join(","),
        );
        let rules = format!(
            "{} {} hard={}",
            setup.rules.language().code(),
            model.guesses_left(),
            setup.rules.is_hard()
        );
        told.push(format!(
            "{game} {keeper} {rules} {} {:?} [{guesses}] {} hinted={}",
            model.hidden(),
            setup.hint,
            model.status().id(),
            summary.advised
        ));
    }
    told
}

#[test]
fn a_file_that_cannot_be_played_is_not_stored() {
    let mut controller = open(None);
    let list = ListChoice::File(
        input("tests/files/words-only/grid.txt"),
        ReadOptions::default(),
    );
    let options = Options {
        length: Some(11),
        ..Options::default()
    };
    assert!(
        controller
            .run(RoundCommand::from(Request {
                options,
                list,
                ..Request::new(Game::QWords)
            }))
            .is_err()
    );
    assert_eq!(controller.library().find("grid"), None);
}
