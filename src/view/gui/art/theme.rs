//! Every colour, font, radius and spacing of the window, light and dark.

use std::sync::Arc;

use eframe::egui::{
    self, Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Margin, Shadow, Stroke,
    TextStyle, Theme,
    style::{ScrollStyle, Spacing, Visuals, WidgetVisuals},
    vec2,
};

use crate::model::{Colour, Mark};

pub const GAP: f32 = 8.0;
pub const PAD: f32 = 16.0;
pub const RADIUS: f32 = 10.0;
pub const PANEL_RADIUS: f32 = 16.0;
/// The darker edge under a button, key or tile.
pub const LIP: f32 = 3.0;
pub const LINE: f32 = 2.0;
/// The side of the smallest control. In a browser it may be pressed by a finger.
pub const CONTROL: f32 = if cfg!(target_family = "wasm") {
    44.0
} else {
    38.0
};
pub const KEY: f32 = 46.0;
pub const BAR: f32 = 52.0;
/// A window with less width than this is a phone's, and has layouts of its own.
pub const NARROW: f32 = 640.0;
/// The greatest width of a page of text.
pub const COLUMN: f32 = 1040.0;

pub const SMALL: f32 = 14.0;
pub const BODY: f32 = 16.0;
pub const LARGE: f32 = 20.0;
pub const TITLE: f32 = 28.0;

/// A fill, with the colour of what is written on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swatch {
    pub fill: Color32,
    pub ink: Color32,
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

const fn swatch(fill: u32, ink: u32) -> Swatch {
    Swatch {
        fill: rgb(fill),
        ink: rgb(ink),
    }
}

impl Swatch {
    pub fn lip(self) -> Color32 {
        self.fill.lerp_to_gamma(OUTLINE, 0.32)
    }

    pub fn hovered(self) -> Self {
        Self {
            fill: self.fill.lerp_to_gamma(self.ink, 0.07),
            ..self
        }
    }
}

/// The line round everything in the art.
pub const OUTLINE: Color32 = rgb(0x2B1A12);
pub const UNTINTED: Color32 = Color32::WHITE;
pub const SHADE: Color32 = Color32::from_black_alpha(60);
pub const BACKDROP: Color32 = Color32::from_rgba_premultiplied(4, 14, 24, 170);
pub const GLINT: Color32 = Color32::from_rgba_premultiplied(90, 90, 90, 90);

pub const NAVY: Swatch = swatch(0x0E2A3F, 0xF4E8CC);
pub const NAVY_BUTTON: Swatch = swatch(0x1C4460, 0xF4E8CC);
/// The colour in which the front wave ends.
pub const SEA: Swatch = swatch(0x0E3A56, 0xDDF3F5);
pub const GOLD: Swatch = swatch(0xE9B44C, 0x2B1A12);
pub const CORAL: Swatch = swatch(0xB0362F, 0xFFFFFF);
pub const PARCHMENT: Swatch = swatch(0xFBF2DC, 0x2B1A12);
pub const SPENT_KEY: Swatch = swatch(0x0A2538, 0x9DB4C2);
/// The route on a chart, and the band round it.
pub const ROUTE: Color32 = rgb(0xA5303C);
pub const CHART_BAND: Color32 = rgb(0xF1DDAE);
pub const TIMBER: Swatch = swatch(0x6B3F20, 0xFBF2DC);
pub const HIDDEN_TILE: Swatch = swatch(0x7FBBCB, 0x0E2A3F);
/// Darkens the wood until light text on it can be read.
pub const WOOD_TINT: Color32 = rgb(0xE4DCD8);
pub const HOLE: Color32 = rgb(0x3A2010);
pub const SLATE: Swatch = swatch(0x24343A, 0xF3F1E7);
pub const PINK_CHALK: Swatch = Swatch {
    ink: rgb(0xF5A9B0),
    ..SLATE
};
pub const CONSOLE: Swatch = swatch(0x07141D, 0xCFEFE0);
pub const PROMPT: Swatch = Swatch {
    ink: GOLD.fill,
    ..CONSOLE
};
pub const BLACK_KEY: Swatch = swatch(0x16110E, 0xFFFFFF);
pub const WHITE_KEY: Swatch = swatch(0xFFFFFF, 0x16110E);

pub fn mark(mark: Mark) -> Swatch {
    match mark {
        Mark::Exact => swatch(0x1B7052, 0xFFFFFF),
        Mark::Elsewhere => GOLD,
        Mark::Absent => swatch(0x56626B, 0xFFFFFF),
    }
}

pub fn console_mark(mark: Option<Mark>) -> Swatch {
    match mark {
        Some(Mark::Exact) => Swatch {
            ink: rgb(0x5FE3A1),
            ..CONSOLE
        },
        Some(Mark::Elsewhere) => PROMPT,
        Some(Mark::Absent) | None => CONSOLE,
    }
}

pub fn crew(index: usize) -> Swatch {
    const COLOURS: [Swatch; 6] = [
        CORAL,
        swatch(0x1F5FA8, 0xFFFFFF),
        GOLD,
        swatch(0x1E7145, 0xFFFFFF),
        swatch(0x6B3FA0, 0xFFFFFF),
        swatch(0xF4A6C0, 0x2B1A12),
    ];
    COLOURS[index % COLOURS.len()]
}

pub fn peg(colour: Colour) -> Swatch {
    const PEGS: [Swatch; 10] = [
        swatch(0xC92F2F, 0xFFFFFF),
        swatch(0xF58F2E, 0x2B1A12),
        swatch(0xF9DD4A, 0x2B1A12),
        swatch(0x237F36, 0xFFFFFF),
        swatch(0x2560D0, 0xFFFFFF),
        swatch(0x7238B5, 0xFFFFFF),
        swatch(0x63DAF0, 0x2B1A12),
        swatch(0xF272CB, 0x2B1A12),
        swatch(0xF8F6F0, 0x2B1A12),
        swatch(0x0B7377, 0xFFFFFF),
    ];
    PEGS[colour.index()]
}

/// What differs between the light and the dark theme.
pub struct Palette {
    pub page: Color32,
    pub card: Color32,
    /// The fill of text fields, empty tiles and the troughs of charts.
    pub well: Color32,
    pub edge: Color32,
    pub ink: Color32,
    pub soft_ink: Color32,
    pub warning_ink: Color32,
    pub button: Swatch,
    pub chosen: Swatch,
    /// Multiplies the far layers of the scene.
    pub daylight: Color32,
    pub is_dark: bool,
}

pub const LIGHT: Palette = Palette {
    page: rgb(0xF4E8CC),
    card: rgb(0xFFFAEC),
    well: rgb(0xF6ECD3),
    edge: rgb(0xCDB280),
    ink: OUTLINE,
    soft_ink: rgb(0x685238),
    warning_ink: rgb(0xA32D27),
    button: swatch(0xEBD7A8, 0x2B1A12),
    chosen: swatch(0x1A647F, 0xFFFFFF),
    daylight: UNTINTED,
    is_dark: false,
};

pub const DARK: Palette = Palette {
    page: rgb(0x091C2B),
    card: rgb(0x133047),
    well: rgb(0x0C2335),
    edge: rgb(0x35627F),
    ink: rgb(0xF4E8CC),
    soft_ink: rgb(0xA9C0CD),
    warning_ink: rgb(0xFFA59E),
    button: swatch(0x24526F, 0xF4E8CC),
    chosen: swatch(0x8FD6E0, 0x0E2A3F),
    daylight: rgb(0xA59CC8),
    is_dark: true,
};

pub fn palette(ctx: &Context) -> &'static Palette {
    if ctx.theme() == Theme::Dark {
        &DARK
    } else {
        &LIGHT
    }
}

impl Palette {
    pub fn panel(&self) -> egui::Frame {
        egui::Frame::new()
            .fill(self.card)
            .stroke((LINE, self.edge))
            .corner_radius(PANEL_RADIUS)
            .inner_margin(PAD - LINE)
    }
}

/// A font at a whole number of points, so that a resize does not fill the atlas with near twins.
fn font(size: f32, family: FontFamily) -> FontId {
    FontId::new(size.round().max(1.0), family)
}

pub fn text(size: f32) -> FontId {
    font(size, FontFamily::Proportional)
}

pub fn bold(size: f32) -> FontId {
    font(size, FontFamily::Name("bold".into()))
}

/// The face for titles only: it is hard to read at length.
pub fn title(size: f32) -> FontId {
    font(size, FontFamily::Name("title".into()))
}

/// The face for a child who is learning to read: its `a` and `g` are as they are written by hand.
pub fn primer(size: f32) -> FontId {
    font(size, FontFamily::Name("primer".into()))
}

pub fn fixed(size: f32) -> FontId {
    font(size, FontFamily::Monospace)
}

const FONT_FILES: [(&str, &[u8]); 6] = [
    ("Hack", epaint_default_fonts::HACK_REGULAR),
    (
        "primer",
        include_bytes!("../../../../assets/fonts/Primer-Bold.ttf"),
    ),
    (
        "text",
        include_bytes!("../../../../assets/fonts/Nunito-SemiBold.ttf"),
    ),
    (
        "bold",
        include_bytes!("../../../../assets/fonts/Nunito-ExtraBold.ttf"),
    ),
    (
        "title",
        include_bytes!("../../../../assets/fonts/PirataOne-Regular.ttf"),
    ),
    (
        "greek",
        include_bytes!("../../../../assets/fonts/Inter-Greek.otf"),
    ),
];

fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    fonts.font_data.extend(
        FONT_FILES.map(|(name, bytes)| (name.to_owned(), Arc::new(FontData::from_static(bytes)))),
    );

    // A letter that a face lacks comes from the next in its list.
    let families: [(FontId, &[&str]); 5] = [
        (primer(BODY), &["primer", "greek", "Hack"]),
        (text(BODY), &["text", "greek", "Hack"]),
        (bold(BODY), &["bold", "greek", "Hack"]),
        (title(BODY), &["title", "bold", "greek", "Hack"]),
        (fixed(BODY), &["Hack", "text", "greek"]),
    ];
    for (font, names) in families {
        fonts.families.insert(
            font.family,
            names.iter().map(|&name| name.to_owned()).collect(),
        );
    }
    fonts
}

fn apply(style: &mut egui::Style, palette: &Palette) {
    style.text_styles.extend([
        (TextStyle::Small, text(SMALL)),
        (TextStyle::Body, text(BODY)),
        (TextStyle::Button, text(BODY)),
        (TextStyle::Heading, bold(LARGE)),
        (TextStyle::Monospace, fixed(SMALL)),
    ]);
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.25;

    set_spacing(&mut style.spacing);
    set_widget_colours(&mut style.visuals, palette);
    set_surfaces(&mut style.visuals, palette);
}

fn set_spacing(spacing: &mut Spacing) {
    spacing.item_spacing = vec2(GAP, GAP);
    spacing.button_padding = vec2(RADIUS, 6.0);
    spacing.interact_size.y = if cfg!(target_family = "wasm") {
        CONTROL
    } else {
        CONTROL - LIP
    };
    spacing.tooltip_width = 320.0;
    spacing.combo_height = 300.0;
    spacing.menu_margin = Margin::same(GAP as i8);

    spacing.scroll = ScrollStyle {
        bar_width: RADIUS,
        foreground_color: false,
        ..ScrollStyle::solid()
    };
    spacing.scroll.fade.strength = 0.0;
}

/// Colours egui's own controls, and the text in them.
fn set_widget_colours(visuals: &mut Visuals, palette: &Palette) {
    let widget = |fill: Color32, edge: Color32| WidgetVisuals {
        bg_fill: palette.edge,
        weak_bg_fill: fill,
        bg_stroke: Stroke::new(LINE, edge),
        corner_radius: RADIUS.into(),
        fg_stroke: Stroke::new(LINE, palette.ink),
        expansion: 0.0,
    };
    visuals.widgets.noninteractive = widget(palette.card, palette.edge);
    visuals.widgets.inactive = widget(palette.well, palette.edge);
    visuals.widgets.hovered = widget(palette.well, palette.soft_ink);
    visuals.widgets.active = widget(palette.well, palette.ink);
    visuals.widgets.open = widget(palette.well, palette.ink);

    visuals.weak_text_color = Some(palette.soft_ink);
    visuals.selection.bg_fill = palette.button.fill;
    visuals.selection.stroke = Stroke::new(LINE, palette.ink);

    // A blinking cursor would keep an idle window drawing.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke = Stroke::new(LINE, palette.ink);
}

/// Sets the look of what controls lie on: panels, windows and menus.
fn set_surfaces(visuals: &mut Visuals, palette: &Palette) {
    visuals.panel_fill = palette.page;
    visuals.window_fill = palette.card;
    visuals.extreme_bg_color = palette.well;
    visuals.faint_bg_color = palette.well;

    visuals.window_stroke = Stroke::new(LINE, palette.edge);
    visuals.menu_corner_radius = RADIUS.into();
    visuals.popup_shadow = Shadow {
        offset: [0, 4],
        blur: 12,
        spread: 0,
        color: SHADE,
    };
}

pub fn install(ctx: &Context) {
    ctx.set_fonts(fonts());
    ctx.style_mut_of(Theme::Light, |style| apply(style, &LIGHT));
    ctx.style_mut_of(Theme::Dark, |style| apply(style, &DARK));
    ctx.options_mut(|options| {
        options.fallback_theme = Theme::Light;
        options.zoom_with_keyboard = false;
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As WCAG 2 defines it.
    fn contrast(Swatch { fill, ink }: Swatch) -> f32 {
        let [fill, ink] = [fill, ink]
            .map(egui::Rgba::from)
            .map(|c| 0.2126 * c.r() + 0.7152 * c.g() + 0.0722 * c.b());
        (fill.max(ink) + 0.05) / (fill.min(ink) + 0.05)
    }

    #[test]
    fn all_text_has_a_contrast_of_four_and_a_half() {
        assert!((contrast(swatch(0xFFFFFF, 0x777777)) - 4.48).abs() < 0.01);

        let mut still = vec![
            NAVY, SEA, TIMBER, SLATE, PINK_CHALK, CONSOLE, PROMPT, BLACK_KEY, WHITE_KEY,
        ];
        let mut pressable = vec![NAVY_BUTTON, GOLD, CORAL, PARCHMENT, SPENT_KEY];
        still.extend(
            Colour::first(10)
                .map(peg)
                .chain(Mark::BEST_FIRST.map(Some).map(console_mark)),
        );
        pressable.extend(Mark::BEST_FIRST.map(mark));

        for palette in [LIGHT, DARK] {
            pressable.extend([palette.button, palette.chosen]);
            for fill in [palette.page, palette.card, palette.well] {
                still.extend(
                    [palette.ink, palette.soft_ink, palette.warning_ink]
                        .map(|ink| Swatch { fill, ink }),
                );
            }
        }

        for swatch in still.into_iter().chain(
            pressable
                .into_iter()
                .flat_map(|swatch| [swatch, swatch.hovered()]),
        ) {
            assert!(
                contrast(swatch) >= 4.5,
                "{swatch:?} has {}",
                contrast(swatch)
            );
        }
    }
}
