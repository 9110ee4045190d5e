//! What the Harbour and the logbook show of the store.

use std::{cell::OnceCell, collections::BTreeMap};

use jiff::civil::Date;

use crate::{
    controller::{Daily, Event, Failure, activity::Activity, context::Context, play::daily},
    model::{Game, as_typed, round::streak::Streak},
    store::{
        Change, Db, Holding, Outcome, PractisedWord, RoundSummary, Scope, Totals, VoyageSummary,
    },
};

const ROUNDS_PER_PAGE: u32 = 20;

#[derive(Clone, Debug)]
pub enum LogbookCommand {
    /// Turns to the dailies of this date's month, and a page of past rounds.
    TurnTo { month: Date, page: u32 },
    /// Takes a word out of the player's practice.
    StrikeOut(String),
    /// Turns back to this month and the latest rounds.
    Close,
}

/// The figures on show. Each part is read when it is first wanted, and kept until something that it depends on changes.
#[derive(Default)]
pub struct Logbook {
    /// `None` is this month and the first page.
    turned_to: Option<(Date, u32)>,
    overview: OnceCell<Overview>,
    pages: OnceCell<Pages>,
}

#[derive(Default)]
pub struct Overview {
    pub today: Date,
    /// Those with something to lose, latest first.
    pub unfinished: Vec<RoundSummary>,
    pub totals: BTreeMap<Game, Totals>,
    pub streak: Streak,
    pub players: Vec<String>,
    pub voyages: Vec<VoyageSummary>,
    pub homework: Vec<Holding>,
    /// How many words are due for practice.
    pub due: usize,
    /// How many words, by list name.
    pub mastered: BTreeMap<String, u32>,
    dailies: Vec<RoundSummary>,
}

#[derive(Default)]
pub struct Pages {
    /// Its first day.
    pub month: Date,
    pub dailies: Vec<RoundSummary>,
    pub page: u32,
    pub rounds: Vec<RoundSummary>,
    pub has_more: bool,
    /// Each game's, in free play and in its dailies.
    pub figures: BTreeMap<Game, [Totals; 2]>,
    pub practised: Vec<PractisedWord>,
    pub coins: i32,
    /// By list name.
    pub missed: BTreeMap<String, Vec<(String, Game)>>,
}

impl Activity for Logbook {
    type Command = LogbookCommand;

    fn run(&mut self, context: &mut Context, command: LogbookCommand) -> Result<(), Failure> {
        self.turned_to = match command {
            LogbookCommand::TurnTo { month, page } => Some((month, page)),
            LogbookCommand::StrikeOut(word) => return strike_out(context, &word),
            LogbookCommand::Close => None,
        };
        self.pages.take();
        Ok(())
    }

    fn hear(&mut self, _: &mut Context, event: &Event) -> Result<(), Failure> {
        if let Event::PlayerChanged = event {
            self.turned_to = None;
        }
        Ok(())
    }
}

impl Logbook {
    pub fn overview(&self, context: &Context) -> &Overview {
        self.overview.get_or_init(|| Overview::read(context))
    }

    pub fn pages(&self, context: &Context) -> &Pages {
        self.pages.get_or_init(|| {
            let (month, page) = self.turned_to.unwrap_or((context.today(), 0));
            Pages::read(context, month.first_of_month(), page)
        })
    }

    pub fn forget(&mut self) {
        self.overview.take();
        self.pages.take();
    }
}

fn strike_out(context: &mut Context, word: &str) -> Result<(), Failure> {
    let today = context.today();
    let practised = context.must_read(|db, player| db.practised(player, today))?;
    let word = practised
        .iter()
        .find_map(|known| {
            let capitals = known.language.capitals(&as_typed(word));
            (known.language.capitals(&as_typed(&known.word.secret)) == capitals).then_some(capitals)
        })
        .ok_or_else(|| Failure::NotInPractice(word.to_owned()))?;

    context.store.change(Change::StrikeOut {
        player: context.player.clone(),
        word,
    });
    Ok(())
}

fn each_game<T>(read: impl Fn(Game) -> Outcome<T>) -> Outcome<BTreeMap<Game, T>> {
    Game::ALL
        .into_iter()
        .map(|game| Ok((game, read(game)?)))
        .collect()
}

impl Overview {
    fn read(context: &Context) -> Self {
        let streak = daily::streak(context);
        let today = context.today();

        let language = context.library.language();

        let overview = context.read(|db, player| {
            Ok(Self {
                today,
                unfinished: db.begun_rounds(player)?,
                totals: each_game(|game| db.totals(player, game, Scope::All))?,
                streak,
                players: db.players()?,
                voyages: db.unfinished_voyages(player, None)?,
                homework: db.holdings(player)?,
                due: db
                    .practised(player, today)?
                    .iter()
                    .filter(|word| word.is_due)
                    .count(),
                mastered: db.mastered(player)?,
                dailies: db.dailies(player, language, today, today)?,
            })
        });

        overview.unwrap_or_else(|| Self {
            today,
            totals: Game::ALL.map(|game| (game, Totals::default())).into(),
            ..Self::default()
        })
    }

    pub fn daily(&self, game: Game) -> Daily {
        Daily::among(&self.dailies, game, self.today)
    }
}

impl Pages {
    fn read(context: &Context, month: Date, page: u32) -> Self {
        let language = context.library.language();
        let pages = context.read(|db: &Db<'_>, player| {
            // One more than fits tells whether there is another page.
            let mut rounds =
                db.finished(player, None, page * ROUNDS_PER_PAGE, ROUNDS_PER_PAGE + 1)?;
            let has_more = rounds.len() > ROUNDS_PER_PAGE as usize;
            rounds.truncate(ROUNDS_PER_PAGE as usize);

            let totals = |game, scope| db.totals(player, game, scope);
            Ok(Self {
                month,
                dailies: db.dailies(player, language, month, month.last_of_month())?,
                page,
                rounds,
                has_more,
                figures: each_game(|game| {
                    Ok([
                        totals(game, Scope::FreePlay)?,
                        totals(game, Scope::Dailies)?,
                    ])
                })?,
                practised: db.practised(player, context.today())?,
                missed: db.missed(player)?,
                coins: db.coins(player)?,
            })
        });

        pages.unwrap_or_else(|| Self {
            month,
            figures: Game::ALL.map(|game| (game, Default::default())).into(),
            ..Self::default()
        })
    }

    pub fn daily(&self, game: Game, date: Date) -> Daily {
        Daily::among(&self.dailies, game, date)
    }
}
