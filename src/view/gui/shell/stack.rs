//! The screens that Back returns through. Each is made on entry and dropped on leaving.

use super::place::Place;
use crate::{
    controller::Command,
    view::gui::screens::{self, screen::Screen},
};

pub struct Visit {
    pub place: Place,
    /// It differs for every visit, so that no scroll position or focus is left over from the last.
    pub number: u32,
    pub screen: Box<dyn Screen>,
}

pub struct Stack {
    harbour: Visit,
    above: Vec<Visit>,
    visits: u32,
}

impl Default for Stack {
    fn default() -> Self {
        let harbour = Visit {
            place: Place::Harbour,
            number: 0,
            screen: screens::open(Place::Harbour),
        };
        Self {
            harbour,
            above: Vec::new(),
            visits: 0,
        }
    }
}

impl Stack {
    pub fn top(&self) -> &Visit {
        self.above.last().unwrap_or(&self.harbour)
    }

    pub fn top_mut(&mut self) -> &mut Visit {
        self.above.last_mut().unwrap_or(&mut self.harbour)
    }

    /// How many screens lie above the Harbour.
    #[cfg(target_family = "wasm")]
    pub fn depth(&self) -> usize {
        self.above.len()
    }

    /// Whether a round or a voyage is open.
    pub fn has_play(&self) -> bool {
        self.above.iter().any(|visit| visit.place.is_from_harbour())
    }

    pub fn has(&self, place: Place) -> bool {
        self.depth_of(place).is_some()
    }

    /// Where Back leads.
    pub fn beneath(&self) -> Place {
        self.above
            .iter()
            .nth_back(1)
            .map_or(Place::Harbour, |visit| visit.place)
    }

    pub fn screens(&mut self) -> impl Iterator<Item = &mut Box<dyn Screen>> {
        [&mut self.harbour]
            .into_iter()
            .chain(&mut self.above)
            .map(|visit| &mut visit.screen)
    }

    /// Returns to a place, or enters it if it is not on the stack. Gives what the screens that were
    /// left have to say to the controller.
    pub fn go(&mut self, place: Place) -> Vec<Command> {
        match self.depth_of(place) {
            Some(depth) => self.leave_from(depth + 1),
            None if place == Place::Harbour => self.leave_from(0),
            None => {
                self.push(place);
                Vec::new()
            }
        }
    }

    /// Enters a place afresh, for new work that has taken the place of any earlier visit's. That
    /// visit is dropped without its farewell, which would close the new work.
    pub fn renew(&mut self, place: Place) -> Vec<Command> {
        let earlier = self.depth_of(place);
        if let Some(depth) = earlier {
            self.above.remove(depth);
        }
        let from = if place.is_from_harbour() {
            // A homework's stages stay under its rounds, so that Back leads to the next stage.
            Some(self.depth_of(Place::Stages).map_or(0, |depth| depth + 1))
        } else {
            earlier
        };
        let farewells = from.map(|depth| self.leave_from(depth)).unwrap_or_default();
        self.push(place);
        farewells
    }

    fn depth_of(&self, place: Place) -> Option<usize> {
        self.above.iter().position(|visit| visit.place == place)
    }

    fn push(&mut self, place: Place) {
        self.visits += 1;
        self.above.push(Visit {
            place,
            number: self.visits,
            screen: screens::open(place),
        });
    }

    fn leave_from(&mut self, depth: usize) -> Vec<Command> {
        self.above
            .drain(depth..)
            .rev()
            .filter_map(|visit| visit.screen.leave())
            .collect()
    }
}
