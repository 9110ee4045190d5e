//! What people call their columns.

use crate::model::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Word,
    Hint,
    /// Often the word, unless another column is named more plainly.
    Name,
    /// Serves as a hint where there is no better one.
    Category,
    /// Ids, ranks and the like: never a word or a hint.
    Other,
}

const WORD: &str = "word term phrase answer entry secret vocabulary vocab spelling front lemma headword solution \
    mot terme wort wörter begriff palabra término parola parole palavra woord woorden ord sana sanat słowo słowa slovo \
    slova kelime kelimeler слово слова λέξη λέξεις";
const HINT: &str = "hint clue meaning definition description explanation translation back question gloss tip riddle \
    indice définition sens traduction hinweis tipp bedeutung erklärung übersetzung pista definición significado \
    traducción indizio definizione dica definição betekenis ledtråd vihje podpowiedź nápověda ipucu anlam подсказка \
    значение перевод підказка ορισμός";
const NAME: &str =
    "name text item title english french german spanish italian portuguese dutch russian";
const CATEGORY: &str = "category topic theme group subject type example sentence note comment catégorie kategorie categoría";
const OTHER: &str = "id guid no nr num number # index rank frequency freq count length level difficulty week unit lesson \
    grade score point date tag pos speech image audio";

pub fn heading(cell: &str) -> Option<Heading> {
    if cell.len() > 40 {
        return None;
    }
    let name = cell.split('(').next().unwrap_or_default().to_lowercase();
    let parts: Vec<&str> = name
        .split(|c: char| !c.is_alphabetic() && c != '#')
        .filter(|part| !part.is_empty())
        .collect();
    let kind = |part: &&str| {
        let listed = |names: &str| {
            names
                .split(' ')
                .any(|known| known == *part || Some(known) == part.strip_suffix('s'))
        };
        let kinds = [
            (WORD, Heading::Word),
            (HINT, Heading::Hint),
            (NAME, Heading::Name),
            (CATEGORY, Heading::Category),
            (OTHER, Heading::Other),
        ];
        kinds
            .into_iter()
            .find(|(names, _)| listed(names))
            .map(|(_, kind)| kind)
    };
    // The last word decides: a "word count" is a count, and a "spelling word" a word.
    match parts.as_slice() {
        ["part", "of", "speech"] => Some(Heading::Other),
        // "Hint 2" names a column, and "Week 2" does not.
        [only] | [only, "list"] | [_, only] | [_, "or", only] => {
            kind(only).filter(|&kind| kind == Heading::Hint || !super::has_digit(&name))
        }
        _ => None,
    }
}

/// The language of a heading such as `Word (fr)`.
pub fn language(cell: &str) -> Option<Language> {
    Language::from_code(cell.split_once('(')?.1.strip_suffix(')')?)
}

/// Whether these cells name a table's columns beyond reasonable doubt.
pub fn is_plain_header<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let kinds: Vec<_> = cells
        .filter(|cell| !cell.trim().is_empty())
        .take(200)
        .map(heading)
        .collect();
    let known = kinds.iter().flatten().count();
    let has = |kind| kinds.contains(&Some(kind));
    known >= 2
        && known * 2 >= kinds.len()
        && (has(Heading::Word) || has(Heading::Hint) || known == kinds.len() && has(Heading::Name))
}
