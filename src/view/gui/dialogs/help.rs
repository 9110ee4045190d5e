//! How to play, with an example that the game's own rules work out.

use eframe::egui::{Rect, Ui, vec2};

use super::frame::{Dialog, Frame};
use crate::{
    model::{Guess, GuessKind, Lexicon, Rules, Slot, Turn},
    view::{
        gui::{
            art::theme,
            round::{board, spelling},
            shell::action::Action,
            widgets::{self, Button},
        },
        shared::notation,
    },
    wording::{self, clues, rules::spoken, say},
};

pub struct Help {
    pub rules: Rules,
}

impl Dialog for Help {
    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<'_, '_>) {
        let rules = &self.rules;
        let game = rules.game();
        frame.body(ui, &game.to_string(), |ui, _| {
            widgets::announce(&ui.label(wording::help::rules(game)));
            widgets::note(ui, &particulars(rules));
            example(ui, &Rules::new(game).with_language(wording::locale()));
        });

        let close = frame.usual(ui, Button::new(say!("help-close")));
        frame.shell.ask_if(close, Action::CloseDialog);
    }
}

/// What this round allows, and the keys that play it.
fn particulars(rules: &Rules) -> String {
    let allowance = say!("help-allowance", allowance = rules.allowance());
    let hard = rules.is_hard().then(|| say!("help-hard"));
    let keys = match rules.guess_kind() {
        GuessKind::Letters { phrase_cost: None } => say!("help-keys-letters"),
        GuessKind::Letters { .. } => say!("help-keys-phrase"),
        GuessKind::Words { .. } => say!("help-keys-words"),
        GuessKind::Code { .. } => say!("help-keys-code"),
        GuessKind::Spelling => say!("help-keys-spelling"),
    };
    wording::paragraph([Some(allowance), hard, Some(keys)])
}

fn example(ui: &mut Ui, rules: &Rules) {
    let (secret, guesses) = wording::help::example(rules.game());
    let Ok(mut round) = rules.start(&secret, &Lexicon::default()) else {
        return;
    };

    let heading = say!(
        "help-example",
        kind = rules.game().secret_kind(),
        secret = spoken(rules.game(), &round.hidden())
    );
    widgets::heading(ui, &heading);

    for (index, guess) in guesses.iter().enumerate() {
        match Guess::of(guess) {
            Guess::Letter(letter) => round.try_this(letter),
            Guess::Word(word) => round.try_word(word),
        };
        let Some(turn) = round.turns().last() else {
            return;
        };

        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), theme::KEY));
        if rules.is_spelling() {
            spelling::attempt(ui, rect, rules.language(), turn, 1.0);
            ui.label(clues::turn(rules, turn));
        } else if rules.has_rows() {
            board::lone_turn(ui, rect, rules, index, turn);
            explain_row(ui, rules, turn, round.slots().len());
        } else {
            letter_turn(ui, rect, rules, turn, &round.slots());
        }
    }
}

/// What each of a row's marks means, and the legend.
fn explain_row(ui: &mut Ui, rules: &Rules, turn: &Turn, places: usize) {
    let marks: Vec<String> = (0..places)
        .filter_map(|place| clues::mark(rules, turn, place))
        .collect();
    ui.label(if marks.is_empty() {
        clues::turn(rules, turn)
    } else {
        marks.join("\n")
    });

    let (_, legend) = ui.allocate_space(vec2(ui.available_width(), theme::LARGE));
    board::legend(ui, legend, rules, theme::palette(ui).ink);
}

/// A guessed letter, beside what shows of the secret after it.
fn letter_turn(ui: &mut Ui, rect: Rect, rules: &Rules, turn: &Turn, slots: &[Slot]) {
    let (tile, words) = rect.split_left_right_at_x(rect.left() + theme::KEY + theme::GAP);
    let tile = tile.with_max_x(tile.left() + theme::KEY);
    let swatch = theme::palette(ui).button;
    widgets::tile(ui.painter(), tile, turn.guess.as_str(), swatch, None, 1.0);

    let visible = notation::visible(rules, slots);
    widgets::titled(ui, words, &visible, &clues::turn(rules, turn));
}
