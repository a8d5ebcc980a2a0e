//! Word Scramble on the screen: a rack of letters, and slots that fill as the player types.

use super::rules::{Move, Scramble};
use crate::game::{Game, Seat};
use crate::ui::widgets::{LetterTiles, clue};
use crate::ui::{Action, Area, Board, Canvas, Hue, Ink, Input, KeyHint, Mode, Scene};
use crate::words::letters::{bare_key, capitals, fold, glyphs};

/// The columns for one seat's points in the results.
const POINTS_WIDTH: i32 = 7;

#[derive(Debug, Default)]
pub struct Cursor {
    /// Folded letters.
    typed: String,
    /// How many rounds were over when they were typed.
    round: usize,
}

/// For each of `wanted`, the first place in `rack` with that letter that is not spoken for.
fn places_in(rack: &str, wanted: &str) -> Vec<Option<usize>> {
    let mut free: Vec<Option<char>> = rack.chars().map(Some).collect();
    let take = |letter| {
        free.iter().position(|&other| other == Some(letter)).inspect(|&at| free[at] = None)
    };
    wanted.chars().map(take).collect()
}

impl Scramble {
    /// One mark for each round: solved, lost, under way, or still to come.
    fn draw_progress(&self, canvas: &mut Canvas, row: Area, seat: Seat) {
        let points = self.points_of(seat);
        let rounds = self.round_count();
        let mark = |round: usize| match points.get(round) {
            Some(0) => ('✗', Ink::BAD),
            Some(_) => ('✓', Ink::GOOD.bold()),
            None if round == points.len() => ('●', Ink::ACCENT),
            None => ('○', Ink::QUIET),
        };
        let label = format!("Round {} of {rounds}  ", points.len() + 1);
        let marks = if rounds <= 15 { rounds as i32 } else { 0 };
        let x = canvas.left(row.at_most(Canvas::width(&label) + 2 * marks, 1), &label, Ink::QUIET);
        for round in 0..marks {
            let (glyph, ink) = mark(round as usize);
            canvas.put(x + 2 * round + 1, row.y, glyph, ink);
        }
    }

    fn draw_rack(&self, scene: &Scene<Self>, canvas: &mut Canvas, tiles: LetterTiles, typed: &str) {
        let letters = self.view().letters;
        let key = bare_key(&letters);
        let used = places_in(&key, typed);
        let origins = match scene.in_motion() {
            Some((before, Move::Shuffle | Move::Letter)) => {
                places_in(&bare_key(&before.view().letters), &key)
            }
            Some(_) => vec![Some(key.chars().count() / 2); key.len()],
            None => Vec::new(),
        };
        let eased = 1.0 - (1.0 - scene.progress).powi(3);
        for (at, glyph) in glyphs(&capitals(&letters)).enumerate() {
            let from = origins.get(at).copied().flatten().unwrap_or(at) as f32;
            let tile = tiles.place(from + (at as f32 - from) * eased);
            canvas.target(tile, Input::Click(at));
            if scene.progress < 1.0 {
                // It may be sliding over another.
                canvas.clear(tile);
            }
            if used.contains(&Some(at)) {
                LetterTiles::draw(canvas, tile, "·", Ink::QUIET, Ink::ACCENT);
            } else {
                LetterTiles::draw(canvas, tile, glyph, Ink::ACCENT, Ink::ACCENT);
            }
        }
    }

    /// Every round's word and points, once the game is over: in tiles if there is room.
    fn draw_results(&self, canvas: &mut Canvas, mut area: Area) {
        let rounds = self.round_count();
        let answers = |round: usize| self.answers(Seat::First, round);
        let longest =
            (0..rounds).map(|round| glyphs(&answers(round)[0]).count()).max().unwrap_or(1);
        let rows = (area.h / rounds as i32).min(7);
        let side = POINTS_WIDTH * self.seats as i32;
        let tiles = LetterTiles::fit(Area { h: rows, ..area.inset(side + 1, 0) }, longest);
        if tiles.height() < 3 {
            return self.draw_result_list(canvas, area);
        }
        // Any rows to spare stay together at the top, for the result in large letters.
        let height = tiles.height() * rounds as i32;
        area.cut_bottom((area.h - height + 4) / 6);
        let mut table = area.cut_bottom(height);
        for round in 0..rounds {
            let mut row = table.cut_top(tiles.height());
            let tiles = tiles.at_row(row.y);
            let solved =
                Seat::BOTH[..self.seats].iter().any(|&seat| self.points_of(seat)[round] > 0);
            let (ink, edge) =
                if solved { (Ink::ACCENT, Ink::ACCENT) } else { (Ink::TEXT, Ink::QUIET) };
            let word = capitals(&answers(round)[0]);
            for (at, glyph) in glyphs(&word).enumerate().filter(|&(_, glyph)| glyph != " ") {
                LetterTiles::draw(canvas, tiles.place(at as f32), glyph, ink, edge);
            }
            let mut margin = row.cut_left(tiles.place(0.0).x - row.x).middle_row();
            margin.cut_right(2);
            self.draw_points(canvas, &mut margin, round);
            if let [_, others @ ..] = answers(round)
                && !others.is_empty()
            {
                row.cut_left(tiles.place(glyphs(&word).count() as f32).x - row.x + 1);
                canvas.left(
                    row.middle_row(),
                    &format!("or {}", capitals(&others.join(", "))),
                    Ink::QUIET,
                );
            }
        }
    }

    /// The results as lines of text, in as many columns as they need.
    fn draw_result_list(&self, canvas: &mut Canvas, area: Area) {
        let rounds = self.round_count() as i32;
        let spacing = if area.h >= 2 * rounds { 2 } else { 1 };
        let columns = ((rounds * spacing - 1) / area.h.max(1) + 1).min((area.w / 26).max(1));
        let rows = ((rounds + columns - 1) / columns).min(area.h);
        let width = (area.w / columns).min(if columns > 1 { 44 } else { 60 });
        let table = area.centre(columns * width, rows * spacing - spacing + 1);
        let slots = rounds.min(rows * columns);
        for round in 0..slots {
            let x = table.x + round / rows * width;
            let mut row = Area { x, w: width - 2, ..table.row(round % rows * spacing) };
            if round + 1 == slots && slots < rounds {
                canvas.left(row, &format!("{} more in the review", rounds - round), Ink::QUIET);
                break;
            }
            self.draw_points(canvas, &mut row, round as usize);
            let answers = capitals(&self.answers(Seat::First, round as usize).join(", "));
            canvas.left(row, &answers, Ink::STRONG);
        }
    }

    /// Draws each seat's points for a round at the right of `row`, and cuts that off.
    fn draw_points(&self, canvas: &mut Canvas, row: &mut Area, round: usize) {
        for &seat in Seat::BOTH[..self.seats].iter().rev() {
            let points = self.points_of(seat)[round];
            let (mark, ink) =
                if points > 0 { ('✓', Ink::GOOD.bold()) } else { ('✗', Ink::BAD) };
            canvas.right(row.cut_right(POINTS_WIDTH), &format!("{mark}{points:>4}"), ink);
        }
    }
}

impl Board for Scramble {
    type Cursor = Cursor;

    const HUE: Hue = Hue::Blue;
    const COACH: &'static str = "tells whether an answer begins as you have typed";

    fn picture(canvas: &mut Canvas, mut area: Area) {
        // Two rows of two give large letters in a card that is too narrow for four.
        let folded = (18..36).contains(&area.w) && area.h >= 10;
        let rows = if folded {
            [("WO", Ink::ACCENT), ("RD", Ink::ACCENT)]
        } else {
            [("OWDR", Ink::ACCENT), ("WORD", Ink::TEXT)]
        };
        area = area.at_most(area.w, if folded { area.h } else { area.w / 3 + 3 });
        let height = area.h / 2;
        for (word, ink) in rows {
            let row = area.cut_top(height);
            let tiles = LetterTiles::fit(row, word.len());
            for at in 0..word.len() {
                LetterTiles::draw(canvas, tiles.place(at as f32), &word[at..=at], ink, ink);
            }
        }
    }

    fn draw(&self, scene: &Scene<Self>, canvas: &mut Canvas, area: Area) {
        let Some(seat) = self.status().turn() else { return self.draw_results(canvas, area) };
        let view = self.view();
        let key = bare_key(&view.letters);
        let typed = scene.cursor.map_or("", |cursor| &cursor.typed);
        let length = key.chars().count();
        let tiles = LetterTiles::fit(Area { h: (area.h - 5) / 2, ..area }, length);
        let gap = ((area.h - 2 * tiles.height() - 3) / 4).clamp(0, 2);
        let mut area = area.centre(area.w, 2 * tiles.height() + 3 + 3 * gap);

        self.draw_progress(canvas, area.cut_top(1 + gap).row(0), seat);
        clue(canvas, area.cut_top(1 + gap).row(0), self.clue());
        self.draw_rack(scene, canvas, tiles.at_row(area.cut_top(tiles.height() + gap).y), typed);
        let slots = tiles.at_row(area.cut_top(tiles.height()).y);
        let places = places_in(&key, typed);
        let letters = capitals(typed);
        let bought = capitals(&view.opening);
        for at in 0..length {
            let tile = slots.place(at as f32);
            // A letter that was bought shows in its slot until it is typed over.
            let (letter, ink) = match glyphs(&letters).nth(at) {
                Some(letter) => (letter, Ink::TEXT),
                None => (glyphs(&bought).nth(at).unwrap_or(""), Ink::ADVICE),
            };
            let stray = places.get(at) == Some(&None);
            LetterTiles::draw(canvas, tile, letter, if stray { Ink::BAD } else { ink }, Ink::QUIET);
            if stray {
                canvas.centred(tile.row(tile.h), "✗", Ink::BAD);
            }
            if scene.cursor.is_some() && at == places.len().min(length - 1) {
                canvas.focus(tile.centre(1, 1).x, tile.middle_row().y);
            }
        }
        if let Some(coach) = scene.coach.filter(|_| !typed.is_empty()) {
            let promising =
                coach.moves.iter().any(|rated| bare_key(&rated.mv.to_string()).starts_with(typed));
            let (text, ink) = if promising {
                (" ✓ an answer begins like this ", Ink::GOOD)
            } else {
                (" ✗ no answer begins like this ", Ink::BAD)
            };
            canvas.centred(area, text, ink);
        }
    }

    fn input(&self, cursor: &mut Cursor, input: &Input) -> Option<Move> {
        let view = self.view();
        let key = bare_key(&view.letters);
        let full = cursor.typed.chars().count() >= key.chars().count();
        match *input {
            Input::Char(c) if c.is_alphabetic() && !full => cursor.typed.push(fold(c)),
            Input::Click(at) if !full && !places_in(&key, &cursor.typed).contains(&Some(at)) => {
                cursor.typed.extend(key.chars().nth(at));
            }
            Input::Erase | Input::Click(_) => _ = cursor.typed.pop(),
            // A full try clears the slots, so that a wrong one need not be erased.
            Input::CHOOSE if full => {
                return Some(Move::Word(std::mem::take(&mut cursor.typed)));
            }
            Input::CHOOSE => return Some(Move::Word(cursor.typed.clone())),
            Input::Action(Action::Shuffle) => return Some(Move::Shuffle),
            Input::Action(Action::Skip) => return Some(Move::Skip),
            _ => {}
        }
        None
    }

    fn keys(&self, _: &Cursor) -> Vec<KeyHint> {
        vec![
            KeyHint::choose("try"),
            KeyHint::Bound(&[Action::Shuffle], "shuffle"),
            KeyHint::Bound(&[Action::Skip], "skip"),
        ]
    }

    fn instruction(&self, _: &Cursor) -> String {
        format!("type the whole word, for {} points.", self.worth())
    }

    fn settle(&self, cursor: &mut Cursor) {
        let round = Seat::BOTH.iter().map(|&seat| self.points_of(seat).len()).sum();
        if cursor.round != round {
            *cursor = Cursor { typed: String::new(), round };
        }
    }

    fn mode(&self, _: &Cursor) -> Mode {
        Mode::Letters
    }
}
