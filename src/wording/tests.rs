//! Every catalogue against the English one.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use super::{locales, say, set_locale};
use crate::model::{Game, Guess, Language, Lexicon, Rules};

type Messages = BTreeMap<&'static str, Pattern<&'static str>>;

fn messages(locale: Language) -> Messages {
    let text =
        crate::builtin::packed::text(&format!("assets/locales/{}/gangplank.ftl", locale.code()))
            .unwrap();
    let resource = fluent_syntax::parser::parse(text)
        .unwrap_or_else(|(_, errors)| panic!("{locale:?}: {errors:?}"));
    let message = |entry| match entry {
        Entry::Message(message) => Some((message.id.name, message.value.unwrap())),
        _ => None,
    };
    resource.body.into_iter().filter_map(message).collect()
}

/// What a message asks for, through the messages that it refers to as well.
#[derive(Default)]
struct Needs {
    arguments: BTreeSet<&'static str>,
    /// The named variants of each choice.
    choices: Vec<BTreeSet<&'static str>>,
}

impl Needs {
    fn of(all: &Messages, key: &str) -> Self {
        let mut needs = Self::default();
        needs.add(all, &all[key]);
        needs
    }

    fn add(&mut self, all: &Messages, pattern: &Pattern<&'static str>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else {
                continue;
            };
            let inline = match expression {
                Expression::Inline(inline) => inline,
                Expression::Select { selector, variants } => {
                    let names = variants.iter().filter_map(|variant| match variant.key {
                        VariantKey::Identifier { name } => Some(name),
                        VariantKey::NumberLiteral { .. } => None,
                    });
                    self.choices.push(names.collect());
                    variants
                        .iter()
                        .for_each(|variant| self.add(all, &variant.value));
                    selector
                }
            };
            match inline {
                InlineExpression::VariableReference { id } => _ = self.arguments.insert(id.name),
                InlineExpression::MessageReference { id, .. } => self.add(all, &all[id.name]),
                _ => {}
            }
        }
    }

    /// The variants that the code chooses by name.
    fn cases(&self) -> BTreeSet<&'static str> {
        let names = self.choices.iter().flatten().copied();
        names
            .filter(|name| !["one", "few", "many", "other"].contains(name))
            .collect()
    }
}

#[test]
fn every_catalogue_has_every_key_argument_and_plural() {
    let english = messages(Language::English);
    assert!(locales().count() >= 9);
    for locale in locales() {
        let translated = messages(locale);
        let strays: Vec<_> = english
            .keys()
            .chain(translated.keys())
            .filter(|key| english.contains_key(*key) != translated.contains_key(*key))
            .collect();
        assert!(strays.is_empty(), "{locale:?}: {strays:?}");
        for key in english.keys() {
            let (wanted, given) = (Needs::of(&english, key), Needs::of(&translated, key));
            assert_eq!(
                (&given.arguments, given.cases()),
                (&wanted.arguments, wanted.cases()),
                "{locale:?} {key}"
            );
            let has_three_plurals = matches!(locale, Language::Polish | Language::Russian);
            let lacks_few =
                |choice: &BTreeSet<&str>| choice.contains("one") && !choice.contains("few");
            assert!(
                !(has_three_plurals && given.choices.iter().any(lacks_few)),
                "{locale:?} {key}"
            );
        }
    }
}

#[test]
fn plurals_follow_the_locale_and_another_thread_stays_english() {
    set_locale(Language::Russian);
    assert_eq!(
        [1_u8, 3, 5, 21].map(|tries| say!("tries", tries)),
        ["1 попытка", "3 попытки", "5 попыток", "21 попытка"]
    );
    assert_eq!(
        std::thread::spawn(|| say!("tries", tries = 21_u8))
            .join()
            .unwrap(),
        "21 tries"
    );
}

#[test]
fn every_worked_example_can_be_played() {
    for (locale, game) in locales().flat_map(|locale| Game::ALL.map(|game| (locale, game))) {
        set_locale(locale);
        let (secret, guesses) = super::help::example(game);
        let round = Rules::new(game)
            .with_language(locale)
            .start(&secret, &Lexicon::default())
            .unwrap();
        assert!(
            guesses
                .iter()
                .all(|guess| round.check(Guess::of(guess)).is_ok()),
            "{locale:?} {game:?}"
        );
    }
}
