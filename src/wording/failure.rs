//! Why a command was not carried out.

use super::{all_of, displays, say};
use crate::{
    controller::{Clash, Failure},
    model::{Game, Need, voyage},
    untrusted::excerpt,
};

displays! { Failure => failure }

fn failure(failure: &Failure) -> String {
    match failure {
        Failure::Usage(why) => clash(why),
        Failure::Unplayable(error) => error.to_string(),
        Failure::Read(error) => error.to_string(),
        Failure::Solve(error) => error.to_string(),

        Failure::NoWordFits { list, need, others } => {
            let &Need {
                game,
                single_word,
                least,
                most,
            } = need;
            say!(
                "failure-no-word-fits",
                list = excerpt(list),
                game,
                single_word,
                is_exact = least == most,
                least,
                most,
                others = all_of(others)
            )
        }
        Failure::RightToLeftList(list) => say!("failure-right-to-left", list = excerpt(list)),
        Failure::NoSuchList(list) => say!("failure-no-such-list", list = excerpt(list)),
        Failure::NoListChosen => say!("failure-no-list-chosen"),
        Failure::DictionaryForBuiltIn => say!("failure-built-in-dictionary"),
        Failure::NotInPractice(word) => say!("failure-not-in-practice", word = excerpt(word)),
        Failure::NothingDue => say!("failure-nothing-due"),

        Failure::ClassFile(path, error) => super::class::skipped(path.as_ref(), error),
        Failure::Link(error) => say!("labelled", label = say!("this-link"), text = error),
        Failure::LinkTooLong => say!("failure-link-too-long"),
        Failure::NoWebAddress(typed) => say!("failure-no-web-address", typed = excerpt(typed)),
        Failure::NoSiteFiles => say!("failure-no-site-files"),
        Failure::HomeworkTooBig => say!("failure-homework-too-big"),
        Failure::NothingToHandIn => say!("failure-nothing-to-hand-in"),
        Failure::HomeworkDamaged => say!("results-unreadable"),
        Failure::NobodyToSeat => say!("failure-nobody-to-seat"),
        Failure::NotSetHere => say!("failure-not-set-here"),

        Failure::StoreUnreadable => say!("failure-store-unreadable"),
        Failure::NoHints => say!("failure-no-hints"),
        Failure::NoName => say!("failure-no-name"),
        Failure::NoNetwork => say!("failure-no-network"),
        Failure::CannotListen(address, cause) if cause.kind == std::io::ErrorKind::InvalidInput => {
            say!("failure-no-address", address = excerpt(address))
        }
        Failure::CannotListen(address, cause) => say!("failure-cannot-listen", address, cause),
        Failure::RoomUnsaved => say!("failure-room-unsaved"),
        Failure::SeatTaken => say!("failure-seat-taken"),
        Failure::RoomClosed => say!("failure-room-closed"),
        Failure::NoNames => say!("failure-no-names"),
        Failure::ClassNameTaken => say!("failure-class-name-taken"),
        Failure::NoSuchClass(name) => say!("failure-no-such-class", name = excerpt(name)),
        Failure::NoSuchGroup(name) => say!("failure-no-such-group", name = excerpt(name)),
        Failure::NoSuchChild(name) => say!("failure-no-such-child", name = excerpt(name)),
        Failure::TestUnderWay => say!("failure-test-under-way"),
        Failure::SetNameTaken => say!("failure-set-name-taken"),
        Failure::NameTaken => say!("failure-name-taken"),
        Failure::TooManyNames(most) => say!("failure-too-many-names", most),
        &Failure::NoDailyFinished(date) => {
            say!("failure-no-daily", date = super::dates::long(date))
        }
        &Failure::NoKeys(game) => say!("failure-no-keys", game, other = Game::ParrotSays),
        Failure::NotForClass => say!("not-for-class"),
        Failure::Backup(path, error) => super::store::backup_error(path, error),
        &Failure::NoBuiltInWords(language) => say!(
            "failure-no-built-in",
            language = super::rules::language(language)
        ),

        Failure::NothingMissed => say!("failure-nothing-missed"),
        Failure::UnreadableRound => say!("failure-unreadable-round"),
        Failure::NothingToReview(game) => say!("failure-nothing-to-review", game),

        Failure::BadRow {
            number,
            text,
            fault,
        } => say!("failure-bad-row", number, text, fault),
        Failure::JobFailed => say!("failure-job"),
        Failure::EmptyDraft => say!("failure-empty-draft"),
        Failure::NothingTicked => say!("failure-nothing-ticked"),
        Failure::NotStored => say!("failure-not-stored"),
    }
}

fn clash(clash: &Clash) -> String {
    match clash {
        Clash::Rules(error) => error.to_string(),
        Clash::WordsForCodes(game) => say!("clash-words-for-codes", game),
        &Clash::Length(Need {
            game,
            single_word,
            least,
            most,
        }) => {
            say!(
                "clash-length",
                game,
                single_word,
                is_exact = least == most,
                least,
                most
            )
        }
        Clash::SecretLength(length) => say!("clash-secret-length", length),
        Clash::NeedlessDictionary(game) => say!("clash-dictionary", game),
        Clash::PresetForWords => say!("clash-preset-words"),
        Clash::PresetWithoutRepeats => say!("clash-preset-repeats"),
        Clash::DailyWithOptions => say!("clash-daily"),
        Clash::NotDeduced(game) => say!("clash-not-deduced", game),

        Clash::WordCount => say!("clash-stop-count", most = voyage::MOST_WORDS),
        Clash::CrewCount => say!("clash-crew-count", most = voyage::MOST_CREWS),
        Clash::CrewName => say!("clash-crew-name", most = voyage::LONGEST_NAME),
        Clash::TwinCrews(name) => say!("clash-twin-crews", name),
        Clash::VoyageKeeper => say!("clash-voyage-keeper"),
        Clash::TestGame => say!("clash-test-game"),
        Clash::DeviousChallenge => say!("clash-devious"),
    }
}
