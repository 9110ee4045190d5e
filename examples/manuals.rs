//! Writes both programs' manual pages and shell completions under the given `share` folder.

use std::{error::Error, fs, path::PathBuf};

use clap_complete::Shell;

fn main() -> Result<(), Box<dyn Error>> {
    let share = PathBuf::from(
        std::env::args_os()
            .nth(1)
            .ok_or("usage: manuals SHARE_FOLDER")?,
    );
    let folder = |name: &str| fs::create_dir_all(share.join(name)).map(|()| share.join(name));
    for mut command in gangplank::internal::commands() {
        let name = command.get_name().to_owned();
        clap_mangen::generate_to(command.clone(), folder("man/man1")?)?;
        for (shell, place) in [
            (Shell::Bash, "bash-completion/completions"),
            (Shell::Fish, "fish/vendor_completions.d"),
            (Shell::Zsh, "zsh/vendor-completions"),
        ] {
            clap_complete::generate_to(shell, &mut command, &name, folder(place)?)?;
        }
    }
    Ok(())
}
