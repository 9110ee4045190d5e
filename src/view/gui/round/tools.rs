//! What a player can ask for in a round, as buttons for its bar or its menu.

use crate::{
    controller::{CurrentRound, RoundCommand},
    model::is_picture,
    view::gui::{
        art::symbol,
        shell::action::{Action, Prompt},
        widgets::Button,
    },
    wording::say,
};

/// The list's hint and the coach's advice, where the round has them.
pub fn help_with_word(current: &CurrentRound) -> Vec<(Button, Action)> {
    let mut tools = Vec::new();
    if current
        .round()
        .setup()
        .hint
        .as_deref()
        .is_some_and(|hint| !is_picture(hint))
    {
        let hint = Button::new(say!("bar-hint"))
            .symbol(symbol::SCROLL)
            .shortcut("F4");
        tools.push((hint, RoundCommand::ShowHint.into()));
    }
    if current.model().rules().game().is_deduced() {
        tools.push(advice(current));
    }
    tools
}

/// Asks for advice, or cancels it while the coach thinks.
fn advice(current: &CurrentRound) -> (Button, Action) {
    if current.progress().is_some() {
        let cancel = Button::new(say!("cancel"))
            .symbol(symbol::CROSS)
            .shortcut(say!("key-escape"));
        (cancel, RoundCommand::CancelAdvice.into())
    } else {
        let advise = Button::new(say!("bar-advice"))
            .symbol(symbol::BULB)
            .shortcut("F3");
        (advise, RoundCommand::Advise { at_once: false }.into())
    }
}

pub fn give_up() -> (Button, Action) {
    let confirm = Prompt::Confirm {
        title: say!("give-up-title"),
        cost: say!("give-up-cost"),
        button: say!("give-up-yes"),
        actions: vec![RoundCommand::GiveUp.into()],
    };
    (
        Button::new(say!("give-up")).symbol(symbol::FLAG),
        confirm.into(),
    )
}
