//! The room's door: the one place where the program listens on a network.

/// What a pupil's device has sent. Dropping it unanswered tells the device to try again.
pub struct Call {
    pub body: Vec<u8>,
    pub reply: Box<dyn FnOnce(Vec<u8>) + Send>,
}

/// It listens until it is dropped.
pub trait Door: Send {
    /// The whole address, with its secret.
    fn url(&self) -> &str;
    /// The same, with a code that is short enough to type.
    fn short_url(&self) -> &str;
    /// The calls that have come since this was last asked.
    fn calls(&self) -> Vec<Call>;
}

/// A browser has no sockets.
#[cfg(target_family = "wasm")]
pub fn open_door(_address: &str, _files: Vec<(String, Vec<u8>)>) -> std::io::Result<Box<dyn Door>> {
    Err(std::io::ErrorKind::Unsupported.into())
}
