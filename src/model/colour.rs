//! Code Maker's colours. They are an alphabet: each is played as its initial.

use super::Refusal;
use crate::untrusted::excerpt;

/// As they are typed, whatever the language of the interface.
const NAMES: [&str; 10] = [
    "Red", "Orange", "Yellow", "Green", "Blue", "Purple", "Cyan", "Magenta", "White", "Teal",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(usize);

impl Colour {
    /// The first `count` colours.
    pub fn first(count: u8) -> impl Iterator<Item = Self> + Clone {
        (0..NAMES.len().min(count.into())).map(Self)
    }

    pub fn from_initial(initial: &str) -> Option<Self> {
        NAMES
            .iter()
            .position(|name| name[..1].eq_ignore_ascii_case(initial))
            .map(Self)
    }

    pub fn index(self) -> usize {
        self.0
    }

    pub fn id(self) -> &'static str {
        NAMES[self.0]
    }

    pub fn initial(self) -> &'static str {
        &self.id()[..1]
    }

    /// Reads names or initials, spaced or not, into initials.
    pub fn parse_code(text: &str, colours: u8) -> Result<String, Refusal> {
        let mut code = String::new();
        for word in text.split(|c: char| c.is_whitespace() || c == ',') {
            let mut rest = word;
            while !rest.is_empty() {
                let colour = rest
                    .get(..1)
                    .and_then(Self::from_initial)
                    .filter(|c| c.0 < colours.into());
                let colour = colour.ok_or_else(|| Refusal::UnknownColour {
                    text: excerpt(word),
                    colours,
                })?;
                let named = rest
                    .get(..colour.id().len())
                    .filter(|start| start.eq_ignore_ascii_case(colour.id()));
                rest = &rest[named.map_or(1, str::len)..];
                code.push_str(colour.initial());
            }
        }
        Ok(code)
    }
}
