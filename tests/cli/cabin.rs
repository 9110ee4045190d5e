//! A class, from a terminal.

use serde_json::{Value, json};

use crate::support::Cli;

/// Oak's Red group has had a week of one word. Zoé corrected a slip, and a stranger got it right.
fn oak() -> Cli {
    let teacher = Cli::new();
    teacher.write(
        "oak.csv",
        "Oak Class\n\nName,Group\n\"Berg, Zoé\",Red\n=1+1 <i>x,Red\nCy,Blue\n",
    );
    teacher.write("week.txt", "anchor\n");
    teacher.output("class Oak --register oak.csv", &[]);
    teacher.output(
        "homework parrot-says --words week.txt --class oak --group red --due 2099-01-15 --out week",
        &[],
    );

    for (name, tries) in [("zoe", &["ancor", "anchor"][..]), ("Stranger", &["anchor"])] {
        let pupil = Cli::new();
        pupil.write("week", std::fs::read(teacher.path("week")).unwrap());
        pupil.output(
            &format!("voyage --homework week --player {name} --json"),
            tries,
        );
        pupil.output(&format!("hand-in --player {name} --out result"), &[]);
        teacher.write("result", std::fs::read(pupil.path("result")).unwrap());
        teacher.output("results result", &[]);
    }
    teacher
}

#[test]
fn results_say_who_is_waiting_and_what_is_still_to_learn() {
    let teacher = oak();
    let report: Value = serde_json::from_str(&teacher.output("results --json", &[])).unwrap();
    let homework = &report["homework"][0];
    assert_eq!(
        (&homework["due"], &homework["waiting"]),
        (&json!("2099-01-15"), &json!(["=1+1 <i>x"]))
    );

    let pupils = homework["pupils"].as_array().unwrap().iter();
    let scores: Value = pupils
        .map(|pupil| json!([pupil["name"], pupil["won"], pupil["first_time"]]))
        .collect();
    assert_eq!(scores, json!([["Stranger", 1, 1], ["Zoé Berg", 1, 0]]));
    assert_eq!(
        ["--pupil zoe", "--group Blue"]
            .map(|whom| teacher.output(&format!("missed --class Oak {whom}"), &[])),
        ["anchor\n", ""]
    );
}

#[test]
fn names_stay_text_in_a_report_and_in_the_workbook() {
    let teacher = oak();
    teacher.output("report --class Oak --out reports.html", &[]);
    let page = std::fs::read_to_string(teacher.path("reports.html")).unwrap();
    assert!(
        page.contains("=1+1 &lt;i&gt;x") && page.contains("ancor") && !page.contains("Stranger")
    );

    teacher.output("markbook --class Oak --out oak.xlsx", &[]);
    let mut workbook =
        zip::ZipArchive::new(std::fs::File::open(teacher.path("oak.xlsx")).unwrap()).unwrap();
    let mut part = |name| std::io::read_to_string(workbook.by_name(name).unwrap()).unwrap();
    assert!(
        part("xl/sharedStrings.xml").contains("=1+1 &lt;i&gt;x")
            && !part("xl/worksheets/sheet1.xml").contains("<f>")
    );
}

#[test]
fn a_class_a_group_or_a_pupil_that_is_not_there_is_named() {
    let teacher = oak();
    for (command, told) in [
        ("missed --class Elm", "no class called “Elm”"),
        (
            "missed --class Oak --group Green",
            "no group called “Green”",
        ),
        (
            "report --class Oak --pupil Al --out a",
            "“Al” is not the name",
        ),
    ] {
        let output = teacher.run(command, &[]);
        assert!(
            !output.status.success() && String::from_utf8_lossy(&output.stderr).contains(told),
            "{command}"
        );
    }
}
