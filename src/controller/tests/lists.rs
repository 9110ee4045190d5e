//! Stored lists, and the rounds that depend on them.

use super::*;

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
fn a_file_that_cannot_be_played_is_not_stored() {
    let mut controller = open(None);
    let list = ListChoice::File(input("tests/files/words-only/grid.txt"), Box::default());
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
