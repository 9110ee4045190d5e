//! The room on the projector: the way in, and the class's ships. It shows no spelling, and nobody who was wrong.

mod fleet;
mod watch;

use eframe::egui::{Align, Align2, Layout, Rect, Ui};

use super::screen::Screen;
use crate::{
    controller::{Command, HomeworkCommand, OpenRoom, RoomCommand, RoomWork},
    view::{
        gui::{
            art::{symbol, theme},
            shell::{action::Action, context::Shell},
            widgets::{self, Button},
        },
        shared::qr::QrCode,
    },
    wording::say,
};

/// The address is drawn a little smaller than would just fit, so that it never wraps.
const ADDRESS_FIT: f32 = 0.97;

/// The share of the width that the way in takes.
const DOOR_SHARE: f32 = 0.27;

#[derive(Default)]
pub struct RoomScreen {
    code: Option<QrCode>,
    addresses: Option<Vec<String>>,
    is_code_hidden: bool,
    is_watching: bool,
}

pub fn button() -> Button {
    Button::new(say!("room-open")).symbol(symbol::QR)
}

pub fn open(shell: &mut Shell<'_>, work: RoomWork) {
    open_at(shell, work, shell.desktop.addresses().into_iter().next());
}

fn open_at(shell: &mut Shell<'_>, work: RoomWork, address: Option<String>) {
    shell.ask(RoomCommand::Open {
        work,
        address,
        site: shell.desktop.site(),
    });
}

impl Screen for RoomScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let Some(room) = shell.controller.room() else {
            return shell.ask(Action::Back);
        };

        let (top, mut body) = ui
            .max_rect()
            .split_top_bottom_at_y(ui.max_rect().top() + theme::BAR);
        widgets::bar(ui, top, |ui| self.bar(ui, shell, room));
        if self.is_watching {
            return watch::show(ui, body.shrink(theme::GAP), shell, room);
        }

        if !self.is_code_hidden {
            let door;
            (door, body) =
                body.split_left_right_at_x((body.width() * DOOR_SHARE).max(230.0).round());
            self.door(ui, door, shell, room);
        }
        fleet::show(ui, body, shell.clock, room.seats());
    }

    fn leave(&self) -> Option<Command> {
        Some(RoomCommand::Close.into())
    }
}

impl RoomScreen {
    fn bar(&mut self, ui: &mut Ui, shell: &mut Shell<'_>, room: &OpenRoom) {
        let has_labels = ui.available_width() >= 900.0;
        shell.ask_if(
            Button::new(say!("room-close"))
                .symbol(symbol::LEFT)
                .on_bar()
                .shortcut(say!("key-escape"))
                .clicked(ui),
            Action::Back,
        );

        let between = ui.available_rect_before_wrap();
        let right = widgets::right_aligned(ui, "room", |ui| {
            let code = Button::new(say!("qr-code"))
                .symbol(symbol::QR)
                .on_bar()
                .chosen(!self.is_code_hidden && !self.is_watching);
            if code.labelled_if(has_labels).clicked(ui) {
                self.is_code_hidden = !self.is_code_hidden && !self.is_watching;
                self.is_watching = false;
            }
            let watch = Button::new(say!("room-watch"))
                .symbol(symbol::EYE)
                .on_bar()
                .chosen(self.is_watching);
            self.is_watching ^= watch.labelled_if(has_labels).clicked(ui);
        });

        let (sign, words) = between
            .with_max_x(right - theme::GAP)
            .split_left_right_at_x(between.left() + theme::CONTROL);
        symbol::WIFI.stamp(ui.painter(), sign.center(), theme::LARGE, theme::GOLD.fill);
        widgets::label_at(
            ui,
            words,
            Align2::LEFT_CENTER,
            &say!("room-listening", address = room.address),
            theme::text(theme::SMALL),
            theme::NAVY.ink,
        );
    }

    fn door(&mut self, ui: &mut Ui, rect: Rect, shell: &mut Shell<'_>, room: &OpenRoom) {
        let palette = theme::palette(ui);
        ui.painter().rect_filled(rect, 0.0, palette.page);
        let mut rest = rect.shrink(theme::PAD);
        let mut take = |height: f32| {
            let taken;
            (taken, rest) = rest.split_top_bottom_at_y(rest.top() + height);
            taken
        };

        let is_lonely = room.is_lonely(shell.controller.now());
        let side = (rect.width() - 2.0 * theme::PAD)
            .min(rect.height() * if is_lonely { 0.25 } else { 0.5 });
        widgets::label_at(
            ui,
            take(theme::KEY),
            Align2::CENTER_TOP,
            &say!("room-scan"),
            theme::bold(theme::TITLE),
            palette.ink,
        );
        if self.code.is_none() {
            self.code = QrCode::of(room.url());
        }
        if let Some(code) = &self.code {
            widgets::qr_code(ui, take(side), code);
        }
        widgets::label_at(
            ui,
            take(theme::TITLE),
            Align2::CENTER_BOTTOM,
            &say!("room-type"),
            theme::text(theme::BODY),
            palette.soft_ink,
        );
        short_address(ui, take(theme::CONTROL), room.short_url());

        widgets::within(ui, rest, Layout::top_down_justified(Align::Min), |ui| {
            widgets::scrolled(ui, "door", |ui| {
                self.address_menu(ui, shell, room);
                if is_lonely {
                    other_ways(ui, shell, room);
                } else {
                    count_aboard(ui, room);
                }
            });
        });
    }

    /// It shows if this computer is on more than one network.
    fn address_menu(&mut self, ui: &mut Ui, shell: &mut Shell<'_>, room: &OpenRoom) {
        let addresses = self
            .addresses
            .get_or_insert_with(|| shell.desktop.addresses());
        if addresses.len() < 2 {
            return;
        }

        let mut address = room.address.clone();
        let offered = addresses
            .iter()
            .map(|address| (address.clone(), address.clone()))
            .collect();
        widgets::drop_down(
            ui,
            &say!("room-address"),
            &mut address,
            offered,
            ui.available_width(),
        );
        if address != room.address {
            open_at(shell, room.work(), Some(address));
        }
    }
}

fn other_ways(ui: &mut Ui, shell: &mut Shell<'_>, room: &OpenRoom) {
    widgets::announce(&widgets::note(ui, &say!("room-nobody")));
    if Button::new(say!("room-send"))
        .symbol(symbol::LINK)
        .clicked(ui)
    {
        match room.work() {
            RoomWork::Set(ids) if ids.len() == 1 => shell.ask(HomeworkCommand::SendAgain(ids[0])),
            // Each group's homework has its own button there.
            _ => shell.ask(Action::Back),
        }
    }
}

fn short_address(ui: &mut Ui, rect: Rect, address: &str) {
    let full_width = widgets::width_of(ui, address.to_owned(), theme::bold(theme::TITLE));
    let size = theme::TITLE * (ADDRESS_FIT * rect.width() / full_width).min(1.0);
    let ink = theme::palette(ui).ink;
    widgets::label_at(
        ui,
        rect,
        Align2::CENTER_CENTER,
        address,
        theme::bold(size),
        ink,
    );
}

fn count_aboard(ui: &mut Ui, room: &OpenRoom) {
    let aboard = room.seats().iter().filter(|seat| seat.is_taken()).count();
    let (_, line) = ui.allocate_space(eframe::egui::vec2(ui.available_width(), theme::KEY));
    let ink = theme::palette(ui).chosen.fill;
    widgets::label_at(
        ui,
        line,
        Align2::CENTER_BOTTOM,
        &say!("room-aboard", aboard),
        theme::bold(theme::TITLE),
        ink,
    );
}
