//! Rounds that are saved, resumed, shared and practised, and their jobs.

use super::*;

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
