//! Homework and results on their way to someone else.

use crate::{
    classwork::{ClassFile, link::Site, page},
    controller::Failure,
    model::{
        Game, Rules,
        voyage::homework::{Accepted, Homework},
    },
    platform::{OutputFile, SiteFiles},
};

/// Homework or a result, ready to be saved or copied.
#[derive(Clone, Debug)]
pub struct OutgoingFile {
    pub title: String,
    /// `None` for homework.
    pub pupil: Option<String>,
    pub text: String,
    /// For homework that has just been set.
    pub account: Option<Account>,
    /// For homework: what its link and its page hold.
    pub fragment: Option<String>,
    pub rules: Rules,
    pub due: Option<jiff::civil::Date>,
    /// For a finished result: the id of its homework.
    pub finishes: Option<i64>,
}

impl OutgoingFile {
    pub fn homework(homework: Homework, accepted: Accepted) -> Result<Self, Failure> {
        let file = ClassFile::Homework { homework, accepted };
        Ok(Self {
            fragment: file.fragment(),
            ..Self::of(&file)?
        })
    }

    pub fn of(file: &ClassFile) -> Result<Self, Failure> {
        let (homework, pupil) = match file {
            ClassFile::Homework { homework, .. } => (homework, None),
            ClassFile::Result { homework, attempt } => (homework, Some(attempt.pupil.clone())),
        };
        Ok(Self {
            title: homework.plan.title.clone(),
            pupil,
            text: file.text().ok_or(Failure::HomeworkTooBig)?,
            account: None,
            fragment: None,
            rules: homework.plan.rules,due: homework.due,
finishes: matches!(file, ClassFile::Result { attempt, .. } if attempt.rounds.len() == homework.plan.words.len()).then(|| homework.id()),
        })
    }

    /// The homework's link, to the site at this address.
    pub fn link(&self, site: &str) -> Result<String, Failure> {
        let site = Site::parse(site).ok_or_else(|| Failure::NoWebAddress(site.to_owned()))?;
        let link = self
            .fragment
            .as_deref()
            .and_then(|fragment| site.link(fragment));
        link.ok_or(Failure::LinkTooLong)
    }

    /// The homework as one HTML file, with the app in it.
    pub fn page(&self, site: Option<&dyn SiteFiles>) -> Result<OutputFile, Failure> {
        let fragment = self.fragment.as_deref().ok_or(Failure::HomeworkTooBig)?;
        let page = site.and_then(|site| page::page(site, fragment, &self.rules));
        Ok(OutputFile::new(
            &self.title,
            "html",
            page.ok_or(Failure::NoSiteFiles)?,
        ))
    }
}

/// What a teacher is told of the homework that they have set.
#[derive(Clone, Debug)]
pub struct Account {
    pub game: Game,
    pub taken: usize,
    /// How many entries the list has, and how many of those fit the game. Code Maker has none.
    pub listed: usize,
    pub fitting: usize,
    /// The most that are taken whole, where the teacher did not say how many to take.
    pub usual_most: Option<usize>,
    /// The words of a test that a pupil with no sound would have to look at.
    pub without_clues: Vec<String>,
    /// When it was first set, in Unix seconds, if this is not the first time.
    pub set_before: Option<i64>,
}
