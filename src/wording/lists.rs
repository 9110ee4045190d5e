//! The names of lists. A built-in list is stored under an identifier, and shown by its title.

use super::say;
use crate::controller::built_in_parts;

pub fn title(name: &str) -> String {
    built_in_parts(name).map_or_else(|| name.to_owned(), |(_, kind)| say!("list-title", kind))
}
