//! The built site, which plays in a browser.

/// The files of the site. They lie in one folder.
pub trait SiteFiles: Send + Sync {
    /// Their names, in order.
    fn names(&self) -> Vec<String>;

    fn read(&self, name: &str) -> Option<Vec<u8>>;
}

impl std::fmt::Debug for dyn SiteFiles {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.names().fmt(f)
    }
}
