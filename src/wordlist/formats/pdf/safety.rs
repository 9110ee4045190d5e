//! What must be ruled out before the PDF library runs. A stack or a memory that overflows ends the
//! whole program, where a panic ends only its thread.

use std::io::{self, Read};

use foldhash::HashMap;
use pdf_extract::{Dictionary, Document, Object, ObjectId, Stream};

use crate::wordlist::{Cause, DEEPEST, Format, MOST_BYTES};

/// Unzips into nothing every stream that is not a picture.
pub fn check_unzipped_size(bytes: &[u8]) -> Result<(), Cause> {
    let (mut room, mut last) = (MOST_BYTES, 0);
    for start in memchr::memmem::find_iter(bytes, b"stream") {
        let is_picture = memchr::memmem::find(
            &bytes[last.max(start.saturating_sub(1000))..start],
            b"/Image",
        )
        .is_some();
        last = start;
        if !is_picture {
            let mut unzipped =
                flate2::read::ZlibDecoder::new(bytes[start + b"stream".len()..].trim_ascii_start())
                    .take(room + 1);
            _ = io::copy(&mut unzipped, &mut io::sink());
            room = unzipped.limit().checked_sub(1).ok_or(Cause::UnzipsTooBig)?;
        }
    }
    Ok(())
}

fn is_of_subtype(stream: &Stream, subtype: &[u8]) -> bool {
    stream
        .dict
        .get(b"Subtype")
        .and_then(Object::as_name)
        .is_ok_and(|name| name == subtype)
}

/// Empties the pictures, which the library would take for drawing commands, and refuses the loops
/// that it would follow for ever.
pub fn disarm(file: &mut Document) -> Result<(), Cause> {
    for stream in file
        .objects
        .values_mut()
        .filter_map(|object| object.as_stream_mut().ok())
    {
        if is_of_subtype(stream, b"Image") {
            stream.set_plain_content(Vec::new());
        }
    }
    let mut checked = HashMap::default();
    for page in file
        .get_pages()
        .into_values()
        .filter_map(|id| file.get_dictionary(id).ok())
    {
        let family: Vec<&Dictionary> =
            std::iter::successors(Some(page), |&child| entry(file, child, b"Parent"))
                .take(DEEPEST + 1)
                .collect();
        if family.len() > DEEPEST {
            return Err(Cause::Baffling(Format::Pdf));
        }
        if let Some(resources) = family
            .iter()
            .find_map(|member| entry(file, member, b"Resources"))
        {
            forms(file, resources)
                .try_for_each(|(_, id)| check_form(file, id, resources, 0, &mut checked))?;
        }
    }
    Ok(())
}

fn entry<'a>(file: &'a Document, dictionary: &'a Dictionary, key: &[u8]) -> Option<&'a Dictionary> {
    file.dereference(dictionary.get(key).ok()?)
        .ok()?
        .1
        .as_dict()
        .ok()
}

fn forms<'a>(
    file: &'a Document,
    resources: &'a Dictionary,
) -> impl Iterator<Item = (&'a Vec<u8>, ObjectId)> {
    let named = entry(file, resources, b"XObject")
        .into_iter()
        .flat_map(Dictionary::iter);
    named.filter_map(|(name, object)| Some((name, object.as_reference().ok()?)))
}

/// A form is a drawing that may draw others. One with no resources has those of what draws it.
fn check_form(
    file: &Document,
    id: ObjectId,
    inherited: &Dictionary,
    depth: usize,
    checked: &mut HashMap<(ObjectId, *const Dictionary), usize>,
) -> Result<(), Cause> {
    let Ok(form) = file.get_object(id).and_then(Object::as_stream) else {
        return Ok(());
    };
    let resources = entry(file, &form.dict, b"Resources").unwrap_or(inherited);
    let key = (id, std::ptr::from_ref(resources));
    if depth > DEEPEST {
        return Err(Cause::Baffling(Format::Pdf));
    }
    if checked.get(&key).is_some_and(|&deepest| deepest >= depth) {
        return Ok(());
    }
    checked.insert(key, depth);
    let content = form
        .decompressed_content()
        .unwrap_or_else(|_| form.content.clone());
    let operations =
        pdf_extract::content::Content::decode(&content).map(|content| content.operations);
    let draws = operations
        .iter()
        .flatten()
        .filter(|operation| operation.operator == "Do");
    let names: Vec<&[u8]> = draws
        .filter_map(|operation| operation.operands.first()?.as_name().ok())
        .collect();
    let mut drawn = forms(file, resources).filter(|(name, _)| names.contains(&name.as_slice()));
    drawn.try_for_each(|(_, inner)| check_form(file, inner, resources, depth + 1, checked))
}
