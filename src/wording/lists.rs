//! The names of lists. A built-in list is stored under an identifier, and shown by its title.

use super::say;
use crate::controller::built_in_parts;

pub fn title(name: &str) -> String {
    match built_in_parts(name) {
        Some((_, kind)) => say!("list-title", kind),
        None => name.to_owned(),
    }
}
