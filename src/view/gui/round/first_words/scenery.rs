//! The pictures of First words: the beach, the word's card, the rewards and the pointing hand.

use eframe::egui::{
    Align, Align2, Layout, Pos2, Rect, Response, Sense, StrokeKind, Ui, Vec2, accesskit::Role,
    epaint::RectShape, vec2,
};

use crate::{
    controller::CurrentRound,
    view::gui::{
        art::{Picture, motion::Clock, picture, symbol, theme},
        shell::{context::Shell, place::Place},
        widgets::{self, Button, Lettering},
    },
    wording::say,
};

const LARGEST_CARD: f32 = 260.0;
const HAND: f32 = 72.0;
/// Where the fingertip is in the hand's picture, as shares of its side.
const FINGERTIP: Vec2 = vec2(40.0 / 120.0, 8.0 / 120.0);

/// Paints the beach, with the way home and the stars so far along its top. Returns the room below those.
pub fn beach(ui: &mut Ui, shell: &mut Shell<'_>) -> Rect {
    let whole = ui.max_rect();
    let sand = RectShape::filled(whole, 0.0, theme::palette(ui).daylight);
    picture!("first/beach").cover(ui.painter(), sand, vec2(1200.0, 700.0), Vec2::splat(0.5));

    let (top, below) = whole
        .shrink(theme::GAP)
        .split_top_bottom_at_y(whole.top() + theme::BAR + theme::GAP);
    home_button(ui, top, shell);
    if let Some(voyage) = shell.controller.voyage() {
        let count = voyage.plan.words.len();
        let line = Rect::from_center_size(top.center(), vec2(count as f32, 1.0) * theme::CONTROL);
        for (index, rect) in widgets::side_by_side(line, count, 0.0).enumerate() {
            let tint = if index < voyage.results.len() {
                theme::UNTINTED
            } else {
                theme::SHADE
            };
            picture!("first/star").stamp(ui.painter(), rect.center(), rect.width() * 0.9, tint);
        }
    }
    Rect::from_center_size(
        below.center(),
        below.size().min(vec2(theme::COLUMN * 0.85, f32::INFINITY)),
    )
}

pub fn home_button(ui: &mut Ui, top: Rect, shell: &mut Shell<'_>) {
    let home = Button::icon(say!("harbour"), symbol::ANCHOR).on_bar();
    let is_pressed = widgets::within(ui, top, Layout::left_to_right(Align::Center), |ui| {
        home.clicked(ui)
    });
    shell.ask_if(is_pressed, Place::Harbour);
}

/// The word's picture, with the parrot beside it. `speech` runs from 0 to 1 while he talks.
pub fn picture_card(ui: &mut Ui, room: Rect, current: &CurrentRound, speech: f32) -> Response {
    let side = (room.height() - theme::GAP)
        .min(room.width() * 0.52)
        .min(LARGEST_CARD);
    let card = Rect::from_center_size(room.center(), Vec2::splat(side));
    let parrot_size = vec2(150.0, 190.0) * side * 0.6 / 190.0;
    let parrot = Rect::from_min_size(card.left_bottom() - parrot_size, parrot_size);
    let response = widgets::spot(ui, card.union(parrot), Sense::click());

    let is_beak_open = speech < 1.0 && (speech * 6.0) as u32 % 2 == 1;
    let pose = if is_beak_open {
        picture!("scene/parrot-talk")
    } else {
        picture!("scene/parrot")
    };
    let painter = ui.painter();
    pose.paint(painter, parrot, theme::UNTINTED);
    painter.rect(
        card,
        theme::PANEL_RADIUS * 1.5,
        theme::PARCHMENT.fill,
        (theme::LIP, theme::OUTLINE),
        StrokeKind::Inside,
    );
    if let Some(picture) = current
        .round()
        .setup()
        .hint
        .as_deref()
        .and_then(Picture::of_hint)
    {
        picture.stamp(painter, card.center(), side * 0.72, theme::UNTINTED);
    }

    let badge = card.right_bottom() - Vec2::splat(side * 0.08);
    painter.circle(
        badge,
        side * 0.13,
        theme::CORAL.fill,
        (theme::LINE, theme::OUTLINE),
    );
    symbol::SOUND.stamp(painter, badge, side * 0.16, theme::CORAL.ink);
    widgets::present(ui, &response, Role::Button, &say!("key-say"), None);
    response.with_new_rect(card)
}

/// A letter's place, perhaps with the letter to copy faintly in it.
pub fn empty_tile(ui: &Ui, rect: Rect, faint: &str, is_next: bool) {
    let edge = if is_next {
        (theme::LIP * 1.5, theme::CORAL.fill)
    } else {
        (theme::LINE, theme::TIMBER.fill)
    };
    ui.painter().rect(
        rect,
        theme::RADIUS,
        theme::CHART_BAND,
        edge,
        StrokeKind::Inside,
    );
    widgets::engrave(
        ui.painter(),
        rect,
        Lettering::Written(faint),
        theme::LIGHT.soft_ink,
        None,
    );
}

/// Stars fly out from a word that was spelled alone, and one rises for a word that was copied.
pub fn reward(ui: &Ui, card: Rect, was_alone: bool, flown: f32) {
    let ends: &[Vec2] = if was_alone {
        &[vec2(0.62, -0.3), vec2(0.78, 0.12), vec2(-0.56, -0.38)]
    } else {
        &[vec2(0.62, -0.3)]
    };
    for &end in ends {
        let centre = card.center() + end * card.width() * flown;
        picture!("first/star").stamp(
            ui.painter(),
            centre,
            card.width() * 0.34,
            theme::UNTINTED.gamma_multiply(flown),
        );
    }
}

/// The ship, which is the way on. True if it was pressed.
pub fn ship_button(ui: &mut Ui, room: Rect, clock: &Clock) -> bool {
    let side = (room.height() - theme::GAP).min(170.0);
    let rect =
        Align2::CENTER_CENTER.align_size_within_rect(vec2(side * 1.5, side).min(room.size()), room);
    let response = widgets::spot(ui, rect, Sense::click());
    let face = widgets::pressable(ui, &response, theme::GOLD);

    let (ship, arrow) = face.split_left_right_at_fraction(0.66);
    picture!("chart/ship").stamp(ui.painter(), ship.center(), side * 0.95, theme::UNTINTED);
    symbol::PLAY.stamp(ui.painter(), arrow.center(), side * 0.36, theme::GOLD.ink);
    hand(ui, face.lerp_inside(vec2(0.84, 0.72)), clock);
    widgets::present(ui, &response, Role::Button, &say!("sail-on"), None);
    response.clicked()
}

/// A hand that taps at a place while the sea moves, and then rests on it.
pub fn hand(ui: &Ui, tip: Pos2, clock: &Clock) {
    let lift = (clock.tide() * 5.0).sin().abs() * theme::GAP;
    let rect = Rect::from_min_size(
        tip - FINGERTIP * HAND + Vec2::splat(lift),
        Vec2::splat(HAND),
    );
    picture!("first/hand").paint(ui.painter(), rect, theme::UNTINTED);
}
