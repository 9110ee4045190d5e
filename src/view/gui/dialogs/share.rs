//! What has been copied to share: the grid of a round, or of a day's dailies.

use eframe::egui::{Align2, Painter, Rect, Ui, Vec2, accesskit::Role, vec2};

use super::{
    codes,
    frame::{Dialog, Frame},
};
use crate::{
    controller::{ShareCommand, Shared},
    model::Mark,
    view::{
        gui::{
            art::{symbol, theme},
            shell::action::Action,
            widgets::{self, Button},
        },
        shared::share::{self, Block, Sign},
    },
    wording::say,
};

/// The heights of a row of signs and of a line of text.
const CELL: f32 = 20.0;
const LINE: f32 = 20.0;

pub struct Share {
    pub shared: Box<Shared>,
    pub with_hint: bool,
}

impl Dialog for Share {
    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<'_, '_>) {
        let shared = &*self.shared;
        let with_hint = &mut self.with_hint;
        frame.body(ui, &say!("share"), |ui, _| {
            widgets::announce(&ui.label(say!("code-grid")));
            grids(ui, &share::blocks(shared));
            if let Shared::Round(_, codes) = shared {
                codes::slate(ui, codes, with_hint, 56.0);
            }
        });

        widgets::buttons(ui, |ui| {
            if frame.usual(ui, Button::new(say!("share-copy")).symbol(symbol::SHARE)) {
                ui.copy_text(share::text(shared));
                frame.shell.ask(Action::Tell(say!("letter-copied")));
            }

            let Shared::Round(recap, codes) = shared else {
                return;
            };
            if Button::new(say!("code-copy"))
                .symbol(symbol::LOCK)
                .clicked(ui)
            {
                codes::copy(ui, frame.shell, codes, *with_hint);
            }
            if let Some(date) = recap.keeper.date() {
                let all = Button::new(say!("share-all")).symbol(symbol::SHARE);
                frame.shell.ask_if(all.clicked(ui), ShareCommand::Day(date));
            }
        });
    }
}

fn grids(ui: &mut Ui, blocks: &[Block]) {
    // The heading of a day and its letter games are wide, and the row games stand side by side.
    for line in blocks.chunk_by(|one, other| one.rows.len() > 1 && other.rows.len() > 1) {
        let rows = line.iter().map(|block| block.rows.len()).max().unwrap_or(0);
        let height = line[0].lines.len() as f32 * LINE + rows as f32 * CELL + theme::PAD;
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));

        let places = widgets::side_by_side(rect, line.len(), theme::GAP);
        for (block, place) in line.iter().zip(places) {
            grid(ui, place, block);
        }
    }
}

fn grid(ui: &mut Ui, rect: Rect, block: &Block) {
    let painter = ui.painter();
    let palette = theme::palette(ui);
    painter.rect_filled(rect, theme::RADIUS, palette.well);

    let mut room = rect.shrink(theme::GAP);
    for (index, text) in block.lines.iter().enumerate() {
        let font = if index == 0 {
            theme::bold(theme::SMALL)
        } else {
            theme::text(theme::SMALL)
        };
        let (line, rest) = room.split_top_bottom_at_y(room.top() + LINE);
        widgets::write(
            painter,
            line,
            Align2::CENTER_CENTER,
            text,
            font,
            palette.ink,
        );
        room = rest;
    }

    for (index, row) in block.rows.iter().enumerate() {
        let pitch = CELL.min(room.width() / row.len() as f32);
        for (place, &one) in row.iter().enumerate() {
            let offset = vec2(
                (place as f32 + 0.5 - row.len() as f32 / 2.0) * pitch,
                (index as f32 + 0.5) * CELL,
            );
            let cell =
                Rect::from_center_size(room.center_top() + offset, Vec2::splat(pitch * 0.85));
            sign(painter, cell, one);
        }
    }

    widgets::describe(ui, rect, Role::Image, &block.lines.join(", "));
}

fn sign(painter: &Painter, rect: Rect, sign: Sign) {
    let centre = rect.center();
    let side = rect.width();
    let palette = theme::palette(painter.ctx());
    let outline = (1.0, theme::mark(Mark::Absent).fill);
    let disc = |fill| _ = painter.circle(centre, side * 0.46, fill, outline);

    match sign {
        Sign::Exact => _ = painter.rect_filled(rect, theme::LIP, theme::mark(Mark::Exact).fill),
        Sign::Elsewhere => disc(theme::GOLD.fill),
        Sign::Black => disc(theme::BLACK_KEY.fill),
        Sign::White => disc(theme::WHITE_KEY.fill),
        Sign::Absent => _ = painter.rect_filled(rect, theme::LIP, theme::mark(Mark::Absent).fill),
        Sign::Hole => _ = painter.rect_filled(rect, theme::LIP, theme::TIMBER.fill),
        Sign::Miss => symbol::CROSS.stamp(painter, centre, side, palette.warning_ink),
    }
}
