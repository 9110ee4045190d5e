//! The languages, and which letters each keeps apart.

/// The language of a word list. It decides which letters count as the same.
///
/// ```
/// use gangplank::{Game, Language, Lexicon, Rules};
///
/// let spanish = Rules::new(Game::Hangman).with_language(Language::Spanish);
/// let mut round = spanish.start("mañana", &Lexicon::default())?;
/// round.try_this("n");
/// assert_eq!(round.visible(), "____N_");
/// # Ok::<(), gangplank::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant is the name of its language")]
pub enum Language {
    #[default]
    English,
    French,
    Italian,
    Portuguese,
    Dutch,
    Spanish,
    German,
    Finnish,
    Swedish,
    Danish,
    Norwegian,
    Polish,
    Czech,
    Turkish,
    Russian,
    Ukrainian,
    Greek,
    /// Any other language: every accented letter is a letter of its own.
    Other,
}

const LATIN: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

impl Language {
    /// Challenge codes hold a place in this list, so new languages go at the end.
    pub(crate) const ALL: [Self; 18] = [
        Self::English,
        Self::French,
        Self::Italian,
        Self::Portuguese,
        Self::Dutch,
        Self::Spanish,
        Self::German,
        Self::Finnish,
        Self::Swedish,
        Self::Danish,
        Self::Norwegian,
        Self::Polish,
        Self::Czech,
        Self::Turkish,
        Self::Russian,
        Self::Ukrainian,
        Self::Greek,
        Self::Other,
    ];

    fn row(self) -> (&'static str, &'static str) {
        match self {
            Self::English => ("en", LATIN),
            Self::French => ("fr", LATIN),
            Self::Italian => ("it", LATIN),
            Self::Portuguese => ("pt", LATIN),
            Self::Dutch => ("nl", LATIN),
            Self::Spanish => ("es", "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ"),
            Self::German => ("de", "ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜẞ"),
            Self::Finnish => ("fi", "ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ"),
            Self::Swedish => ("sv", "ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ"),
            Self::Danish => ("da", "ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅ"),
            Self::Norwegian => ("no", "ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅ"),
            Self::Polish => ("pl", "AĄBCĆDEĘFGHIJKLŁMNŃOÓPQRSŚTUVWXYZŹŻ"),
            Self::Czech => ("cs", "AÁBCČDĎEÉĚFGHIÍJKLMNŇOÓPQRŘSŠTŤUÚŮVWXYÝZŽ"),
            Self::Turkish => ("tr", "ABCÇDEFGĞHIİJKLMNOÖPQRSŞTUÜVWXYZ"),
            Self::Russian => ("ru", "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"),
            Self::Ukrainian => ("uk", "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ"),
            Self::Greek => ("el", "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"),
            Self::Other => ("other", ""),
        }
    }

    /// The ISO 639-1 code, or `other`.
    #[must_use]
    pub fn code(self) -> &'static str {
        self.row().0
    }

    /// The language of a code such as `fr` or `pt-BR`.
    #[must_use]
    pub fn from_code(code: &str) -> Option<Self> {
        let code = code.trim().split(['-', '_']).next()?.to_ascii_lowercase();
        let code = if matches!(code.as_str(), "nb" | "nn") {
            "no"
        } else {
            &code
        };
        Self::ALL
            .into_iter()
            .find(|language| language.code() == code)
    }

    /// The capitals that are letters of their own, in alphabetical order.
    pub(crate) fn alphabet(self) -> &'static str {
        self.row().1
    }
}
