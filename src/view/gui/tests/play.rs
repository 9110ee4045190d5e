//! Playing rounds.

use eframe::egui::{Event, Key, Modifiers};

use super::Window;
use crate::{
    model::{Colour, Game, Status, graphemes, tests::state},
    platform::Cue,
    view::gui::shell::place::Place,
};

/// For each game: a secret, keys that win, and keys that lose with two attempts.
const ROUNDS: [(&str, &str, &str); 5] = [
    ("plank --secret land_ho", "L\nLAND HO\n", "Z\nSANDAL\n"),
    ("hangman --secret cat", "ZCAT", "ZQ"),
    (
        "word-mastermind --secret your",
        "RAVE\nYOUR\n",
        "RAVE\nRAVE\n",
    ),
    ("q-words --secret those", "GEESE\nTHOSE\n", "GEESE\nHOUSE\n"),
    ("code-maker --secret RYBR", "GRGR\nRYBR\n", "GRGR\nPPPP\n"),
];

fn click_keys(window: &mut Window, keys: &str) {
    for key in graphemes(keys) {
        let name = match (
            key,
            Colour::from_initial(key).filter(|_| !window.model().rules().uses_words()),
        ) {
            ("\n", _) if window.names().contains(&"Whole phrase".to_owned()) => {
                "Whole phrase".to_owned()
            }
            ("\n", _) => "Enter".to_owned(),
            (" ", _) => "Space".to_owned(),
            (_, Some(colour)) => colour.to_string(),
            _ => format!("Key {key}"),
        };
        window.click(&name);
    }
}

#[test]
fn each_game_is_won_and_lost_by_keys_and_by_clicks() {
    for (args, winning, losing) in ROUNDS {
        for (keys, status, verdict) in [
            (winning, Status::Won, "You won"),
            (losing, Status::Lost, "You lost"),
        ] {
            for by_clicks in [false, true] {
                let mut window = Window::open(&format!("--game {args} --attempts 2"));
                if by_clicks {
                    click_keys(&mut window, keys);
                } else {
                    _ = window.type_text(&keys.to_lowercase());
                }
                assert_eq!(
                    window.model().status(),
                    status,
                    "{args}, by clicks: {by_clicks}"
                );
                window.expect(verdict);
                window.expect(&format!(
                    "Won {} of 1 played",
                    u8::from(status == Status::Won)
                ));
                _ = if by_clicks {
                    window.click("Play again")
                } else {
                    window.press(Key::Enter)
                };
                assert_eq!(
                    (window.model().status(), window.model().turns().len()),
                    (Status::Playing, 0)
                );
            }
        }
    }
}

#[test]
fn each_game_is_played_from_the_harbour_by_keyboard_alone() {
    let mut window = Window::open("");
    for game in Game::ALL {
        window.tab_to(&game.to_string()).press(Key::Space);
        let (secret, has_rows) = (
            window.model().hidden(),
            window.model().rules().has_whole_guesses(),
        );
        window.type_text(&if has_rows { secret + "\n" } else { secret });
        assert_eq!(
            (window.model().rules().game(), window.model().status()),
            (game, Status::Won)
        );
        window.press(Key::Escape);
        assert_eq!(window.app().place(), Place::Harbour);
    }
}

#[test]
fn switching_style_keeps_the_round_and_the_draft() {
    for (args, winning, _) in ROUNDS {
        let mut window = Window::open(&format!("--game {args}"));
        let (most, last) = winning.split_at(winning.len() - 2);
        let before = state(window.type_text(most).model());
        window.click("Plank style").expect("The dog looks");
        assert!(!window.press(Key::F2).shows("The dog looks"));
        window.press(Key::F2).expect("Guesses left: ");
        assert_eq!(state(window.model()), before);
        assert_eq!(
            window.type_text(last).model().status(),
            Status::Won,
            "{args}"
        );
    }
}

#[test]
fn shortcuts_dead_keys_and_bad_guesses_cost_nothing() {
    let mut window = Window::open("--game hangman --secret café");
    window
        .harness
        .event_modifiers(Event::Text("r".into()), Modifiers::CTRL);
    window.settle();
    window.type_text("´^1").expect("is not a letter");
    assert_eq!(window.model().turns(), []);
    assert_eq!(window.type_text("é").model().visible(), "___É");

    let mut window = Window::open("--game q-words --secret those");
    window
        .type_text("thosz\n")
        .expect("THOSZ is not in the dictionary.");
    assert_eq!(
        window
            .press(Key::Backspace)
            .type_text("e\n")
            .model()
            .turns()
            .len(),
        1
    );
}

#[test]
fn the_second_half_of_a_double_click_plays_no_letter() {
    for (pause, letters) in [(0.02, 0), (0.5, 1)] {
        let mut window = Window::open("--game hangman --secret at");
        let again = window.type_text("at").control("Play again").rect();
        let pos = Window::open("--game hangman")
            .control("Key P")
            .rect()
            .intersect(again)
            .center();
        window.click_twice(pos, pause);
        assert_eq!(
            (window.model().status(), window.model().turns().len()),
            (Status::Playing, letters)
        );
    }
}

#[test]
fn a_clue_explains_itself_on_hover_and_on_focus() {
    const WHY: &str = "The word has only one S, and it is marked already.";
    for by_focus in [false, true] {
        let mut window = Window::open("--game q-words --secret those");
        assert!(!window.type_text("sense\n").shows(WHY));
        let tile = window
            .nodes()
            .find(|node| super::name_of(node) == "Row 1, place 1: S, absent")
            .unwrap();
        if by_focus {
            tile.focus();
        } else {
            tile.hover();
        }
        window.settle();
        window.settle();
        window.expect(WHY);
    }
}

#[test]
fn each_event_has_its_sound_until_muted() {
    let mut window = Window::open("--game plank --secret at --attempts 2");
    window
        .type_text("azt")
        .press(Key::Enter)
        .click("Menu")
        .click("Give up")
        .click("Yes, give up")
        .press(Key::Enter)
        .click("Whole phrase");
    window
        .click("Menu")
        .click("Mute")
        .click("Close")
        .type_text("ab\n");
    assert_eq!(
        *window.desktop.heard.lock().unwrap(),
        [Cue::Hit, Cue::Miss, Cue::Win, Cue::Splash, Cue::Key]
    );
}

#[test]
fn the_sea_comes_to_rest_within_five_seconds_and_never_moves_with_reduced_motion() {
    let mut window = Window::open("--game plank --secret at");
    window.harness.event(Event::Text("a".into()));
    window.harness.event(Event::Text("t".into()));
    assert!(
        (4..=10).contains(&window.harness.run()),
        "each step is half a second"
    );
    window
        .press(Key::Escape)
        .click("Settings")
        .click("Reduced motion")
        .press(Key::Escape)
        .click("Drown the Scurvy Dog");
    window.harness.event(Event::Text("z".into()));
    assert!(window.harness.run() <= 3);
}

#[test]
fn options_and_keyboard_order_are_used_and_remembered() {
    let mut window = Window::open("");
    window
        .click("Settings")
        .click("AZERTY")
        .click("Back")
        .click("Options for Code Maker")
        .click("More pegs")
        .click("Fewer guesses");
    let mut window = window.restart();
    window.click("Code Maker");
    assert_eq!(
        (window.model().slots().len(), window.model().guesses_left()),
        (5, 9)
    );
    window.click("Harbour").click("Hangman");
    assert!(window.control("Key A").rect().top() < window.control("Key Q").rect().top());
}

#[test]
fn each_game_has_a_worked_example() {
    for ((args, ..), example) in ROUNDS.into_iter().zip([
        "*A** *O",
        "_ A N A N A",
        "T is in the word",
        "only one S",
        "1 peg in the right place",
    ]) {
        Window::open(&format!("--game {args}"))
            .click("Menu")
            .click("How to play")
            .expect(example);
    }
}

#[test]
fn the_second_half_of_a_double_click_does_not_reach_the_dialog_that_the_first_opened() {
    for (pause, stays_open) in [(0.02, true), (0.5, false)] {
        let mut window = Window::open("--game hangman --secret at");
        window.click_twice(window.control("Menu").rect().center(), pause);
        assert_eq!(window.shows("Give up"), stays_open);
    }
}

#[test]
fn a_phrase_is_filled_in_place_and_sent_only_when_it_is_whole() {
    for rest in ["d\np\n", "ahead ship\n"] {
        let mut window = Window::open("--game plank --secret ahead_ship");
        window.type_text("ahesi\n").type_text(rest);
        assert_eq!(
            (window.model().status(), window.model().guesses_left()),
            (crate::model::Status::Won, 10),
            "{rest}"
        );
    }
}

#[test]
fn a_tile_can_be_picked_and_a_gap_left() {
    let mut window = Window::open("--game q-words --secret crane");
    window.type_text("c one").expect("Row 1, place 2: empty");
    let tile = window
        .nodes()
        .find(|node| super::name_of(node).starts_with("Row 1, place 3"))
        .unwrap();
    tile.click();
    window.settle();
    window.type_text("ar\n");
    assert_eq!(window.model().status(), crate::model::Status::Won);
}

#[test]
fn pegs_can_be_held_copied_and_typed_in_the_interfaces_language() {
    let mut window = Window::open("--game code-maker --secret PPPP");
    window
        .type_text("royg")
        .click("Row 1, place 2: Orange")
        .click("Row 1, place 2: Orange");
    window
        .type_text("\nbbb\n")
        .click("Copy row 1")
        .type_text("\n");
    let guesses: Vec<&str> = window
        .model()
        .turns()
        .iter()
        .map(|turn| turn.guess.as_str())
        .collect();
    assert_eq!(guesses, ["ROYG", "BOBB", "ROYG"]);

    let mut window = Window::open("--game code-maker --secret RYGB --locale ru");
    assert_eq!(
        window.type_text("кжзb\n").model().status(),
        crate::model::Status::Won
    );
}
