//! Everything about a round but its secret: the rules and words that a request comes to.

use crate::{
    builtin::{self, Level, dictionary},
    controller::{
        Clash, Dealer, Event, Failure, ListChoice, NamedList, Options, Request, Secret, WordSource,
        context::Context, lists::library,
    },
    import::{ReadOptions, Report, language, read_file},
    model::{
        Dictionary, Game, GuessKind, Keeper, Language, Lexicon, Rules, WordList, graphemes,
        is_block, is_right_to_left, voyage::VoyageWord,
    },
    platform::InputFile,
};

/// Q-Words' length when neither the player nor their list decides it.
const USUAL_LENGTH: usize = 5;

pub struct Puzzle {
    pub rules: Rules,
    pub list: NamedList,
    pub length: Option<usize>,
}

impl Puzzle {
    pub fn of(context: &mut Context, request: &Request) -> Result<Self, Failure> {
        let rules = request.options.rules(request.game)?;
        check(request, &rules)?;

        let mut list = list_of(context, request)?;
        let language = request
            .language
            .unwrap_or_else(|| language_of(&list.lexicon.list));
        let is_from_list = request.secret.keeper() != Keeper::Friend;
        let mut rules = rules.with_language(language);
        if is_from_list {
            rules = rules.for_list(&list.lexicon.list);
        }
        list.lexicon.list = list.lexicon.list.with_language(rules.language());
        if let Some(source) = &request.dictionary {
            list.lexicon = list.lexicon.with_dictionary(&source.read()?);
        }
        list.lexicon
            .check_script(rules.language())
            .map_err(Failure::Unplayable)?;

        let is_built_in = matches!(request.list, ListChoice::BuiltIn);
        // Other languages' rules can be tried on the English words, but these scripts' cannot.
        let has_own_script =
            rules.language().is_right_to_left() || rules.language() == Language::Hindi;
        if is_built_in && has_own_script && matches!(request.secret, Secret::Dealt(_)) {
            return Err(Failure::NoBuiltInWords(rules.language()));
        }

        let has_usual_length =
            is_built_in && rules.has_rows() && request.game.lengths().contains(&USUAL_LENGTH);
        let usual_length = has_usual_length.then_some(USUAL_LENGTH);
        Ok(Self {
            rules,
            list,
            length: request.options.length.or(usual_length),
        })
    }

    pub fn words(&self) -> &WordList {
        &self.list.lexicon.list
    }

    /// The indices of the entries that can be the secret. There is at least one.
    pub fn fitting(&self) -> Result<Vec<u32>, Failure> {
        let is_spoken_from_built_in = self.rules.is_spelling() && self.is_built_in();
        let is_unspoken =
            |word| is_spoken_from_built_in && builtin::is_unspoken(self.rules.language(), word);
        let numbered = (0..).zip(self.words().entries());
        let fitting: Vec<u32> = numbered
            .filter(|(_, entry)| self.fits(entry.text) && !is_unspoken(entry.text))
            .map(|(index, _)| index)
            .collect();
        if fitting.is_empty() {
            return Err(self.why_nothing_fits());
        }
        Ok(fitting)
    }

    fn is_built_in(&self) -> bool {
        self.list.name == library::DAILY || builtin::parts_of(&self.list.name).is_some()
    }

    /// The entry at this index, as a secret. A built-in English word's plain meaning is its clue.
    pub fn word(&self, index: u32) -> VoyageWord {
        let entry = self.words().entry(index as usize);
        let takes_meaning = matches!(self.rules.game(), Game::Hangman | Game::ParrotSays)
            && self.rules.language() == Language::English
            && self.is_built_in();
        let meaning = || {
            if takes_meaning {
                builtin::plain_meaning(entry.text)
            } else {
                None
            }
        };

        VoyageWord {
            secret: self.with_capital(entry.text),
            hint: entry.hint.or_else(meaning).map(str::to_owned),
        }
    }

    /// The dailies' lists are frozen without capitals, which the everyday words have.
    fn with_capital(&self, word: &str) -> String {
        let language = self.rules.language();
        let everyday = if self.list.name == library::DAILY {
            builtin::default_for(Game::QWords, Level::Normal, language).unwrap_or_default()
        } else {
            WordList::default()
        };
        everyday
            .find(language, word)
            .map_or(word, |entry| entry.text)
            .to_owned()
    }

    fn fits(&self, text: &str) -> bool {
        let is_wanted_length = |letters: usize| self.length.is_none_or(|length| letters == length);
        has_keys(self.rules.game(), text) && self.rules.fit(text).is_some_and(is_wanted_length)
    }

    fn why_nothing_fits(&self) -> Failure {
        let list = self.list.name.clone();
        let game = self.rules.game();
        let language = self.rules.language();
        let texts = || self.words().entries().map(|entry| entry.text);

        if texts().all(|text| text.contains(is_right_to_left)) && !language.is_right_to_left() {
            return Failure::RightToLeftList(list);
        }
        if !texts().any(|text| has_keys(game, text)) {
            return Failure::NoKeys(game);
        }

        let can_play = |&other: &Game| {
            let rules = Rules::new(other).with_language(language);
            texts().any(|text| has_keys(other, text) && rules.fit(text).is_some())
        };
        Failure::NoWordFits {
            list,
            need: self.rules.needs(self.length),
            others: Game::ALL.into_iter().filter(can_play).collect(),
        }
    }

    /// The words to keep with a round. Only those of the secrets' lengths can be guesses.
    pub fn lexicon(&self, lengths: &[usize]) -> Lexicon {
        let takes_words = matches!(self.rules.guess_kind(), GuessKind::Words { .. });
        let dictionary = if takes_words {
            self.dictionary(lengths)
        } else {
            None
        };
        Lexicon {
            list: self.words().clone(),
            dictionary,
        }
    }

    /// The words of these lengths in the list's own dictionary, or else in the built-in one.
    fn dictionary(&self, lengths: &[usize]) -> Option<Dictionary> {
        let Some(own) = &self.list.lexicon.dictionary else {
            return dictionary::of(self.rules.language(), lengths);
        };
        let has_length = |word: &str| lengths.contains(&graphemes(word).count());
        Some(Dictionary::new(
            own.words().filter(|(word, _)| has_length(word)),
        ))
    }
}

/// Whether a game can be played in this text's script. A word to spell is typed through an input method.
pub fn has_keys(game: Game, text: &str) -> bool {
    !game.is_deduced() || !text.contains(is_block)
}

/// A list in "another language" that is written from right to left, such as Persian, takes its script's.
fn language_of(list: &WordList) -> Language {
    if list.language() == Language::Other
        && let Some(by_script) = language::of_script(list.as_lines())
        && by_script.is_right_to_left()
    {
        return by_script;
    }
    list.language()
}

impl WordSource {
    pub(in crate::controller) fn read(&self) -> Result<WordList, Failure> {
        match self {
            Self::File(file) => Ok(read_file(file, &ReadOptions::default())?.list),
            Self::Given(list) => Ok(list.clone()),
        }
    }
}

/// Adds a dictionary for the coach to fall back on in a letter game, whose rounds keep none.
pub fn lend_dictionary(lexicon: &mut Lexicon, rules: &Rules, places: usize) {
    if !rules.has_rows() {
        lexicon.dictionary = dictionary::of(rules.language(), &[places]);
    }
}

pub fn check_has_coach(game: Game) -> Result<(), Clash> {
    if game.is_deduced() {
        Ok(())
    } else {
        Err(Clash::NotDeduced(game))
    }
}

fn check(request: &Request, rules: &Rules) -> Result<(), Clash> {
    let &Request { game, options, .. } = request;

    let has_word_options = options.level != Level::Normal || options.length.is_some();
    if !rules.uses_words() && (brings_words(request, rules) || has_word_options) {
        return Err(Clash::WordsForCodes(game));
    }
    if let Some(length) = options.length
        && !game.lengths().contains(&length)
    {
        return Err(Clash::Length(rules.needs(None)));
    }
    if request.dictionary.is_some() && !rules.has_rows() {
        return Err(Clash::NeedlessDictionary(game));
    }

    match request.secret {
        Secret::Daily(_) | Secret::Dealt(Dealer::Devious) if !game.is_deduced() => {
            Err(Clash::NotDeduced(game))
        }
        Secret::Dealt(Dealer::Preset) if rules.uses_words() => Err(Clash::PresetForWords),
        Secret::Dealt(Dealer::Preset) if options.no_repeats => Err(Clash::PresetWithoutRepeats),
        Secret::Daily(_) if !suits_daily(request, rules) => Err(Clash::DailyWithOptions),
        _ => Ok(()),
    }
}

/// Whether a request asks for other words than those built in for its game.
fn brings_words(request: &Request, rules: &Rules) -> bool {
    let lacks_built_in_words =
        |language: Language| !rules.uses_words() || !builtin::has_words(language);
    !matches!(request.list, ListChoice::BuiltIn)
        || request.dictionary.is_some()
        || request.language.is_some_and(lacks_built_in_words)
}

/// Whether a request leaves a daily's puzzle the same as everyone else's.
fn suits_daily(request: &Request, rules: &Rules) -> bool {
    let puzzle_options = Options {
        hard: false,
        dealer: Dealer::Random,
        ..request.options
    };
    puzzle_options == Options::default() && request.seed.is_none() && !brings_words(request, rules)
}

fn list_of(context: &mut Context, request: &Request) -> Result<NamedList, Failure> {
    let home = request
        .language
        .filter(|&language| builtin::has_words(language))
        .unwrap_or(context.library.language());

    match (&request.list, &request.secret) {
        (ListChoice::Given(list), _) => Ok(list.clone()),
        (ListChoice::File(file, options), _) => list_in_file(context, file, options),
        (ListChoice::Named(name), Secret::Practice) => {
            // The words missed can be practised even after their list is gone.
            let loaded = context.library.load(&context.store, name);
            Ok(loaded.unwrap_or_else(|_| NamedList::new(name, WordList::default())))
        }
        (ListChoice::Named(name), _) => named_list(context, request, name, home),
        (ListChoice::BuiltIn, Secret::Daily(_)) => {
            let list = builtin::daily(request.game, home);
            Ok(NamedList::new(library::DAILY, list))
        }
        (ListChoice::BuiltIn, _) => Ok(built_in_list(request, home)),
    }
}

fn list_in_file(
    context: &mut Context,
    file: &InputFile,
    options: &ReadOptions,
) -> Result<NamedList, Failure> {
    let options = context.library.options_for(file, options);
    let Report {
        list,
        skipped,
        warnings,
        ..
    } = read_file(file, &options)?;

    let name = library::name_of(file);
    context.tell(Event::FileRead {
        name: name.clone(),
        warnings,
        skipped: skipped.len(),
    });
    Ok(NamedList::new(&name, list))
}

/// The list of this name. A built-in one comes in the language that was asked for, if any was.
fn named_list(
    context: &Context,
    request: &Request,
    name: &str,
    home: Language,
) -> Result<NamedList, Failure> {
    let Context { library, store, .. } = context;
    let is_built_in = library.find(name).is_some_and(|list| list.built_in);
    if is_built_in
        && request.language.is_some()
        && let Some((_, kind)) = builtin::parts_of(name)
    {
        return library.load(store, &builtin::name_in(home, kind));
    }
    library.load(store, name)
}

/// The game's own list. A friend's word brings its own language, which may have no list.
fn built_in_list(request: &Request, home: Language) -> NamedList {
    let language = match &request.secret {
        Secret::Friend { secret, .. } | Secret::Challenge { secret, .. } => request
            .language
            .unwrap_or_else(|| language_of_secret(secret, home)),
        _ => home,
    };

    let game = request.game;
    let level = request.options.level;
    let list = builtin::default_for(game, level, language);
    let name_language = if list.is_some() {
        language
    } else {
        Language::English
    };
    let name = builtin::name_for(game, level, name_language).unwrap_or_default();
    NamedList::new(&name, list.unwrap_or_default().with_language(language))
}

/// The player's language, unless the secret is in another alphabet.
fn language_of_secret(secret: &str, home: Language) -> Language {
    let mut letters = home
        .spell(secret)
        .into_iter()
        .filter_map(|symbol| symbol.letter);
    if letters.all(|letter| home.alphabet().contains(letter.as_str())) {
        home
    } else {
        language::of_text(secret)
    }
}
