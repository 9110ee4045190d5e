//! A class, its reports and its markbook, from a terminal.

use serde_json::{Value, json};

use super::{
    saving::save,
    terminal::{Exit, Terminal},
};
use crate::{
    controller::{CabinCommand, Controller, Failure, Register, RegisterCommand},
    model::class::{Child, Whom},
    platform::OutputFile,
    view::{
        args::{self, ClassArgs, OutArgs, WhomArgs},
        shared::{complaint::Complaint, report, workbook},
    },
    wording::{self, say},
};

pub fn class(
    controller: &mut Controller,
    terminal: &mut Terminal,
    args: ClassArgs,
) -> Result<(), Exit> {
    let register = args
        .register
        .map(|path| Register::File(args::word_file(&path)));
    terminal.run(
        controller,
        RegisterCommand::Enrol {
            class: args.name,
            register,
        },
    )?;

    let book = &controller.book().marks;
    if args.json {
        let pupil = |child: &Child| json!({"name": child.name, "group": Some(child.group()).filter(|group| !group.is_empty())});
        return terminal.json(&json!({"name": book.class.name, "pupils": book.class.children.iter().map(pupil).collect::<Value>()}));
    }

    terminal.say(say!(
        "labelled",
        label = book.class.name,
        text = say!("class-size", pupils = book.class.children.len())
    ))?;
    for (child, record) in book.children() {
        let standing = record
            .average
            .map(|_| wording::cabin::standing(record))
            .unwrap_or_default();
        terminal.say(
            format!(
                "  {:<24} {:<12} {standing}",
                book.class.label(child),
                child.group()
            )
            .trim_end(),
        )?;
    }
    Ok(())
}

/// Takes up a class, and finds whom of it the arguments name.
pub fn whom(
    controller: &mut Controller,
    terminal: &mut Terminal,
    args: WhomArgs,
) -> Result<Whom, Exit> {
    terminal.run(controller, CabinCommand::Visit(args.class))?;
    let class = &controller.book().marks.class;

    Ok(match (args.group, args.pupil) {
        (Some(group), _) => Whom::Group(
            class
                .group_named(&group)
                .ok_or(Failure::NoSuchGroup(group))?
                .to_owned(),
        ),
        (None, Some(name)) => {
            if let [child] = class.called(&name)[..] {
                Whom::Child(child.id)
            } else {
                let labelled = class
                    .children
                    .iter()
                    .find(|child| class.label(child) == name);
                Whom::Child(labelled.ok_or(Failure::NoSuchChild(name))?.id)
            }
        }
        (None, None) => Whom::Class,
    })
}

pub fn missed(
    controller: &mut Controller,
    terminal: &mut Terminal,
    args: WhomArgs,
) -> Result<(), Exit> {
    let whom = whom(controller, terminal, args)?;
    for word in controller.book().marks.to_learn(&whom, 0) {
        let fields = [Some(word.word.secret), word.word.hint];
        terminal.say(fields.into_iter().flatten().collect::<Vec<_>>().join("\t"))?;
    }
    Ok(())
}

pub fn reports(
    controller: &mut Controller,
    terminal: &mut Terminal,
    args: WhomArgs,
    out: &OutArgs,
) -> Result<(), Exit> {
    let whom = whom(controller, terminal, args)?;
    let page = report::page(&controller.book().marks, &whom, controller.today());
    save(
        terminal,
        &OutputFile {
            is_private: true,
            ..OutputFile::new("", "html", page)
        },
        out,
    )
}

pub fn markbook(
    controller: &mut Controller,
    terminal: &mut Terminal,
    class: String,
    out: &OutArgs,
) -> Result<(), Exit> {
    terminal.run(controller, CabinCommand::Visit(class))?;
    let file = workbook::file(&controller.book().marks)
        .ok_or_else(|| Complaint::new(say!("workbook-too-big")))?;
    save(terminal, &file, out)
}
