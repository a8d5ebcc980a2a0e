//! An illegal move of the computer's is a fault that can be seen, and is never replaced by another.

use parlour::ai::{Ai, Analysis};
use parlour::app::Route;
use parlour::bot::{FaultKind, NoMove};
use parlour::catalog::GAMES;
use parlour::error::Result;
use parlour::game::{
    Chance, Describe, Difficulty, Game, Info, MoveError, OtherGame, Rating, Seat, Seating,
    Settings, Status, hide, unhide,
};
use parlour::games::{Board, Scene};
use parlour::play::GameKind;
use parlour::session::Start;
use parlour::stop::Stop;
use parlour::ui::prelude::*;

use crate::doubler::{Doubler, Options, Step};
use crate::harness::{Arcade, Home, finish};
use crate::rules::with_word;
use crate::shortcuts::Shortcuts;

/// Doubler, with a computer that doubles even when that goes past the target.
#[derive(Clone)]
struct Reckless(Doubler);

static RECKLESS: [GameKind; 1] = [GameKind::other_game::<Reckless>()];

impl Game for Reckless {
    const INFO: Info = Doubler::INFO;
    type Options = Options;
    type Deal = ();
    type Move = Step;
    type View = ();

    fn score_key(_: &Options) -> String {
        String::new()
    }
    fn start(options: &Options, deal: &(), seating: Seating) -> Result<Self> {
        Doubler::start(options, deal, seating).map(Self)
    }
    fn status(&self) -> Status {
        self.0.status()
    }
    fn view(&self) {}
    fn read(&self, text: &str) -> Result<Step, MoveError> {
        self.0.read(text)
    }
    fn play(&self, step: &Step) -> Result<Self, MoveError> {
        self.0.play(step).map(Self)
    }
    fn score(&self, _: Seat) -> Option<u32> {
        None
    }
}

impl OtherGame for Reckless {
    fn deal(_: &Options, _: &mut Chance) -> Result<()> {
        Ok(())
    }
}

impl Describe for Reckless {
    fn variant(_: &Options) -> String {
        String::new()
    }
    fn rules(_: &Options) -> String {
        String::new()
    }
    fn describe(&self) -> String {
        self.0.describe()
    }
    fn prompt(&self) -> String {
        self.0.prompt()
    }
    fn narrate(&self, step: &Step, after: &Self) -> String {
        self.0.narrate(step, &after.0)
    }
}

impl Ai for Reckless {
    type Cache = ();

    fn rate((): &(), (): &mut (), _: &Stop) -> Analysis<Step> {
        Analysis::by_value(vec![Rating::valued(Step::Double, None, "")])
    }
}

impl Board for Reckless {
    type Cursor = ();
    const COLOR: Color = Color::Red;

    fn picture(_: Rect, _: &mut Buffer, _: &mut Ui) {}
    fn render(&self, _: &Scene<Self>, _: Rect, _: &mut Buffer, _: &mut Ui) {}
    fn input(&self, cursor: &mut (), input: &Input) -> Option<Step> {
        self.0.input(cursor, input)
    }
    fn keys(&self, (): &()) -> Vec<KeyHint> {
        Vec::new()
    }
    fn instruction(&self, (): &()) -> String {
        String::new()
    }
}

fn reckless_game() -> Start {
    let given: Settings = Reckless::INFO.read(&[("target", "5")]);
    Start::New { kind: &RECKLESS[0], given }
}

#[test]
fn an_illegal_move_of_the_computers_is_a_fault_and_changes_nothing() {
    let mut game = Home::new().session(GAMES).start(&reckless_game(), &Stop::never()).unwrap();
    game.play("add").unwrap();
    let Err(NoMove::Fault(fault)) = game.reply(&Stop::never()) else { panic!("no fault") };
    assert_eq!((fault.kind, game.plies()), (FaultKind::Illegal, 1));
    assert_eq!(fault.evidence, ["That would go past 5."]);
}

#[test]
fn the_screen_shows_that_fault_and_the_move_before_it_can_be_undone() {
    let home = Home::new();
    Arcade::with(home.session(GAMES), Arcade::COLOUR, Some(Route::Play(reckless_game())))
        .press("1")
        .shows("Computer chose the illegal move \"double\"")
        .press("u")
        .shows("Your turn");
}

/// This is what a save is like when the dictionary has grown since its deal.
#[test]
fn the_computer_never_answers_with_a_word_that_a_saved_deal_does_not_know() {
    let mut saved = with_word("scramble", "medical", &[("rounds", "1")]).saved();
    let mut rounds: serde_json::Value =
        serde_json::from_str(&unhide(&saved.deal).unwrap()).unwrap();
    rounds[0]["answers"] = serde_json::json!(["declaim"]);
    saved.deal = hide(&rounds.to_string());
    let game = finish(GAMES.restore(&saved).unwrap(), Difficulty::Optimal);
    assert_eq!(game.saved().moves, ["declaim"]);
}
