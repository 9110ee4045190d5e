//! The word lists: choosing one, and bringing one in.

use eframe::egui::{self, Context, Key, Modifiers, TextEdit, Ui};

use super::{
    after_dropping_draft, has_unkept_draft,
    screen::{self, Screen},
};
use crate::{
    controller::{Command, DraftCommand, ListCommand, ListInfo},
    model::{Game, class::Whom},
    view::gui::{
        art::{symbol, theme},
        shell::{
            action::{Action, FileUse, Prompt},
            context::Shell,
            place::Place,
        },
        widgets::{self, Button},
    },
    wording::{self, lists::title, say},
};

/// From this width of the window on, a list's tools have room for their labels.
const WIDE: f32 = 1000.0;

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
    /// The set that is unfolded.
    open_set: Option<String>,
    /// Whether it is the cabin's tab, where a list leads on to homework and sheets.
    is_for_teacher: bool,
}

impl Screen for ListsScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        screen::page(ui, shell, &say!("word-lists"), |ui, shell| {
            self.content(ui, shell);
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
    pub fn for_teacher() -> Self {
        Self {
            is_for_teacher: true,
            ..Self::default()
        }
    }

    pub fn content(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        widgets::buttons(ui, |ui| source_buttons(ui, shell));
        if !shell.desktop.is_browser() {
            widgets::row(ui, |ui| self.path_field(ui, shell));
        }
        if let Some(fraction) = shell.controller.attaching() {
            let is_stopped = widgets::progress(ui, &say!("reading"), fraction);
            shell.ask_if(is_stopped, ListCommand::StopAttaching);
        }

        let library = shell.controller.library();
        widgets::scrolled(ui, "lists", |ui| {
            widgets::strip(ui, |ui| built_in_line(ui, shell));
            for (name, lists) in library.sets() {
                self.set(ui, shell, name, lists);
            }
            for list in library.lists().iter().filter(|list| list.member.is_none()) {
                line(ui, shell, list, self.is_for_teacher);
            }
        });
    }

    /// A set's line, and under it its lists if it is unfolded.
    fn set(&mut self, ui: &mut Ui, shell: &mut Shell<'_>, name: &str, lists: &[ListInfo]) {
        let is_open = self.open_set.as_deref() == Some(name);
        widgets::strip(ui, |ui| {
            let fold = Button::icon(
                say!("set-lists-of", name),
                if is_open { symbol::DOWN } else { symbol::RIGHT },
            );
            if fold.chosen(is_open).clicked(ui) {
                self.open_set = (!is_open).then(|| name.to_owned());
            }
            let room = ui.available_rect_before_wrap();
            let right =
                widgets::right_aligned(ui, "set", |ui| set_tools(ui, shell, name, lists.len()));
            widgets::titled(
                ui,
                room.with_max_x(right - theme::GAP),
                name,
                &say!("set-size", lists = lists.len()),
            );
        });

        if is_open {
            ui.indent("members", |ui| {
                lists
                    .iter()
                    .for_each(|list| line(ui, shell, list, self.is_for_teacher));
            });
        }
    }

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

fn set_tools(ui: &mut Ui, shell: &mut Shell<'_>, name: &str, lists: usize) {
    let tool =
        |verb: String, symbol| Button::icon(say!("labelled", label = verb, text = name), symbol);
    shell.ask_if(
        tool(say!("rename"), symbol::PENCIL).clicked(ui),
        Prompt::RenameSet(name.to_owned()),
    );
    if tool(say!("remove"), symbol::TRASH).clicked(ui) {
        shell.ask(Prompt::Confirm {
            title: say!("set-remove-title", lists),
            cost: say!("lists-remove-cost", name),
            button: say!("remove"),
            actions: vec![ListCommand::RemoveSet(name.to_owned()).into()],
        });
    }
}

fn source_buttons(ui: &mut Ui, shell: &mut Shell<'_>) {
    shell.ask_if(open_button().clicked(ui), Action::Browse(FileUse::Words));

    let new = Button::new(say!("lists-new")).symbol(symbol::PLUS);
    if new.clicked(ui) {
        after_dropping_draft(shell, DraftCommand::New.into());
    }

    screen::paste_button(ui, shell);
    if has_unkept_draft(shell) {
        let resume = Button::new(say!("lists-go-on")).symbol(symbol::PENCIL);
        shell.ask_if(resume.clicked(ui), Place::Editor);
    }
}

/// The button that chooses a list. True if that list is in use.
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
        .narrowest(72.0)
        .widest(if widgets::is_narrow(ui) {
            110.0
        } else {
            f32::INFINITY
        });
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

fn line(ui: &mut Ui, shell: &mut Shell<'_>, list: &ListInfo, is_for_teacher: bool) {
    let title = title(&list.name);
    let facts = facts(shell, list);
    let mut controls = |ui: &mut Ui| {
        let is_chosen = use_button(ui, shell, Some(&list.name));
        let room = ui.available_rect_before_wrap();
        let right = widgets::right_aligned(ui, &list.name, |ui| {
            tools(ui, shell, list, is_chosen, is_for_teacher);
        });
        room.with_max_x(right - theme::GAP)
    };

    if widgets::is_narrow(ui) {
        widgets::two_line_strip(ui, &title, &facts, |ui| _ = controls(ui));
    } else {
        widgets::strip(ui, |ui| {
            let between = controls(ui);
            widgets::titled(ui, between, &title, &facts);
        });
    }
}

/// A list's size, whose it is, and how much of it is mastered.
fn facts(shell: &Shell<'_>, list: &ListInfo) -> String {
    let size = say!("entries", entries = list.size);
    let whose = if list.built_in {
        say!("lists-shipped")
    } else if shell.controller.library().has_dictionary(&list.name) {
        say!("lists-yours-with-dictionary")
    } else {
        say!("lists-yours")
    };
    let mastered = shell.controller.overview().mastered.get(&list.name);
    let mastered = mastered.map(|words| say!("lists-mastered", words));
    wording::dotted([Some(size), Some(whose), mastered])
}

fn tools(
    ui: &mut Ui,
    shell: &mut Shell<'_>,
    list: &ListInfo,
    is_chosen: bool,
    is_for_teacher: bool,
) {
    let name = &list.name;
    let is_narrow = widgets::is_narrow(ui);
    if is_narrow {
        ui.spacing_mut().item_spacing.x = theme::LIP;
    }
    if is_chosen && !list.built_in && !is_narrow {
        let dictionary = Button::icon(say!("lists-dictionary"), symbol::BOOK);
        shell.ask_if(
            dictionary.clicked(ui),
            Prompt::OpenFile(FileUse::Dictionary),
        );
    }

    if let Some(member) = &list.member {
        let is_first = shell.controller.library().set(&member.set).first() == Some(list);
        let up = Button::icon(say!("set-move-up", name), symbol::UP);
        shell.ask_if(
            up.clicked_if(!is_first, ui),
            ListCommand::MoveUp(name.clone()),
        );
    }

    let is_wide = ui.content_rect().width() >= WIDE && list.member.is_none();
    let mut tool = |verb: String, symbol| {
        Button::new(say!("labelled", label = verb, text = title(name)))
            .label(verb)
            .symbol(symbol)
            .labelled_if(is_wide)
            .clicked(ui)
    };

    let (verb, prompt) = if is_for_teacher {
        (
            say!("lists-voyage"),
            Prompt::Lesson(Game::ParrotSays, Whom::Class),
        )
    } else {
        (say!("harbour-voyage"), Prompt::Voyage(Game::ParrotSays))
    };
    if tool(verb, symbol::MAP) {
        shell.ask(ListCommand::Choose(Some(name.clone())));
        shell.ask(prompt);
    }
    if tool(say!("edit"), symbol::PENCIL) {
        let open = DraftCommand::Open {
            name: name.clone(),
            copy_name: say!("lists-copy", name = title(name)),
        };
        after_dropping_draft(shell, open.into());
    }
    let has_room = list.member.is_none() || !is_narrow;
    if has_room && tool(say!("save-as"), symbol::SHARE) {
        shell.ask(ListCommand::Export(name.clone()));
    }
    if !list.built_in && tool(say!("remove"), symbol::TRASH) {
        shell.ask(Prompt::Confirm {
            title: say!("lists-remove-title"),
            cost: say!("lists-remove-cost", name),
            button: say!("lists-remove-yes"),
            actions: vec![ListCommand::Remove(name.clone()).into()],
        });
    }
}
