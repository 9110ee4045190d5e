//! Code Maker's colours. They are an alphabet: each is played as its initial.

use crate::{model::Refusal, untrusted::excerpt};

/// The colours as they are typed, whatever the language of the interface.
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
                let Some((colour, after)) = Self::split_first(rest, colours) else {
                    return Err(Refusal::UnknownColour {
                        text: excerpt(word),
                        colours,
                    });
                };
                code.push_str(colour.initial());
                rest = after;
            }
        }
        Ok(code)
    }

    /// The colour in play whose name or initial starts a text, and the rest of the text.
    fn split_first(text: &str, colours: u8) -> Option<(Self, &str)> {
        let colour = Self::from_initial(text.get(..1)?)?;
        if colour.index() >= usize::from(colours) {
            return None;
        }

        let name = colour.id();
        let is_named = text
            .get(..name.len())
            .is_some_and(|start| start.eq_ignore_ascii_case(name));
        let length = if is_named { name.len() } else { 1 };
        Some((colour, &text[length..]))
    }
}
