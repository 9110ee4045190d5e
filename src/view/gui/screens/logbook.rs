//! The logbook: figures, dailies, past rounds and missed words.

use eframe::egui::{Align2, Rect, Ui, Vec2, vec2};
use jiff::tz::TimeZone;

use super::calendar;
use crate::{
    controller::{Command, ListChoice, Request, RoundSummary, Secret, Tally},
    model::Game,
    prose::{count, grouped},
    view::gui::{
        action::Link,
        art::symbol,
        dialogs::Dialog,
        theme,
        widgets::{self, Bar, Button},
    },
    wording::rules::spoken,
};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Figures,
    Dailies,
    Rounds,
    Missed,
}

#[derive(Default)]
pub struct LogbookScreen {
    tab: Tab,
    /// Whose dailies the calendar shows. At first it is the game last played as one.
    game: Option<Game>,
}

pub fn player_button(
    ui: &mut Ui,
    link: &mut Link<'_>,
    dress: impl FnOnce(Button<'_>) -> Button<'_>,
) {
    let player = Some(link.controller.player()).filter(|name| !name.is_empty());
    let name = player.map_or_else(|| "Players".to_owned(), |name| format!("Player: {name}"));
    let button = Button::new(&name)
        .label(player.unwrap_or("Players"))
        .symbol(symbol::FRIEND)
        .widest(140.0);
    link.ask_if(dress(button).clicked(ui), Dialog::Players(String::new()));
}

impl LogbookScreen {
    pub fn show(&mut self, ui: &mut Ui, link: &mut Link<'_>) {
        super::page(ui, link, "Logbook", |ui, link| {
            widgets::row(ui, |ui| {
                let tabs = [
                    (Tab::Figures, "Figures"),
                    (Tab::Dailies, "Dailies"),
                    (Tab::Rounds, "Past rounds"),
                    (Tab::Missed, "Missed words"),
                ];
                widgets::choice(ui, &mut self.tab, &tabs);
                widgets::right_aligned(ui, "player", |ui| player_button(ui, link, |button| button));
            });
            match self.tab {
                Tab::Figures => widgets::scrolled(ui, "figures", |ui| figures(ui, link)),
                Tab::Dailies => {
                    let latest = link
                        .controller
                        .logbook()
                        .dailies
                        .iter()
                        .max_by_key(|daily| daily.played_at);
                    calendar::show(
                        ui,
                        link,
                        self.game
                            .get_or_insert(latest.map_or(Game::ALL[0], |daily| daily.game)),
                    );
                }
                Tab::Rounds => rounds(ui, link),
                Tab::Missed => widgets::scrolled(ui, "missed", |ui| missed(ui, link)),
            }
        });
    }
}

fn figures(ui: &mut Ui, link: &Link<'_>) {
    let tallies: Vec<_> = link.controller.overview().tallies.iter().collect();
    let columns = if ui.available_width() > 900.0 { 3 } else { 2 };
    for line in tallies.chunks(columns) {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 280.0));
        for (&(&game, tally), rect) in
            line.iter()
                .zip(widgets::side_by_side(rect, columns, theme::GAP))
        {
            game_figures(ui, rect, game, tally);
        }
    }
}

fn game_figures(ui: &mut Ui, rect: Rect, game: Game, tally: &Tally) {
    let palette = theme::palette(ui);
    widgets::card(ui, rect);
    let inner = rect.shrink2(vec2(theme::PAD, theme::RADIUS));
    let (title, rest) = inner.split_top_bottom_at_y(inner.top() + theme::CONTROL);
    let (numbers, rest) = rest.split_top_bottom_at_y(rest.top() + 58.0);
    let (chart, caption) = rest.split_top_bottom_at_y(rest.bottom() - theme::LARGE);
    widgets::label_at(
        ui,
        title,
        Align2::LEFT_CENTER,
        &game.to_string(),
        theme::title(theme::LARGE + 4.0),
        palette.ink,
    );
    let figures = [
        ("Played", tally.played),
        ("Won", tally.won),
        ("Streak", tally.streak),
        ("Best streak", tally.best_streak),
    ];
    for ((name, figure), rect) in figures
        .into_iter()
        .zip(widgets::side_by_side(numbers, 4, 0.0))
    {
        let (above, below) = rect.split_top_bottom_at_fraction(0.62);
        widgets::write(
            ui.painter(),
            above,
            Align2::CENTER_CENTER,
            &grouped(figure as usize),
            theme::bold(theme::TITLE),
            palette.ink,
        );
        widgets::write(
            ui.painter(),
            below,
            Align2::CENTER_TOP,
            name,
            theme::text(theme::SMALL - 1.0),
            palette.soft_ink,
        );
        widgets::describe(
            ui,
            rect,
            eframe::egui::accesskit::Role::Label,
            &format!("{game}, {name}: {figure}"),
        );
    }

    let wins = &tally.wins_by_tries;
    let (Some(&fewest), Some(&most), Some(&tallest)) =
        (wins.keys().next(), wins.keys().last(), wins.values().max())
    else {
        widgets::label_at(
            ui,
            chart,
            Align2::CENTER_CENTER,
            "Win a round to begin this chart.",
            theme::text(theme::SMALL),
            palette.soft_ink,
        );
        return;
    };
    let first = fewest.min(most.saturating_sub(5)).max(1);
    let bars = (first..=most.max(first + 5)).map(|tries| {
        let wins = wins.get(&tries).copied().unwrap_or_default();
        let name = format!(
            "{} in {}",
            count(wins as usize, "win", "wins"),
            count(tries as usize, "try", "tries")
        );
        Bar {
            label: tries.to_string(),
            value: wins as usize,
            height: wins as f32 / tallest as f32,
            name,
        }
    });
    widgets::chart(
        ui,
        chart.shrink2(vec2(0.0, theme::LIP)),
        &bars.collect::<Vec<_>>(),
    );
    let advised = if tally.advised > 0 {
        format!(" · {} with a hint", tally.advised)
    } else {
        String::new()
    };
    widgets::label_at(
        ui,
        caption,
        Align2::CENTER_CENTER,
        &format!("Wins by tries needed{advised}"),
        theme::text(theme::SMALL - 1.0),
        palette.soft_ink,
    );
}

fn rounds(ui: &mut Ui, link: &mut Link<'_>) {
    let logbook = link.controller.logbook();
    if logbook.rounds.is_empty() {
        widgets::panel(ui, |ui| {
            ui.label("Each round that you finish is written here, ready for the coach to review.")
        });
        return;
    }
    widgets::scrolled(ui, &format!("rounds {}", logbook.page), |ui| {
        logbook
            .rounds
            .iter()
            .for_each(|round| past_round(ui, link, round));
        widgets::row(ui, |ui| {
            let open = |page| Command::OpenLogbook {
                month: logbook.month,
                page,
            };
            link.ask_if(
                Button::new("Newer")
                    .symbol(symbol::LEFT)
                    .clicked_if(logbook.page > 0, ui),
                open(logbook.page.saturating_sub(1)),
            );
            link.ask_if(
                Button::new("Older")
                    .symbol(symbol::RIGHT)
                    .clicked_if(logbook.has_more, ui),
                open(logbook.page + 1),
            );
        });
    });
}

fn past_round(ui: &mut Ui, link: &mut Link<'_>, round: &RoundSummary) {
    let secret = spoken(round.game, round.secret.as_deref().unwrap_or_default());
    let day = round
        .keeper
        .date()
        .unwrap_or_else(|| round.played_at.to_zoned_datetime(TimeZone::system()).date());
    let day = day.strftime("%-d %b %Y");
    let advised = if round.advised { ", with a hint" } else { "" };
    let daily = round.keeper.date().map_or("", |_| "Daily ");
    let facts = format!(
        "{daily}{} · {}, {}{advised} · {day}",
        round.game,
        round.status.id(),
        count(round.tries, "try", "tries")
    );
    widgets::strip(ui, |ui| {
        let (swatch, sign) = calendar::badge(round.status);
        let (_, rect) = ui.allocate_space(Vec2::splat(theme::TITLE + theme::LINE));
        ui.painter()
            .circle_filled(rect.center(), rect.width() / 2.0, swatch.fill);
        sign.stamp(ui.painter(), rect.center(), theme::BODY, swatch.ink);
        let room = ui.available_rect_before_wrap();
        let right = widgets::right_aligned(ui, "review", |ui| {
            let name = format!("Review {secret}");
            link.ask_if(
                Button::new(&name)
                    .label("Review")
                    .symbol(symbol::CHART)
                    .clicked(ui),
                Command::Review(round.key),
            );
        });
        widgets::titled(ui, room.with_max_x(right - theme::GAP), &secret, &facts);
    });
}

fn missed(ui: &mut Ui, link: &mut Link<'_>) {
    let lists = &link.controller.logbook().missed;
    if lists.is_empty() {
        widgets::panel(ui, |ui| {
            ui.label("A word that beats you waits here until you win it. Dailies and friends' secrets are left out.")
        });
    }
    for (list, words) in lists {
        widgets::panel(ui, |ui| {
            widgets::heading(ui, list);
            ui.label(
                words
                    .iter()
                    .map(|(word, _)| word.as_str())
                    .collect::<Vec<_>>()
                    .join(" · "),
            );
            let name = format!("Practise {list}");
            if let (true, Some(&(_, game))) = (
                Button::new(&name)
                    .label("Practise")
                    .symbol(symbol::PLAY)
                    .primary()
                    .clicked(ui),
                words.first(),
            ) {
                link.ask(Command::Start(Request {
                    list: ListChoice::Named(list.clone()),
                    secret: Secret::Practice,
                    ..Request::new(game)
                }));
            }
        });
    }
}
