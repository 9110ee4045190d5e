//! The slim bar above a round.

use eframe::egui::{Align2, Rect, Ui, accesskit::Role, vec2};

use crate::{
    controller::{Command, CurrentRound},
    model::Keeper,
    view::{
        gui::{
            action::{Link, Screen},
            art::symbol,
            dialogs::Dialog,
            screens, styles, theme,
            widgets::{self, Button},
        },
        text::{args::Style, render},
    },
};

pub fn show(ui: &mut Ui, rect: Rect, link: &mut Link<'_>, play: &CurrentRound, style: &mut Style) {
    let (setup, is_live) = (play.round().setup(), !play.round().is_over());
    let (is_wide, is_roomy) = (rect.width() >= 1040.0, rect.width() >= 800.0);
    widgets::bar(ui, rect, |ui| {
        ui.spacing_mut().item_spacing.x = theme::GAP / 2.0;
        link.ask_if(
            Button::new("Harbour")
                .symbol(symbol::ANCHOR)
                .on_bar()
                .labelled_if(is_wide)
                .clicked(ui),
            Screen::Harbour,
        );
        let left = ui.cursor().left() + theme::GAP;

        let right = widgets::right_aligned(ui, "round bar", |ui| {
            if setup.rules.uses_words() {
                let name = format!("Word list: {}", setup.list_name);
                let list = Button::new(&name)
                    .label("Words")
                    .symbol(symbol::LIST)
                    .on_bar()
                    .labelled_if(is_wide);
                link.ask_if(list.clicked(ui), Screen::Lists);
                ui.add_space(theme::GAP / 2.0);
            }
            for (offered, name, symbol) in styles::ALL {
                if Button::new(name)
                    .label("")
                    .symbol(symbol)
                    .on_bar()
                    .chosen(*style == offered)
                    .shortcut("F2")
                    .clicked(ui)
                {
                    *style = offered;
                }
            }
            ui.add_space(theme::GAP / 2.0);
            if setup.hint.is_some() {
                let clue = Button::new("Clue")
                    .symbol(symbol::SCROLL)
                    .on_bar()
                    .labelled_if(is_wide)
                    .shortcut("F4");
                link.ask_if(clue.clicked_if(is_live, ui), Command::ShowHint);
            }
            let (name, symbol, command) = match play.progress() {
                Some(_) => ("Cancel", symbol::CROSS, Command::Cancel),
                None => ("Hint", symbol::BULB, Command::Advise { at_once: false }),
            };
            let hint = Button::new(name)
                .symbol(symbol)
                .on_bar()
                .labelled_if(is_roomy);
            link.ask_if(
                hint.shortcut(if play.progress().is_some() {
                    "Esc"
                } else {
                    "F3"
                })
                .clicked_if(is_live, ui),
                command,
            );
            if Button::new("Give up")
                .symbol(symbol::FLAG)
                .on_bar()
                .labelled_if(is_roomy)
                .clicked_if(is_live, ui)
            {
                let cost = "The secret is shown, and the round counts as lost.";
                link.ask(Dialog::confirm(
                    "Give up this round?",
                    cost.to_owned(),
                    "Yes, give up",
                    vec![Command::GiveUp.into()],
                ));
            }
            ui.add_space(theme::GAP / 2.0);
            let options = Button::new("Game options")
                .label("")
                .symbol(symbol::SLIDERS)
                .on_bar();
            link.ask_if(options.clicked(ui), Dialog::Options(setup.rules.game()));
            if is_roomy {
                screens::mute_button(ui, link);
            }
            let help = Button::new("How to play")
                .label("")
                .symbol(symbol::HELP)
                .on_bar()
                .shortcut("F1");
            link.ask_if(help.clicked(ui), Dialog::Help(setup.rules));
        });
        caption(
            ui,
            rect.with_min_x(left).with_max_x(right - theme::GAP / 2.0),
            play,
        );
    });
    if let Some(fraction) = play.progress() {
        let line = Rect::from_min_size(
            rect.left_bottom() - vec2(0.0, theme::LIP),
            vec2(rect.width() * fraction, theme::LIP),
        );
        ui.painter().rect_filled(line, 0.0, theme::GOLD.fill);
    }
}

fn caption(ui: &mut Ui, rect: Rect, play: &CurrentRound) {
    let setup = play.round().setup();
    let keeper = match setup.keeper {
        Keeper::Daily(date) => Some(format!("Daily, {}", date.strftime("%-d %b"))),
        Keeper::Devious => Some("Devious".to_owned()),
        Keeper::Friend => Some("A friend's secret".to_owned()),
        _ => play.is_practice().then(|| "Practice".to_owned()),
    };
    let hard = setup.rules.is_hard().then(|| "Hard mode".to_owned());
    let facts: Vec<String> = [Some(render::tally(&play.tally)), keeper, hard]
        .into_iter()
        .flatten()
        .collect();
    let (title, facts) = (setup.rules.game().to_string(), facts.join(" · "));
    let (upper, lower) = rect
        .shrink2(vec2(0.0, theme::LINE))
        .split_top_bottom_at_fraction(0.62);
    widgets::write(
        ui.painter(),
        upper,
        Align2::LEFT_BOTTOM,
        &title,
        theme::title(theme::LARGE + 2.0),
        theme::GOLD.fill,
    );
    widgets::write(
        ui.painter(),
        lower,
        Align2::LEFT_TOP,
        &facts,
        theme::text(theme::SMALL - 1.0),
        theme::NAVY.ink,
    );
    widgets::describe(ui, upper, Role::Heading, &title);
    widgets::describe(ui, lower, Role::Label, &facts);
}
