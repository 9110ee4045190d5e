//! How results grow with a term, where the pupils play on one computer. No display is used.

mod support;

use std::{
    io::Write,
    path::Path,
    process::{Command, Stdio},
};

use egui_kittest::{Harness, kittest::Queryable};
use gangplank::internal::silent_app;
use support::Times;

const PUPILS: usize = 25;
const WORDS: usize = 20;
const RUNS: usize = 9;

fn cli(home: &Path, args: &str, input: &str) -> String {
    let mut child = Command::new(env!("CARGO_BIN_EXE_gangplank-cli"))
        .args(args.split(' '))
        .current_dir(home)
        .env("GANGPLANK_HOME", home)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();

    let done = child.wait_with_output().unwrap();
    assert!(done.status.success(), "{args}");
    String::from_utf8(done.stdout).unwrap()
}

/// Sets a spelling test for each week, and really has every pupil sit it.
fn play_weeks(home: &Path, weeks: usize) {
    for _ in 0..weeks {
        cli(
            home,
            &format!("homework parrot-says --test --count {WORDS} --new --out week --replace"),
            "",
        );
        for pupil in 0..PUPILS {
            cli(
                home,
                &format!("voyage --homework week --player p{pupil} --json"),
                &"mistake\n".repeat(WORDS),
            );
        }
    }
}

/// Times the opening of the latest homework, and each frame meanwhile.
fn open_in_window(home: &Path, whole: &mut Times, frames: &mut Times) {
    let mut window = Harness::builder()
        .with_size([1080.0, 720.0])
        .build_eframe(|made| {
            silent_app(&made.egui_ctx, &["gangplank"], home.to_str().unwrap()).unwrap()
        });
    window.get_by_label("Word lists").click_accesskit();
    window.run_steps(2);

    window.get_by_label("Results").click_accesskit();
    whole.time(|| {
        while window.query_by_label("Sail the missed words").is_none() {
            frames.time(|| window.step());
        }
    });
}

fn main() {
    let home = tempfile::tempdir().unwrap();
    let mut weeks = 0;
    for more in [20, 180] {
        play_weeks(home.path(), more);
        weeks += more;
        let rounds = weeks * PUPILS * WORDS;

        let [mut all, mut one, mut frames] = <[Times; 3]>::default();
        for _ in 0..RUNS {
            let csv = all.time(|| cli(home.path(), "results --csv", ""));
            assert_eq!(csv.lines().count(), 1 + rounds);
            open_in_window(home.path(), &mut one, &mut frames);
        }
        all.report(&format!("results --csv, {rounds} rounds"));
        one.report(&format!("one homework, {rounds} rounds"));
        frames.report(&format!("a frame meanwhile, {rounds} rounds"));
    }
}
