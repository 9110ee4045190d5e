//! Random input, to show that nothing panics and no round is corrupted.

use std::collections::HashSet;

use eframe::egui::{Event, Key, Modifiers, PointerButton, pos2, vec2};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::{Window, is_control, name_of};
use crate::{
    controller::{Command, Controller},
    model::tests::{random_text, state},
    view::gui::{action::Purpose, dialogs::Dialog},
};

const KEYS: [Key; 14] = [
    Key::Enter,
    Key::Enter,
    Key::Enter,
    Key::Backspace,
    Key::Tab,
    Key::Space,
    Key::Escape,
    Key::F1,
    Key::F2,
    Key::F3,
    Key::F4,
    Key::ArrowDown,
    Key::ArrowRight,
    Key::PageDown,
];

fn stir(window: &mut Window, rng: &mut StdRng) {
    let size = window.harness.ctx.content_rect().size();
    let click = |pos| {
        [true, false].map(|pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        })
    };
    let events = match rng.random_range(0..100) {
        0..35 => vec![Event::Text(random_text(rng, "roygbroygbetasn é1ж", 1))],
        35..60 => {
            let key = *KEYS.choose(rng).unwrap();
            [true, false]
                .map(|pressed| Event::Key {
                    key,
                    physical_key: None,
                    pressed,
                    repeat: false,
                    modifiers: Modifiers::NONE,
                })
                .into()
        }
        60..90 => {
            let controls: Vec<_> = window
                .nodes()
                .filter(|node| is_control(node) && !name_of(node).starts_with("Key "))
                .map(|node| node.rect().center())
                .collect();
            controls
                .choose(rng)
                .into_iter()
                .flat_map(|&pos| click(pos))
                .collect()
        }
        90..98 => click(pos2(
            rng.random_range(0.0..size.x),
            rng.random_range(0.0..size.y),
        ))
        .into(),
        98 => vec![Event::Paste(random_text(rng, "roygb\n\n\t,", 30))],
        _ => {
            window.harness.set_size(
                *[
                    vec2(640.0, 480.0),
                    vec2(800.0, 900.0),
                    vec2(1080.0, 720.0),
                    vec2(1280.0, 500.0),
                ]
                .choose(rng)
                .unwrap(),
            );
            Vec::new()
        }
    };
    window.harness.input_mut().events.extend(events);
    window.harness.step();
}

#[test]
fn twenty_thousand_random_inputs_corrupt_no_round() {
    let (mut window, mut rng) = (Window::open(""), StdRng::seed_from_u64(1));
    let mut witness = Controller::new(Some(window.home.path()));
    let (mut screens, mut checked, mut moves) = (HashSet::new(), None, 0);
    for _ in 0..20_000 {
        // It must not save files about the computer that runs the test.
        window.harness.state_mut().dialog.take_if(|dialog| {
            matches!(
                dialog,
                Dialog::Path {
                    purpose: Purpose::Save(_),
                    ..
                }
            )
        });
        stir(&mut window, &mut rng);
        screens.insert(window.app().screen() as u8);
        let Some(play) = window.app().controller.play() else {
            continue;
        };
        let stage = (
            play.key(),
            play.model().turns().len(),
            play.model().status(),
        );
        if checked.replace(stage) != Some(stage) {
            witness.run(Command::Resume(play.key())).unwrap();
            assert_eq!(state(witness.play().unwrap().model()), state(play.model()));
            moves += 1;
        }
    }
    assert!(
        screens.len() >= 8 && moves > 200,
        "{} screens and {moves} moves",
        screens.len()
    );
}
