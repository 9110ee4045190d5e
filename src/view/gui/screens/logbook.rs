//! The logbook: figures, dailies, past rounds and missed words.

use eframe::egui::{Align2, Rect, Ui, Vec2, vec2};

use super::{
    calendar,
    screen::{self, Screen},
};
use crate::{
    controller::{
        Command, ListChoice, LogbookCommand, Pages, PractisedWord, Request, ReviewCommand,
        RoundCommand, RoundSummary, Secret, Totals,
    },
    model::{Game, Rules},
    view::gui::{
        art::{symbol, theme},
        round::distribution,
        shell::{action::Prompt, click_guard::ClickGuard, context::Shell},
        widgets::{self, Button},
    },
    wording::{self, dates, grouped, rules::spoken, say},
};

/// Where a game's totals in free play and in its dailies stand in [`Pages::figures`].
const FREE_PLAY: usize = 0;
const DAILIES: usize = 1;
/// Above this width, three games' figures stand side by side.
const WIDE: f32 = 900.0;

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
    /// Whether the figures are those of the dailies. At first they are, if nothing else was played.
    of_dailies: Option<bool>,
}

pub fn player_button(ui: &mut Ui, shell: &mut Shell<'_>, style: impl FnOnce(Button) -> Button) {
    let button = match shell.controller.player() {
        "" => Button::new(say!("players")),
        name => Button::new(say!("player-named", name)).label(name),
    };
    let button = style(button.symbol(symbol::FRIEND).widest(140.0));
    shell.ask_if(button.clicked(ui), Prompt::Players);
}

impl Screen for LogbookScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let pages = shell.controller.pages();
        screen::page(ui, shell, &say!("logbook"), |ui, shell| {
            widgets::buttons(ui, |ui| self.tabs(ui, shell));

            match self.tab {
                Tab::Figures => widgets::scrolled(ui, "figures", |ui| {
                    let of_dailies = self.of_dailies.get_or_insert(has_only_dailies(pages));
                    figures(ui, shell, pages, of_dailies);
                }),
                Tab::Dailies => {
                    let game = self.game.get_or_insert(latest_daily_game(pages));
                    calendar::show(ui, shell, pages, game);
                }
                Tab::Rounds => rounds(ui, shell, pages),
                Tab::Missed => widgets::scrolled(ui, "missed", |ui| missed(ui, shell, pages)),
            }
        });
    }

    fn leave(&self) -> Option<Command> {
        Some(LogbookCommand::Close.into())
    }
}

impl LogbookScreen {
    fn tabs(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let tabs = [
            (Tab::Figures, say!("logbook-figures")),
            (Tab::Dailies, say!("logbook-dailies")),
            (Tab::Rounds, say!("logbook-rounds")),
            (Tab::Missed, say!("logbook-missed")),
        ];
        widgets::choice(ui, &mut self.tab, tabs);
        if widgets::is_narrow(ui) {
            return player_button(ui, shell, |button| button);
        }
        widgets::right_aligned(ui, "player", |ui| {
            player_button(ui, shell, |button| button);
        });
    }
}

fn has_only_dailies(pages: &Pages) -> bool {
    let has_played = |kind: usize| pages.figures.values().any(|both| both[kind].played > 0);
    !has_played(FREE_PLAY) && has_played(DAILIES)
}

fn latest_daily_game(pages: &Pages) -> Game {
    let latest = pages.dailies.iter().max_by_key(|daily| daily.played_at);
    latest.map_or(Game::ALL[0], |daily| daily.game)
}

fn figures(ui: &mut Ui, shell: &Shell<'_>, pages: &Pages, of_dailies: &mut bool) {
    widgets::buttons(ui, |ui| {
        let kinds = [
            (false, say!("logbook-free-play")),
            (true, say!("logbook-only-dailies")),
        ];
        widgets::choice(ui, of_dailies, kinds);
        if pages.coins > 0 {
            let (_, coin) = ui.allocate_space(Vec2::splat(theme::CONTROL));
            symbol::COIN.stamp(ui.painter(), coin.center(), theme::TITLE, theme::GOLD.lip());
            widgets::heading(ui, &wording::voyage::coins(pages.coins));
        }
    });
    if *of_dailies {
        let record = wording::daily::record(shell.controller.overview().streak);
        widgets::note(ui, &record);
    }

    let kind = if *of_dailies { DAILIES } else { FREE_PLAY };
    let games: Vec<(Game, &Totals)> = pages
        .figures
        .iter()
        .filter(|(game, _)| !*of_dailies || game.is_deduced())
        .map(|(&game, both)| (game, &both[kind]))
        .collect();

    let columns = if widgets::is_narrow(ui) {
        1
    } else if ui.available_width() > WIDE {
        3
    } else {
        2
    };
    for line in games.chunks(columns) {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 280.0));
        let cards = widgets::side_by_side(rect, columns, theme::GAP);
        for (&(game, totals), card) in line.iter().zip(cards) {
            game_figures(ui, card, game, totals);
        }
    }
}

fn game_figures(ui: &mut Ui, rect: Rect, game: Game, totals: &Totals) {
    widgets::card(ui, rect);
    let inner = rect.shrink2(vec2(theme::PAD, theme::RADIUS));
    let (title, rest) = inner.split_top_bottom_at_y(inner.top() + theme::CONTROL);
    let (numbers, rest) = rest.split_top_bottom_at_y(rest.top() + 58.0);
    let (chart, caption) = rest.split_top_bottom_at_y(rest.bottom() - theme::LARGE);

    let font = theme::bold(theme::LARGE);
    let ink = theme::palette(ui).ink;
    widgets::label_at(ui, title, Align2::LEFT_CENTER, &game.to_string(), font, ink);

    counts(ui, numbers, game, totals);
    wins_chart(ui, chart, caption, game, totals);
}

/// The rounds played and won, and the streaks, each over its name.
fn counts(ui: &mut Ui, rect: Rect, game: Game, totals: &Totals) {
    let palette = theme::palette(ui);
    let count = |figure: u32| grouped(figure as usize);
    let figures = [
        (say!("figure-played"), count(totals.played)),
        (
            say!("figure-won"),
            totals
                .percent_won()
                .map_or_else(|| count(0), |percent| say!("percent", percent)),
        ),
        (
            say!("markbook-average"),
            totals
                .average()
                .map_or_else(|| "–".to_owned(), |average| wording::decimal(average, 1)),
        ),
        (say!("figure-streak"), count(totals.streak)),
        (say!("figure-best"), count(totals.best_streak)),
    ];
    let columns = widgets::side_by_side(rect, figures.len(), 0.0);

    let mut told = vec![Some(game.to_string())];
    for ((name, figure), column) in figures.into_iter().zip(columns) {
        let (above, below) = column.split_top_bottom_at_fraction(0.62);
        widgets::write(
            ui.painter(),
            above,
            Align2::CENTER_CENTER,
            &figure,
            theme::bold(theme::LARGE + 2.0),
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
    widgets::readable(ui, rect, &wording::facts(told));
}

fn wins_chart(ui: &mut Ui, chart: Rect, caption: Rect, game: Game, totals: &Totals) {
    let ink = theme::palette(ui).soft_ink;
    let by_tries = Rules::new(game).has_whole_guesses();
    // A win can take no misses, but not no tries.
    let Some(bars) = distribution::bars(totals, by_tries.into(), |wins, score| {
        wording::round::wins(game, wins, score)
    }) else {
        let text = say!("logbook-no-wins");
        let font = theme::text(theme::SMALL);
        widgets::label_at(ui, chart, Align2::CENTER_CENTER, &text, font, ink);
        return;
    };
    widgets::chart(ui, chart.shrink2(vec2(0.0, theme::LIP)), &bars);

    let scale = if by_tries {
        say!("logbook-chart")
    } else {
        say!("logbook-chart-misses")
    };
    let advised = (totals.advised > 0).then(|| say!("logbook-advised", wins = totals.advised));
    let text = wording::dotted([Some(scale), advised]);
    let font = theme::text(theme::SMALL - 1.0);
    widgets::label_at(ui, caption, Align2::CENTER_CENTER, &text, font, ink);
}

fn rounds(ui: &mut Ui, shell: &mut Shell<'_>, pages: &Pages) {
    let elsewhere = Button::new(say!("logbook-elsewhere")).symbol(symbol::PENCIL);
    shell.ask_if(elsewhere.clicked(ui), Prompt::Elsewhere);

    if pages.rounds.is_empty() {
        widgets::panel(ui, |ui| ui.label(say!("logbook-no-rounds")));
        return;
    }

    widgets::scrolled(ui, &format!("rounds-{}", pages.page), |ui| {
        for round in &pages.rounds {
            past_round(ui, shell, round);
        }
        widgets::row(ui, |ui| page_buttons(ui, shell, pages));
    });
}

fn page_buttons(ui: &mut Ui, shell: &mut Shell<'_>, pages: &Pages) {
    let turn_to = |page| LogbookCommand::TurnTo {
        month: pages.month,
        page,
    };

    let newer = Button::new(say!("logbook-newer")).symbol(symbol::LEFT);
    if newer.clicked_if(pages.page > 0, ui) {
        shell.ask(turn_to(pages.page.saturating_sub(1)));
    }

    let older = Button::new(say!("logbook-older")).symbol(symbol::RIGHT);
    if older.clicked_if(pages.has_more, ui) {
        shell.ask(turn_to(pages.page + 1));
    }
}

fn past_round(ui: &mut Ui, shell: &mut Shell<'_>, round: &RoundSummary) {
    let secret = spoken(round.game, round.secret.as_deref().unwrap_or_default());
    let facts = round_facts(shell, round);

    widgets::strip(ui, |ui| {
        let (swatch, sign) = calendar::badge(round.status);
        let (_, rect) = ui.allocate_space(Vec2::splat(theme::TITLE + theme::LINE));
        ui.painter()
            .circle_filled(rect.center(), rect.width() / 2.0, swatch.fill);
        sign.stamp(ui.painter(), rect.center(), theme::BODY, swatch.ink);

        let room = ui.available_rect_before_wrap();
        let right = widgets::right_aligned(ui, round.game.id(), |ui| {
            if round.game.is_deduced() {
                let review = Button::new(say!("logbook-review", secret))
                    .label(say!("review"))
                    .symbol(symbol::CHART)
                    .labelled_if(!widgets::is_narrow(ui));
                shell.ask_if(review.clicked(ui), ReviewCommand::Open(round.key));
            }
        });
        widgets::titled(ui, room.with_max_x(right - theme::GAP), &secret, &facts);
    });
}

/// A round's game, result and day.
fn round_facts(shell: &Shell<'_>, round: &RoundSummary) -> String {
    let game = match round.keeper.date() {
        Some(_) => say!("logbook-daily", game = round.game),
        None => round.game.to_string(),
    };
    let result = wording::facts([
        Some(wording::round::status(Some(round.status))),
        Some(say!("tries", tries = round.tries)),
        round.advised.then(|| say!("with-advice")),
    ]);
    let day = round
        .keeper
        .date()
        .unwrap_or_else(|| shell.controller.date_of(round.played_at));
    wording::dotted([game, result, dates::with_year(day)].map(Some))
}

fn missed(ui: &mut Ui, shell: &mut Shell<'_>, pages: &Pages) {
    if !pages.practised.is_empty() {
        widgets::panel(ui, |ui| practice(ui, shell, &pages.practised));
    }
    if pages.missed.is_empty() {
        widgets::panel(ui, |ui| ui.label(say!("logbook-none-missed")));
    }
    for (list, words) in &pages.missed {
        widgets::panel(ui, |ui| missed_in_list(ui, shell, list, words));
    }
}

/// The words in practice, the most pressing first. Pressing one strikes it out.
fn practice(ui: &mut Ui, shell: &mut Shell<'_>, practised: &[PractisedWord]) {
    const MOST_SHOWN: usize = 120;

    widgets::heading(ui, &say!("practice"));
    widgets::note(ui, &say!("practice-strike-how"));
    ui.horizontal_wrapped(|ui| {
        for PractisedWord { word, .. } in practised.iter().take(MOST_SHOWN) {
            let word = &word.secret;
            if Button::new(say!("practice-strike", word))
                .label(word)
                .symbol(symbol::CROSS)
                .clicked(ui)
            {
                shell.ask(LogbookCommand::StrikeOut(word.clone()));
                ClickGuard::cover_this_click(ui);
            }
        }
    });
}

fn missed_in_list(ui: &mut Ui, shell: &mut Shell<'_>, list: &str, missed: &[(String, Game)]) {
    let title = wording::lists::title(list);
    let words: Vec<&str> = missed.iter().map(|(word, _)| word.as_str()).collect();
    widgets::heading(ui, &title);
    widgets::label(ui, &words.join(" · "));

    let practise = Button::new(say!("practise-named", list = title))
        .label(say!("practise"))
        .symbol(symbol::PLAY)
        .primary();
    if practise.clicked(ui)
        && let Some(&(_, game)) = missed.first()
    {
        shell.ask(RoundCommand::from(Request {
            list: ListChoice::Named(list.to_owned()),
            secret: Secret::Practice,
            ..Request::new(game)
        }));
    }
}
