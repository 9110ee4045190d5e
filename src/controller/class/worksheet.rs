//! A sheet to print, before it is laid out.

use crate::{
    controller::play::script::Script,
    model::{
        Language, Rules, blank_secret,
        voyage::{Plan, VoyageWord},
        words::word_search::WordSearch,
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetKind {
    LookCoverWrite,
    Test,
    WordSearch,
    Clues,
}

#[derive(Clone, Debug)]
pub struct Worksheet {
    pub kind: SheetKind,
    pub title: String,
    pub language: Language,
    /// The words as their author spelled them. A hint does not spell its word, except on a test's key.
    pub words: Vec<VoyageWord>,
    /// What is said of each word, with its sentence.
    pub scripts: Vec<Script>,
    pub search: Option<WordSearch>,
    /// Whether it is for young readers, and so in small letters.
    pub is_young: bool,
}

impl Worksheet {
    /// A sheet of these words, with no word search yet.
    pub(super) fn new(
        kind: SheetKind,
        title: &str,
        rules: &Rules,
        words: Vec<VoyageWord>,
        is_young: bool,
    ) -> Self {
        let language = rules.language();
        let scripts = words
            .iter()
            .map(|word| Script::of(rules, &word.secret, word.hint.as_deref(), false))
            .collect();
        let has_pictures = words.iter().all(|word| {
            word.hint
                .as_deref()
                .and_then(crate::builtin::drawing)
                .is_some()
        });

        // Only on a test's key may a hint spell its word.
        let printed = |VoyageWord { secret, hint }| VoyageWord {
            hint: hint.map(|hint| {
                if kind == SheetKind::Test {
                    hint
                } else {
                    blank_secret(&hint, &secret, language)
                }
            }),
            secret,
        };
        Self {
            kind,
            title: title.to_owned(),
            language,
            words: words.into_iter().map(printed).collect(),
            scripts,
            search: None,
            is_young: is_young || has_pictures,
        }
    }

    /// A sheet of a homework's words. Only a test has them in the order of play.
    pub(super) fn of_plan(kind: SheetKind, plan: &Plan) -> Self {
        let mut words = plan.words.clone();
        if kind != SheetKind::Test {
            words.sort_by_cached_key(|word| word.secret.to_lowercase());
        }
        words.retain(|word| kind != SheetKind::Clues || word.hint.is_some());
        Self::new(
            kind,
            &plan.title,
            &plan.rules,
            words,
            plan.manner.small_letters,
        )
    }
}

impl SheetKind {
    pub const ALL: [Self; 4] = [
        Self::LookCoverWrite,
        Self::Test,
        Self::WordSearch,
        Self::Clues,
    ];

    pub fn id(self) -> &'static str {
        match self {
            Self::LookCoverWrite => "look-cover-write",
            Self::Test => "test",
            Self::WordSearch => "word-search",
            Self::Clues => "clues",
        }
    }
}
