//! How to play, with an example that the game's own rules work out.

use eframe::egui::{Ui, vec2};

use super::Sheet;
use crate::{
    model::{Guess, GuessKind, Language, Lexicon, Rules, WordList},
    prose::count,
    view::{
        gui::{
            action::Action,
            round::board,
            theme,
            widgets::{self, Button},
        },
        help::help,
        text::render,
    },
    wording,
    wording::{clues, rules::spoken},
};

pub(super) fn show(ui: &mut Ui, sheet: &mut Sheet<'_, '_>, rules: &Rules) {
    let game = rules.game();
    sheet.body(ui, &game.to_string(), |ui, _| {
        ui.label(help(game).rules);
        let hard = if rules.is_hard() {
            " In hard mode each guess must use all that has been revealed."
        } else {
            ""
        };
        let keys = match rules.guess_kind() {
            GuessKind::Letters { phrase_cost: None } => "Type a letter, or press its key.",
            GuessKind::Letters { .. } => {
                "Type a letter, or press its key. Enter starts the whole phrase."
            }
            GuessKind::Words { .. } => "Type a row, then press Enter.",
            GuessKind::Code { .. } => {
                "Press the colours, or type their initials, then press Enter."
            }
        };
        widgets::note(
            ui,
            &format!(
                "This round allows {}.{hard} {keys}",
                count(rules.allowance().into(), "wrong guess", "wrong guesses")
            ),
        );
        example(ui, &Rules::new(game));
    });
    let close = sheet.usual(ui, Button::new("Aye aye"));
    sheet.link.ask_if(close, Action::CloseDialog);
}

fn example(ui: &mut Ui, rules: &Rules) {
    let help = help(rules.game());
    let words = WordList::new(
        Language::English,
        help.guesses.iter().map(|&guess| (guess, None)),
    );
    let Ok(mut round) = rules.start(help.secret, &Lexicon::new(words)) else {
        return;
    };
    widgets::heading(
        ui,
        &format!(
            "Say the {} is {}",
            wording::rules::noun(rules.game()),
            spoken(rules.game(), &round.hidden())
        ),
    );
    for (index, guess) in help.guesses.iter().enumerate() {
        match Guess::of(guess) {
            Guess::Letter(letter) => round.try_this(letter),
            Guess::Word(word) => round.try_word(word),
        };
        let Some(turn) = round.turns().last() else {
            return;
        };
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), theme::KEY));
        if !rules.has_rows() {
            let (tile, words) = rect.split_left_right_at_x(rect.left() + theme::KEY + theme::GAP);
            widgets::tile(
                ui.painter(),
                tile.with_max_x(tile.left() + theme::KEY),
                &turn.guess,
                theme::palette(ui).button,
                None,
                1.0,
            );
            widgets::titled(
                ui,
                words,
                &render::visible(rules, &round.slots()),
                &clues::turn(rules, turn),
            );
            continue;
        }
        board::lone_turn(ui, rect, rules, index, turn);
        let marks: Vec<String> = (0..round.slots().len())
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
}
