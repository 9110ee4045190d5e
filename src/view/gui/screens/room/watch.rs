//! The teacher's own view of the room: who is stuck, who is getting words wrong, and who has not come.

use eframe::egui::{Align, Layout, Rect, Ui, vec2};

use crate::{
    controller::{OpenRoom, RoomCommand, Seat},
    view::gui::{
        art::theme,
        shell::context::Shell,
        widgets::{self, Button},
    },
    wording::{self, say},
};

const NARROWEST_CARD: f32 = 300.0;
const CARD_HEIGHT: f32 = 54.0;

/// A pupil who has been so many minutes on one word is stuck.
const STUCK_MINUTES: i64 = 2;

pub fn show(ui: &mut Ui, rect: Rect, shell: &mut Shell<'_>, room: &OpenRoom) {
    let now = shell.controller.now();
    let stuck_for = |seat: &Seat| {
        let minutes = now
            .duration_since(seat.moved_at.unwrap_or(room.opened_at))
            .as_mins();
        (seat.is_taken() && !seat.is_finished() && minutes >= STUCK_MINUTES)
            .then_some(minutes as u32)
    };

    // They stay in order of name, so that no button moves as it is about to be pressed.
    let seats: Vec<(usize, &Seat)> = room.seats().iter().enumerate().collect();
    let across = ((rect.width() / NARROWEST_CARD) as usize).max(1);
    widgets::within(ui, rect, Layout::top_down(Align::Min), |ui| {
        widgets::note(ui, &say!("room-watch-about"));
        widgets::many_rows(
            ui,
            "seats",
            CARD_HEIGHT,
            seats.len().div_ceil(across),
            |ui, row| {
                let (_, line) = ui.allocate_space(vec2(ui.available_width(), CARD_HEIGHT));
                for (&(place, seat), card) in seats[row * across..]
                    .iter()
                    .zip(widgets::side_by_side(line, across, theme::GAP))
                {
                    shell.ask_if(
                        seat_card(ui, card, seat, stuck_for(seat)),
                        RoomCommand::Free(place),
                    );
                }
            },
        );
    });
}

/// True if its name is to be freed.
fn seat_card(ui: &mut Ui, rect: Rect, seat: &Seat, stuck_for: Option<u32>) -> bool {
    widgets::card(ui, rect);
    let is_struggling = seat.answered >= 3 && 2 * seat.right < seat.answered;
    if stuck_for.is_some() || is_struggling {
        ui.painter().rect_stroke(
            rect,
            theme::PANEL_RADIUS,
            (theme::LIP, theme::CORAL.fill),
            eframe::egui::StrokeKind::Inside,
        );
    }

    let detail = if seat.is_taken() {
        let progress = say!(
            "room-progress",
            done = seat.answered,
            words = seat.words,
            right = seat.right
        );
        wording::dotted([
            Some(progress),
            stuck_for.map(|minutes| say!("room-stuck", minutes)),
        ])
    } else {
        say!("room-absent")
    };
    widgets::within(
        ui,
        rect.shrink2(vec2(theme::SMALL, theme::LIP)),
        Layout::right_to_left(Align::Center),
        |ui| {
            let free = Button::new(say!("room-free-named", name = seat.name))
                .label(say!("room-free"))
                .widest(90.0);
            let is_freed = seat.is_taken() && free.clicked(ui);
            widgets::titled(ui, ui.available_rect_before_wrap(), &seat.name, &detail);
            is_freed
        },
    )
}
