//! Bringing in, correcting, editing and saving word lists.

use eframe::egui::{Event, Key, Modifiers};

use super::Window;
use crate::{
    model::{Status, WordList, tests::state},
    view::gui::shell::place::Place,
};

impl Window {
    pub(super) fn fill(&mut self, name: &str, text: &str) -> &mut Self {
        self.click(name)
            .harness
            .key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.send(Event::Text(text.to_owned()))
    }

    /// The words and hints of the rows in view.
    fn cells(&self) -> Vec<String> {
        let cells = self.nodes().filter(|node| {
            ["Word ", "Hint "]
                .iter()
                .filter_map(|start| super::name_of(node).strip_prefix(start).map(str::to_owned))
                .any(|number| number.starts_with(char::is_numeric))
        });
        cells
            .filter_map(|node| node.value())
            .filter(|text| !text.is_empty())
            .collect()
    }

    /// The lines of the chosen list, as a second program finds them stored.
    fn stored(&self, name: &str) -> String {
        crate::store::Store::open(
            Some(crate::platform::native::folder_at(self.home.path())),
            std::time::Duration::ZERO,
        )
        .read(|db| db.list(name))
        .flatten()
        .unwrap()
        .list
        .as_lines()
        .to_owned()
    }

    pub(super) fn path(&self, name: &str) -> String {
        self.home.path().join(name).display().to_string()
    }
}

#[test]
fn a_csv_is_opened_played_and_won_with_its_hint() {
    let mut window = Window::open("");
    window.pick_file(
        "week 3.csv",
        "Word,Hint\r\nanchor,\"Holds a ship, firmly\"\r\n?,Nothing\r\n",
    );
    assert_eq!(window.cells(), ["anchor", "Holds a ship, firmly"]);
    window.expect("Word Hint: Skipped: it looks like a title");
    window.click("Game menu").expect("Word Mastermind: 0 fit");
    window.press(Key::Escape);
    window.expect("?: Skipped: it has fewer than 2 letters");
    window
        .press(Key::Enter)
        .click("Clue")
        .expect("Clue: Holds a ship, firmly");
    assert_eq!(window.type_text("anchor").model().status(), Status::Won);

    std::fs::remove_file(window.path("week 3.csv")).unwrap();
    assert_eq!(window.restart().click("Hangman").model().hidden(), "ANCHOR");
}

#[test]
fn a_correction_shows_at_once_and_brings_its_keyboard() {
    let mut window = Window::open("");
    window
        .send(Event::Paste("morning\tmañana\nchild\tniño\n".into()))
        .expect("Use row 1, morning");
    window
        .click("Column 2")
        .click("Words")
        .expect("Use row 1, mañana");
    window
        .click("How the file is read")
        .click("Language menu")
        .click("Spanish")
        .click("Game menu")
        .click("Hangman: 2 fit")
        .click("Play");
    assert!(window.click("Key Ñ").model().visible().contains('Ñ'));
}

#[test]
fn with_no_picker_a_path_can_be_typed_and_a_bad_file_loses_nothing() {
    let mut window = Window::open("--game hangman --secret cat");
    let before = state(window.type_text("cz").model());
    window
        .harness
        .key_press_modifiers(Modifiers::COMMAND, Key::O);
    window.settle();
    let missing = window.path("nowhere.txt");
    window
        .fill("Path of a word file", &missing)
        .press(Key::Enter)
        .expect("nowhere.txt: no such file");
    window.pick_file("list.txt", "%PDF-1.7").expect("PDF");
    window.click("Back").click("Back");
    assert_eq!(
        (window.app().place(), state(window.model())),
        (Place::Round, before)
    );
}

#[test]
fn a_file_opens_as_an_argument_or_when_dropped() {
    #[derive(Debug)]
    struct Dropped;
    impl eframe::egui::DroppedFile for Dropped {
        fn path(&self) -> &std::path::Path {
            "tests/files/words-only/grid.txt".as_ref()
        }

        fn bytes(&self) -> Result<Vec<u8>, String> {
            Err("the path is enough".to_owned())
        }
    }
    let mut window = Window::open("tests/files/with-hints/sheet.xlsx");
    window.expect("6 entries");
    window
        .harness
        .input_mut()
        .dropped_files
        .push(std::sync::Arc::new(Dropped));
    window.settle();
    window.expect("8 entries");
}

#[test]
fn a_long_preview_makes_only_the_rows_in_view() {
    let words: Vec<String> = (0..50_000).map(|number| format!("word{number}")).collect();
    let mut window = Window::open("");
    window
        .pick_file("big.txt", words.join("\n"))
        .expect("50,000 entries");
    assert!(window.names().len() < 200 && window.shows("Use row 1, word0"));
    assert!(!window.press(Key::PageDown).shows("Use row 1, word0"));
}

#[test]
fn a_list_is_typed_pasted_saved_and_kept() {
    let mut window = Window::open("");
    window
        .click("Word lists")
        .click("New list")
        .type_text("mast")
        .fill("Name of the list", "Week 4")
        .fill("Hint 1", "=tall");
    window
        .press(Key::Enter)
        .type_text("x")
        .click("Keep and use")
        .expect("Row 2 (“x”) cannot be kept");
    window
        .click("Remove row 2")
        .send(Event::Paste("keel - the backbone\nhull - the body".into()));

    let path = window.path("week.csv");
    std::fs::write(&path, "earlier").unwrap();
    window
        .click("Save as a file")
        .fill("Path of the file", &path)
        .click("Save")
        .click("No");
    assert_eq!(std::fs::read(&path).unwrap(), b"earlier");
    window
        .click("Save as a file")
        .fill("Path of the file", &path)
        .click("Save")
        .click("Replace");
    assert_eq!(
        WordList::open(&path).unwrap().as_lines(),
        "mast\t=tall\nkeel\tthe backbone\nhull\tthe body\n"
    );

    window
        .click("Back")
        .click("New list")
        .click("No")
        .click("Go on editing")
        .click("Keep and use")
        .expect("Week 4, 3 entries");
}

#[test]
fn an_attached_dictionary_decides_what_is_a_word() {
    let mut window = Window::open("");
    window
        .pick_file("mer.txt", "Word (fi)\nocéan\n")
        .click("Game menu")
        .click("Q-Words: 1 fit")
        .click("Play")
        .expect("any letters are accepted");
    let path = window.path("dictionary.txt");
    std::fs::write(&path, "vague\nmarée\n").unwrap();
    window
        .click("Menu")
        .click("Word list: mer")
        .click("Dictionary…")
        .fill("Path of the file", &path)
        .click("Attach")
        .expect("dictionary of 2 words");
    let mut window = window.restart();
    window
        .click("Word lists")
        .expect("yours, with a dictionary");
    window
        .click("Back")
        .click("Q-Words")
        .type_text("maree\nzzzzz\n")
        .expect("ZZZZZ is not in the dictionary");
    assert_eq!(window.model().turns().len(), 1);
}

#[test]
fn q_words_offers_only_the_lengths_that_the_list_can_play() {
    let offered = |window: &mut Window| {
        let names = window.click("Options for Q-Words").click("Length").names();
        (3..=12)
            .filter(|length| names.contains(&format!("{length} letters")))
            .collect::<Vec<_>>()
    };
    let mut window = Window::open("");
    assert_eq!(offered(&mut window), [4, 5, 6, 7, 8]);
    window
        .click("8 letters")
        .click("Close")
        .pick_file("week.txt", "cat\nhorse\nsea lion\n")
        .click("Play");
    let mut window = window.restart();
    assert_eq!(offered(&mut window), [3, 5]);
    assert!(
        ["CAT", "HORSE"].contains(
            &window
                .press(Key::Escape)
                .click("Play")
                .model()
                .hidden()
                .as_str()
        )
    );
}

#[test]
fn a_workbook_is_mended_swapped_and_kept_under_a_new_name() {
    let book = include_bytes!("../../../../tests/files/kinds/two-weeks.xlsx");
    let mut window = Window::open("");
    window
        .pick_file("term.xlsx", book)
        .click("Keep")
        .expect("term, 4 entries");
    window
        .pick_file("term.xlsx", book)
        .click("Use row 2")
        .fill("Hint 3", "le livre")
        .expect("3 entries");
    window
        .click("Swap words and hints")
        .fill("Name of the list", "French")
        .click("Keep");
    assert_eq!(
        window.stored("French"),
        "maison\thouse\nle livre\tbook\narbre\ttree\n"
    );
    window
        .pick_file("term.xlsx", book)
        .click("Swap words and hints")
        .click("Keep")
        .expect("term 2, 4 entries");
    window
        .pick_file("term.xlsx", book)
        .click("Only Week 2")
        .click("Keep")
        .expect("term – Week 2");
    assert!(window.stored("term").starts_with("house\tmaison\nschool\t"));
}

#[test]
fn fast_typing_puts_each_letter_in_one_row() {
    let words: Vec<String> = ('a'..='z')
        .map(|letter| format!("word{letter}\n"))
        .collect();
    let mut window = Window::open("");
    window
        .click("Word lists")
        .click("New list")
        .type_text(&words.concat())
        .click("Keep and use");
    assert_eq!(window.stored("My list"), words.concat());
}

#[test]
fn a_pasted_line_is_read_a_double_click_removes_one_row_and_all_can_be_undone() {
    let mut window = Window::open("");
    window
        .click("Word lists")
        .click("New list")
        .send(Event::Paste("cat, dog, fish".into()));
    assert_eq!(
        window.fill("Hint 3", "swims").cells(),
        ["cat", "dog", "fish", "swims"]
    );
    let remove = window.control("Remove row 1").rect().center();
    assert_eq!(
        window.click_twice(remove, 0.1).cells(),
        ["dog", "fish", "swims"]
    );
    assert_eq!(
        window.click("Undo").cells(),
        ["cat", "dog", "fish", "swims"]
    );
    assert_eq!(window.click("Undo").cells(), ["cat", "dog", "fish"]);
    assert!(window.click("Undo").cells().is_empty());
}

#[test]
fn two_windows_keep_both_their_edits() {
    use crate::controller::{DraftCommand, Field, tests::open};
    let mut window = Window::open("");
    window
        .pick_file("pets.txt", "cat\ndog\n")
        .click("Keep")
        .click("Edit: pets")
        .fill("Hint 1", "purrs");
    let mut other = open(Some(window.home.path()));
    for command in [
        DraftCommand::Open {
            name: "pets".into(),
            copy_name: String::new(),
        },
        DraftCommand::Set {
            row: 1,
            field: Field::Hint,
            text: "barks".into(),
        },
        DraftCommand::Keep {
            unnamed: String::new(),
        },
    ] {
        other.run(command).unwrap();
    }
    window.click("Keep and use").expect("yours is “pets 2”");
    assert_eq!(
        [window.stored("pets"), window.stored("pets 2")],
        ["cat\ndog\tbarks\n", "cat\tpurrs\ndog\n"]
    );
}

#[test]
fn a_list_that_cannot_be_stored_stays_in_the_editor() {
    let mut window = Window::open("");
    let db = rusqlite::Connection::open(window.path("gangplank.db")).unwrap();
    db.execute_batch(
        "CREATE TRIGGER full BEFORE INSERT ON texts BEGIN SELECT RAISE(FAIL, 'disk is full'); END",
    )
    .unwrap();
    window
        .click("Word lists")
        .click("New list")
        .type_text("mast\nkeel")
        .click("Keep and use")
        .expect("could not be stored");
    db.execute_batch("DROP TRIGGER full").unwrap();
    assert_eq!(
        window.click("Keep and use").stored("My list"),
        "mast\nkeel\n"
    );
}

#[test]
fn a_huge_paste_into_a_field_is_refused() {
    let mut window = Window::open("");
    window
        .click("Word lists")
        .click("Path of a word file")
        .send(Event::Paste("a".repeat(1 << 20)))
        .expect("far too long");
    assert_eq!(
        window
            .control("Path of a word file")
            .value()
            .unwrap_or_default(),
        ""
    );
}

#[test]
fn a_terms_workbook_is_kept_as_its_lists_in_three_steps() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let rows = [
        ["Week 1", "Week 2", "Week 3"],
        ["cat", "ship", "knight"],
        ["dog", "shop", "knife"],
        ["hen", "shed", "knee"],
    ];
    workbook
        .add_worksheet()
        .write_row_matrix(0, 0, rows)
        .unwrap();

    let mut window = Window::open("");
    window
        .pick_file("autumn.xlsx", workbook.save_to_buffer().unwrap())
        .click("Keep as 3 lists");
    let kept = window.app().controller.library().set("autumn");
    let kept: Vec<(&str, usize)> = kept
        .iter()
        .map(|list| (list.name.as_str(), list.size))
        .collect();
    assert_eq!(kept, [("Week 1", 3), ("Week 2", 3), ("Week 3", 3)]);
}

#[test]
fn a_line_that_is_pointed_at_stays_mended_when_the_file_is_opened_again() {
    let handout = "anchor\nparrot\nMrs Okafor\nisland\ncompass\n";
    let words = |window: &Window| window.app().controller.preview().unwrap().edits.ticked();

    let mut window = Window::open("");
    assert_eq!(words(window.pick_file("week.txt", handout)), 5);
    window
        .click("Say what this is: Mrs Okafor")
        .click("Leave this out")
        .click("Keep");

    let mut window = window.restart();
    assert_eq!(words(window.pick_file("week.txt", handout)), 4);
    window.expect("Bring back Mrs Okafor");
}
