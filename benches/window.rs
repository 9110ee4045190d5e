//! How long the window takes to build a frame, to start, to change language and to open the logbook.
//! No display is used.

mod support;

use std::{
    io::Write,
    path::Path,
    process::{Command, Stdio},
};

use eframe::{
    App, Frame,
    egui::{Context, Event, Key, Modifiers, Pos2, RawInput, Rect, vec2},
};
use egui_kittest::{Harness, kittest::Queryable};
use gangplank::internal::silent_app;
use support::Times;

const ROUNDS: usize = 100_000;
const LANGUAGES: [&str; 8] = [
    "Español",
    "Français",
    "Deutsch",
    "Italiano",
    "Português",
    "Nederlands",
    "Polski",
    "Русский",
];

/// Lays a frame out and turns it into triangles: all but what the graphics driver does.
fn frame(ctx: &Context, app: &mut impl App, events: Vec<Event>) -> usize {
    let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1080.0, 720.0)));
    let input = RawInput {
        screen_rect,
        events,
        ..RawInput::default()
    };
    let mut output = ctx.run_ui(input, |ui| app.ui(ui, &mut Frame::_new_kittest()));
    output.textures_delta.clear();
    ctx.tessellate(output.shapes, output.pixels_per_point).len()
}

fn scene(name: &str, args: &[&str], guesses: &[String]) {
    let (ctx, home) = (Context::default(), tempfile::tempdir().unwrap());
    let mut app = silent_app(
        &ctx,
        &[&["gangplank", "--style", "plank"], args].concat(),
        home.path().to_str().unwrap(),
    )
    .unwrap();
    let enter = |pressed| Event::Key {
        key: Key::Enter,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    for guess in guesses {
        frame(
            &ctx,
            &mut app,
            vec![Event::Text(guess.clone()), enter(true), enter(false)],
        );
    }
    let mut times = Times::default();
    for _ in 0..2000 {
        times.time(|| frame(&ctx, &mut app, Vec::new()));
    }
    times.report(name);
}

/// Fills a store by really playing rounds of one guess.
fn play_rounds(home: &Path) {
    let mut cli = Command::new(env!("CARGO_BIN_EXE_gangplank-cli"));
    cli.args([
        "play",
        "code-maker",
        "--pegs",
        "3",
        "--colours",
        "2",
        "--attempts",
        "1",
    ])
    .env("GANGPLANK_HOME", home);
    let mut cli = cli
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    cli.stdin
        .take()
        .unwrap()
        .write_all("rro\ny\n".repeat(ROUNDS).as_bytes())
        .unwrap();
    assert!(cli.wait().unwrap().success());
}

fn start_up(home: &Path) -> usize {
    let ctx = Context::default();
    frame(
        &ctx,
        &mut silent_app(&ctx, &["gangplank"], home.to_str().unwrap()).unwrap(),
        Vec::new(),
    )
}

fn harbour(home: &Path) -> Harness<'static, impl App + use<>> {
    Harness::builder()
        .with_size([1080.0, 720.0])
        .build_eframe(|made| {
            silent_app(&made.egui_ctx, &["gangplank"], home.to_str().unwrap()).unwrap()
        })
}

fn click(window: &mut Harness<'_, impl App>, name: &str) {
    let buttons = window.query_all_by_label_contains(name);
    buttons.last().expect(name).click_accesskit();
    window.run_steps(2);
}

/// Each language is chosen only once, as what it unpacks is kept until the program ends.
fn languages() {
    let [mut words, mut interface] = <[Times; 2]>::default();
    for language in LANGUAGES {
        let home = tempfile::tempdir().unwrap();
        let mut window = harbour(home.path());
        click(&mut window, "Language of the words");
        words.time(|| {
            click(&mut window, language);
            click(&mut window, "Daily Q-Words");
        });
        click(&mut window, "Harbour");
        assert!(window.query_all_by_value(language).next().is_some());
        click(&mut window, "Settings");
        click(&mut window, "Language of the interface");
        interface.time(|| click(&mut window, language));
        assert!(window.query_by_label("Reduced motion").is_none());
    }
    words.report("choosing the words' language, and a round");
    interface.report("choosing the interface's language");
}

fn store() {
    let (empty, full) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    play_rounds(full.path());
    let [mut from_empty, mut from_full, mut logbook] = <[Times; 3]>::default();
    for _ in 0..30 {
        from_empty.time(|| start_up(empty.path()));
        from_full.time(|| start_up(full.path()));
        let mut window = harbour(full.path());
        window.get_by_label("Logbook").click();
        logbook.time(|| window.run_steps(2));
        assert!(
            window
                .query_all_by_label_contains("Played: 100,000")
                .next()
                .is_some()
        );
    }
    from_empty.report("start-up, no rounds");
    from_full.report("start-up, 100,000 rounds");
    logbook.report("logbook, 100,000 rounds");
}

fn main() {
    let letters = ["e", "t", "a", "o", "z", "q"].map(str::to_owned);
    let phrase = "fifteen men on the dead man's chest, and a bottle of old rum";
    scene(
        "frame, a 60-character phrase",
        &["--game", "plank", "--secret", phrase],
        &letters,
    );
    let rows = vec!["contribution".to_owned(); 29];
    let args = [
        "--game",
        "q-words",
        "--secret",
        "breathtaking",
        "--attempts",
        "30",
    ];
    scene("frame, 29 rows of 12 tiles", &args, &rows);
    languages();
    store();
}
