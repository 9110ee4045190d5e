//! The strip along the top of the window, for what belongs to no screen.

use std::collections::VecDeque;

use eframe::egui::{Align, Align2, Layout, Rect, Ui, accesskit::Role, vec2};

use crate::{
    view::gui::{
        art::{symbol, theme},
        widgets::{self, Button},
    },
    wording::say,
};

#[derive(Default)]
pub struct Banner {
    /// What came of the last action. It stands until the next one.
    pub remark: Option<String>,
    /// Each stands until it is dismissed.
    pub notices: VecDeque<String>,
}

impl Banner {
    /// Takes its strip off the top of `room`, so that it covers nothing. An open dialog shows the
    /// remark itself.
    pub fn show(&mut self, ui: &mut Ui, room: Rect, has_dialog: bool) -> Rect {
        let remark = if has_dialog {
            None
        } else {
            self.remark.as_ref()
        };
        let Some(sentence) = remark.or(self.notices.front()) else {
            return room;
        };
        let is_remark = remark.is_some();

        let (strip, rest) = room.split_top_bottom_at_y(room.top() + height(ui, room, sentence));
        ui.painter().rect_filled(strip, 0.0, theme::GOLD.fill);

        let inner = strip.shrink2(vec2(theme::GAP, theme::LINE));
        let text = inner
            .with_max_x(inner.right() - theme::CONTROL - theme::GAP)
            .with_min_x(inner.left() + theme::GAP);
        widgets::write(
            ui.painter(),
            text,
            Align2::LEFT_CENTER,
            sentence,
            theme::bold(theme::BODY),
            theme::GOLD.ink,
        );
        let label = widgets::describe(ui, text, Role::Label, sentence).on_hover_text(sentence);
        widgets::announce(&label);

        let dismiss = Button::icon(say!("dismiss"), symbol::CROSS).on_bar();
        let at_right = Layout::right_to_left(Align::Center);
        let is_dismissed = widgets::within(ui, inner, at_right, |ui| dismiss.clicked(ui));
        if is_dismissed {
            if is_remark {
                self.remark = None;
            } else {
                self.notices.pop_front();
            }
            ui.request_repaint();
        }
        rest
    }
}

/// The strip's height. In a narrow window it grows with its sentence.
fn height(ui: &Ui, room: Rect, sentence: &str) -> f32 {
    if !widgets::is_narrow(ui) {
        return theme::BAR;
    }
    let most = vec2(
        room.width() - theme::CONTROL - 4.0 * theme::GAP,
        room.height() * 0.17,
    );
    let galley = widgets::fitted(
        ui.painter(),
        sentence,
        theme::bold(theme::BODY),
        most,
        Align::Min,
    );
    (galley.size().y + theme::GAP).max(theme::BAR)
}
