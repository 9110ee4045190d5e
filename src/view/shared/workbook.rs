//! The markbook as an Excel workbook. Whatever a child typed is written as a string, and so stays text.

use jiff::civil::Date;
use rust_xlsxwriter::{Color, ExcelDateTime, Format, FormatAlign, Workbook, Worksheet, XlsxError};

use crate::{
    model::class::{Cell, Markbook, Record},
    platform::OutputFile,
    wording::{cabin, class, say},
};

/// The columns of the markbook before its first week.
const LEADING_COLUMNS: u16 = 6;

/// A cell holds far more, but a result from another computer could hold more still.
const LONGEST_CELL: usize = 1000;

/// `None` if it has more than a workbook can hold.
pub fn file(book: &Markbook) -> Option<OutputFile> {
    let mut workbook = Workbook::new();
    marks(workbook.add_worksheet(), book).ok()?;
    answers(workbook.add_worksheet(), book).ok()?;

    let title = format!("{} {}", book.class.name, say!("markbook"));
    Some(OutputFile {
        is_private: true,
        ..OutputFile::new(&title, "xlsx", workbook.save_to_buffer().ok()?)
    })
}

fn heading() -> Format {
    Format::new()
        .set_bold()
        .set_background_color(Color::RGB(0xF4_E8CC))
}

fn centred() -> Format {
    Format::new().set_align(FormatAlign::Center)
}

fn write_headings(sheet: &mut Worksheet, headings: &[(String, u8)]) -> Result<(), XlsxError> {
    for (column, (text, width)) in (0..).zip(headings) {
        sheet
            .write_string_with_format(0, column, text, &heading())?
            .set_column_width(column, *width)?;
    }
    Ok(())
}

fn write_date(
    sheet: &mut Worksheet,
    row: u32,
    column: u16,
    date: Date,
    format: Format,
) -> Result<(), XlsxError> {
    /// Excel shows this format as the short date of the reader's country.
    const SHORT_DATE: u8 = 14;

    match ExcelDateTime::from_ymd(
        date.year().unsigned_abs(),
        date.month().unsigned_abs(),
        date.day().unsigned_abs(),
    ) {
        Ok(day) => sheet
            .write_datetime_with_format(
                row,
                column,
                &day,
                &format
                    .set_num_format_index(SHORT_DATE)
                    .set_align(FormatAlign::Center),
            )
            .map(drop),
        Err(_) => sheet
            .write_string_with_format(row, column, date.to_string(), &format)
            .map(drop),
    }
}

fn marks(sheet: &mut Worksheet, book: &Markbook) -> Result<(), XlsxError> {
    sheet
        .set_name(say!("markbook"))?
        .set_freeze_panes(1, 1)?
        .set_landscape()
        .set_print_fit_to_pages(1, 0);
    write_headings(
        sheet,
        &[
            (say!("sheet-name"), 26),
            (say!("group"), 12),
            (say!("markbook-average"), 10),
            (say!("markbook-trend"), 12),
            (say!("verdict-first-time"), 16),
            (say!("words"), 9),
        ],
    )?;
    for (column, week) in (LEADING_COLUMNS..).zip(&book.weeks) {
        write_date(sheet, 0, column, week.date, heading())?;
        sheet.set_column_width(column, 17)?;
    }

    let mut row = 1;
    for (child, record) in book.children() {
        sheet
            .write_string(row, 0, book.class.label(child))?
            .write_string(row, 1, child.group())?;
        write_record(sheet, row, record)?;
        row += 1;
    }
    sheet.write_string_with_format(row, 0, say!("whole-class"), &heading())?;
    write_record(sheet, row, &book.total)
}

fn write_record(sheet: &mut Worksheet, row: u32, record: &Record) -> Result<(), XlsxError> {
    let percent = centred().set_num_format("0%");
    if let Some(average) = record.average {
        sheet.write_number_with_format(
            row,
            2,
            average.right as f64 / average.words as f64,
            &percent,
        )?;
        sheet
            .write_number(row, 4, average.right as f64)?
            .write_number(row, 5, average.words as f64)?;
    }
    if let Some(trend) = record.trend {
        sheet.write_string_with_format(row, 3, trend.to_string(), &centred())?;
    }

    for (column, cell) in (LEADING_COLUMNS..).zip(&record.cells) {
        match *cell {
            Cell::Marked(score) if score.is_finished => {
                _ = sheet.write_number_with_format(
                    row,
                    column,
                    score.right as f64 / score.words as f64,
                    &percent,
                )?;
            }
            Cell::Marked(_) | Cell::Waiting => {
                _ = sheet.write_string_with_format(row, column, cell.to_string(), &centred())?;
            }
            Cell::NotSet => {}
        }
    }
    Ok(())
}

fn answers(sheet: &mut Worksheet, book: &Markbook) -> Result<(), XlsxError> {
    sheet
        .set_name(say!("sheet-key"))?
        .set_freeze_panes(1, 0)?
        .set_landscape()
        .set_print_fit_to_pages(1, 0);
    let headings = [
        (say!("sheet-date"), 12),
        (say!("homework"), 24),
        (say!("sheet-name"), 26),
        (say!("workbook-word"), 18),
        (say!("workbook-mark"), 18),
        (say!("workbook-tries"), 30),
        (say!("workbook-note"), 18),
    ];
    write_headings(sheet, &headings)?;

    let mut row = 0;
    for (marking, pupil) in book.results() {
        let title = cabin::title(marking);
        for (index, (word, result)) in marking
            .homework
            .plan
            .words
            .iter()
            .zip(&pupil.results)
            .enumerate()
        {
            row += 1;
            write_date(sheet, row, 0, marking.date, Format::new())?;
            let verdict = marking
                .verdict(pupil, index)
                .map(|verdict| verdict.to_string())
                .unwrap_or_default();
            let cells = [
                title.clone(),
                class::name(pupil),
                word.secret.clone(),
                verdict,
                result.guesses.join(", "),
                class::note(pupil).unwrap_or_default(),
            ];
            for (column, text) in (1..).zip(cells) {
                sheet.write_string(
                    row,
                    column,
                    text.chars().take(LONGEST_CELL).collect::<String>(),
                )?;
            }
        }
    }
    sheet
        .autofilter(0, 0, row, headings.len() as u16 - 1)
        .map(drop)
}
