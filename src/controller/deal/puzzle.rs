//! Everything about a round but its secret: the rules and words that a request comes to.

use crate::{
    builtin::{self, Level, dictionary},
    controller::{
        Clash, Dealer, Event, Failure, ListChoice, NamedList, Options, Request, Secret, WordSource,
        context::Context, lists::library,
    },
    import::{ReadOptions, Report, language, read_file},
    model::{
        Dictionary, Game, GuessKind, Language, Lexicon, Rules, WordList, graphemes, is_block,
        is_right_to_left,
    },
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
        let rules = rules.with_language(
            request
                .language
                .unwrap_or_else(|| language_of(&list.lexicon.list)),
        );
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
        Ok(Self {
            rules,
            list,
            length: request
                .options
                .length
                .or(has_usual_length.then_some(USUAL_LENGTH)),
        })
    }

    pub fn words(&self) -> &WordList {
        &self.list.lexicon.list
    }

    /// The indices of the entries that can be the secret. There is at least one.
    pub fn fitting(&self) -> Result<Vec<u32>, Failure> {
        let fits = |text| {
            has_keys(self.rules.game(), text)
                && self
                    .rules
                    .fit(text)
                    .is_some_and(|letters| self.length.is_none_or(|length| letters == length))
        };
        let numbered = (0..).zip(self.words().entries());
        let fitting: Vec<u32> = numbered
            .filter(|(_, entry)| fits(entry.text))
            .map(|(index, _)| index)
            .collect();
        if fitting.is_empty() {
            Err(self.misfit())
        } else {
            Ok(fitting)
        }
    }

    fn misfit(&self) -> Failure {
        let (list, words, language) = (self.list.name.clone(), self.words(), self.rules.language());
        if words
            .entries()
            .all(|entry| entry.text.contains(is_right_to_left))
            && !language.is_right_to_left()
        {
            return Failure::RightToLeftList(list);
        }
        if !words
            .entries()
            .any(|entry| has_keys(self.rules.game(), entry.text))
        {
            return Failure::NoKeys(self.rules.game());
        }
        let can_play = |&game: &Game| {
            words.entries().any(|entry| {
                has_keys(game, entry.text)
                    && Rules::new(game)
                        .with_language(language)
                        .fit(entry.text)
                        .is_some()
            })
        };
        Failure::NoWordFits {
            list,
            need: self.rules.needs(self.length),
            others: Game::ALL.into_iter().filter(can_play).collect(),
        }
    }

    /// Only words of the secrets' lengths can be guesses, so only those are kept with a round.
    pub fn lexicon(&self, lengths: &[usize]) -> Lexicon {
        let Lexicon { list, dictionary } = &self.list.lexicon;
        let has_length = |word: &str| lengths.contains(&graphemes(word).count());
        let dictionary = match dictionary {
            _ if !matches!(self.rules.guess_kind(), GuessKind::Words { .. }) => None,
            Some(dictionary) => Some(Dictionary::new(
                dictionary.words().filter(|(word, _)| has_length(word)),
            )),
            None => dictionary::of(self.rules.language(), lengths),
        };
        Lexicon {
            list: list.clone(),
            dictionary,
        }
    }
}

/// Whether a game can be played in this text's script. A word to spell is typed through an input method.
pub fn has_keys(game: Game, text: &str) -> bool {
    !game.is_deduced() || !text.contains(is_block)
}

/// A right-to-left list that was stored before its language could be played has none.
fn language_of(list: &WordList) -> Language {
    let by_script =
        || language::of_script(list.as_lines()).filter(|language| language.is_right_to_left());
    (list.language() == Language::Other)
        .then(by_script)
        .flatten()
        .unwrap_or(list.language())
}

impl WordSource {
    pub(in crate::controller) fn read(&self) -> Result<WordList, Failure> {
        match self {
            Self::File(file) => Ok(read_file(file, &ReadOptions::default())?.list),
            Self::Given(list) => Ok(list.clone()),
        }
    }
}

/// What the coach falls back on in a letter game, whose rounds keep no dictionary.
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
    let brings_words = !matches!(request.list, ListChoice::BuiltIn)
        || request.dictionary.is_some()
        || request
            .language
            .is_some_and(|language| !rules.uses_words() || !builtin::has_words(language));
    if !rules.uses_words()
        && (brings_words || options.level != Level::Normal || options.length.is_some())
    {
        return Err(Clash::WordsForCodes(game));
    }
    if options
        .length
        .is_some_and(|length| !game.lengths().contains(&length))
    {
        return Err(Clash::Length(rules.needs(None)));
    }
    if request.dictionary.is_some() && !rules.has_rows() {
        return Err(Clash::NeedlessDictionary(game));
    }
    let is_default = Options {
        hard: false,
        dealer: Dealer::Random,
        ..options
    } == Options::default();
    match request.secret {
        Secret::Daily(_) | Secret::Dealt(Dealer::Devious) if !game.is_deduced() => {
            Err(Clash::NotDeduced(game))
        }
        Secret::Dealt(Dealer::Preset) if rules.uses_words() => Err(Clash::PresetForWords),
        Secret::Dealt(Dealer::Preset) if options.no_repeats => Err(Clash::PresetWithoutRepeats),
        Secret::Daily(_) if brings_words || !is_default || request.seed.is_some() => {
            Err(Clash::DailyWithOptions)
        }
        _ => Ok(()),
    }
}

fn list_of(context: &mut Context, request: &Request) -> Result<NamedList, Failure> {
    let home = request
        .language
        .filter(|&language| builtin::has_words(language))
        .unwrap_or(context.library.language());
    let Context { library, store, .. } = context;
    Ok(match (&request.list, &request.secret) {
        (ListChoice::Given(list), _) => list.clone(),
        (ListChoice::File(file, options), _) => {
            let Report {
                list,
                skipped,
                warnings,
                ..
            } = read_file(file, &library.options_for(file, options))?;
            let name = library::name_of(file);
            context.tell(Event::FileRead {
                name: name.clone(),
                warnings,
                skipped: skipped.len(),
            });
            NamedList::new(&name, list)
        }
        // The words missed can be practised even after their list is gone.
        (ListChoice::Named(name), Secret::Practice) => library
            .load(store, name)
            .unwrap_or_else(|_| NamedList::new(name, WordList::default())),
        (ListChoice::Named(name), _) => {
            let is_theme =
                request.language.is_some() && library.find(name).is_some_and(|list| list.built_in);
            let in_language = builtin::parts_of(name)
                .filter(|_| is_theme)
                .map(|(_, kind)| builtin::name_in(home, kind));
            library.load(store, in_language.as_ref().unwrap_or(name))?
        }
        (ListChoice::BuiltIn, Secret::Daily(_)) => {
            NamedList::new(library::DAILY, builtin::daily(request.game, home))
        }
        (ListChoice::BuiltIn, _) => built_in_list(request, home),
    })
}

/// A friend's word brings its own language, which may have no list.
fn built_in_list(request: &Request, home: Language) -> NamedList {
    let language = match &request.secret {
        Secret::Friend { secret, .. } | Secret::Challenge { secret, .. } => request
            .language
            .unwrap_or_else(|| language_of_secret(secret, home)),
        _ => home,
    };
    let (game, level) = (request.game, request.options.level);
    let list = builtin::default_for(game, level, language);
    let name = builtin::name_for(
        game,
        level,
        if list.is_some() {
            language
        } else {
            Language::English
        },
    );
    NamedList::new(
        &name.unwrap_or_default(),
        list.unwrap_or_default().with_language(language),
    )
}

/// A word in another alphabet than the player's is in another language.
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
