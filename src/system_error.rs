//! What the operating system said, as a value that can be copied, compared and put into words.

use std::io;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SystemError {
    pub kind: io::ErrorKind,
    /// The system's own text, for the kinds that the catalogue has no words for.
    pub text: String,
}

impl From<io::Error> for SystemError {
    fn from(error: io::Error) -> Self {
        Self {
            kind: error.kind(),
            text: error.to_string(),
        }
    }
}
