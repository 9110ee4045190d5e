//! The cards: a game's, and one that is only a picture and a name.

use eframe::{
    egui::{
        Align, Align2, CornerRadius, CursorIcon, Layout, Rect, Response, Sense, StrokeKind, Ui,
        Vec2, accesskit::Role, vec2,
    },
    epaint::RectShape,
};

use crate::{
    controller::RoundCommand,
    model::Game,
    view::gui::{
        art::{Picture, picture, symbol, theme},
        shell::{action::Prompt, context::Shell},
        widgets::{self, Button},
    },
    wording::{self, say},
};

/// The natural size of a card's picture.
const CARD_PICTURE: Vec2 = vec2(400.0, 260.0);
/// A card that is lower than this has only its picture and name.
const LEAST_FULL_HEIGHT: f32 = 216.0;
/// The height that a full card's picture leaves for the words, if its shape allows.
const WORDS_HEIGHT: f32 = 150.0;
const TITLE_HEIGHT: f32 = 44.0;

fn card_picture(game: Game, shell: &Shell<'_>) -> Picture {
    match game {
        Game::Hangman if shell.controller.settings().classroom => {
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

fn is_low(card: Rect) -> bool {
    card.height() < LEAST_FULL_HEIGHT
}

fn picture_height(card: Rect, face: Rect) -> f32 {
    if is_low(card) {
        return face.height() - theme::CONTROL - theme::GAP;
    }
    (face.height() - WORDS_HEIGHT)
        .clamp(face.width() * 0.42, face.width() * 0.85)
        .min(face.height() * 0.55)
}

/// Paints a card with its picture, and returns the room left for words.
fn card_face(ui: &Ui, response: &Response, art: Picture, focus: Vec2) -> Rect {
    let painter = ui.painter();
    let palette = theme::palette(ui);
    let rect = response.rect;

    let is_lifted = response.hovered() && !response.is_pointer_button_down_on();
    let lift = ui.animate_bool_responsive(response.id, is_lifted);
    let face = rect
        .with_max_y(rect.bottom() - theme::LIP)
        .translate(vec2(0.0, -lift * theme::LIP));
    let (picture, words) =
        face.split_top_bottom_at_y(face.top() + picture_height(rect, face).round());

    // Without a graphics card every pixel costs, so little is painted that will be covered.
    let corners = CornerRadius::from(theme::PANEL_RADIUS);
    let lower_corners = CornerRadius {
        nw: 0,
        ne: 0,
        ..corners
    };
    let lip = rect.with_min_y(face.bottom() - 2.0 * theme::PANEL_RADIUS);
    painter.rect_filled(lip, lower_corners, palette.edge);
    painter.rect_filled(
        words.with_min_y(words.top() - 1.0),
        lower_corners,
        palette.card,
    );

    let upper_corners = CornerRadius {
        sw: 0,
        se: 0,
        ..corners
    };
    let shape = RectShape::filled(picture, upper_corners, theme::UNTINTED);
    art.cover(painter, shape, CARD_PICTURE, focus);

    let edge = if response.hovered() {
        theme::GOLD.fill
    } else {
        palette.edge
    };
    painter.rect_stroke(face, corners, (theme::LINE, edge), StrokeKind::Inside);

    let margin = if is_low(rect) {
        theme::LIP
    } else {
        theme::GAP * 0.75
    };
    words.shrink2(vec2(theme::RADIUS, margin))
}

/// A card with a name under its picture. True if it was pressed.
pub fn picture(ui: &mut Ui, rect: Rect, art: Picture, name: &str) -> bool {
    let response =
        widgets::spot(ui, rect, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
    let words = card_face(ui, &response, art, Vec2::splat(0.5)).expand2(vec2(theme::LIP, 0.0));
    widgets::write(
        ui.painter(),
        words,
        Align2::CENTER_CENTER,
        name,
        theme::bold(theme::BODY),
        theme::palette(ui).ink,
    );
    widgets::present(ui, &response, Role::Button, name, None);
    response.clicked()
}

pub fn game(ui: &mut Ui, rect: Rect, game: Game, shell: &mut Shell<'_>) {
    let mut response =
        widgets::spot(ui, rect, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
    let words = card_face(ui, &response, card_picture(game, shell), focus(game));
    let (above, foot) = words.split_top_bottom_at_y(words.bottom() - theme::CONTROL);
    let tagline = wording::help::tagline(game);

    // A phone's card needs its whole width for the name, so the button stands on the picture.
    let (name_room, button_room) = if widgets::is_narrow(ui) {
        let top = rect.shrink(theme::LIP);
        (foot, top.with_max_y(top.top() + theme::CONTROL))
    } else if is_low(rect) {
        (
            foot.with_max_x(foot.right() - theme::CONTROL - theme::LIP),
            foot,
        )
    } else {
        let (title, line) = above.split_top_bottom_at_y(above.top() + TITLE_HEIGHT);
        let font = theme::text(theme::SMALL - 1.0);
        widgets::write(
            ui.painter(),
            line,
            Align2::LEFT_TOP,
            &tagline,
            font,
            theme::palette(ui).soft_ink,
        );
        (title, foot)
    };
    let name = game.to_string();
    widgets::write(
        ui.painter(),
        name_room,
        Align2::LEFT_CENTER,
        &name,
        theme::bold(theme::BODY),
        theme::palette(ui).ink,
    );

    widgets::present(ui, &response, Role::Button, &name, None);
    ui.accesskit_node_builder(response.id, |node| node.set_description(tagline.clone()));
    if is_low(rect) {
        response = widgets::tip(response, &tagline);
    }
    shell.ask_if(response.clicked(), RoundCommand::StartUsual(game));
    more_button(ui, button_room, game, !is_low(rect), shell);
}

/// It leads to the options, and to the other ways to play.
fn more_button(ui: &mut Ui, room: Rect, game: Game, has_label: bool, shell: &mut Shell<'_>) {
    let button = Button::new(say!("harbour-options", game))
        .label(say!("harbour-more"))
        .symbol(symbol::FRIEND)
        .labelled_if(has_label)
        .narrowest(room.width());
    let is_clicked = widgets::within(ui, room, Layout::right_to_left(Align::Center), |ui| {
        button.clicked(ui)
    });
    shell.ask_if(is_clicked, Prompt::Options(game));
}
