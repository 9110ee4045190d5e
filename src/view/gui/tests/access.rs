//! Every screen is named for screen readers, and fits the smallest window.

use eframe::egui::{Key, Rect, accesskit::Role};
use egui_kittest::kittest::NodeT;

use super::{Window, is_control, name_of};
use crate::{
    model::Game,
    view::gui::shell::window::{SMALLEST, USUAL},
    wording::{self, say},
};

const LONG_PHRASE: &str = "fifteen_men_on_a_dead_man's_chest,_yo-ho-ho_and_a_rum_bottle";

impl Window {
    pub(super) fn smallest(args: &str) -> Self {
        Self::open_in(tempfile::tempdir().unwrap(), args, SMALLEST)
    }

    /// Whatever is below the window must come into view when scrolled to.
    #[track_caller]
    pub(super) fn inspect(&mut self) -> &mut Self {
        let whole = self.harness.ctx.content_rect().expand(0.5);
        let is_seen = |node: &egui_kittest::Node<'_>| {
            is_control(node)
                || matches!(
                    node.accesskit_node().role(),
                    Role::Label | Role::Image | Role::Heading
                )
        };
        let seen: Vec<(String, Rect, bool)> = self
            .nodes()
            .filter(is_seen)
            .map(|node| (name_of(&node), node.rect(), is_control(&node)))
            .collect();
        assert!(seen.len() > 2);
        assert!(!self.focused().is_empty(), "the focus is nowhere");
        for (name, rect, _) in &seen {
            assert!(!name.trim().is_empty(), "something at {rect} has no name");
            assert!(
                whole.x_range().contains(rect.left()) && whole.x_range().contains(rect.right()),
                "“{name}” is at {rect}"
            );
        }
        let outside = seen
            .iter()
            .filter(|(_, rect, is_control)| *is_control && !whole.contains_rect(*rect));
        for (name, ..) in outside.take(1).chain(seen.iter().rfind(|piece| piece.2)) {
            self.control(name).scroll_to_me();
            self.settle();
            assert!(
                whole.contains_rect(self.control(name).rect()),
                "“{name}” cannot be scrolled to"
            );
        }
        self
    }

    /// For a round, where the controls and these pieces must all be in view and apart.
    #[track_caller]
    fn expect_in_view(&self, piece: &str, pieces: usize) {
        let whole = self.harness.ctx.content_rect().expand(0.5);
        let placed: Vec<_> = self
            .nodes()
            .filter(|node| is_control(node) || name_of(node).starts_with(piece))
            .map(|node| (name_of(&node), node.rect()))
            .collect();
        assert_eq!(
            placed
                .iter()
                .filter(|(name, _)| name.starts_with(piece))
                .count(),
            pieces
        );
        for (index, (name, rect)) in placed.iter().enumerate() {
            assert!(whole.contains_rect(*rect), "“{name}” is at {rect}");
            assert_eq!(
                placed[..index]
                    .iter()
                    .find(|(_, other)| other.intersects(rect.shrink(0.5))),
                None,
                "“{name}” at {rect}"
            );
        }
    }
}

#[test]
fn every_screen_and_dialog_is_named_and_fits() {
    for size in [SMALLEST, USUAL] {
        let mut window = Window::open_in(tempfile::tempdir().unwrap(), "", size);
        window.inspect();
        for path in [
            &["Settings"][..],
            &["About"],
            &["Settings", "Back up"],
            &["Settings", "Restore"],
            &["Logbook", "Past rounds", "Review a game played elsewhere"],
            &["Players"],
            &["Challenge code"],
            &["Word lists", "Save as a file: Space"],
            &["Word lists", "Edit: Space"],
            &["Options for Q-Words", "Class code"],
            &["Options for Code Maker", "Two players"],
            &[
                "Options for Code Maker",
                "Turn the tables",
                "I have one",
                "Give the clue",
            ],
            &[
                "Options for Hangman",
                "Turn the tables",
                "Add a word",
                "I have one",
            ],
            &[
                "Options for Q-Words",
                "Turn the tables",
                "I have one",
                "Give the clue",
            ],
            &[
                "Hangman",
                "Key E",
                "Menu",
                "How to play",
                "Close",
                "Menu",
                "Give up",
                "Yes, give up",
                "Share",
                "Close",
                "Review",
            ],
            &["Q-Words", "Menu", "How to play"],
            &[
                "Drown the Scurvy Dog",
                "Key E",
                "Whole phrase",
                "Back to letters",
                "Harbour",
            ],
            &["Logbook", "Dailies", "Past rounds", "Missed words"],
        ] {
            path.iter()
                .for_each(|name| _ = window.click(name).inspect());
            (0..4).for_each(|_| _ = window.press(Key::Escape));
        }
        window
            .pick_file("week.txt", "9\nanchor\n??\nparrot")
            .inspect()
            .click("How the file is read")
            .inspect();
        window
            .click("Play")
            .click("Menu")
            .click("Word list: week")
            .inspect()
            .click("Dictionary…")
            .inspect();
    }
}

#[test]
fn the_biggest_rounds_fit_the_smallest_window() {
    assert_eq!(LONG_PHRASE.len(), 60);
    let letters = LONG_PHRASE.matches(char::is_alphabetic).count();
    for style in ["plank", "classic", "console"] {
        let has_pieces = usize::from(style != "console");
        let mut window = Window::smallest(&format!(
            "--game plank --secret {LONG_PHRASE} --style {style}"
        ));
        window
            .type_text("ez")
            .inspect()
            .expect_in_view("Letter ", letters * has_pieces);
        window
            .press(Key::Enter)
            .expect_in_view("Letter ", letters * has_pieces);
        window
            .click("Menu")
            .click("Give up")
            .click("Yes, give up")
            .inspect()
            .expect_in_view("Letter ", letters * has_pieces);

        for (args, guess) in [
            ("q-words --secret championship", "contribution\n"),
            (
                "code-maker --pegs 6 --colours 10 --secret RYBMWT",
                "ROYGBP\n",
            ),
        ] {
            let mut window =
                Window::smallest(&format!("--game {args} --attempts 30 --style {style}"));
            for row in [1, 15, 29] {
                window
                    .inspect()
                    .expect_in_view(&format!("Row {row}, "), (guess.len() - 1) * has_pieces);
                window.type_text(&guess.repeat(14));
            }
        }
    }
}

#[test]
fn keys_are_at_least_40_points_at_the_usual_size() {
    for game in ["plank", "q-words --language de", "code-maker --colours 10"] {
        let window = Window::open(&format!("--game {game}"));
        let sizes: Vec<f32> = window
            .nodes()
            .filter(|node| is_control(node) && node.rect().top() > 300.0)
            .map(|node| node.rect().size().min_elem())
            .collect();
        assert!(
            sizes.len() >= 12 && sizes.iter().all(|&size| size >= 40.0),
            "{game}: {sizes:?}"
        );
    }
}

impl Window {
    /// The live nodes, which a screen reader says when they are new or changed.
    fn news(&self) -> Vec<(String, String)> {
        let is_live = |node: &egui_kittest::Node<'_>| {
            node.accesskit_node().live() != eframe::egui::accesskit::Live::Off
        };
        self.nodes()
            .filter(is_live)
            .map(|node| (format!("{:?}", node.accesskit_node().id()), name_of(&node)))
            .collect()
    }

    fn hears(&mut self, act: impl FnOnce(&mut Self) -> &mut Self) -> String {
        let before = self.news();
        let fresh = act(self)
            .news()
            .into_iter()
            .filter(|news| !before.contains(news));
        fresh.map(|(_, text)| text).collect()
    }

    fn focused(&self) -> String {
        self.nodes()
            .find(egui_kittest::Node::is_focused)
            .map(|node| name_of(&node))
            .unwrap_or_default()
    }
}

#[test]
fn each_result_is_announced_in_full_even_when_it_equals_the_last() {
    for style in ["plank", "classic", "console"] {
        let mut window = Window::open(&format!("--game hangman --secret banana --style {style}"));
        assert!(window.news()[0].1.starts_with("The word has 6 letters."));
        let heard = window.hears(|window| window.type_text("n"));
        assert_eq!(
            heard,
            "Aye! N is there twice. Places 3 and 5. So far: blank, blank, N, blank, N, blank. 7 guesses left."
        );
        for _ in 0..2 {
            assert_eq!(
                window.hears(|window| window.type_text("n")),
                "You have tried N already."
            );
        }
        window.type_text("z");
        for _ in 0..2 {
            assert!(
                window
                    .hears(|window| window.press(Key::F8))
                    .contains("Incorrect guesses: Z. So far")
            );
        }
        assert!(!window.shows("+-----+"));

        let mut window = Window::open(&format!("--game q-words --secret those --style {style}"));
        let heard = window.hears(|window| window.type_text("sense\n"));
        assert_eq!(
            heard,
            "SENSE: S absent, E absent, N absent, S right place, E right place. 4 guesses left."
        );
    }
}

#[test]
fn focus_starts_at_the_board_enters_a_dialog_and_returns() {
    let mut window = Window::open("--game hangman --secret banana");
    assert_eq!(window.focused(), "Hangman");
    assert!(
        window
            .press(Key::Tab)
            .focused()
            .starts_with("Board: The word has 6 letters.")
    );
    assert_eq!(
        window
            .tab_to("Menu")
            .press(Key::Enter)
            .tab_to("Give up")
            .press(Key::Enter)
            .focused(),
        "Give up this round?"
    );
    assert!(
        window
            .nodes()
            .any(|node| node.accesskit_node().role() == Role::Dialog
                && name_of(&node) == "Give up this round?")
    );
    assert_eq!(window.press(Key::Escape).focused(), "Menu");
    assert_eq!(
        window
            .press(Key::Enter)
            .tab_to("Give up")
            .press(Key::Enter)
            .tab_to("Yes, give up")
            .press(Key::Enter)
            .focused(),
        "Menu"
    );
    assert_eq!(
        window.tab_to("Review").press(Key::Enter).focused(),
        "Review"
    );
    assert_eq!(
        window.press(Key::Escape).press(Key::Escape).focused(),
        "Harbour"
    );
}

#[test]
fn a_letter_typed_with_the_super_key_is_not_played() {
    let mut window = Window::open("--game hangman --secret banana");
    window.harness.key_down(Key::SuperLeft);
    window.settle();
    window.type_text("r").harness.key_up(Key::SuperLeft);
    window.settle();
    assert_eq!(window.type_text("a").model().letters(), "A");
}

#[test]
fn every_screen_fits_the_smallest_window_in_every_language() {
    for locale in wording::locales() {
        let mut window = Window::smallest(&format!("--locale {}", locale.code()));
        let options = |game: Game| say!("harbour-options", game);
        for path in [
            vec![say!("settings"), say!("back-up")],
            vec![say!("players")],
            vec![say!("word-lists"), say!("lists-new")],
            vec![
                say!("cabin"),
                say!("cabin-lists"),
                say!("markbook"),
                say!("cabin-class"),
                say!("class-add"),
            ],
            vec![options(Game::QWords), say!("class-code")],
            vec![
                options(Game::CodeMaker),
                say!("turn-the-tables"),
                say!("tables-ready"),
            ],
            vec![
                say!("cabin"),
                say!("cabin-lists"),
                say!(
                    "labelled",
                    label = say!("lists-voyage"),
                    text = wording::lists::title("space")
                ),
                say!("set-homework"),
                say!("close"),
                say!("this-week"),
                say!("set-week"),
            ],
            vec![
                say!("harbour-voyage"),
                say!("set-sail"),
                say!("round-menu"),
                say!("give-up"),
                say!("give-up-yes"),
            ],
            vec![
                Game::CodeMaker.to_string(),
                say!("round-menu"),
                say!("give-up"),
                say!("give-up-yes"),
                say!("share"),
                say!("close"),
                say!("review"),
            ],
            vec![
                say!("logbook"),
                say!("logbook-dailies"),
                say!("logbook-rounds"),
                say!("logbook-elsewhere"),
            ],
        ] {
            path.iter()
                .for_each(|name| _ = window.click(name).inspect());
            (0..4).for_each(|_| _ = window.press(Key::Escape));
        }
        // An unfinished list adds a button to the top row.
        window
            .click(&say!("word-lists"))
            .click(&say!("lists-new"))
            .type_text("abc")
            .click(&say!("back"))
            .inspect()
            .expect(&say!("lists-go-on"));
        window
            .press(Key::Escape)
            .inspect()
            .pick_file("week.txt", "9\nanchor\n??\nparrot")
            .inspect();
    }
}
