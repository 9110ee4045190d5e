//! What each part of the crate may use.

use std::collections::BTreeSet;

use crate::source::{Name, Source, Target, layer_entered};

/// Each layer, with the others that it may use. All may use `model` and the small modules in [`COMMON`].
const LAYERS: [(&str, &str); 11] = [
    ("model", ""),
    ("platform", ""),
    ("coach", ""),
    // A browser fetches the packs.
    ("builtin", "platform"),
    // The reader asks the English dictionary whether something is a word.
    ("import", "platform builtin"),
    ("classwork", "platform"),
    ("store", "platform"),
    (
        "controller",
        "platform coach builtin import classwork store",
    ),
    (
        "wording",
        "platform coach builtin import classwork store controller",
    ),
    ("view", "platform controller wording"),
    ("api", "platform coach import classwork wording"),
];
const COMMON: [&str; 4] = ["model", "progress", "system_error", "untrusted"];

/// What libraries offer that is kept to a few places: its paths, and the files or folders that may name them.
const KEPT_IN: [(&str, &str); 10] = [
    (
        "std::fs std::thread std::net std::process::Command tempfile rfd open directories",
        "platform/",
    ),
    // A path comes in as an argument, and goes straight to the platform.
    ("std::path", "platform/ api/ view/args/"),
    ("std::env", "platform/ view/args/"),
    ("eframe", "view/gui/ platform/"),
    ("clap", "view/"),
    ("rusqlite", "store/ platform/ import/formats/anki.rs"),
    ("rayon", "coach/ import/ builtin/ controller/ platform/"),
    (
        "jiff::ZonedDateTime::now jiff::Timestamp::now std::time::SystemTime",
        "platform/",
    ),
    ("std::time::Instant", "platform/ view/"),
    (
        "rand::rng rand::random rand::make_rng",
        "platform/ controller/context.rs",
    ),
];

fn name(text: &str) -> Name {
    text.split("::").map(str::to_owned).collect()
}

fn example(files: &[(&str, &str)]) -> Source {
    Source::of(
        files
            .iter()
            .map(|&(file, code)| (file.to_owned(), code.to_owned())),
    )
}

/// Each path that is written through a layer which its file may not use.
fn trespasses(source: &Source) -> Vec<String> {
    let mut found = Vec::new();
    for (module_name, module) in &source.0 {
        let Some(own) = module_name
            .first()
            .filter(|&first| first != "main" && first != "bin")
        else {
            continue;
        };
        let allowed = LAYERS
            .iter()
            .find(|(layer, _)| layer == own)
            .map(|(_, allowed)| allowed);
        assert!(
            allowed.is_some() || COMMON.contains(&own.as_str()),
            "{own} is in no layer"
        );

        for path in module.paths.iter().chain(module.imports.values()) {
            let Some(layer) = layer_entered(module_name, path) else {
                continue;
            };
            let is_allowed = layer == *own
                || COMMON.contains(&layer.as_str())
                || allowed.is_some_and(|allowed| allowed.split(' ').any(|other| other == layer));
            if !is_allowed {
                found.push(format!("{}: {}", module.file, path.join("::")));
            }
        }
    }
    found.dedup();
    found
}

#[test]
fn no_layer_reaches_above_or_past_its_neighbour() {
    let wrong = example(&[
        ("lib.rs", ""),
        ("store/mod.rs", ""),
        (
            "view/mod.rs",
            "fn show() { format!(\"{}\", crate::store::read()); } // crate::coach::advise()",
        ),
    ]);
    assert_eq!(trespasses(&wrong), ["view/mod.rs: crate::store::read"]);
    assert_eq!(trespasses(&Source::of_crate()), [""; 0]);
}

/// Each use of something in [`KEPT_IN`] from elsewhere.
fn strays(source: &Source) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for (module_name, module) in &source.0 {
        for target in source.targets(module_name) {
            let Target::Other(path) = target else {
                continue;
            };
            let is_barred = |(kept, places): &(&str, &str)| {
                kept.split(' ').any(|kept| path.starts_with(&name(kept)))
                    && !places
                        .split(' ')
                        .any(|place| module.file.starts_with(place))
            };
            if KEPT_IN.iter().any(is_barred) {
                found.insert(format!("{}: {}", module.file, path.join("::")));
            }
        }
    }
    found
}

#[test]
fn paths_threads_the_clock_and_chance_stay_at_the_edge() {
    let wrong = example(&[(
        "store/mod.rs",
        "use jiff::Timestamp as Time; fn f() { Time::now(); }",
    )]);
    assert_eq!(
        Vec::from_iter(strays(&wrong)),
        ["store/mod.rs: jiff::Timestamp::now"]
    );
    assert_eq!(strays(&Source::of_crate()), BTreeSet::new());
}

/// The files that can be reached by imports from themselves.
fn in_circles(source: &Source) -> Vec<&str> {
    let is_in_circle = |start: &Name| {
        let mut reached = BTreeSet::new();
        let mut next = Vec::from_iter(source.dependencies(start));
        while let Some(module) = next.pop() {
            if reached.insert(module.clone()) {
                next.extend(source.dependencies(&module));
            }
        }
        reached.contains(start)
    };
    let circling = source.0.iter().filter(|(name, _)| is_in_circle(name));
    circling.map(|(_, module)| module.file.as_str()).collect()
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let wrong = example(&[
        ("lib.rs", "pub use a::A;"),
        ("a.rs", "use crate::b::B;"),
        ("b.rs", "use super::A;"),
        ("c.rs", "use super::A;"),
    ]);
    assert_eq!(in_circles(&wrong), ["a.rs", "b.rs"]);
    assert_eq!(in_circles(&Source::of_crate()), [""; 0]);
}

/// The files of a folder that use anything defined under this module.
fn users<'a>(source: &'a Source, folder: &str, used: &str) -> Vec<&'a str> {
    let used = name(used);
    assert!(source.0.contains_key(&used), "there is no {used:?}");
    let is_user = |name: &Name| {
        source
            .dependencies(name)
            .iter()
            .any(|other| other.starts_with(&used))
    };

    let inside = source
        .0
        .iter()
        .filter(|(_, module)| module.file.starts_with(folder));
    inside
        .filter(|(name, _)| is_user(name))
        .map(|(_, module)| module.file.as_str())
        .collect()
}

#[test]
fn the_front_ends_are_apart() {
    let source = Source::of_crate();
    for (folder, barred) in [
        ("view/gui/", "view::text"),
        ("view/text/", "view::gui"),
        ("view/args/", "view::gui"),
        ("view/args/", "view::text"),
        ("view/shared/", "view::gui"),
        ("view/shared/", "view::text"),
    ] {
        assert_eq!(users(&source, folder, barred), [""; 0], "{barred}");
    }
}

#[test]
fn the_coach_is_never_given_the_secret() {
    let source = Source::of_crate();
    let coach = source
        .0
        .values()
        .filter(|module| module.file.starts_with("coach/"));
    for module in coach {
        let mut segments = module.paths.iter().flatten();
        let secret_holder = segments.find(|&segment| segment == "Round" || segment == "Model");
        assert_eq!(secret_holder, None, "{}", module.file);
    }
}

#[test]
fn only_commands_and_polling_change_the_controller() {
    let code = std::fs::read_to_string("src/controller/facade.rs").unwrap();
    let items = syn::parse_file(&code).unwrap().items.into_iter();
    let members = items.flat_map(|item| match item {
        syn::Item::Impl(block) => block.items,
        _ => Vec::new(),
    });

    let mut changing = Vec::new();
    for member in members {
        if let syn::ImplItem::Fn(method) = member
            && matches!(method.vis, syn::Visibility::Public(_))
            && method
                .sig
                .receiver()
                .is_some_and(|receiver| receiver.mutability.is_some())
        {
            changing.push(method.sig.ident.to_string());
        }
    }
    assert_eq!(changing, ["run", "poll", "wait"]);
}
