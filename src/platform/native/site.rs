//! Where the built site is on this computer.

use std::{env, fs, path::PathBuf, sync::Arc};

use crate::platform::SiteFiles;

/// The site's place from the program's folder: in the portable archives, the Debian package, the
/// macOS bundle, and a build from source.
const PLACES: [&str; 5] = [
    "web",
    "share/gangplank/web",
    "../share/gangplank/web",
    "../Resources/web",
    "../web",
];

struct Folder(PathBuf);

/// The site in `GANGPLANK_WEB`, or else the one that came with the program.
pub fn usual_site() -> Option<Arc<dyn SiteFiles>> {
    let candidates = match env::var_os("GANGPLANK_WEB") {
        Some(named) if !named.is_empty() => vec![named.into()],
        _ => {
            let program = env::current_exe().ok()?;
            let folder = program.parent()?;
            PLACES.map(|place| folder.join(place)).to_vec()
        }
    };

    let folder: PathBuf = candidates
        .into_iter()
        .find(|folder: &PathBuf| folder.join("app.bin").is_file())?;
    Some(Arc::new(Folder(folder)))
}

impl SiteFiles for Folder {
    fn names(&self) -> Vec<String> {
        super::folder::names_in(&self.0)
    }

    fn read(&self, name: &str) -> Option<Vec<u8>> {
        fs::read(self.0.join(name))
            .inspect_err(|error| log::warn!("the site's {name} cannot be read: {error}"))
            .ok()
    }
}
