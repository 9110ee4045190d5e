//! The crate's source as `syn` reads it: what each file names, and which file defines that.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

use proc_macro2::{TokenStream, TokenTree};
use syn::{
    UseTree,
    visit::{self, Visit},
};

/// A path's segments, such as `["std", "fs"]`.
pub type Name = Vec<String>;

/// One file, without its tests.
#[derive(Default)]
pub struct Module {
    pub file: String,
    /// Every path in it, as written.
    pub paths: BTreeSet<Name>,
    /// What each `use` brings in, by the name that it is given.
    pub imports: BTreeMap<String, Name>,
    /// The string literals that a player might be shown.
    pub strings: Vec<String>,
}

/// Every module by its path from the crate's root.
pub struct Source(pub BTreeMap<Name, Module>);

/// What a path stands for.
#[derive(Debug, PartialEq)]
pub enum Target {
    /// Something that the module of this path defines.
    Ours(Name),
    /// Something from a library, or a local name.
    Other(Name),
}

/// Macros and methods whose strings speak to a programmer or to another program.
const ASIDES: [&str; 6] = [
    "warn",
    "error",
    "debug",
    "expect",
    "call",
    "request_discard",
];

impl Source {
    pub fn of_crate() -> Self {
        let read = |path: PathBuf| {
            let file = path
                .strip_prefix("src")
                .unwrap()
                .to_string_lossy()
                .replace('\\', "/");
            (file, std::fs::read_to_string(path).unwrap())
        };
        Self::of(files_in(Path::new("src")).into_iter().map(read))
    }

    /// From each file's path under `src`, and its code.
    pub fn of(files: impl IntoIterator<Item = (String, String)>) -> Self {
        let mut modules = BTreeMap::new();
        for (file, code) in files {
            let mut name: Name = file
                .trim_end_matches(".rs")
                .split('/')
                .map(str::to_owned)
                .collect();
            name.pop_if(|last| last == "mod" || last == "lib");

            let mut module = Module {
                file,
                ..Module::default()
            };
            module.visit_file(&syn::parse_file(&code).unwrap());
            modules.insert(name, module);
        }
        Self(modules)
    }

    /// Follows a path, as written in a module, through every import and re-export.
    pub fn resolve(&self, from: &Name, path: &[String]) -> Target {
        let mut module = from.clone();
        for (place, segment) in path.iter().enumerate() {
            let child = [module.as_slice(), std::slice::from_ref(segment)].concat();
            let rest = &path[place + 1..];
            match segment.as_str() {
                "crate" => module.clear(),
                "self" => {}
                "super" => _ = module.pop(),
                _ if self.0.contains_key(&child) && (place > 0 || !rest.is_empty()) => {
                    module = child;
                }
                _ => {
                    let import = self.0[&module].imports.get(segment);
                    return match import
                        .filter(|import| import[0] != *segment || self.0.contains_key(&child))
                    {
                        Some(import) => self.resolve(&module, &[import, rest].concat()),
                        None if place == 0 => Target::Other(path.to_vec()),
                        None => Target::Ours(module),
                    };
                }
            }
        }
        Target::Ours(module)
    }

    /// All that a module's code names.
    pub fn targets(&self, name: &Name) -> impl Iterator<Item = Target> {
        self.0[name]
            .paths
            .iter()
            .map(|path| self.resolve(name, path))
    }

    /// The other modules that define what a module names.
    pub fn dependencies(&self, name: &Name) -> BTreeSet<Name> {
        let ours = self.targets(name).filter_map(|target| match target {
            Target::Ours(module) if module != *name => Some(module),
            _ => None,
        });
        ours.collect()
    }
}

/// The top module that a path is written through, whatever that passes on from elsewhere.
pub fn layer_entered(from: &Name, path: &[String]) -> Option<String> {
    let supers = path
        .iter()
        .take_while(|&segment| segment == "super")
        .count();
    let rest = match path.first()?.as_str() {
        "crate" => &path[1..],
        "super" if supers == from.len() => &path[supers..],
        _ => return None,
    };
    rest.first().cloned()
}

fn files_in(path: &Path) -> Vec<PathBuf> {
    let is_test = path
        .file_stem()
        .is_some_and(|name| name == "tests" || name == "fixtures");
    if is_test {
        Vec::new()
    } else if let Ok(entries) = path.read_dir() {
        entries
            .flat_map(|entry| files_in(&entry.unwrap().path()))
            .collect()
    } else if path.extension().is_some_and(|kind| kind == "rs") {
        vec![path.to_owned()]
    } else {
        Vec::new()
    }
}

fn is_for_tests(attributes: &[syn::Attribute]) -> bool {
    let mut lists = attributes
        .iter()
        .filter_map(|attribute| attribute.meta.require_list().ok());
    lists.any(|list| list.path.is_ident("cfg") && list.tokens.to_string() == "test")
}

impl Module {
    fn add_imports(&mut self, tree: &UseTree, mut path: Name, is_export: bool) {
        let (last, name) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add_imports(&step.tree, path, is_export);
            }
            UseTree::Group(group) => {
                for item in &group.items {
                    self.add_imports(item, path.clone(), is_export);
                }
                return;
            }
            UseTree::Name(leaf) => (leaf.ident.to_string(), leaf.ident.to_string()),
            UseTree::Rename(leaf) => (leaf.ident.to_string(), leaf.rename.to_string()),
            UseTree::Glob(_) if !["crate", "super", "self"].contains(&path[0].as_str()) => return,
            UseTree::Glob(_) => panic!("{}: a glob hides what is imported", self.file),
        };

        let name = if last == "self" {
            path.last().unwrap().clone()
        } else {
            name
        };
        if last != "self" {
            path.push(last);
        }
        // To pass a name on is not to depend on it.
        if !is_export {
            self.paths.insert(path.clone());
        }
        self.imports.insert(name, path);
    }

    /// Finds paths and strings in a macro's arguments, which need not be Rust's own syntax.
    fn scan(&mut self, tokens: TokenStream, keeps_strings: bool) {
        let mut path = Name::new();
        let mut colons = 0;
        for token in tokens {
            let goes_on = matches!(&token, TokenTree::Ident(_)) && colons == 2;
            if matches!(&token, TokenTree::Punct(sign) if sign.as_char() == ':') {
                colons += 1;
                continue;
            }
            if !goes_on {
                self.add_if_long(std::mem::take(&mut path));
            }
            colons = 0;

            match token {
                TokenTree::Ident(word) => path.push(word.to_string()),
                TokenTree::Group(group) if group.stream().to_string().starts_with("doc =") => {}
                TokenTree::Group(group) => self.scan(group.stream(), keeps_strings),
                TokenTree::Literal(literal) if keeps_strings => {
                    self.visit_lit(&syn::Lit::new(literal));
                }
                _ => {}
            }
        }
        self.add_if_long(path);
    }

    /// A lone name is a local one, or has been counted as an import.
    fn add_if_long(&mut self, path: Name) {
        if path.len() > 1 {
            self.paths.insert(path);
        }
    }
}

impl<'a> Visit<'a> for Module {
    fn visit_item_mod(&mut self, item: &'a syn::ItemMod) {
        if !is_for_tests(&item.attrs) {
            visit::visit_item_mod(self, item);
        }
    }

    fn visit_item_use(&mut self, item: &'a syn::ItemUse) {
        if !is_for_tests(&item.attrs) {
            let is_export = !matches!(item.vis, syn::Visibility::Inherited);
            self.add_imports(&item.tree, Name::new(), is_export);
        }
    }

    fn visit_path(&mut self, path: &'a syn::Path) {
        self.add_if_long(
            path.segments
                .iter()
                .map(|segment| segment.ident.to_string())
                .collect(),
        );
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &'a syn::Macro) {
        let name = call.path.segments.last().unwrap().ident.to_string();
        self.visit_path(&call.path);
        self.scan(call.tokens.clone(), !ASIDES.contains(&name.as_str()));
    }

    fn visit_expr_method_call(&mut self, call: &'a syn::ExprMethodCall) {
        self.visit_expr(&call.receiver);
        let strings = self.strings.len();
        for argument in &call.args {
            self.visit_expr(argument);
        }
        if ASIDES.contains(&call.method.to_string().as_str()) {
            self.strings.truncate(strings);
        }
    }

    fn visit_lit_str(&mut self, literal: &'a syn::LitStr) {
        self.strings.push(literal.value());
    }

    /// Attributes hold documentation, and notes for the compiler.
    fn visit_attribute(&mut self, _: &'a syn::Attribute) {}

    /// `pub(in path)` uses nothing.
    fn visit_vis_restricted(&mut self, _: &'a syn::VisRestricted) {}
}
