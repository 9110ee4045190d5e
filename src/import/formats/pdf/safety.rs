//! What must be ruled out before the PDF library runs. A stack or a memory that overflows ends the
//! whole program, where a panic ends only its thread.

use std::{
    io::{self, Read},
    iter, ptr,
};

use flate2::read::ZlibDecoder;
use foldhash::HashMap;
use memchr::memmem;
use pdf_extract::{Dictionary, Document, Object, ObjectId, Stream, content::Content};

use crate::import::{Cause, DEEPEST, Format, MOST_BYTES};

/// The word that starts a stream's data.
const STREAM: &[u8] = b"stream";
/// How many bytes before a stream are searched for the sign that it is a picture.
const LONGEST_STREAM_HEADER: usize = 1000;

/// The greatest depth at which each form has been checked, with each dictionary of resources.
type Checked = HashMap<(ObjectId, *const Dictionary), usize>;

/// Checks that the streams which are not pictures fit the limit, by unzipping them into nothing.
pub fn check_unzipped_size(bytes: &[u8]) -> Result<(), Cause> {
    let mut room = MOST_BYTES;
    let mut last: usize = 0;

    for start in memmem::find_iter(bytes, STREAM) {
        let header = &bytes[last.max(start.saturating_sub(LONGEST_STREAM_HEADER))..start];
        last = start;
        let is_picture = memmem::find(header, b"/Image").is_some();
        if is_picture {
            continue;
        }

        let data = bytes[start + STREAM.len()..].trim_ascii_start();
        let mut unzipped = ZlibDecoder::new(data).take(room + 1);
        _ = io::copy(&mut unzipped, &mut io::sink());
        room = unzipped.limit().checked_sub(1).ok_or(Cause::UnzipsTooBig)?;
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

/// Makes a file safe for the library to draw, or refuses it.
pub fn make_safe(file: &mut Document) -> Result<(), Cause> {
    empty_pictures(file);
    check_for_loops(file)
}

/// Empties the pictures, which the library would take for drawing commands.
fn empty_pictures(file: &mut Document) {
    for object in file.objects.values_mut() {
        if let Ok(stream) = object.as_stream_mut()
            && is_of_subtype(stream, b"Image")
        {
            stream.set_plain_content(Vec::new());
        }
    }
}

/// Refuses the loops of parents or of forms that the library would follow for ever.
fn check_for_loops(file: &Document) -> Result<(), Cause> {
    let mut checked = Checked::default();
    let ids = file.get_pages().into_values();
    for page in ids.filter_map(|id| file.get_dictionary(id).ok()) {
        if let Some(resources) = resources_of(file, page)? {
            for (_, id) in forms(file, resources) {
                check_form(file, id, resources, 0, &mut checked)?;
            }
        }
    }
    Ok(())
}

/// A page's resources, which may be those of an ancestor.
fn resources_of<'a>(
    file: &'a Document,
    page: &'a Dictionary,
) -> Result<Option<&'a Dictionary>, Cause> {
    let lineage: Vec<&Dictionary> =
        iter::successors(Some(page), |&child| entry(file, child, b"Parent"))
            .take(DEEPEST + 1)
            .collect();
    if lineage.len() > DEEPEST {
        return Err(Cause::ReaderFailed(Format::Pdf));
    }

    Ok(lineage
        .into_iter()
        .find_map(|member| entry(file, member, b"Resources")))
}

/// The dictionary that a key holds or refers to.
fn entry<'a>(file: &'a Document, dictionary: &'a Dictionary, key: &[u8]) -> Option<&'a Dictionary> {
    let value = dictionary.get(key).ok()?;
    let (_, object) = file.dereference(value).ok()?;
    object.as_dict().ok()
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

/// Checks a form, which is a drawing that may draw others. One with no resources has those of what
/// draws it.
fn check_form(
    file: &Document,
    id: ObjectId,
    inherited: &Dictionary,
    depth: usize,
    checked: &mut Checked,
) -> Result<(), Cause> {
    let Ok(form) = file.get_object(id).and_then(Object::as_stream) else {
        return Ok(());
    };
    if depth > DEEPEST {
        return Err(Cause::ReaderFailed(Format::Pdf));
    }

    let resources = entry(file, &form.dict, b"Resources").unwrap_or(inherited);
    let key = (id, ptr::from_ref(resources));
    if checked.get(&key).is_some_and(|&deepest| deepest >= depth) {
        return Ok(());
    }
    checked.insert(key, depth);

    let content = form
        .decompressed_content()
        .unwrap_or_else(|_| form.content.clone());
    let operations = Content::decode(&content).map(|content| content.operations);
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
