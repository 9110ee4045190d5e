//! A class's register, as schools export it and teachers type it.

use super::{
    Cause, ReadError, ReadOptions, Source,
    blocks::{Block, Kind},
    formats,
};
use crate::{
    builtin::dictionary::is_english,
    model::{
        class::{Enrolment, MOST_CHILDREN, name_key},
        voyage::LONGEST_NAME,
    },
    progress::Progress,
    untrusted::single_spaced,
};

// What columns and titles are called in the interface's languages, as `name_key` writes them, the likeliest first.
const NAME: &str = "NAME|NAMES|FULL NAME|PUPIL|PUPILS|PUPIL NAME|STUDENT|STUDENTS|STUDENT NAME|CHILD NAME|CHILDS NAME|CHILDREN|SURNAME FORENAME|SURNAME FIRST NAME|LAST FIRST|LAST NAME FIRST NAME|NAME VORNAME|NOM PRENOM|APELLIDOS NOMBRE|COGNOME NOME|NOM|ELEVE|NOMBRE|ALUMNO|NOME|ALUNNO|ALUNO|SCHULER|NAAM|LEERLING|UCZEN|IMIE I NAZWISKO|ФИО|УЧЕНИК";
/// These are surnames too, so they name a column only alone or beside a group.
const NAME_OR_SURNAME: &str = "CHILD|KIND";
const FORENAME: &str = "FORENAME|FIRST NAME|FIRSTNAME|GIVEN NAME|PREFERRED NAME|PREFERRED FORENAME|LEGAL FORENAME|PRENOM|VORNAME|VOORNAAM|IMIE|ИМЯ";
const SURNAME: &str = "SURNAME|LAST NAME|LASTNAME|FAMILY NAME|LEGAL SURNAME|PREFERRED SURNAME|NACHNAME|APELLIDO|APELLIDOS|COGNOME|SOBRENOME|ACHTERNAAM|NAZWISKO|ФАМИЛИЯ";
const GROUP: &str =
    "SPELLING GROUP|GROUP|GROUPE|GRUPPE|GRUPO|GRUPPO|GROEP|GRUPA|ГРУППА|SET|TABLE|TEAM|LEVEL";
const TITLE: &str = "CLASS|REGISTER|YEAR|GRADE|SCHOOL|LIST|TOTAL|CLASSE|KLASSE|KLASSENLISTE|CLASE|TURMA|KLAS|KLASA|КЛАСС";
const COLOUR: &str = "RED|BLUE|GREEN|YELLOW|ORANGE|PURPLE|GOLD|SILVER|BRONZE";

/// A header stands within so many rows of the top.
const HEADER_ROWS: usize = 10;

/// The rows that are read. More than a register's limit is still more than it.
const MOST_ROWS: usize = 4 * MOST_CHILDREN;

struct Row {
    cells: Vec<String>,
    is_heading: bool,
}

/// Which columns hold what.
#[derive(Default)]
struct Columns {
    /// The parts of a name, in the order in which they are said.
    name: Vec<usize>,
    group: Option<usize>,
}

fn is_one_of(words: &str, text: &str) -> bool {
    let key = name_key(text);
    words.split('|').any(|word| word == key)
}

fn has_one_of(words: &str, text: &str) -> bool {
    text.split_whitespace().any(|word| is_one_of(words, word))
}

/// Whether it is such as `B`, `Red`, `Set 2` or `Otters`.
fn reads_as_group(text: &str) -> bool {
    let is_plural = text.ends_with('s') && is_english(&text.to_lowercase());
    text.chars().count() == 1 || has_one_of(COLOUR, text) || has_one_of(GROUP, text) || is_plural
}

impl Source {
    /// The children on a register, for a class that has these groups. A workbook's first sheet is read.
    pub fn read_register(&self, groups: &[&str]) -> Result<Vec<Enrolment>, ReadError> {
        let named = |cause: Cause| ReadError {
            name: self.name.clone(),
            cause,
        };
        let document = formats::read(&self.bytes, &ReadOptions::default(), &Progress::default())
            .map_err(named)?;
        let part = document
            .parts
            .iter()
            .find(|part| part.blocks.len() > 0)
            .ok_or_else(|| named(Cause::Empty))?;
        let blocks: Vec<Block<'_>> = part.blocks.iter().take(MOST_ROWS).collect();

        let separator = ['\t', ';', ','].into_iter().find(|&sign| {
            blocks
                .iter()
                .any(|block| block.width() == 1 && block.cell(0).contains(sign))
        });
        let rows: Vec<Row> = blocks
            .iter()
            .map(|&block| Row::of(block, separator))
            .collect();
        Ok(enrolments(&rows, separator == Some(','), groups))
    }
}

impl Row {
    fn of(block: Block<'_>, separator: Option<char>) -> Self {
        let cells: Vec<String> = match separator {
            Some(separator) if block.width() == 1 && block.tag.kind != Kind::Row => {
                let mut reader = csv::ReaderBuilder::new()
                    .has_headers(false)
                    .delimiter(separator as u8)
                    .from_reader(block.raw(0).as_bytes());
                let record = reader.records().flatten().next().unwrap_or_default();
                record.iter().map(single_spaced).collect()
            }
            _ => block.cells().map(single_spaced).collect(),
        };
        let is_heading = matches!(block.tag.kind, Kind::Heading | Kind::Remark)
            || cells.iter().any(|cell| cell.ends_with(':'));
        Self { cells, is_heading }
    }

    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// Its text, if only one cell has any.
    fn lone(&self) -> Option<&str> {
        let mut filled = self.cells.iter().filter(|cell| !cell.is_empty());
        filled
            .next()
            .filter(|_| filled.next().is_none())
            .map(String::as_str)
    }

    fn is_title(&self) -> bool {
        self.lone().is_some_and(|text| {
            self.is_heading
                || has_one_of(TITLE, text)
                || has_one_of(GROUP, text) && text.contains(' ')
        })
    }
}

impl Columns {
    fn of_header(row: &Row) -> Option<Self> {
        let keys: Vec<String> = row.cells.iter().map(|cell| name_key(cell)).collect();
        let find = |words: &str| {
            words
                .split('|')
                .find_map(|word| keys.iter().position(|key| key == word))
        };
        let is_plain = row.lone().is_some() || find(GROUP).is_some();
        let whole = find(NAME).or(find(NAME_OR_SURNAME).filter(|_| is_plain));
        let name = match (find(FORENAME), whole, find(SURNAME)) {
            (Some(first), whole, last) => [first].into_iter().chain(last.or(whole)).collect(),
            (None, Some(first), last) => [first].into_iter().chain(last).collect(),
            (None, None, _) => return None,
        };
        Some(Self {
            name,
            group: find(GROUP),
        })
    }

    /// With no header, a column of few values is the group. Commas part a surname from the forename after it.
    fn guessed(rows: &[&Row], has_commas: bool, groups: &[&str]) -> Self {
        let values = |column: usize| {
            rows.iter()
                .map(move |row| row.cell(column))
                .filter(|cell| !cell.is_empty())
        };
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let Some(first) = (0..width)
            .find(|&column| values(column).any(|cell| cell.contains(char::is_alphabetic)))
        else {
            return Self::default();
        };

        let is_group = |&column: &usize| {
            let different: std::collections::BTreeSet<&str> = values(column).collect();
            let is_label = |value: &&str| {
                let is_known = groups
                    .iter()
                    .any(|group| name_key(group) == name_key(value));
                is_known || reads_as_group(value)
            };
            let are_few = 3 * different.len() <= 2 * values(column).count();
            !different.is_empty() && (are_few || different.iter().all(is_label))
        };
        let group = (first + 1..width).find(is_group);

        let second = first + 1;
        let has_two_parts =
            group != Some(second) && values(second).any(|cell| cell.contains(char::is_alphabetic));
        let name = match (has_two_parts, has_commas) {
            (true, true) => vec![second, first],
            (true, false) => vec![first, second],
            (false, _) => vec![first],
        };
        Self { name, group }
    }
}

fn enrolments(rows: &[Row], has_commas: bool, groups: &[&str]) -> Vec<Enrolment> {
    let header = rows
        .iter()
        .take(HEADER_ROWS)
        .enumerate()
        .find_map(|(place, row)| Some((Columns::of_header(row)?, &rows[place + 1..])));
    let (columns, rows) = match (header, rows) {
        (Some(found), _) => found,
        // One line holds a name between each two commas.
        (None, [only]) if only.cells.len() > 2 => {
            return only
                .cells
                .iter()
                .filter_map(|name| enrolment(name, ""))
                .collect();
        }
        (None, _) => (
            Columns::guessed(
                &rows
                    .iter()
                    .filter(|row| !row.is_title())
                    .collect::<Vec<_>>(),
                has_commas,
                groups,
            ),
            rows,
        ),
    };

    // Where there are several titles, each names the group under it.
    let has_group_titles = rows
        .iter()
        .skip(1)
        .zip(rows.iter().skip(2))
        .any(|(row, next)| row.is_title() && !next.is_title());
    let mut titled_group = "";
    let mut children = Vec::new();
    for row in rows.iter().filter(|row| Columns::of_header(row).is_none()) {
        if row.is_title() {
            titled_group = row
                .lone()
                .filter(|_| has_group_titles)
                .unwrap_or_default()
                .trim_matches(['#', ':', ' ']);
            continue;
        }
        let parts: Vec<&str> = columns
            .name
            .iter()
            .map(|&column| without_number(row.cell(column)))
            .collect();
        children.extend(enrolment(
            &parts.join(" "),
            columns
                .group
                .map_or(titled_group, |column| row.cell(column)),
        ));
    }
    children
}

fn without_number(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_ascii_digit() || ".)•*- ".contains(c))
}

fn enrolment(name: &str, group: &str) -> Option<Enrolment> {
    let name = match name.split_once(',') {
        Some((surname, forename)) => format!("{forename} {surname}"),
        None => name.to_owned(),
    };
    let tidy =
        |text: &str| single_spaced(&text.trim().chars().take(LONGEST_NAME).collect::<String>());
    name.contains(char::is_alphabetic).then(|| Enrolment {
        name: tidy(&name),
        group: tidy(group),
    })
}

#[cfg(test)]
mod tests {
    use super::Source;

    #[test]
    fn a_register_is_read_as_people_write_it() {
        for (register, wanted) in [
            ("Al\r\n\r\nBo\r\n", "Al/ Bo/"),
            ("Al, Bo, Cy", "Al/ Bo/ Cy/"),
            ("Oak Class 2026\n\n1. Al\n2. Bo\n", "Al/ Bo/"),
            (
                "Year 3,,\nNo,Name,Group\n1,\"Lee, Al\",Red\n,,\n2,Bo,Blue\n",
                "Al Lee/Red Bo/Blue",
            ),
            ("Lee, Al\nKhan, Bo\nLee, Cy\n", "Al Lee/ Bo Khan/ Cy Lee/"),
            ("Lee, Al, 1\nKhan, Bo, 2\n", "Al Lee/1 Bo Khan/2"),
            (
                "Al\tOwls\nBo\tFoxes\nCy\tOwls\n",
                "Al/Owls Bo/Foxes Cy/Owls",
            ),
            ("Name;Vorname;Gruppe\nWeiß;Jörg;A\n", "Jörg Weiß/A"),
            ("Lee, Al\nChild, Bo\nWu, Cy\n", "Al Lee/ Bo Child/ Cy Wu/"),
            (
                "\"Surname, Forename\",Level,Group\n\"Lee, Al\",2,Red\n",
                "Al Lee/Red",
            ),
            ("Ada, kraken", "Ada/kraken"),
            ("Al, Owls\nBo, Foxes\n", "Al/Owls Bo/Foxes"),
            ("Al\tBanks\nBo\tKhan\n", "Al Banks/ Bo Khan/"),
            ("Owls:\nAl\nBo\n\nFoxes:\nCy\n", "Al/Owls Bo/Owls Cy/Foxes"),
        ] {
            let children = Source::pasted(register.to_owned())
                .read_register(&["Kraken"])
                .unwrap();
            let read: Vec<String> = children
                .iter()
                .map(|child| format!("{}/{}", child.name, child.group))
                .collect();
            assert_eq!(read.join(" "), wanted, "{register}");
        }
    }
}
