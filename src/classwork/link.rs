//! Homework as a link. It is in the fragment, which no server sees.

use data_encoding::BASE64URL_NOPAD;
use memchr::memmem;

const BEGIN: &str = "gangplank-homework.";
/// A link ends in letters, which no mail program takes for punctuation.
const END: &str = ".end";
/// The most characters in a link that is made. Many mail programs and class pages cut a longer one.
const LONGEST: usize = 8000;

/// The address of the site that plays in a browser.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site(String);

impl Site {
    /// An address as it is typed or pasted. `None` if it is no web address.
    pub fn parse(typed: &str) -> Option<Self> {
        let typed = typed.trim().split('#').next()?;
        let (scheme, rest) = typed.split_once("://").unwrap_or(("https", typed));
        let scheme = scheme.to_ascii_lowercase();

        let authority = rest.split(['/', '?']).next()?;
        let (host, port) = authority.split_once(':').unwrap_or((authority, "0"));
        let is_host = host
            .chars()
            .all(|c| c.is_alphanumeric() || ".-".contains(c))
            && (host.contains('.') || typed.contains("://"))
            && host.starts_with(char::is_alphanumeric);
        let is_plain =
            !rest.contains(|c: char| c.is_whitespace() || c.is_control() || "<>\"\\".contains(c));

        let is_web = ["http", "https"].contains(&scheme.as_str()) && port.parse::<u16>().is_ok();
        (is_web && is_host && is_plain).then(|| Self(format!("{scheme}://{rest}")))
    }

    /// `None` if it would be too long.
    pub fn link(&self, fragment: &str) -> Option<String> {
        let link = format!("{}#{fragment}", self.0);
        (link.len() <= LONGEST).then_some(link)
    }
}

/// What follows the `#` of a link to these bytes.
pub(super) fn fragment(sealed: &[u8]) -> String {
    format!("{BEGIN}{}{END}", BASE64URL_NOPAD.encode(sealed))
}

/// Some text without what wrapping, quoting and saving as UTF-16 add.
fn stripped(bytes: &[u8]) -> Vec<u8> {
    let is_kept = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_.#%".contains(byte);
    bytes.iter().copied().filter(is_kept).collect()
}

/// What follows the start of the first link in some stripped text.
fn code_in(text: &[u8]) -> Option<&[u8]> {
    // A mail program that checks links puts them inside one of its own, and escapes the `#`.
    let is_fragment =
        |&start: &usize| text[..start].ends_with(b"#") || text[..start].ends_with(b"%23");
    let start = memmem::find_iter(text, BEGIN.as_bytes()).find(is_fragment)?;
    Some(&text[start + BEGIN.len()..])
}

pub fn is_in(bytes: &[u8]) -> bool {
    code_in(&stripped(bytes)).is_some()
}

/// The bytes of the first link in some text. `None` if there is none, or it is cut or altered.
pub(super) fn sealed_in(bytes: &[u8]) -> Option<Vec<u8>> {
    let text = stripped(bytes);
    let code = code_in(&text)?;
    let end = memmem::find(code, END.as_bytes())?;
    BASE64URL_NOPAD.decode(&code[..end]).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_web_address_is_a_site() {
        let site = |typed| Site::parse(typed).map(|site| site.0);
        assert_eq!(
            site(" HTTP://localhost:8000/ ").unwrap(),
            "http://localhost:8000/"
        );
        assert_eq!(
            site("www.school.example/a").unwrap(),
            "https://www.school.example/a"
        );
        for typed in [
            "",
            "words",
            "javascript:alert(1)",
            "file:///tmp/a",
            "https://",
            "a.b/<c>",
            "C:\\site",
            "me@a.b",
        ] {
            assert_eq!(site(typed), None, "{typed}");
        }
    }
}
