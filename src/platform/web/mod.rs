//! The platform in a browser. The scripts in `web/page` do what only JavaScript can.

mod desktop;
pub mod page;
pub mod reader;
mod storage;
pub mod threads;

pub use desktop::Browser;
pub use storage::Storage;

/// A pack's zip file. The page waits for it, if it has not come yet.
pub fn pack(name: &str) -> Option<Vec<u8>> {
    page::file_now(&format!("{name}.zip"))
}
