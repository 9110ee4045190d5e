//! The logbook: figures, dailies, past rounds and missed words.

use eframe::egui::{Align2, Rect, Ui, Vec2, vec2};

use super::{
    calendar,
    screen::{self, Screen},
};
use crate::{
    controller::{
        Command, Controller, ListChoice, LogbookCommand, Pages, Request, ReviewCommand,
        RoundCommand, RoundSummary, Secret, Totals,
    },
    model::Game,
    view::gui::{
        art::{symbol, theme},
        shell::{action::Prompt, context::Shell},
        widgets::{self, Bar, Button},
    },
    wording::{self, dates, grouped, rules::spoken, say},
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
    is_open: bool,
    tab: Tab,
    /// Whose dailies the calendar shows. At first it is the game last played as one.
    game: Option<Game>,
    /// Whether the figures are those of the dailies. At first they are, if nothing else was played.
    of_dailies: Option<bool>,
}

pub fn player_button(ui: &mut Ui, shell: &mut Shell<'_>, dress: impl FnOnce(Button) -> Button) {
    let button = match shell.controller.player() {
        "" => Button::new(say!("players")),
        name => Button::new(say!("player-named", name)).label(name),
    };
    shell.ask_if(
        dress(button.symbol(symbol::FRIEND).widest(140.0)).clicked(ui),
        Prompt::Players,
    );
}

impl Screen for LogbookScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let pages = shell.controller.pages();
        screen::page(ui, shell, &say!("logbook"), |ui, shell| {
            widgets::row(ui, |ui| {
                let tabs = [
                    (Tab::Figures, say!("logbook-figures")),
                    (Tab::Dailies, say!("logbook-dailies")),
                    (Tab::Rounds, say!("logbook-rounds")),
                    (Tab::Missed, say!("logbook-missed")),
                ];
                widgets::choice(ui, &mut self.tab, tabs);
                widgets::right_aligned(ui, "player", |ui| {
                    player_button(ui, shell, |button| button);
                });
            });
            match self.tab {
                Tab::Figures => widgets::scrolled(ui, "figures", |ui| {
                    let has_played =
                        |kind: usize| pages.figures.values().any(|both| both[kind].played > 0);
                    figures(
                        ui,
                        shell,
                        pages,
                        self.of_dailies
                            .get_or_insert(!has_played(0) && has_played(1)),
                    );
                }),
                Tab::Dailies => {
                    let latest = pages.dailies.iter().max_by_key(|daily| daily.played_at);
                    calendar::show(
                        ui,
                        shell,
                        pages,
                        self.game
                            .get_or_insert(latest.map_or(Game::ALL[0], |daily| daily.game)),
                    );
                }
                Tab::Rounds => rounds(ui, shell, pages),
                Tab::Missed => widgets::scrolled(ui, "missed", |ui| missed(ui, shell, pages)),
            }
        });
    }

    /// Coming back from a review leaves the month and the page as they were.
    fn arrive(&mut self, controller: &Controller) -> Option<Command> {
        let is_first = !std::mem::replace(&mut self.is_open, true);
        is_first.then(|| {
            LogbookCommand::TurnTo {
                month: controller.today(),
                page: 0,
            }
            .into()
        })
    }
}

fn figures(ui: &mut Ui, shell: &Shell<'_>, pages: &Pages, of_dailies: &mut bool) {
    widgets::row(ui, |ui| {
        widgets::choice(
            ui,
            of_dailies,
            [
                (false, say!("logbook-free-play")),
                (true, say!("logbook-only-dailies")),
            ],
        );
        if *of_dailies {
            widgets::note(
                ui,
                &wording::daily::record(shell.controller.overview().streak),
            );
        }
    });
    let games = pages
        .figures
        .iter()
        .filter(|(game, _)| !*of_dailies || game.is_deduced());
    let tallies: Vec<_> = games
        .map(|(game, both)| (game, &both[usize::from(*of_dailies)]))
        .collect();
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

fn game_figures(ui: &mut Ui, rect: Rect, game: Game, tally: &Totals) {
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
        theme::bold(theme::LARGE),
        palette.ink,
    );
    let figures = [
        (say!("figure-played"), tally.played),
        (say!("figure-won"), tally.won),
        (say!("figure-streak"), tally.streak),
        (say!("figure-best"), tally.best_streak),
    ];
    let mut told = vec![Some(game.to_string())];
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
            &name,
            theme::text(theme::SMALL - 1.0),
            palette.soft_ink,
        );
        told.push(Some(format!("{name}: {figure}")));
    }
    widgets::readable(ui, numbers, &wording::facts(told));

    wins_chart(ui, chart, caption, game, tally);
}

fn wins_chart(ui: &mut Ui, chart: Rect, caption: Rect, game: Game, tally: &Totals) {
    let (palette, wins) = (theme::palette(ui), &tally.wins);
    let by_tries = crate::model::Rules::new(game).has_whole_guesses();
    let (Some(&fewest), Some(&most), Some(&tallest)) =
        (wins.keys().next(), wins.keys().last(), wins.values().max())
    else {
        widgets::label_at(
            ui,
            chart,
            Align2::CENTER_CENTER,
            &say!("logbook-no-wins"),
            theme::text(theme::SMALL),
            palette.soft_ink,
        );
        return;
    };
    let first = fewest.min(most.saturating_sub(5)).max(by_tries.into());
    let bars = (first..=most.max(first + 5)).map(|tries| {
        let wins = wins.get(&tries).copied().unwrap_or_default();
        let name = wording::round::wins(game, wins, tries);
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
    let advised = (tally.advised > 0).then(|| say!("logbook-advised", wins = tally.advised));
    widgets::label_at(
        ui,
        caption,
        Align2::CENTER_CENTER,
        &wording::dotted([
            Some(if by_tries {
                say!("logbook-chart")
            } else {
                say!("logbook-chart-misses")
            }),
            advised,
        ]),
        theme::text(theme::SMALL - 1.0),
        palette.soft_ink,
    );
}

fn rounds(ui: &mut Ui, shell: &mut Shell<'_>, logbook: &Pages) {
    let elsewhere = Button::new(say!("logbook-elsewhere")).symbol(symbol::PENCIL);
    shell.ask_if(elsewhere.clicked(ui), Prompt::Elsewhere);
    if logbook.rounds.is_empty() {
        widgets::panel(ui, |ui| ui.label(say!("logbook-no-rounds")));
        return;
    }
    widgets::scrolled(ui, &format!("rounds-{}", logbook.page), |ui| {
        logbook
            .rounds
            .iter()
            .for_each(|round| past_round(ui, shell, round));
        widgets::row(ui, |ui| {
            let open = |page| LogbookCommand::TurnTo {
                month: logbook.month,
                page,
            };
            shell.ask_if(
                Button::new(say!("logbook-newer"))
                    .symbol(symbol::LEFT)
                    .clicked_if(logbook.page > 0, ui),
                open(logbook.page.saturating_sub(1)),
            );
            shell.ask_if(
                Button::new(say!("logbook-older"))
                    .symbol(symbol::RIGHT)
                    .clicked_if(logbook.has_more, ui),
                open(logbook.page + 1),
            );
        });
    });
}

fn past_round(ui: &mut Ui, shell: &mut Shell<'_>, round: &RoundSummary) {
    let secret = spoken(round.game, round.secret.as_deref().unwrap_or_default());
    let day = round
        .keeper
        .date()
        .unwrap_or_else(|| shell.controller.date_of(round.played_at));
    let game = match round.keeper.date() {
        Some(_) => say!("logbook-daily", game = round.game),
        None => round.game.to_string(),
    };
    let result = wording::facts([
        Some(wording::round::status(Some(round.status))),
        Some(say!("tries", tries = round.tries)),
        round.advised.then(|| say!("with-advice")),
    ]);
    let facts = wording::dotted([game, result, dates::with_year(day)].map(Some));
    widgets::strip(ui, |ui| {
        let (swatch, sign) = calendar::badge(round.status);
        let (_, rect) = ui.allocate_space(Vec2::splat(theme::TITLE + theme::LINE));
        ui.painter()
            .circle_filled(rect.center(), rect.width() / 2.0, swatch.fill);
        sign.stamp(ui.painter(), rect.center(), theme::BODY, swatch.ink);
        let room = ui.available_rect_before_wrap();
        let right = widgets::right_aligned(ui, round.game.id(), |ui| {
            if !round.game.is_deduced() {
                return;
            }
            let name = say!("logbook-review", secret);
            shell.ask_if(
                Button::new(&name)
                    .label(say!("review"))
                    .symbol(symbol::CHART)
                    .clicked(ui),
                ReviewCommand::Open(round.key),
            );
        });
        widgets::titled(ui, room.with_max_x(right - theme::GAP), &secret, &facts);
    });
}

fn missed(ui: &mut Ui, shell: &mut Shell<'_>, pages: &Pages) {
    let lists = &pages.missed;
    if lists.is_empty() {
        widgets::panel(ui, |ui| ui.label(say!("logbook-none-missed")));
    }
    for (list, words) in lists {
        widgets::panel(ui, |ui| {
            widgets::heading(ui, &wording::lists::title(list));
            widgets::label(
                ui,
                &words
                    .iter()
                    .map(|(word, _)| word.as_str())
                    .collect::<Vec<_>>()
                    .join(" · "),
            );
            let name = say!("practise-named", list = wording::lists::title(list));
            if let (true, Some(&(_, game))) = (
                Button::new(&name)
                    .label(say!("practise"))
                    .symbol(symbol::PLAY)
                    .primary()
                    .clicked(ui),
                words.first(),
            ) {
                shell.ask(RoundCommand::from(Request {
                    list: ListChoice::Named(list.clone()),
                    secret: Secret::Practice,
                    ..Request::new(game)
                }));
            }
        });
    }
}
