//! From the command line to an open window, or to a word on why there is none.

use std::{
    io::{self, IsTerminal, Write},
    path::Path,
    process::ExitCode,
    sync::Arc,
};

use clap::Parser;
use eframe::egui::{Context, IconData, ViewportBuilder};

use super::{
    action::Action,
    app::App,
    desktop::{Desktop, Native},
    window,
};
use crate::{
    controller::{Command, Controller, Failure, default_folder},
    view::text::args::{RoundArgs, WindowArgs},
};

const APP_ID: &str = "org.gangplank.Gangplank";

/// What the arguments ask the window to do first.
fn opening(args: WindowArgs, controller: &mut Controller) -> Result<Option<Command>, Failure> {
    let mut round = args.round;
    round.words = args.word_file.or(round.words);
    let reading = round.reading.options();
    Ok(match (args.game, &round.words) {
        (game, _) if round == RoundArgs::default() => {
            game.map(|game| Command::Start(controller.usual_request(game)))
        }
        (None, Some(path)) if round.is_only_a_file() => {
            Some(Command::OpenFile(path.clone(), reading))
        }
        (game, _) => Some(Command::Start(round.request(game, controller, true)?)),
    })
}

/// Wrong usage is an error. Any other failure is told in the window, which is still of use.
pub(super) fn prepare(
    ctx: &Context,
    args: WindowArgs,
    folder: Option<&Path>,
    desktop: Arc<dyn Desktop>,
) -> Result<App, Failure> {
    let mut controller = Controller::new(folder);
    controller.set_player(
        &args
            .player
            .clone()
            .unwrap_or_else(|| controller.settings().player.clone()),
    );
    let style = args.style;
    let first = opening(args, &mut controller);
    let mut app = App::new(ctx, controller, style, desktop);
    match first.and_then(|command| app.perform(command.unwrap_or(Command::Refresh).into())) {
        Err(failure) if failure.is_usage => return Err(failure),
        Err(failure) => app.perform(Action::Tell(failure.to_string()))?,
        Ok(()) => {}
    }
    Ok(app)
}

/// The app with no picker and no sound, for benchmarks to draw in a context of their own.
#[must_use]
pub fn silent_app(ctx: &Context, args: &[&str], folder: &Path) -> Option<impl eframe::App + use<>> {
    prepare(
        ctx,
        WindowArgs::try_parse_from(args).ok()?,
        Some(folder),
        Arc::new(()),
    )
    .ok()
}

/// Someone who double-clicked has no terminal to read, so the desktop is asked to say it too.
fn complain(sentence: &str) {
    _ = writeln!(io::stderr(), "{sentence}");
    if !io::stderr().is_terminal() {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog
            .set_title("Gangplank cannot start")
            .set_description(sentence)
            .show();
    }
}

fn cannot_open(cause: &str) -> String {
    format!(
        "Gangplank cannot open its window: {cause}.\nEvery game also plays in a terminal: run gangplank-cli."
    )
}

fn cause_of(error: &eframe::Error) -> String {
    // The libraries put their own source file's name first.
    let detail = error.to_string();
    let detail = detail
        .rsplit_once(".rs:")
        .and_then(|(_, rest)| rest.split_once(": "))
        .map_or(&*detail, |(_, rest)| rest);
    match error {
        eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => {
            format!("there is no display to draw on ({detail})")
        }
        _ => format!("it needs a graphics driver with OpenGL 2 or later ({detail})"),
    }
}

/// Runs the window program.
#[must_use]
pub fn main() -> ExitCode {
    let args = WindowArgs::try_parse().unwrap_or_else(|error| {
        // On Windows this program has no standard output to print help or errors on.
        if cfg!(windows) {
            complain(&error.to_string());
        }
        error.exit()
    });
    let ctx = Context::default();
    let app = match prepare(&ctx, args, default_folder().as_deref(), Arc::new(Native)) {
        Ok(app) => app,
        Err(failure) => {
            _ = writeln!(io::stderr(), "{failure}");
            return ExitCode::from(2);
        }
    };
    let size = window::opening_size(app.controller.settings());
    // The system takes a while to make a window, and another core can draw the art meanwhile.
    let app = std::thread::spawn(move || app.rehearse(size));
    let ready = || {
        app.join()
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    };
    let icon = eframe::icon_data::from_png_bytes(include_bytes!(
        "../../../assets/icons/gangplank-128.png"
    ));
    let viewport = ViewportBuilder::default()
        .with_app_id(APP_ID)
        .with_title("Gangplank")
        .with_icon(icon.unwrap_or_else(|_| IconData::default()))
        .with_inner_size(size)
        .with_min_inner_size(window::SMALLEST);
    let options = eframe::NativeOptions {
        viewport,
        dithering: false,
        ..Default::default()
    };
    let run = || {
        eframe::run_native_ext(
            "Gangplank",
            options,
            Some(ctx),
            Box::new(|_| Ok(Box::new(ready()))),
        )
    };
    // The window libraries panic where a system library that they load is missing.
    match std::panic::catch_unwind(std::panic::AssertUnwindSafe(run)) {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(error)) => complain(&cannot_open(&cause_of(&error))),
        Err(panic) => {
            let said = panic
                .downcast_ref::<String>()
                .map(String::as_str)
                .or(panic.downcast_ref::<&str>().copied());
            complain(&cannot_open(
                said.unwrap_or("a library failed").trim_end_matches('.'),
            ));
        }
    }
    ExitCode::FAILURE
}
