//! The screens that Back returns through. Each is made on entry and dropped on leaving.

use super::screens::{Place, Screen};
use crate::controller::Command;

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
            screen: Place::Harbour.screen(),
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

    /// Where Back leads.
    pub fn beneath(&self) -> Place {
        self.above
            .iter()
            .nth_back(1)
            .map_or(Place::Harbour, |visit| visit.place)
    }

    pub fn screens(&mut self) -> impl Iterator<Item = &mut Box<dyn Screen>> {
        self.above.iter_mut().map(|visit| &mut visit.screen)
    }

    /// Returns to a place, or enters it if it is not on the stack. Gives what the screens that were
    /// left have to say to the controller.
    pub fn go(&mut self, place: Place) -> Vec<Command> {
        let kept = match self.above.iter().position(|visit| visit.place == place) {
            Some(index) => index + 1,
            None if place == Place::Harbour => 0,
            None => {
                self.visits += 1;
                self.above.push(Visit {
                    place,
                    number: self.visits,
                    screen: place.screen(),
                });
                self.above.len()
            }
        };
        self.above
            .drain(kept..)
            .rev()
            .filter_map(|visit| visit.screen.leave())
            .collect()
    }

    /// Enters a place afresh, for new work that has taken the place of any earlier visit's.
    pub fn renew(&mut self, place: Place) -> Vec<Command> {
        let mut farewells = self.go(place);
        self.above.pop();
        if place.is_from_harbour() {
            farewells.extend(self.go(Place::Harbour));
        }
        self.go(place);
        farewells
    }
}
