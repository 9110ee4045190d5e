//! A request's files, read once for all the rounds to come. Nothing is stored until the request is known to be good.

use super::puzzle::Puzzle;
use crate::controller::{
    Failure, ListChoice, Request, Secret, WordSource, context::Context, lists::library::FileList,
};

/// A request that no longer names any file.
pub struct Intake {
    pub request: Request,
    /// What a file's list is called, with no number to tell it from the stored lists.
    pub own_name: Option<String>,
    file: Option<FileList>,
}

impl Intake {
    pub fn of(context: &mut Context, mut request: Request) -> Result<Self, Failure> {
        if let Some(source) = &request.dictionary {
            request.dictionary = Some(WordSource::Given(source.read()?));
        }
        let ListChoice::File(source, options) = &request.list else {
            return Ok(Self {
                request,
                own_name: None,
                file: None,
            });
        };

        let mut list = Puzzle::of(context, &request)?.list;
        // A dictionary given for this run is no part of the list.
        list.lexicon.dictionary = None;
        let own_name = Some(list.name.clone());
        let options = context.library.options_for(source, options);
        let file = context
            .library
            .name_file(&context.store, list, source, options);

        request.list = ListChoice::Given(file.list.clone());
        Ok(Self {
            request,
            own_name,
            file: Some(file),
        })
    }

    /// Stores its list. The rounds and dailies that follow keep to the language that it asked for.
    pub fn keep(self, context: &mut Context) -> Request {
        let Self { request, file, .. } = self;
        if let Some(file) = file {
            context.library.keep_file(&mut context.store, file);
        }

        let draws_built_in_words = matches!(request.list, ListChoice::BuiltIn)
            && matches!(request.secret, Secret::Dealt(_) | Secret::Daily(_));
        if draws_built_in_words && let Some(language) = request.language {
            context.library.set_language(&context.store, language);
        }
        request
    }
}
