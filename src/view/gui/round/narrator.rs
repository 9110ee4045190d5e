//! What a screen reader is told of a round.

use eframe::egui::{Id, LayerId, Order, Rect, Sense, Ui, UiBuilder, accesskit::Role};

use super::{RoundState, status};
use crate::{
    controller::{Controller, CurrentRound, RoundEvent},
    model::graphemes,
    view::gui::{art::theme, widgets},
    wording::{self, aloud, paragraph, say},
};

/// The first stop of Tab. It says all that the board shows.
pub fn board(ui: &mut Ui, rect: Rect, current: &CurrentRound, state: &RoundState) {
    let name = say!(
        "labelled",
        label = say!("aloud-board"),
        text = aloud::board(current.model(), &state.draft)
    );
    let response = ui.interact(
        rect.shrink(2.0 * theme::LINE),
        ui.make_persistent_id("board"),
        Sense::focusable_noninteractive(),
    );

    // The ring is drawn over the scene, which comes later.
    let layer = LayerId::new(Order::Middle, response.id);
    let over = ui.new_child(UiBuilder::new().layer_id(layer));
    widgets::present(&over, &response, Role::Label, &name, None);
}

/// Says the latest event. Each has a node of its own, as a reader is silent on a text that has not changed.
pub fn announce(
    ui: &mut Ui,
    rect: Rect,
    controller: &Controller,
    current: &CurrentRound,
    state: &RoundState,
) {
    let id = Id::unique((
        "news",
        current.key(),
        state.events_heard,
        state.recaps,
        state.is_silent,
    ));

    // It stays as it was said, or a change to the draft would have it all said again.
    let said = ui.data(|data| data.get_temp::<(Id, String)>(ui.unique_id()));
    let text = match said {
        Some((said_id, text)) if said_id == id => text,
        _ => news(controller, current, state),
    };
    ui.data_mut(|data| data.insert_temp(ui.unique_id(), (id, text.clone())));

    let response = ui.interact(rect, id, Sense::hover());
    widgets::present(ui, &response, Role::Label, &text, None);
    widgets::announce(&response);

    if let Some(word) = state.uncovered(current) {
        let response = ui.interact(rect, id.with("word"), Sense::hover());
        widgets::present(ui, &response, Role::Label, &spelled_out(&word), None);
        widgets::announce(&response);
    }
}

fn spelled_out(word: &str) -> String {
    let letters = wording::facts(graphemes(word).map(|letter| Some(letter.to_owned())));
    say!("spelling-word", word = letters)
}

fn news(controller: &Controller, current: &CurrentRound, state: &RoundState) -> String {
    let model = current.model();
    let place = controller.place_in_voyage().map(|(voyage, index)| {
        paragraph([
            wording::voyage::turn(voyage, index),
            Some(wording::voyage::word_number(voyage, index) + "."),
        ])
    });

    let message = Some(status::sentence_of(current, state));
    if state.recaps > 0 {
        let board = Some(aloud::board(model, &state.draft));
        let ending = if current.round().is_over() {
            message
        } else {
            None
        };
        return paragraph([place, board, ending]);
    }

    paragraph(match &state.latest {
        Some(RoundEvent::Began { .. }) => [place, aloud::shape(model), message, None],
        Some(RoundEvent::Resumed) => [place, message, Some(aloud::board(model, "")), None],
        Some(RoundEvent::Played { rules, turn, .. }) => [
            Some(aloud::turn(rules, turn)),
            aloud::places(model),
            aloud::standing(model),
            None,
        ],
        Some(RoundEvent::Ended(_)) if state.is_copying => {
            [message, Some(spelled_out(&model.revealed())), None, None]
        }
        Some(RoundEvent::Ended(_)) => [
            message,
            current
                .meanings()
                .first()
                .map(|meaning| format!("{}.", meaning.trim_end_matches('.'))),
            Some(say!("aloud-go-on")),
            None,
        ],
        _ => [message, None, None, None],
    })
}
