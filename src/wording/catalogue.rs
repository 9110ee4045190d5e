//! The Fluent catalogue in use, and the way to ask it for a message.

use std::{borrow::Cow, cell::Cell, sync::OnceLock};

use fluent_bundle::FluentValue;
use i18n_embed::{I18nAssets, LanguageLoader, fluent::FluentLanguageLoader};

use crate::{builtin::packed, model::Language, platform::FileName, untrusted::harmless};

/// A message of the catalogue. Its key and arguments are checked at compile time. As in a struct,
/// `game` is short for `game = game`.
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        i18n_embed_fl::fl!(
            $crate::wording::catalogue(),
            $key
            $(, $name = $crate::wording::Argument::value(&$crate::wording::say!(@value $name $($value)?)))*
        )
    };
}
pub(crate) use say;

/// Implements `Display` for each type, by the function that puts it into words.
macro_rules! displays {
    ($($type:ty => $words:expr),* $(,)?) => {$(
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(&$words(self))
            }
        }

        impl $crate::wording::Argument for $type {
            fn value(&self) -> fluent_bundle::FluentValue<'static> {
                $words(self).into()
            }
        }
    )*};
}
pub(crate) use displays;

/// What a message can be given. A number chooses a plural, and a `bool` is `yes` or `no`.
pub trait Argument {
    fn value(&self) -> FluentValue<'static>;
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Argument for $number {
            fn value(&self) -> FluentValue<'static> {
                (*self).into()
            }
        }
    )*};
}
numbers!(i8, i32, u8, u32, u64, usize);

impl Argument for bool {
    fn value(&self) -> FluentValue<'static> {
        if *self { "yes" } else { "no" }.into()
    }
}

impl Argument for str {
    fn value(&self) -> FluentValue<'static> {
        self.to_owned().into()
    }
}

impl Argument for String {
    fn value(&self) -> FluentValue<'static> {
        self.clone().into()
    }
}

impl Argument for FileName {
    fn value(&self) -> FluentValue<'static> {
        harmless(&self.0).into()
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'static> {
        T::value(self)
    }
}

/// The catalogues that are built into the programs.
struct Packed;

const FOLDER: &str = "assets/locales/";

impl I18nAssets for Packed {
    fn get_files(&self, path: &str) -> Vec<Cow<'_, [u8]>> {
        packed::bytes(&format!("{FOLDER}{path}"))
            .into_iter()
            .map(Cow::from)
            .collect()
    }

    fn filenames_iter(&self) -> Box<dyn Iterator<Item = String> + '_> {
        Box::new(locales().map(|locale| format!("{}/gangplank.ftl", locale.code())))
    }
}

/// The languages that the interface speaks.
pub fn locales() -> impl Iterator<Item = Language> {
    Language::ALL
        .into_iter()
        .filter(|&language| packed::has(&path_of(language)))
}

fn path_of(locale: Language) -> String {
    format!("{FOLDER}{}/gangplank.ftl", locale.code())
}

fn load(locale: Language) -> FluentLanguageLoader {
    let loader = FluentLanguageLoader::new("gangplank", "en".parse().unwrap_or_default());
    loader
        .load_languages(&Packed, &[locale.code().parse().unwrap_or_default()])
        .expect("a test reads every catalogue");

    // The marks that isolate each argument would reach terminals and JSON.
    loader.set_use_isolating(false);
    loader.with_bundles_mut(|bundle| {
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(grouped(number.value as usize)),
            _ => None,
        }));
    });
    loader
}

thread_local! {
    /// The locale. Only a front end changes it, and only on its own thread, so the library
    /// stays English.
    static IN_USE: Cell<Language> = const { Cell::new(Language::English) };
}

pub fn locale() -> Language {
    IN_USE.get()
}

/// Every sentence from now on, on this thread, is in this one of the [`locales`].
///
/// It stays as it was while a browser cannot fetch that catalogue.
pub fn set_locale(locale: Language) {
    if locale != IN_USE.get() && packed::bytes(&path_of(locale)).is_some() {
        IN_USE.set(locale);
    }
}

/// Says something in another locale, as the parrot does in the language of its words.
pub fn in_locale<T>(locale: Language, say: impl FnOnce() -> T) -> T {
    let usual = IN_USE.get();
    set_locale(locale);
    let said = say();
    IN_USE.set(usual);
    said
}

pub fn catalogue() -> &'static FluentLanguageLoader {
    static LOADED: [OnceLock<FluentLanguageLoader>; Language::ALL.len()] =
        [const { OnceLock::new() }; Language::ALL.len()];
    LOADED[locale() as usize].get_or_init(|| load(locale()))
}

/// `1,002,003`.
pub fn grouped(number: usize) -> String {
    if number < 1000 {
        return number.to_string();
    }
    let thousands = grouped(number / 1000);
    let mark = say!("thousands-mark");
    format!("{thousands}{mark}{:03}", number % 1000)
}

/// `0.25`.
pub fn decimal(number: f64, places: usize) -> String {
    format!("{number:.places$}").replace('.', &say!("decimal-mark"))
}

/// `a, b and c`.
pub fn all_of(items: impl IntoIterator<Item = impl ToString>) -> String {
    series(items, |first, last| say!("all-of", first, last))
}

/// `a, b or c`.
pub fn one_of(items: impl IntoIterator<Item = impl ToString>) -> String {
    series(items, |first, last| say!("one-of", first, last))
}

fn series(
    items: impl IntoIterator<Item = impl ToString>,
    join: fn(&str, &str) -> String,
) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, first)) if !first.is_empty() => join(&first.join(", "), last),
        _ => items.concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_series_read_as_english() {
        assert_eq!([grouped(1), grouped(1_002_003)], ["1", "1,002,003"]);
        assert_eq!(
            [all_of([1, 2, 3]), one_of([1, 2]), one_of([1])],
            ["1, 2 and 3", "1 or 2", "1"]
        );
    }
}
