//! Random input, to show that nothing panics and no round is corrupted.

use std::{cell::RefCell, collections::HashSet};

use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, Vec2, pos2, vec2};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::{Window, cabin::result, is_control, name_of};
use crate::{
    controller::{self, Controller, RoundCommand, Surroundings},
    model::tests::{random_text, state},
    view::gui::shell::{place::Place, window::USUAL},
};

const KEYS: [Key; 15] = [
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
    Key::F8,
    Key::ArrowDown,
    Key::ArrowRight,
    Key::PageDown,
];
const SIZES: [Vec2; 4] = [
    vec2(640.0, 480.0),
    vec2(800.0, 900.0),
    USUAL,
    vec2(1280.0, 500.0),
];

thread_local! {
    /// Background work waits here, and the seed decides when it is done.
    static WAITING: RefCell<Vec<Box<dyn FnOnce() + Send>>> = RefCell::default();
}

struct Monkey {
    window: Window,
    rng: StdRng,
    /// A second program, which sees only what was stored.
    witness: Controller,
    inputs: usize,
    places: HashSet<Place>,
    /// Each state that a round has been in.
    history: Vec<String>,
}

impl Monkey {
    fn run(seed: u64, inputs: usize) -> Self {
        let home = tempfile::tempdir().unwrap();
        let spawn = |task| {
            WAITING.with_borrow_mut(|waiting| waiting.push(task));
            Ok(())
        };
        let controller = Controller::new(
            Some(crate::platform::native::folder_at(home.path())),
            Surroundings {
                spawn,
                ..controller::tests::surroundings(seed)
            },
        );
        Self::run_in(Window::open_with(controller, home, "", USUAL), seed, inputs)
    }

    fn run_in(window: Window, seed: u64, inputs: usize) -> Self {
        let witness = controller::tests::open(Some(window.home.path()));
        let mut monkey = Self {
            window,
            rng: StdRng::seed_from_u64(seed),
            witness,
            inputs: 0,
            places: HashSet::new(),
            history: Vec::new(),
        };
        while monkey.inputs < inputs {
            monkey.frame();
            monkey.check();
        }
        monkey
    }

    /// One frame's input: a burst of keys, as in fast typing, then perhaps a click.
    fn frame(&mut self) {
        let mut events = Vec::new();
        for _ in 0..self.rng.random_range(0..8) {
            events.extend(self.key());
        }
        events.extend(self.click().into_iter().flatten());
        if self.rng.random_ratio(1, 200) {
            self.window
                .harness
                .set_size(*SIZES.choose(&mut self.rng).unwrap());
        }
        self.window.harness.input_mut().events.extend(events);
        self.window.harness.step();

        if self.rng.random_ratio(1, 12) {
            WAITING.take().into_iter().for_each(|task| task());
        }
    }

    fn key(&mut self) -> Vec<Event> {
        self.inputs += 1;
        match self.rng.random_range(0..200) {
            0 => vec![Event::Paste(random_text(&mut self.rng, "roygb\n\n\t,", 30))],
            1..140 => vec![Event::Text(random_text(
                &mut self.rng,
                "roygbroygbetasn é1ж",
                1,
            ))],
            _ => {
                let key = *KEYS.choose(&mut self.rng).unwrap();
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
        }
    }

    fn click(&mut self) -> Option<[Event; 2]> {
        let size = self.window.harness.ctx.content_rect().size();
        let pos = match self.rng.random_range(0..10) {
            0..3 => return None,
            3 => pos2(
                self.rng.random_range(0.0..size.x),
                self.rng.random_range(0.0..size.y),
            ),
            _ => {
                let controls = self
                    .window
                    .nodes()
                    .filter(|node| is_control(node) && !name_of(node).starts_with("Key "));
                let places: Vec<Pos2> = controls.map(|node| node.rect().center()).collect();
                *places.choose(&mut self.rng)?
            }
        };
        self.inputs += 1;
        Some([true, false].map(|pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        }))
    }

    fn check(&mut self) {
        self.places.insert(self.window.app().place());
        let Some(current) = self.window.app().controller.round() else {
            return;
        };
        let seen = format!("{:?} {:?}", current.key(), state(current.model()));
        if self.history.last() != Some(&seen) {
            self.witness
                .run(RoundCommand::Resume(current.key()))
                .unwrap();
            assert_eq!(
                state(self.witness.round().unwrap().model()),
                state(current.model())
            );
            self.history.push(seen);
        }
    }
}

impl Window {
    /// Another window, on a copy of this one's store.
    fn duplicate(&self) -> Self {
        let home = tempfile::tempdir().unwrap();
        let copy = home.path().join("gangplank.db").display().to_string();
        let store = rusqlite::Connection::open(self.path("gangplank.db")).unwrap();
        store.execute("VACUUM INTO ?", [copy]).unwrap();
        Self::open_in(home, "", USUAL)
    }
}

#[test]
fn twenty_thousand_random_inputs_corrupt_no_round() {
    let half = |seed| {
        std::thread::spawn(move || {
            let Monkey {
                places, history, ..
            } = Monkey::run(seed, 10_000);
            (places, history.len())
        })
    };
    let [(one, first), (other, second)] = [1, 4].map(half).map(|run| run.join().unwrap());
    let (places, moves) = (&one | &other, first + second);
    let newer = [Place::Chart, Place::Cabin, Place::Review, Place::Settings];
    assert!(
        places.len() >= 10 && newer.iter().all(|place| places.contains(place)) && moves > 200,
        "{places:?} and {moves} moves"
    );
}

/// A short run from each, as a long one from the Harbour seldom comes so far.
#[test]
fn random_input_breaks_no_screen_of_a_teachers_or_a_pupils() {
    let mut teacher = Window::open("");
    let homework = teacher.begin_term().set_week().remove(0);
    teacher.take_in(&[result(&homework, "Ada", 2), result(&homework, "Nobody", 1)]);
    let mut pupil = Window::open("");
    pupil
        .send(Event::Paste(homework))
        .fill("Name", "Ada")
        .click("Set sail");

    let cabin = "Teacher's cabin";
    let stages = "Continue Homework: Week 1 · Red · Due 22 Dec";
    let starts: [(&Window, &[&str], Place); 9] = [
        (&teacher, &[cabin, "Class"], Place::Cabin),
        (&teacher, &[cabin, "Set this week"], Place::Cabin),
        (
            &teacher,
            &[cabin, "Marks: Week 1 · Red", "Enter paper marks"],
            Place::Results,
        ),
        (&teacher, &[cabin, "Markbook", "Ada Lee"], Place::Child),
        (&teacher, &[cabin, "Dictate: Week 1 · Red"], Place::Recital),
        (&teacher, &[cabin, "Open the room"], Place::Room),
        (&pupil, &[stages], Place::Stages),
        (&pupil, &[stages, "Learn"], Place::Recital),
        (&pupil, &["First words"], Place::Round),
    ];
    for (seed, (original, path, place)) in (0..).zip(starts) {
        let mut window = original.duplicate();
        path.iter().for_each(|name| _ = window.click(name));
        assert_eq!(window.app().place(), place);
        Monkey::run_in(window, seed, 400);
    }
}

#[test]
fn the_same_seed_gives_the_same_run() {
    let [one, again, other] = [2, 2, 3].map(|seed| Monkey::run(seed, 1000).history);
    assert!(one.len() > 10);
    assert_eq!(one, again);
    assert_ne!(one, other);
}
