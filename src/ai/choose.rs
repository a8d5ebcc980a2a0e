//! The one place where a player that is not a person is asked for its move.

use super::engines::engine_move;
use super::{Ai, BoardGame};
use crate::bot::{Fault, NoMove};
use crate::game::{Chance, Game, Player};
use crate::stop::Stop;

/// Either of the two functions below.
pub type ChooseMove<G> = fn(
    &Player,
    &<G as Game>::View,
    &mut Chance,
    &mut <G as Ai>::Cache,
    &Stop,
) -> Result<<G as Game>::Move, NoMove>;

/// A player's move in a board game that is not over.
pub fn board_game_move<G: BoardGame>(
    player: &Player,
    view: &G::View,
    chance: &mut Chance,
    cache: &mut G::Cache,
    stop: &Stop,
) -> Result<G::Move, NoMove> {
    match player {
        Player::Bot(bot) => {
            let index = bot.ask(&G::request(view), stop)?;
            Ok(G::moves(view).swap_remove(index))
        }
        Player::Engine(engine) => engine_move::<G>(engine, view, chance, stop),
        Player::Computer(_) | Player::Human(_) => {
            computer_move::<G>(player, view, chance, cache, stop)
        }
    }
}

/// A player's move in any game that is not over. Only the computer can play every game.
pub fn computer_move<G: Ai>(
    player: &Player,
    view: &G::View,
    chance: &mut Chance,
    cache: &mut G::Cache,
    stop: &Stop,
) -> Result<G::Move, NoMove> {
    let Player::Computer(difficulty) = player else {
        return Err(Fault::cannot_move(player.name()).into());
    };
    let chosen = stop.unless_stopped(G::choose(view, *difficulty, chance, cache, stop))?;
    Ok(chosen.expect("the computer has a move while the game is on"))
}
