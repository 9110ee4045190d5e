//! The one shape of a dialog, and the frame that each is drawn in.

use eframe::egui::{Align2, ScrollArea, TextEdit, Ui, vec2};

use crate::{
    controller::Command,
    view::gui::{
        art::{symbol, theme},
        shell::{action::Action, context::Shell},
        widgets::{self, Button},
    },
    wording::say,
};

/// The window's height that a dialog's content leaves for its title and margins.
const RESERVED_HEIGHT: f32 = 56.0 + theme::CONTROL;

/// A dialog owns its state, which lasts until it closes.
pub trait Dialog: Send {
    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<'_, '_>);

    /// Whether Enter starts a new line in one of its fields.
    fn has_lines(&self) -> bool {
        false
    }

    /// What it makes of some pasted text as a whole, before any field sees it.
    fn take_paste(&self, _text: &str) -> Option<Command> {
        None
    }
}

/// What a dialog's content is drawn with.
pub struct Frame<'a, 'b> {
    pub shell: &'a mut Shell<'b>,
    pub remark: Option<&'a str>,
    /// The dialog's title, once its body is drawn.
    pub title: String,
    /// Whether Enter was pressed while no button had the focus.
    pub is_entered: bool,
    /// The height of the buttons under the body, as they were in the last frame.
    pub foot_height: f32,
    /// Where the body ends, once it is drawn.
    pub body_bottom: f32,
}

impl Frame<'_, '_> {
    /// The title, then content that scrolls if it must, leaving room for the buttons.
    pub fn body(
        &mut self,
        ui: &mut Ui,
        title: &str,
        content: impl FnOnce(&mut Ui, &mut Shell<'_>),
    ) {
        title.clone_into(&mut self.title);
        widgets::row(ui, |ui| title_bar(ui, self.shell, title));

        let top = ui.cursor().top();
        if let Some(sentence) = self.remark {
            widgets::warning(ui, sentence);
        } else {
            // The controls keep their ids, and so the focus, when a remark comes.
            ui.skip_ahead_auto_ids(1);
        }
        let remark_height = ui.cursor().top() - top;

        let most =
            (ui.content_rect().height() - RESERVED_HEIGHT - remark_height - self.foot_height)
                .max(theme::BAR);
        let area = ScrollArea::vertical()
            .auto_shrink([false, true])
            .max_height(most)
            .min_scrolled_height(most);
        area.content_margin(theme::GAP / 2.0).show(ui, |ui| {
            widgets::scroll_by_keys(ui);
            content(ui, self.shell);
        });
        self.body_bottom = ui.min_rect().bottom();
    }

    /// The button that Enter presses too.
    pub fn usual(&self, ui: &mut Ui, button: Button) -> bool {
        button.primary().shortcut(say!("key-enter")).clicked(ui) || self.is_entered
    }
}

fn title_bar(ui: &mut Ui, shell: &mut Shell<'_>, title: &str) {
    let width = ui.available_width() - theme::CONTROL - 2.0 * theme::GAP;
    let (_, rect) = ui.allocate_space(vec2(width, theme::CONTROL));
    let font = theme::bold(theme::LARGE + 2.0);
    let ink = theme::palette(ui).ink;
    let label = widgets::label_at(ui, rect, Align2::LEFT_CENTER, title, font, ink);
    widgets::announce(&label);

    widgets::right_aligned(ui, "close", |ui| {
        let close = Button::icon(say!("close"), symbol::CROSS).shortcut(say!("key-escape"));
        shell.ask_if(close.clicked(ui), Action::CloseDialog);
    });
}

/// A field that can be typed in with no click first.
pub fn first_field(ui: &mut Ui, name: &str, edit: TextEdit<'_>) {
    let field = widgets::field(ui, name, edit, ui.available_width());
    if ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
}
