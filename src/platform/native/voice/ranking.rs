//! Which of a language's voices is the best to start with.

/// macOS lists its novelty and robot voices among the rest, and by the alphabet they come first.
const POOR: [&str; 2] = ["com.apple.speech.synthesis.voice.", "eloquence"];
const FINE: [&str; 2] = ["premium", "enhanced"];
/// The homes of the built-in words, where that is not the country of the language's own code.
const HOMES: [&str; 3] = ["pt-BR", "en-GB", "en-US"];

/// Less is better: a proper voice, then the player's own country's, then the language's home's, then the finest.
pub fn rank(id: &str, locale: &str, own_locales: &[String]) -> impl Ord + use<> {
    let is_poor = POOR.iter().any(|sign| id.contains(sign));
    let is_own = own_locales.iter().any(|own| own == locale);
    let is_home = if HOMES.iter().any(|home| locale.starts_with(&home[..2])) {
        HOMES.contains(&locale)
    } else {
        locale
            .split_once('-')
            .is_some_and(|(language, country)| language.eq_ignore_ascii_case(country))
    };
    let is_fine = FINE.iter().any(|sign| id.contains(sign));
    (is_poor, !is_own, !is_home, !is_fine)
}

#[cfg(test)]
mod tests {
    use super::rank;

    #[test]
    fn a_novelty_or_a_far_accent_is_never_the_first_choice() {
        let best = |voices: [(&'static str, &'static str); 3]| {
            let own = ["en-AU".to_owned()];
            voices
                .into_iter()
                .min_by_key(|(id, locale)| rank(id, locale, &own))
                .unwrap()
                .0
        };
        assert_eq!(
            best([
                ("com.apple.speech.synthesis.voice.Albert", "en-US"),
                ("Daniel", "en-GB"),
                ("Karen", "en-AU")
            ]),
            "Karen"
        );
        assert_eq!(
            best([
                ("Amelie", "fr-CA"),
                ("com.apple.eloquence.Eddy", "fr-FR"),
                ("Thomas", "fr-FR")
            ]),
            "Thomas"
        );
        assert_eq!(
            best([
                ("Joana", "pt-PT"),
                ("Luciana", "pt-BR"),
                ("enhanced.Luciana", "pt-BR")
            ]),
            "enhanced.Luciana"
        );
    }
}
