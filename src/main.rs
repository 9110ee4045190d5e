//! The window program.

// Windows would otherwise open a console behind the window.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    gangplank::internal::window_main()
}
