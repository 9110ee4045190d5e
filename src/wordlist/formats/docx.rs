//! Word documents, as the text that they show: a line a paragraph, and tabs between table cells.

use super::xml::{self, Step};
use crate::wordlist::{Cause, Format};

pub fn text(document: &str) -> Result<String, Cause> {
    let mut text = String::new();
    let mut prefix = "";
    xml::walk(document, Format::Word, |path, step| {
        // A text box is stored twice, the second time for older programs.
        if path.contains(&"Fallback") {
            return Ok(());
        }
        let in_table = path.contains(&"tc");
        match (path, step) {
            ([.., "p"], Step::Open(_)) => prefix = "",
            ([.., "pPr", "pStyle"], Step::Open(style)) if !in_table => {
                let name = xml::attribute(style, "val")
                    .unwrap_or_default()
                    .to_lowercase();
                if name.starts_with("heading") || name.ends_with("title") {
                    prefix = "# ";
                } else if name.starts_with("listbullet") || name.starts_with("listnumber") {
                    prefix = "- ";
                }
            }
            ([.., "pPr", "numPr"], Step::Open(_)) if !in_table && prefix.is_empty() => {
                prefix = "- ";
            }
            ([.., "r", "t"], Step::Text(run)) => text.extend([std::mem::take(&mut prefix), run]),
            ([.., "r", "noBreakHyphen"], Step::Open(_)) => text.push('-'),
            ([.., "r", "tab"], Step::Open(_)) => text.push(if in_table { ' ' } else { '\t' }),
            ([.., "r", "br" | "cr"], Step::Open(_)) | ([.., "p"], Step::Close) => {
                text.push(if in_table { ' ' } else { '\n' });
            }
            ([.., "tc"], Step::Close) => text.push('\t'),
            ([.., "tr"], Step::Close) => text.push('\n'),
            _ => {}
        }
        Ok(())
    })?;
    Ok(text)
}
