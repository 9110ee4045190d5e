//! The word lists: choosing one, and bringing one in.

use eframe::egui::{self, Context, Key, Modifiers, TextEdit, Ui};

use super::{
    after_dropping_draft, has_unkept_draft,
    screen::{self, Screen},
};
use crate::{
    controller::{Command, DraftCommand, ListCommand, ListInfo, ResultsCommand},
    view::gui::{
        art::{symbol, theme},
        shell::{
            action::{Action, FileUse, Prompt},
            context::Shell,
            place::Place,
        },
        widgets::{self, Button},
    },
    wording::{lists::title, say},
};

pub fn built_in() -> String {
    say!("lists-built-in")
}

pub fn open_button() -> Button {
    Button::new(say!("open-word-file"))
        .symbol(symbol::FOLDER)
        .primary()
        .shortcut(say!("key-open"))
}

#[derive(Default)]
pub struct ListsScreen {
    path: String,
}

impl Screen for ListsScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        screen::page(ui, shell, &say!("word-lists"), |ui, shell| {
            widgets::row(ui, |ui| ways_in(ui, shell));
            widgets::row(ui, |ui| self.path_field(ui, shell));
            if let Some(fraction) = shell.controller.attaching() {
                shell.ask_if(
                    widgets::progress(ui, &say!("reading"), fraction),
                    ListCommand::StopAttaching,
                );
            }
            widgets::scrolled(ui, "lists", |ui| {
                widgets::strip(ui, |ui| built_in_line(ui, shell));
                for list in shell.controller.library().lists() {
                    widgets::strip(ui, |ui| line(ui, shell, list));
                }
            });
        });
    }

    fn take_input(
        &mut self,
        ctx: &Context,
        input: &egui::Event,
        _held: Modifiers,
        shell: &mut Shell<'_>,
    ) -> bool {
        screen::take_paste(ctx, input, shell)
    }

    fn leave(&self) -> Option<Command> {
        Some(ListCommand::StopAttaching.into())
    }
}

impl ListsScreen {
    fn path_field(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let edit = TextEdit::singleline(&mut self.path)
            .hint_text(say!("lists-path-hint"))
            .char_limit(widgets::LONGEST_FIELD);
        let field = widgets::field(ui, &say!("lists-path"), edit, ui.available_width() - 104.0);
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        let is_given = !self.path.trim().is_empty();
        if Button::new(say!("open")).clicked_if(is_given, ui) || is_entered && is_given {
            shell.ask(Action::OpenTyped(FileUse::Words, self.path.clone()));
        }
    }
}

fn ways_in(ui: &mut Ui, shell: &mut Shell<'_>) {
    shell.ask_if(open_button().clicked(ui), Action::Browse(FileUse::Words));
    if Button::new(say!("lists-new"))
        .symbol(symbol::PLUS)
        .clicked(ui)
    {
        after_dropping_draft(shell, DraftCommand::New.into());
    }
    shell.ask_if(
        Button::new(say!("results"))
            .symbol(symbol::TRAY)
            .clicked(ui),
        ResultsCommand::OpenLatest,
    );
    if has_unkept_draft(shell) {
        shell.ask_if(
            Button::new(say!("lists-go-on"))
                .symbol(symbol::PENCIL)
                .clicked(ui),
            Place::Editor,
        );
    }
}

/// True if this is the list in use.
fn use_button(ui: &mut Ui, shell: &mut Shell<'_>, list: Option<&str>) -> bool {
    let is_chosen = shell.controller.settings().list.as_deref() == list;
    let name = say!("lists-use-named", name = list.map_or_else(built_in, title));
    let label = if is_chosen {
        say!("lists-in-use")
    } else {
        say!("lists-use")
    };
    let button = Button::new(name)
        .label(label)
        .chosen(is_chosen)
        .narrowest(72.0);
    shell.ask_if(
        button.clicked(ui),
        ListCommand::Choose(list.map(str::to_owned)),
    );
    is_chosen
}

fn built_in_line(ui: &mut Ui, shell: &mut Shell<'_>) {
    use_button(ui, shell, None);
    widgets::titled(
        ui,
        ui.available_rect_before_wrap(),
        &built_in(),
        &say!("lists-built-in-about"),
    );
}

fn line(ui: &mut Ui, shell: &mut Shell<'_>, list: &ListInfo) {
    let is_chosen = use_button(ui, shell, Some(&list.name));
    let room = ui.available_rect_before_wrap();
    let right = widgets::right_aligned(ui, &list.name, |ui| tools(ui, shell, list, is_chosen));
    let whose = match (
        list.built_in,
        shell.controller.library().has_dictionary(&list.name),
    ) {
        (true, _) => say!("lists-shipped"),
        (_, true) => say!("lists-yours-with-dictionary"),
        _ => say!("lists-yours"),
    };
    let mastered = shell
        .controller
        .overview()
        .mastered
        .get(&list.name)
        .map(|words| say!("lists-mastered", words));
    let facts = crate::wording::dotted([
        Some(say!("entries", entries = list.size)),
        Some(whose),
        mastered,
    ]);
    widgets::titled(
        ui,
        room.with_max_x(right - theme::GAP),
        &title(&list.name),
        &facts,
    );
}

fn tools(ui: &mut Ui, shell: &mut Shell<'_>, list: &ListInfo, is_chosen: bool) {
    let name = &list.name;
    if is_chosen && !list.built_in {
        shell.ask_if(
            Button::icon(say!("lists-dictionary"), symbol::BOOK).clicked(ui),
            Prompt::OpenFile(FileUse::Dictionary),
        );
    }
    let is_wide = ui.content_rect().width() >= 1000.0;
    let mut tool = |verb: String, symbol| {
        Button::new(say!("labelled", label = verb, text = title(name)))
            .label(verb)
            .symbol(symbol)
            .labelled_if(is_wide)
            .clicked(ui)
    };
    if tool(say!("lists-voyage"), symbol::MAP) {
        shell.ask(ListCommand::Choose(Some(name.clone())));
        shell.ask(Prompt::Voyage(crate::model::Game::ParrotSays));
    }
    if tool(say!("edit"), symbol::PENCIL) {
        let copy_name = say!("lists-copy", name = title(name));
        after_dropping_draft(
            shell,
            DraftCommand::Open {
                name: name.clone(),
                copy_name,
            }
            .into(),
        );
    }
    shell.ask_if(
        tool(say!("save-as"), symbol::SHARE),
        ListCommand::Export(name.clone()),
    );
    if !list.built_in && tool(say!("remove"), symbol::TRASH) {
        shell.ask(Prompt::Confirm {
            title: say!("lists-remove-title"),
            cost: say!("lists-remove-cost", name),
            button: say!("lists-remove-yes"),
            actions: vec![ListCommand::Remove(name.clone()).into()],
        });
    }
}
