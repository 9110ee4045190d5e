//! From the command line to an open window, or to a word on why there is none.

use std::{
    any::Any,
    io::{self, IsTerminal, Write},
    process::ExitCode,
    sync::Arc,
    time::Duration,
};

use clap::Parser;
use eframe::egui::{Context, IconData, Vec2, ViewportBuilder};
use jiff::civil::Date;

use super::{action::Action, app::App, locale::system_locale, window};
use crate::{
    controller::{
        ANY_FILES, Command, Controller, ListCommand, PreviewCommand, ReadOptions, RoundCommand,
        Surroundings,
    },
    platform::{
        Desktop,
        native::{self, NativeDesktop, files},
        threads,
    },
    view::{
        args::{self, RoundArgs, WindowArgs},
        shared::complaint::Complaint,
    },
    wording::say,
};

const APP_ID: &str = "org.gangplank.Gangplank";

/// How long to wait for a locked store. It may hold up a few frames, and no more.
const LOCK_WAIT: Duration = Duration::from_millis(150);

/// What the arguments ask the window to do first.
fn opening(args: WindowArgs, today: Date) -> Result<Option<Command>, Complaint> {
    let mut round = args.round;
    round.words = args.word_file.or(round.words);
    let is_bare = round == RoundArgs::default();

    Ok(Some(match (args.game, &round.words) {
        (None, _) if is_bare => return Ok(None),
        (Some(game), _) if is_bare => RoundCommand::StartUsual(game).into(),
        (None, None)
            if let Some(language) = round.reading.language
                && round.is_only_a_file() =>
        {
            ListCommand::VisitLanguage(language).into()
        }
        (None, Some(path))
            if round.is_only_a_file() && round.reading.options() == ReadOptions::default() =>
        {
            Command::open(files::read_all(std::slice::from_ref(path), ANY_FILES))
        }
        (None, Some(path)) if round.is_only_a_file() => {
            PreviewCommand::Open(args::word_file(path), round.reading.options().into()).into()
        }
        (game, _) => RoundCommand::from(round.request(game, today)?).into(),
    }))
}

/// Makes the app and does what the arguments ask. Wrong usage is an error. Any other failure is
/// told in the window, which is still of use.
pub fn prepare(
    ctx: &Context,
    args: WindowArgs,
    controller: Controller,
    desktop: Arc<dyn Desktop>,
) -> Result<App, Complaint> {
    let mut app = App::new(ctx, controller, args.style, args.locale, desktop);
    app.welcome(args.player.clone())?;

    let first = opening(args, app.controller.today());
    let performed = first.and_then(|command| match command {
        Some(command) => Ok(app.perform(command.into())?),
        None => Ok(()),
    });
    match performed {
        Err(complaint) if complaint.is_usage => return Err(complaint),
        Err(complaint) => app.perform(Action::Tell(complaint.sentence))?,
        Ok(()) => {}
    }
    Ok(app)
}

/// The app with no picker and no sound, for benchmarks to draw in a context of their own.
#[must_use]
pub fn silent_app(ctx: &Context, args: &[&str], folder: &str) -> Option<impl eframe::App + use<>> {
    prepare(
        ctx,
        WindowArgs::try_parse_from(args).ok()?,
        Controller::new(
            Some(native::folder_at(folder.as_ref())),
            Surroundings::real(),
        ),
        Arc::new(()),
    )
    .ok()
}

/// Tells why there is no window. With no terminal, as after a double click, the desktop says it too.
fn complain(sentence: &str) {
    _ = writeln!(io::stderr(), "{sentence}");
    if !io::stderr().is_terminal() {
        native::show_error(&say!("launch-cannot-start"), sentence);
    }
}

fn cannot_open(cause: &str) -> String {
    say!("launch-cannot-open", cause)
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
            say!("launch-no-display", detail)
        }
        _ => say!("launch-no-driver", detail),
    }
}

fn cause_of_panic(panic: &(dyn Any + Send)) -> String {
    let said = panic
        .downcast_ref::<String>()
        .map(String::as_str)
        .or(panic.downcast_ref::<&str>().copied());
    let unknown = say!("launch-library");
    said.unwrap_or(&unknown).trim_end_matches('.').to_owned()
}

fn native_options(size: Vec2) -> eframe::NativeOptions {
    let icon = eframe::icon_data::from_png_bytes(include_bytes!(
        "../../../../assets/icons/gangplank-128.png"
    ));
    let viewport = ViewportBuilder::default()
        .with_app_id(APP_ID)
        .with_title("Gangplank")
        .with_icon(icon.unwrap_or_else(|_| IconData::default()))
        .with_inner_size(size)
        .with_min_inner_size(window::SMALLEST);

    eframe::NativeOptions {
        viewport,
        dithering: false,
        // The usual menu's Quit ends the program unasked. Without it, Cmd+Q is a request to close.
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(|builder| {
            winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
        })),
        ..Default::default()
    }
}

/// Runs the window program.
#[must_use]
pub fn main() -> ExitCode {
    native::start_log();
    let desktop = Arc::new(NativeDesktop::default());
    let args: WindowArgs = match args::parse(system_locale(desktop.as_ref())) {
        Ok(args) => args,
        Err(error) => {
            // On Windows this program has no standard output to print help or errors on.
            if cfg!(windows) {
                complain(&error.to_string());
            }
            return error.print();
        }
    };

    let ctx = Context::default();
    let surroundings = Surroundings {
        lock_wait: LOCK_WAIT,
        ..Surroundings::real()
    };
    let controller = Controller::new(native::usual_folder(), surroundings);
    let size = window::opening_size(controller.settings());

    // The system takes a while to make a window, and another core can set the scene meanwhile.
    let mut preparing = Some(threads::meanwhile({
        let ctx = ctx.clone();
        let desktop = desktop.clone();
        move || {
            let app = prepare(&ctx, args, controller, desktop)?;
            #[cfg(target_os = "linux")]
            native::portal::follow_theme(ctx);
            Ok(app.rehearse(size))
        }
    }));

    // eframe shows no window before its first frame, so wrong usage opens none.
    let mut wrong_usage: Option<Complaint> = None;
    let mut ready = || {
        let prepared: Result<App, _> = preparing.take()?();
        let mut app = prepared.map_err(|wrong| wrong_usage = Some(wrong)).ok()?;
        app.follow_locale();
        Some(app)
    };

    let options = native_options(size);
    let run = || {
        eframe::run_native_ext(
            "Gangplank",
            options,
            Some(ctx),
            Box::new(|window| {
                desktop.set_parent(window);
                Ok(Box::new(
                    ready().ok_or(io::Error::from(io::ErrorKind::InvalidInput))?,
                ))
            }),
        )
    };
    // The window libraries panic where a system library that they load is missing.
    let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(run));

    // Where no window was made, wrong usage is still the first thing to tell.
    ready();
    if let Some(complaint) = wrong_usage {
        _ = writeln!(io::stderr(), "{}", complaint.sentence);
        return complaint.exit_code();
    }

    match outcome {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(error)) => complain(&cannot_open(&cause_of(&error))),
        Err(panic) => complain(&cannot_open(&cause_of_panic(panic.as_ref()))),
    }
    ExitCode::FAILURE
}
