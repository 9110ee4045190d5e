//! A list played through. It holds no state but its plan, how each round ended, and any adjustments.

use serde::{Deserialize, Serialize};

use crate::model::{
    Game, Keeper, Language, Lexicon, Round, Rules, Setup, Status, blank_secret,
    games::spelling_rule::SpellingRule,
};
use std::ops::Not;

pub const MOST_WORDS: usize = 200;
pub const MOST_CREWS: usize = 6;
pub const LONGEST_NAME: usize = 40;

/// What any win pays.
const COINS_FOR_WIN: i32 = 10;
/// What a win pays on top with the whole allowance left. Less of it pays in proportion.
const COINS_FOR_ALLOWANCE: i32 = 10;

/// One word, or code, of a voyage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct VoyageWord {
    /// As its list writes it.
    pub secret: String,
    pub hint: Option<String>,
}

impl VoyageWord {
    /// Whether its hint still says something once the secret is blanked out of it.
    pub fn has_clue(&self, language: Language) -> bool {
        let Some(hint) = &self.hint else {
            return false;
        };
        let shown = blank_secret(hint, &self.secret, language);
        shown.contains(|c: char| !c.is_whitespace() && !c.is_ascii_punctuation())
    }
}

/// How the rounds of a voyage are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Manner {
    /// No marks until the end.
    pub is_test: bool,
    pub shows_hints: bool,
    /// For a child who cannot read. Like all that came after version 1, it is written only if set, so ids stay.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub is_first_words: bool,
    /// Whether the words are learnt and practised before the voyage that counts.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub has_stages: bool,
    /// These two hold whatever the pupil's own settings are.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub small_letters: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub classroom: bool,
}

/// All that is settled before the first round. It is stored and sent as JSON: `docs/data.md` has the form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub title: String,
    #[serde(with = "written_rules")]
    pub rules: Rules,
    #[serde(rename = "stops")]
    pub words: Vec<VoyageWord>,
    /// Empty for one player.
    pub crews: Vec<String>,
    #[serde(flatten)]
    pub manner: Manner,
}

/// The help that a player had in a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Help {
    /// Whether the coach gave a hint.
    pub advised: bool,
    /// Whether the word to spell was shown. A result of version 1 does not say.
    #[serde(default)]
    pub looked: bool,
}

impl Help {
    pub fn is_any(self) -> bool {
        self.advised || self.looked
    }
}

/// How a round ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundResult {
    pub won: bool,
    pub coins: i32,
    pub guesses: Vec<String>,
    pub help: Help,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Voyage {
    pub plan: Plan,
    pub results: Vec<RoundResult>,
    /// By crew.
    pub adjustments: [i32; MOST_CREWS],
}

impl Plan {
    /// How many letters each secret has.
    pub fn lengths(&self) -> Vec<usize> {
        self.words
            .iter()
            .filter_map(|word| self.rules.fit(&word.secret))
            .collect()
    }

    pub fn setup(&self, word: &VoyageWord, lexicon: &Lexicon) -> Setup {
        Setup {
            rules: self.rules,
            keeper: Keeper::Random,
            lexicon: lexicon.clone(),
            list_name: self.title.clone(),
            secret: word.secret.clone(),
            hint: word.hint.clone(),
        }
    }

    /// A plan for learning some of its words again. A test's words get their tries and marks back.
    pub fn for_learning(&self, words: Vec<VoyageWord>) -> Self {
        let mut plan = Self {
            words,
            ..self.clone()
        };
        if plan.manner.is_test {
            plan.manner.is_test = false;
            plan.rules = Rules::new(self.rules.game())
                .with_language(self.rules.language())
                .with_spelling_rule(self.rules.spelling_rule());
        }
        plan
    }

    /// The index of the crew that plays the word at this index. It is 0 for one player.
    pub fn crew_at(&self, index: usize) -> usize {
        index % self.crews.len().max(1)
    }
}

impl RoundResult {
    /// Scores a finished round. A win pays more for the allowance left, and the coach's hint halves the pay.
    pub fn of(round: &Round, help: Help) -> Self {
        let model = round.model();
        let won = model.status() == Status::Won;

        let left = i32::from(model.guesses_left());
        let allowance = i32::from(model.rules().allowance());
        let full = COINS_FOR_WIN + COINS_FOR_ALLOWANCE * left / allowance;
        let coins = match (won, help.advised) {
            (false, _) => 0,
            (true, false) => full,
            (true, true) => full / 2,
        };

        Self {
            won,
            coins,
            guesses: round.guesses().map(str::to_owned).collect(),
            help,
        }
    }
}

impl Voyage {
    pub fn new(plan: Plan) -> Self {
        Self {
            plan,
            results: Vec::new(),
            adjustments: [0; MOST_CREWS],
        }
    }

    pub fn next_word(&self) -> Option<&VoyageWord> {
        self.plan.words.get(self.results.len())
    }

    /// The words that are still to be played, other than the one at this place.
    pub fn to_come(&self, except: usize) -> &[VoyageWord] {
        let next = self.results.len();
        let first = if except == next { next + 1 } else { next };
        self.plan.words.get(first..).unwrap_or_default()
    }

    pub fn is_over(&self) -> bool {
        self.next_word().is_none()
    }

    pub fn shows_marks(&self) -> bool {
        !self.plan.manner.is_test || self.is_over()
    }

    pub fn coins(&self, crew: usize) -> i32 {
        let earned: i32 = self
            .results
            .iter()
            .enumerate()
            .filter(|&(index, _)| self.plan.crew_at(index) == crew)
            .map(|(_, result)| result.coins)
            .sum();
        earned.saturating_add(self.adjustments[crew])
    }

    pub fn won(&self) -> usize {
        self.results.iter().filter(|result| result.won).count()
    }

    /// The crews with the most coins.
    pub fn leaders(&self) -> impl Iterator<Item = &str> {
        let most = (0..self.plan.crews.len())
            .map(|crew| self.coins(crew))
            .max();
        self.plan
            .crews
            .iter()
            .enumerate()
            .filter(move |&(crew, _)| Some(self.coins(crew)) == most)
            .map(|(_, name)| name.as_str())
    }

    pub fn missed(&self) -> Vec<VoyageWord> {
        self.plan
            .words
            .iter()
            .zip(&self.results)
            .filter(|(_, result)| !result.won)
            .map(|(word, _)| word.clone())
            .collect()
    }
}

/// [`Rules`] as they are written down. Reading them checks them.
#[derive(Serialize, Deserialize)]
struct WrittenRules {
    game: String,
    allowance: u8,
    language: String,
    hard: bool,
    /// Pegs, colours and repeats.
    code: Option<(u8, u8, bool)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    spelling: Option<String>,
}

impl WrittenRules {
    fn rules(&self) -> Option<Rules> {
        let rules = Rules::new(Game::from_id(&self.game)?)
            .with_language(Language::from_code(&self.language)?)
            .with_spelling_rule(SpellingRule::from_id(self.spelling.as_deref())?)
            .with_allowance(self.allowance)
            .ok()?;
        match self.code {
            Some((pegs, colours, repeats)) => rules.with_code(pegs, colours, repeats).ok(),
            None if self.hard => rules.with_hard_mode().ok(),
            None => Some(rules),
        }
    }
}

/// Writes and reads [`Rules`]. It is not `impl Serialize for Rules`, which would make this form a promise to the library's users.
pub mod written_rules {
    use serde::{
        Deserialize, Deserializer, Serialize, Serializer,
        de::{Error, Unexpected},
    };

    use super::WrittenRules;
    use crate::model::{GuessKind, Rules};

    pub fn serialize<S: Serializer>(rules: &Rules, out: S) -> Result<S::Ok, S::Error> {
        let code = match rules.guess_kind() {
            GuessKind::Code {
                pegs,
                colours,
                repeats,
            } => Some((pegs, colours, repeats)),
            _ => None,
        };

        let written = WrittenRules {
            game: rules.game().id().to_owned(),
            allowance: rules.allowance(),
            language: rules.language().code().to_owned(),
            hard: rules.is_hard(),
            code,
            spelling: rules.spelling_rule_id().map(str::to_owned),
        };
        written.serialize(out)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(input: D) -> Result<Rules, D::Error> {
        WrittenRules::deserialize(input)?
            .rules()
            .ok_or_else(|| D::Error::invalid_value(Unexpected::Map, &"rules"))
    }
}
