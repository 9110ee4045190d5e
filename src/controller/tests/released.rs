//! The store of the first release.

use super::*;

/// This file is never made again: it stands for what players of that version have stored.
#[test]
fn a_version_1_store_opens_whole() {
    let folder = tempdir().unwrap();
    std::fs::copy(
        "tests/stores/v1.sqlite3",
        folder.path().join("gangplank.db"),
    )
    .unwrap();
    let mut controller = open(Some(folder.path()));
    let settings = controller.settings().clone();
    assert_eq!(
        (
            settings.theme,
            settings.keyboard,
            settings.mute,
            settings.reduced_motion
        ),
        (ThemeChoice::Dark, KeyOrder::Azerty, true, true)
    );
    assert_eq!(
        (settings.zoom, settings.window, settings.player.as_str()),
        (Some(1.25), Some([900.0, 700.0]), "Zoë")
    );
    assert_eq!(
        (
            settings.list.as_deref(),
            settings.options(Game::CodeMaker).pegs
        ),
        (Some("mer"), Some(5))
    );
    let list = controller
        .context
        .library
        .load(&controller.context.store, "mer")
        .unwrap()
        .lexicon
        .list;
    assert_eq!(
        (list.language(), list.as_lines()),
        (
            Language::French,
            "océan\tla grande mer\nvague\tune onde\nmarée\tflux et reflux\n"
        )
    );
    assert!(controller.library().has_dictionary("mer"));

    let told = ["", "Zoë"]
        .map(|player| logbook_lines(&mut controller, player))
        .concat();
    assert_eq!(
        told,
        include_str!("../../../tests/stores/v1.txt")
            .lines()
            .collect::<Vec<_>>()
    );
    assert!(!has_news(&mut controller));
}

/// All that the store holds of one player.
fn logbook_lines(controller: &mut Controller, player: &str) -> Vec<String> {
    controller
        .run(PlayerCommand::Visit(player.to_owned()))
        .unwrap();
    controller
        .run(LogbookCommand::TurnTo {
            month: date(2026, 12, 1),
            page: 0,
        })
        .unwrap();
    let (overview, pages) = (controller.overview(), controller.pages());
    let mut told = vec![format!(
        "Player “{player}”: {} daily, missed {:?}",
        pages.dailies.len(),
        pages.missed
    )];
    for (game, tally) in overview
        .totals
        .iter()
        .filter(|&(&game, _)| game <= Game::CodeMaker)
    {
        let Totals {
            played,
            won,
            advised,
            streak,
            best_streak,
            wins: wins_by_tries,
        } = tally;
        told.push(format!(
            "{game}: {played} {won} {advised} {streak} {best_streak} {wins_by_tries:?}"
        ));
    }
    for summary in [overview.unfinished.clone(), pages.rounds.clone()].concat() {
        let round = stored_round(controller, summary.key);
        let (setup, model) = (round.setup(), round.model());
        let (game, keeper, guesses) = (
            summary.game.id(),
            setup.keeper.id(),
            round.guesses().collect::<Vec<_>>().join(","),
        );
        let rules = format!(
            "{} {} hard={}",
            setup.rules.language().code(),
            model.guesses_left(),
            setup.rules.is_hard()
        );
        told.push(format!(
            "{game} {keeper} {rules} {} {:?} [{guesses}] {} hinted={}",
            model.hidden(),
            setup.hint,
            model.status().id(),
            summary.advised
        ));
    }
    told
}
