//! Input past the stated limits.

use std::{fs::File, io::Write};

use crate::support::Cli;

#[test]
fn an_oversized_file_names_the_limit() {
    let cli = Cli::new();
    File::create(cli.path("huge.txt"))
        .unwrap()
        .set_len(101 << 20)
        .unwrap();
    cli.refuses("words huge.txt", 1, "100 MiB");
}

#[cfg(unix)]
#[test]
fn an_endless_stream_is_refused() {
    Cli::new().refuses("words /dev/zero", 1, "/dev/zero");
}

#[test]
fn deep_nesting_is_refused() {
    let cli = Cli::new();
    cli.write(
        "deep.json",
        format!("{}\"anchor\"{}", "[".repeat(200_000), "]".repeat(200_000)),
    );
    cli.write(
        "deep.kvtml",
        format!(
            "<kvtml>{}{}</kvtml>",
            "<a>".repeat(200_000),
            "</a>".repeat(200_000)
        ),
    );
    cli.refuses("words deep.json", 1, "64 levels");
    cli.refuses("words deep.kvtml", 1, "64 levels");
}

#[test]
fn a_document_that_unzips_past_the_limit_is_refused() {
    let cli = Cli::new();
    let mut archive = zip::ZipWriter::new(File::create(cli.path("big.docx")).unwrap());
    archive
        .start_file(
            "word/document.xml",
            zip::write::SimpleFileOptions::default().compression_level(Some(1)),
        )
        .unwrap();
    let megabyte = vec![b' '; 1 << 20];
    (0..101).for_each(|_| archive.write_all(&megabyte).unwrap());
    archive.finish().unwrap();
    cli.refuses("words big.docx", 1, "100 MiB");
}

#[test]
fn a_very_long_line_is_skipped() {
    let cli = Cli::new();
    cli.write(
        "long.txt",
        format!("anchor\n{}\nparrot\n", "a".repeat(5_000_000)),
    );
    assert_eq!(cli.output("words long.txt", &[]), "anchor\nparrot\n");
}

#[test]
fn a_flood_of_skipped_lines_is_counted_and_left_to_json() {
    let cli = Cli::new();
    cli.write(
        "gaps.csv",
        format!(
            "Word,Hint\nanchor,Holds a ship\n{}",
            ",No word\n".repeat(5000)
        ),
    );
    let report = String::from_utf8(cli.run("words gaps.csv", &[]).stderr).unwrap();
    assert!(
        report.lines().count() < 110 && report.contains("5,000 lines were skipped"),
        "{report}"
    );
    assert_eq!(
        cli.ask("words gaps.csv")["skipped"]
            .as_array()
            .unwrap()
            .len(),
        5000
    );
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let cli = Cli::new();
    cli.write(
        "escape.txt",
        "anchor\tHolds \x1b[2Ja ship\nparrot\tA talking bird\n\x1b]0;\x07\tNo word\n",
    );
    for done in [
        cli.run("words escape.txt", &[]),
        cli.run("play hangman --secret cat --player \x1b[2J", &["\x1b[2J"]),
    ] {
        assert!(
            done.status.success()
                && !done.stdout.is_empty()
                && ![done.stdout, done.stderr].concat().contains(&0x1b)
        );
    }
}
