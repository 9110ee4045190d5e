//! Why a program cannot do what it was started for.

use crate::controller::Failure;

#[derive(Debug)]
pub struct Complaint {
    pub sentence: String,
    /// Whether the arguments themselves are at fault.
    pub is_usage: bool,
}

impl Complaint {
    pub fn new(sentence: String) -> Self {
        Self {
            sentence,
            is_usage: false,
        }
    }

    pub fn usage(sentence: String) -> Self {
        Self {
            sentence,
            is_usage: true,
        }
    }

    pub fn exit_code(&self) -> std::process::ExitCode {
        if self.is_usage { 2 } else { 1 }.into()
    }
}

impl From<Failure> for Complaint {
    fn from(failure: Failure) -> Self {
        Self {
            sentence: failure.to_string(),
            is_usage: failure.is_usage(),
        }
    }
}
