//! A game's card.

use eframe::{
    egui::{
        Align, Align2, CornerRadius, CursorIcon, Layout, Rect, Response, Sense, StrokeKind, Ui,
        Vec2, accesskit::Role, vec2,
    },
    epaint::RectShape,
};

use crate::{
    model::Game,
    view::gui::{
        action::Link,
        art::{Picture, picture, symbol},
        dialogs::Dialog,
        screens::RoundCommand,
        theme::{self},
        widgets::{self, Button},
    },
    wording,
    wording::say,
};

pub const CARD_PICTURE: Vec2 = vec2(400.0, 260.0);

pub fn card_picture(game: Game, link: &Link<'_>) -> Picture {
    match game {
        Game::Hangman if link.controller.settings().classroom => {
            picture!("cards/hangman-classroom")
        }
        Game::Plank => picture!("cards/plank"),
        Game::Hangman => picture!("cards/hangman"),
        Game::WordMastermind => picture!("cards/word-mastermind"),
        Game::QWords => picture!("cards/q-words"),
        Game::CodeMaker => picture!("cards/code-maker"),
        Game::ParrotSays => picture!("cards/parrot-says"),
    }
}

/// Where a cropped picture is centred, so that the dog and the parrot keep their heads.
fn focus(game: Game) -> Vec2 {
    match game {
        Game::Plank => vec2(0.5, 0.25),
        Game::ParrotSays => vec2(0.5, 0.1),
        _ => Vec2::splat(0.5),
    }
}

/// A low card has only its picture and name.
fn is_low(card: Rect) -> bool {
    card.height() < 220.0
}

/// Paints a card with its picture, and returns the room left for words.
fn card_face(ui: &Ui, response: &Response, art: Picture, focus: Vec2) -> Rect {
    let (palette, rect) = (theme::palette(ui), response.rect);
    let lift = ui.animate_bool_responsive(
        response.id,
        response.hovered() && !response.is_pointer_button_down_on(),
    );
    let face = rect
        .with_max_y(rect.bottom() - theme::LIP)
        .translate(vec2(0.0, -lift * theme::LIP));
    let painter = ui.painter();
    let height = if is_low(rect) {
        face.height() - theme::CONTROL - theme::GAP
    } else {
        (face.height() - 156.0)
            .clamp(face.width() * 0.5, face.width() * 0.85)
            .min(face.height() * 0.55)
    };
    let (picture, words) = face.split_top_bottom_at_y(face.top() + height.round());
    let corners = CornerRadius {
        sw: 0,
        se: 0,
        ..theme::PANEL_RADIUS.into()
    };
    // Without a graphics card every pixel costs, so little is painted that will be covered.
    let lower_corners = CornerRadius {
        nw: 0,
        ne: 0,
        ..theme::PANEL_RADIUS.into()
    };
    let lip = rect.with_min_y(face.bottom() - 2.0 * theme::PANEL_RADIUS);
    painter.rect_filled(lip, lower_corners, palette.edge);
    painter.rect_filled(
        words.with_min_y(words.top() - 1.0),
        lower_corners,
        palette.card,
    );
    art.cover(
        painter,
        RectShape::filled(picture, corners, theme::UNTINTED),
        CARD_PICTURE,
        focus,
    );
    let edge = if response.hovered() {
        theme::GOLD.fill
    } else {
        palette.edge
    };
    painter.rect_stroke(
        face,
        theme::PANEL_RADIUS,
        (theme::LINE, edge),
        StrokeKind::Inside,
    );

    words
}

pub fn card(ui: &mut Ui, rect: Rect, game: Game, link: &mut Link<'_>) {
    let (palette, name, tagline) = (
        theme::palette(ui),
        game.to_string(),
        wording::help::tagline(game),
    );
    let response =
        widgets::spot(ui, rect, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
    let (words, painter) = (
        card_face(ui, &response, card_picture(game, link), focus(game)),
        ui.painter(),
    );
    let words = words.shrink2(vec2(
        theme::RADIUS,
        if is_low(rect) {
            theme::LIP
        } else {
            theme::GAP * 0.75
        },
    ));
    let (above, foot) = words.split_top_bottom_at_y(words.bottom() - theme::CONTROL);
    let beside = foot.with_max_x(foot.right() - theme::CONTROL - theme::LIP);
    let tally = link
        .controller
        .overview()
        .totals
        .get(&game)
        .map(ToString::to_string)
        .unwrap_or_default();
    if is_low(rect) {
        widgets::write(
            painter,
            beside,
            Align2::LEFT_CENTER,
            &name,
            theme::bold(theme::BODY),
            palette.ink,
        );
    } else {
        let (title, line) = above.split_top_bottom_at_y(above.top() + 46.0);
        widgets::write(
            painter,
            title,
            Align2::LEFT_CENTER,
            &name,
            theme::bold(theme::BODY),
            palette.ink,
        );
        widgets::write(
            painter,
            line,
            Align2::LEFT_TOP,
            &tagline,
            theme::text(theme::SMALL - 1.0),
            palette.soft_ink,
        );
        widgets::write(
            painter,
            beside,
            Align2::LEFT_CENTER,
            &tally,
            theme::bold(theme::SMALL - 1.0),
            palette.ink,
        );
    }

    widgets::present(ui, &response, Role::Button, &name, None);
    ui.accesskit_node_builder(response.id, |node| {
        node.set_description(format!("{tagline} {tally}."));
    });
    let response = if is_low(rect) {
        widgets::tip(response, &tagline)
    } else {
        response
    };
    link.ask_if(response.clicked(), RoundCommand::StartUsual(game));
    let options = Button::icon(say!("harbour-options", game), symbol::SLIDERS);
    if widgets::within(ui, foot, Layout::right_to_left(Align::Center), |ui| {
        options.clicked(ui)
    }) {
        link.ask(Dialog::Options(game));
    }
}
