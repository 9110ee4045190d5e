//! Who is in a class, and whose a result is. A child is an id, and a name only helps to find it.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::model::Language;

pub const MOST_CHILDREN: usize = 500;

/// One line of a register.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Enrolment {
    pub name: String,
    /// Empty for none.
    pub group: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Child {
    pub id: i64,
    pub name: String,
    /// Each group that they have been in, with the day on which they joined it.
    groups: Vec<(Date, String)>,
}

/// It is stored as JSON: `docs/data.md` has the form.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Class {
    pub id: i64,
    pub name: String,
    pub children: Vec<Child>,
    /// The child of each device that is known, or of one result by its token. `None` is someone from outside the class.
    pub devices: BTreeMap<i64, Option<i64>>,
}

/// Some of a class.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Whom {
    #[default]
    Class,
    Group(String),
    Child(i64),
}

/// A name without its case, accents and punctuation.
pub fn name_key(name: &str) -> String {
    let bare: String = name
        .nfkd()
        .filter(|&c| !matches!(c, '\u{300}'..='\u{36F}' | '\'' | '’'))
        .collect();
    let symbols = Language::English.spell(&bare.replace('ß', "ss").replace('ı', "i"));
    let words = symbols
        .split(|symbol| symbol.significant().is_none())
        .filter(|word| !word.is_empty());
    let spelled = words.map(|word| {
        word.iter()
            .filter_map(|symbol| Some(symbol.significant()?.to_string()))
            .collect::<String>()
    });
    spelled.collect::<Vec<_>>().join(" ")
}

impl Child {
    pub fn new(id: i64, name: String, group: String, today: Date) -> Self {
        Self {
            id,
            name,
            groups: vec![(today, group)],
        }
    }

    pub fn group(&self) -> &str {
        self.groups.last().map_or("", |(_, group)| group)
    }

    /// `None` if they had not joined the class by then.
    pub fn group_on(&self, date: Date) -> Option<&str> {
        let (_, group) = self.groups.iter().rfind(|&&(joined, _)| joined <= date)?;
        Some(group)
    }

    /// The weeks before stay with the group that they were in.
    pub fn move_to(&mut self, group: String, today: Date) {
        if group != self.group() {
            self.groups.retain(|&(joined, _)| joined < today);
            self.groups.push((today, group));
        }
    }
}

impl Whom {
    pub fn includes(&self, child: &Child) -> bool {
        self.included(child, Date::MAX)
    }

    /// Whether it included a child on a date.
    pub fn included(&self, child: &Child, date: Date) -> bool {
        match self {
            Self::Class => child.group_on(date).is_some(),
            Self::Group(group) => child.group_on(date) == Some(group),
            Self::Child(id) => child.id == *id,
        }
    }
}

impl Class {
    pub fn child(&self, id: i64) -> Option<&Child> {
        self.children.iter().find(|child| child.id == id)
    }

    /// Whose a result is known to be. What was said of it alone outranks what was said of its device.
    pub fn said_of(&self, token: i64, device: i64) -> Option<&Option<i64>> {
        self.devices.get(&token).or(self.devices.get(&device))
    }

    /// The groups that have a child, in the order in which the register first had them.
    pub fn groups(&self) -> Vec<&str> {
        let mut joinings: Vec<_> = self
            .children
            .iter()
            .flat_map(|child| &child.groups)
            .collect();
        joinings.sort_by_key(|&&(joined, _)| joined);

        let mut groups = Vec::new();
        for (_, group) in joinings {
            if !group.is_empty() && !groups.contains(&group.as_str()) {
                groups.push(group.as_str());
            }
        }
        groups.retain(|&group| self.children.iter().any(|child| child.group() == group));
        groups
    }

    /// A group as the class spells it, if it has one of this name.
    pub fn group_named(&self, name: &str) -> Option<&str> {
        self.groups()
            .into_iter()
            .find(|group| name_key(group) == name_key(name))
    }

    /// A group as it was first spelled. Its homework is still set after its last child has left it.
    fn spelling_of_group(&self, name: String) -> String {
        let key = name_key(&name);
        let mut every_group = self.children.iter().flat_map(|child| &child.groups);
        let known = every_group.find(|(_, group)| name_key(group) == key);
        known.map_or(name, |(_, group)| group.clone())
    }

    /// A child's name, with a number if an earlier child has it too.
    pub fn label(&self, child: &Child) -> String {
        let earlier = self
            .children
            .iter()
            .take_while(|other| other.id != child.id);
        match earlier
            .filter(|other| other.name.to_lowercase() == child.name.to_lowercase())
            .count()
        {
            0 => child.name.clone(),
            namesakes => format!("{} ({})", child.name, namesakes + 1),
        }
    }

    /// What each child is called aloud: a first name, with no more than tells it from the others.
    pub fn first_names(&self) -> Vec<String> {
        let first = |child: &Child| child.name.split(' ').next().unwrap_or_default().to_owned();
        let with_initial = |child: &Child| {
            child
                .name
                .chars()
                .take(first(child).chars().count() + 2)
                .collect::<String>()
        };
        let keys = |form: &dyn Fn(&Child) -> String| {
            self.children
                .iter()
                .map(|child| name_key(&form(child)))
                .collect::<Vec<_>>()
        };
        let (firsts, initials) = (keys(&first), keys(&with_initial));
        let is_alone = |keys: &[String], place: usize| {
            keys.iter().filter(|key| **key == keys[place]).count() == 1
        };

        let called = |(place, child): (usize, &Child)| {
            if is_alone(&firsts, place) {
                first(child)
            } else if is_alone(&initials, place) {
                with_initial(child)
            } else {
                let number = initials[..=place]
                    .iter()
                    .filter(|key| **key == initials[place])
                    .count();
                format!("{} {number}", with_initial(child))
            }
        };
        self.children.iter().enumerate().map(called).collect()
    }

    /// The children who may have typed this name: those who have it whole, or else those whose name starts with its words.
    pub fn called(&self, typed: &str) -> Vec<&Child> {
        let typed = name_key(typed);
        let keyed: Vec<(String, &Child)> = self
            .children
            .iter()
            .map(|child| (name_key(&child.name), child))
            .collect();
        let those = |fits: &dyn Fn(&str) -> bool| -> Vec<&Child> {
            keyed
                .iter()
                .filter(|(key, _)| fits(key))
                .map(|&(_, child)| child)
                .collect()
        };
        if typed.is_empty() {
            return Vec::new();
        }

        // `Sam` may be Sam Jones as well as Sam. `Sam J` is an initial.
        let starts = |key: &str| {
            key.strip_prefix(&typed)
                .is_some_and(|rest| rest.is_empty() || rest.starts_with(' ') || is_initial(&typed))
        };
        let whole = those(&|key| key == typed);
        if !whole.is_empty() && typed.contains(' ') {
            whole
        } else {
            those(&starts)
        }
    }

    /// Takes in a register. A child who is on it already keeps their id, and one who is missing from it stays.
    pub fn enrol(
        &mut self,
        register: Vec<Enrolment>,
        today: Date,
        mut new_id: impl FnMut() -> i64,
    ) {
        let mut unmatched: Vec<(usize, String)> = self
            .children
            .iter()
            .map(|child| name_key(&child.name))
            .enumerate()
            .collect();

        let mut claim = |name: &str, fits: &dyn Fn(usize) -> bool| {
            let key = name_key(name);
            let found = unmatched
                .iter()
                .position(|(place, known)| *known == key && fits(*place))?;
            Some(unmatched.remove(found).0)
        };

        // Those who are just as they were come first, so that a namesake cannot take their place.
        let mut changed = register;
        changed.retain(|line| {
            let is_same_group =
                |place: usize| name_key(self.children[place].group()) == name_key(&line.group);
            claim(&line.name, &is_same_group).is_none()
        });

        for Enrolment { name, group } in changed {
            let group = self.spelling_of_group(group);
            match claim(&name, &|_| true) {
                Some(_) if group.is_empty() => {}
                Some(place) => self.children[place].move_to(group, today),
                None => self.children.push(Child::new(new_id(), name, group, today)),
            }
        }
    }

    pub fn erase(&mut self, id: i64) {
        self.children.retain(|child| child.id != id);
        self.devices.retain(|_, child| *child != Some(id));
    }
}

fn is_initial(typed: &str) -> bool {
    typed
        .rsplit_once(' ')
        .is_some_and(|(_, last)| last.chars().count() == 1)
}
