//! Whole lists, and practice.

use super::*;
use crate::model::{
    Game,
    voyage::{self, Manner},
};

fn play_on(controller: &mut Controller, rng: &mut StdRng) {
    let rules = *controller.round().unwrap().model().rules();
    match rng.random_range(0..6) {
        0 => win(controller),
        1 => _ = controller.run(RoundCommand::GiveUp).unwrap(),
        _ => guess(controller, &random_guess(rng, &rules)),
    }
}

#[test]
fn each_word_comes_once_coins_follow_the_rounds_and_a_kill_loses_nothing() {
    let mut rng = StdRng::seed_from_u64(12);
    for game in Game::ALL.repeat(2) {
        let folder = tempdir().unwrap();
        let mut controller = open(Some(folder.path()));
        let list = random_list(&mut rng, "ROYGB", 4, 6);
        let mut request = Request::new(game);
        if game != Game::CodeMaker {
            request.list = ListChoice::Given(NamedList::new("list", list.clone()));
        }
        let itinerary = VoyageOptions {
            crews: vec!["Red".into(), "Blue".into()],
            count: Some(list.len()),
            manner: Manner::default(),
        };
        controller
            .run(VoyageCommand::Start(Box::new(request), itinerary))
            .unwrap();
        controller
            .run(VoyageCommand::Adjust { crew: 1, coins: 5 })
            .unwrap();
        let (mut secrets, mut coins) = (Vec::new(), [0, 5]);
        while !controller.voyage().unwrap().is_over() {
            if rng.random_ratio(1, 3) {
                let (mut next, before) = (open(Some(folder.path())), controller.voyage().cloned());
                next.run(VoyageCommand::ResumeLatest(None)).unwrap();
                controller.run(VoyageCommand::NextRound).unwrap();
                assert_eq!(next.voyage(), before.as_ref());
                assert_eq!(
                    state(next.round().unwrap().model()),
                    state(controller.round().unwrap().model())
                );
                controller = next;
            }
            controller.run(VoyageCommand::NextRound).unwrap();
            play_on(&mut controller, &mut rng);
            let model = controller.round().unwrap().model();
            if model.status() == Status::Won {
                coins[secrets.len() % 2] += 10
                    + i32::from(model.guesses_left()) * 10 / i32::from(model.rules().allowance());
            }
            secrets.extend((model.status() != Status::Playing).then(|| model.hidden()));
            assert_eq!(
                [0, 1].map(|crew| controller.voyage().unwrap().coins(crew)),
                coins
            );
        }
        let mut words: Vec<String> = list
            .entries()
            .map(|entry| entry.text.to_uppercase())
            .collect();
        secrets.sort();
        words.sort();
        assert!(secrets.len() == words.len() && secrets.is_sorted_by(|one, next| one != next));
        assert!(game == Game::CodeMaker || secrets == words);
    }
}

#[test]
fn an_order_is_a_shuffle() {
    for seed in 0..50 {
        let mut order = voyage::order(seed, 30, 99);
        assert!(!order.is_sorted());
        order.sort_unstable();
        assert!(order.into_iter().eq(0..30));
    }
}

#[test]
fn a_voyage_outlives_its_list() {
    let folder = tempdir().unwrap();
    let mut controller = open(Some(folder.path()));
    keep(&mut controller, "week", &["anchor", "parrot"]);
    controller
        .run(VoyageCommand::StartUsual(
            Game::Hangman,
            VoyageOptions::default(),
        ))
        .unwrap();
    win(&mut controller);
    controller.run(ListCommand::Remove("week".into())).unwrap();
    let mut later = open(Some(folder.path()));
    later
        .run(VoyageCommand::ResumeLatest(Some(Game::Hangman)))
        .unwrap();
    win(&mut later);
    assert_eq!(later.voyage().unwrap().won(), 2);
}

#[test]
fn a_word_comes_back_when_it_is_due_until_it_is_mastered() {
    let folder = tempdir().unwrap();
    let on = |day: i8| {
        let noon = date(2027, 1, day).at(12, 0, 0, 0).in_tz("UTC").unwrap();

        Controller::new(
            Some(folder_at(folder.path())),
            Surroundings {
                clock: Box::new(move || noon.clone()),
                ..surroundings(day as u64)
            },
        )
    };
    let mut first = on(1);
    keep(&mut first, "week", &["anchor"]);
    first
        .run(RoundCommand::StartUsual(Game::ParrotSays))
        .unwrap();
    win(&mut first);
    assert!(matches!(
        on(2).run(VoyageCommand::Practise),
        Err(Failure::NothingDue)
    ));
    let mut later = on(5);
    assert_eq!(
        (later.overview().due, later.overview().mastered.len()),
        (1, 0)
    );
    later.run(VoyageCommand::Practise).unwrap();
    win(&mut later);
    assert_eq!(
        (on(10).overview().due, on(10).overview().mastered["week"]),
        (0, 1)
    );
}

#[test]
fn a_version_2_store_opens_whole() {
    let folder = tempdir().unwrap();
    std::fs::copy(
        "tests/stores/v2.sqlite3",
        folder.path().join("gangplank.db"),
    )
    .unwrap();
    let clock = Box::new(|| date(2030, 1, 1).in_tz("UTC").unwrap());
    let mut controller = Controller::new(
        Some(folder_at(folder.path())),
        Surroundings {
            clock,
            ..surroundings(0)
        },
    );
    controller.run(PlayerCommand::Visit("Bo".into())).unwrap();
    controller.run(VoyageCommand::ResumeLatest(None)).unwrap();
    let (voyage, stop) = controller.place_in_voyage().unwrap();
    assert_eq!(
        (stop, voyage.coins(0), voyage.plan.crews.join(" ")),
        (1, 14, "Red Blue".to_owned())
    );
    assert_eq!(
        (
            controller.round().unwrap().model().guesses_left(),
            controller.overview().due
        ),
        (4, 1)
    );
    finish(&mut controller, ResultsCommand::OpenAll).unwrap();
    let pupils = &controller.results().markings().next().unwrap().pupils;
    assert_eq!(
        (pupils.len(), pupils[0].name.as_str(), pupils[0].won()),
        (1, "Åsa", 1)
    );
    assert!(!has_news(&mut controller));
}
