//! What each input does in each phase of a game. Most become a command for the controller.

use super::state::{Message, Play, action_for};
use crate::app::context::Context;
use crate::app::screen::{Route, Transition};
use crate::session::{Command, Phase, Start, Task};
use crate::ui::{Action, Input};

pub fn handle(play: &mut Play, input: &Input, context: &mut Context) -> Transition {
    if let Input::Scroll(_) = input {
        return Transition::Stay;
    }
    play.pace.skip_animation();
    let was_typed_ahead = std::mem::take(&mut play.is_input_waiting);
    if *input == Input::BACK {
        return Transition::Close;
    }

    match play.controller.phase() {
        Phase::ProgramToMove(_) if play.is_watched() => while_watching(play, input, context),
        Phase::ProgramToMove(_) => return during_reply(play, input, context),
        Phase::PersonToMove(_) => return take_turn(play, input, context),
        // An input that was typed ahead must not dismiss something that has not been seen.
        Phase::Over(_) | Phase::Fault(_) if was_typed_ahead => {}
        Phase::Over(_) => return after_the_end(play, input, context),
        Phase::Handover(_) | Phase::Fault(_) => wait_for_enter(play, input, context),
        Phase::EndedElsewhere => return Transition::Close,
    }
    Transition::Stay
}

fn take_turn(play: &mut Play, input: &Input, context: &mut Context) -> Transition {
    if let Some(command) = undo_or_redo(play, input) {
        play.command(command, context);
        return Transition::Stay;
    }
    // Inputs wait for a hint that is being worked out, but a slow one does not hold up the cursor.
    let is_arrow = input.direction().is_some();
    let may_move_cursor = is_arrow && play.is_work_slow;
    if play.next_task() == Some(Task::Hint) && !may_move_cursor {
        play.is_input_waiting = true;
        return Transition::Later;
    }

    match input {
        Input::Action(Action::Hint) => play.command(Command::Hint, context),
        Input::Action(Action::Coach) => switch_coach(play, context),
        Input::Action(Action::Skip) if play.controller.offers_draw() => {
            play.command(Command::EndInDraw, context);
        }
        Input::Action(Action::OtherSeat | Action::Easier) => return take_offer(play, input),
        Input::Action(Action::Explore) if play.can_play_out_hint() => {
            let start = Start::from(play.game().clone());
            return Transition::Open(Route::Explore { start, plays_out: true });
        }
        // The rest is for the board: Enter on a cell makes a move, and an arrow moves the cursor.
        _ => match play.controller.give_to_board(input) {
            Some(command) => play.command(command, context),
            None => dismiss_message(play),
        },
    }
    Transition::Stay
}

/// Moving the cursor clears a refusal or a note. A hint stays until it has been acted on.
fn dismiss_message(play: &mut Play) {
    if !matches!(play.message, Some(Message::Hint(_))) {
        play.message = None;
    }
}

/// Handles an input on the computer's turn. Most inputs cut the computer's pause short, and are given
/// again once it has moved. Undo and redo act at once. So do the cursor's keys, if the player needs
/// the pause to memorise the board, or if the computer is slow.
fn during_reply(play: &mut Play, input: &Input, context: &mut Context) -> Transition {
    let is_arrow = input.direction().is_some();
    let is_aiming = (is_arrow || input.digit().is_some()) && play.has_moves_to_memorise();
    if let Some(command) = undo_or_redo(play, input) {
        play.command(command, context);
    } else if is_aiming || (is_arrow && play.is_work_slow) {
        // The board may answer with a move, which is dropped, since it is not the player's turn.
        play.controller.give_to_board(input);
        dismiss_message(play);
    } else {
        play.is_input_waiting = true;
        play.pace.hurry();
        return Transition::Later;
    }
    Transition::Stay
}

/// In a game between two programs, the keys pause, step and set the speed.
fn while_watching(play: &mut Play, input: &Input, context: &mut Context) {
    match input {
        Input::Action(Action::Choose) => play.pace.is_paused = !play.pace.is_paused,
        Input::Action(Action::Up) => play.pace.speed_up(),
        Input::Action(Action::Down) => play.pace.slow_down(),
        Input::Action(Action::Right) => {
            play.pace.is_paused = true;
            play.pace.hurry();
        }
        Input::Action(Action::Coach) if play.controller.is_watched_on_a_board() => {
            switch_coach(play, context);
        }
        _ => {}
    }
}

fn wait_for_enter(play: &mut Play, input: &Input, context: &mut Context) {
    if *input == Input::CHOOSE {
        play.command(Command::Continue, context);
    } else if let Some(command) = undo_or_redo(play, input) {
        play.command(command, context);
    }
}

fn after_the_end(play: &mut Play, input: &Input, context: &mut Context) -> Transition {
    // Saving follows drawing, which fast typing can skip. The result must be in the records before
    // an undo takes it back, and before the next game is chosen.
    play.controller.save_changes(&mut context.session);
    play.follow_notices(context);
    if !play.is_over() || is_run_on_typing(play, input) {
        return Transition::Stay;
    }

    if let Some(command) = undo_or_redo(play, input) {
        play.command(command, context);
        return Transition::Stay;
    }
    match input {
        Input::Action(Action::Review) => {
            Transition::Open(Route::Review(Start::from(play.game().clone())))
        }
        Input::Action(Action::Choose) => match play.controller.sequel() {
            Some(sequel) => Transition::Replace(Route::Play(Start::sequel(play.game(), sequel))),
            None => Transition::Close,
        },
        _ => take_offer(play, input),
    }
}

/// Whether this is a letter that was typed just after a word game ended. It was meant for the word,
/// and must not be taken for the command that has the same key.
fn is_run_on_typing(play: &Play, input: &Input) -> bool {
    let is_word_game = !play.game().board().controls().mode.has_commands();
    let is_letter =
        matches!(input, Input::Action(Action::Undo | Action::Easier | Action::Practise));
    is_word_game && is_letter && play.pace.is_move_fresh()
}

fn undo_or_redo(play: &Play, input: &Input) -> Option<Command> {
    if play.is_watched() {
        return None;
    }
    match input {
        Input::Action(Action::Undo) => Some(Command::Undo),
        Input::Action(Action::Redo) => Some(Command::Redo),
        _ => None,
    }
}

fn switch_coach(play: &mut Play, context: &mut Context) {
    play.command(Command::SwitchCoach, context);
    context.is_coach_wanted = play.controller.is_coach_on();
    let note = if play.controller.is_coach_on() {
        format!("The coach is on: it {}.", play.game().kind().coach)
    } else {
        "The coach is off.".to_owned()
    };
    play.message = Some(Message::Note(note));
}

/// Leaves for the game that is offered on this input's key, if any is.
fn take_offer(play: &Play, input: &Input) -> Transition {
    for offer in play.controller.offers() {
        if *input == Input::Action(action_for(offer.kind)) {
            return Transition::Replace(Route::Play(offer.start));
        }
    }
    Transition::Stay
}
