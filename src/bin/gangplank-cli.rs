//! The terminal program.

fn main() -> std::process::ExitCode {
    gangplank::internal::terminal_main()
}
