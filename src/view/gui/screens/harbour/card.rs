//! A game's card.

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
pub const CARD_PICTURE: Vec2 = vec2(400.0, 260.0);
/// A card that is lower than this has only its picture and name.
const LEAST_FULL_HEIGHT: f32 = 220.0;
/// The height that a full card's picture leaves for the words, if its shape allows.
const WORDS_HEIGHT: f32 = 156.0;
const TITLE_HEIGHT: f32 = 46.0;

pub fn card_picture(game: Game, shell: &Shell<'_>) -> Picture {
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
        .clamp(face.width() * 0.5, face.width() * 0.85)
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

/// What is written on a card.
struct Caption {
    name: String,
    tagline: String,
    tally: String,
}

impl Caption {
    fn of(game: Game, shell: &Shell<'_>) -> Self {
        let tally = shell
            .controller
            .overview()
            .totals
            .get(&game)
            .map(ToString::to_string)
            .unwrap_or_default();
        Self {
            name: game.to_string(),
            tagline: wording::help::tagline(game),
            tally,
        }
    }

    fn write_name(&self, ui: &Ui, rect: Rect) {
        let font = theme::bold(theme::BODY);
        let ink = theme::palette(ui).ink;
        widgets::write(
            ui.painter(),
            rect,
            Align2::LEFT_CENTER,
            &self.name,
            font,
            ink,
        );
    }

    /// Writes the name and the tagline in `above`, and the tally in `foot`.
    fn write_all(&self, ui: &Ui, above: Rect, foot: Rect) {
        let painter = ui.painter();
        let palette = theme::palette(ui);
        let (title, line) = above.split_top_bottom_at_y(above.top() + TITLE_HEIGHT);
        self.write_name(ui, title);

        let plain = theme::text(theme::SMALL - 1.0);
        widgets::write(
            painter,
            line,
            Align2::LEFT_TOP,
            &self.tagline,
            plain,
            palette.soft_ink,
        );

        let bold = theme::bold(theme::SMALL - 1.0);
        widgets::write(
            painter,
            foot,
            Align2::LEFT_CENTER,
            &self.tally,
            bold,
            palette.ink,
        );
    }
}

pub fn card(ui: &mut Ui, rect: Rect, game: Game, shell: &mut Shell<'_>) {
    let mut response =
        widgets::spot(ui, rect, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
    let words = card_face(ui, &response, card_picture(game, shell), focus(game));
    let (above, foot) = words.split_top_bottom_at_y(words.bottom() - theme::CONTROL);
    // A phone's card needs its whole width for the name, so the button stands on the picture.
    let (beside_options, options_room) = if widgets::is_narrow(ui) {
        let top = rect.shrink(theme::LIP);
        (foot, top.with_max_y(top.top() + theme::CONTROL))
    } else {
        (foot.with_max_x(foot.right() - theme::CONTROL - theme::LIP), foot)
    };

    let caption = Caption::of(game, shell);
    if is_low(rect) {
        caption.write_name(ui, beside_options);
    } else {
        caption.write_all(ui, above, beside_options);
    }

    widgets::present(ui, &response, Role::Button, &caption.name, None);
    ui.accesskit_node_builder(response.id, |node| {
        node.set_description(format!("{} {}.", caption.tagline, caption.tally));
    });
    if is_low(rect) {
        response = widgets::tip(response, &caption.tagline);
    }
    shell.ask_if(response.clicked(), RoundCommand::StartUsual(game));

    options_button(ui, options_room, game, shell); }

fn options_button(ui: &mut Ui, foot: Rect, game: Game, shell: &mut Shell<'_>) {
    let button = Button::icon(say!("harbour-options", game), symbol::SLIDERS);
    let layout = Layout::right_to_left(Align::Center);
    let is_clicked = widgets::within(ui, foot, layout, |ui| button.clicked(ui));
    if is_clicked {
        shell.ask(Prompt::Options(game));
    }
}
