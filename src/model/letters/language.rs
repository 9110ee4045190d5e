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
    /// Tiles run right to left, a letter finds its final form, and points are not letters.
    Hebrew,
    /// Tiles run right to left, alef finds its forms with hamza, and vowel signs are not letters.
    Arabic,
    /// A tile is a written syllable, and a consonant finds the tiles that hold it.
    Hindi,
}

const LATIN: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

impl Language {
    /// Every language. Challenge codes hold a place in this list, so new ones go at the end.
    pub(crate) const ALL: [Self; 21] = [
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
        Self::Hebrew,
        Self::Arabic,
        Self::Hindi,
    ];

    /// Its code, its own name for itself, and its alphabet.
    fn row(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::English => ("en", "English", LATIN),
            Self::French => ("fr", "Français", LATIN),
            Self::Italian => ("it", "Italiano", LATIN),
            Self::Portuguese => ("pt", "Português", LATIN),
            Self::Dutch => ("nl", "Nederlands", LATIN),
            Self::Spanish => ("es", "Español", "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ"),
            Self::German => ("de", "Deutsch", "ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜẞ"),
            Self::Finnish => ("fi", "Suomi", "ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ"),
            Self::Swedish => ("sv", "Svenska", "ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ"),
            Self::Danish => ("da", "Dansk", "ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅ"),
            Self::Norwegian => ("no", "Norsk", "ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅ"),
            Self::Polish => ("pl", "Polski", "AĄBCĆDEĘFGHIJKLŁMNŃOÓPQRSŚTUVWXYZŹŻ"),
            Self::Czech => ("cs", "Čeština", "AÁBCČDĎEÉĚFGHIÍJKLMNŇOÓPQRŘSŠTŤUÚŮVWXYÝZŽ"),
            Self::Turkish => ("tr", "Türkçe", "ABCÇDEFGĞHIİJKLMNOÖPQRSŞTUÜVWXYZ"),
            Self::Russian => ("ru", "Русский", "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"),
            Self::Ukrainian => ("uk", "Українська", "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ"),
            Self::Greek => ("el", "Ελληνικά", "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"),
            Self::Other => ("other", "", ""),
            Self::Hebrew => ("he", "עברית", "אבגדהוזחטיכלמנסעפצקרשת"),
            Self::Arabic => ("ar", "العربية", "ءابةتثجحخدذرزسشصضطظعغفقكلمنهوؤىيئ"),
            Self::Hindi => (
                "hi",
                "हिन्दी",
                "अआइईउऊऋएऐओऔकखगघङचछजझञटठडढणतथदधनपफबभमयरलवशषसह",
            ),
        }
    }

    /// What its own speakers call it, so that they can find it in a menu of any language.
    pub(crate) fn own_name(self) -> &'static str {
        self.row().1
    }

    pub(crate) fn is_right_to_left(self) -> bool {
        matches!(self, Self::Hebrew | Self::Arabic)
    }

    /// The signs that join the letter before them, which a whole word is typed with.
    pub(crate) fn signs(self) -> &'static str {
        if self == Self::Hindi {
            "ािीुूृेैोौॉंँः़्"
        } else {
            ""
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
        // Bokmål and Nynorsk are both Norwegian.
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
        self.row().2
    }
}
