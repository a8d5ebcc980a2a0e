//! Draws the menu: the sign, the cards, and the rows of words under them.

use super::pictures::{Card, Sign};
use super::state::{Extra, Menu, MenuEntry, Row};
use crate::app::context::Context;
use crate::game::Difficulty;
use crate::prose::count;
use crate::ui::prelude::*;

/// The heights and gaps that suit a window.
struct Spacing {
    sign_scale: u16,
    sign_height: u16,
    /// The blank rows between the sign, the cards and the words.
    between_parts: u16,
    /// The blank rows between one line of words and the next.
    between_lines: u16,
    /// How far below the blurb the row of difficulties is.
    difficulty_row: u16,
}

impl Spacing {
    fn of(area: Rect) -> Self {
        match (area.width, area.height) {
            (150.., 52..) => Self {
                sign_scale: 3,
                sign_height: 14,
                between_parts: 3,
                between_lines: 2,
                difficulty_row: 4,
            },
            (102.., 34..) => Self {
                sign_scale: 2,
                sign_height: 9,
                between_parts: 2,
                between_lines: 1,
                difficulty_row: 3,
            },
            _ => Self {
                sign_scale: 1,
                sign_height: 5,
                between_parts: 1,
                between_lines: if area.height >= 23 { 1 } else { 0 },
                difficulty_row: 2,
            },
        }
    }
}

pub fn render(menu: &Menu, area: Rect, buf: &mut Buffer, ui: &mut Ui, context: &Context) {
    let Spacing { sign_scale, sign_height, between_parts, between_lines, difficulty_row } =
        Spacing::of(area);
    let cards_shown = menu.catalog.0.len().min((area.width / Card::NARROWEST).into());
    let columns_per_card = area.width.min(200) / cards_shown as u16;
    let words_height = difficulty_row + 2 + 3 * between_lines;
    let room_for_cards = area.height - sign_height - words_height - 2 * between_parts;
    let cards_height = (columns_per_card.max(12) / 2 + 2 * sign_scale.min(2)).min(room_for_cards);
    let rows = Layout::vertical([sign_height, cards_height, words_height]);
    let [sign, cards, words] = area.layout(&rows.spacing(between_parts).flex(Flex::Center));

    Sign { scale: sign_scale }.render(sign, buf, ui);
    draw_cards(menu, cards_shown, columns_per_card, cards, buf, ui);

    let difficulty = menu.difficulty(context);
    centered(blurb(menu, difficulty, context), QUIET).render(words, buf);
    draw_difficulties(menu, difficulty, row(words, difficulty_row), buf, ui);
    draw_extras(menu, row(words, difficulty_row + between_lines + 1), buf, ui, context);
    let greeting_row = if between_lines > 0 { words_height - 1 } else { 1 };
    greeting(menu, context).render(row(words, greeting_row), buf);
}

/// Where only some of the cards fit, they slide along with the choice.
fn draw_cards(
    menu: &Menu,
    shown: usize,
    columns_per_card: u16,
    area: Rect,
    buf: &mut Buffer,
    ui: &mut Ui,
) {
    let first = (menu.game + 1).saturating_sub(shown);
    // The narrowest cards that have frames have no column to spare for a gap.
    let gap = if (13..16).contains(&columns_per_card) { 0 } else { 1 };
    // The first card leaves a column for its pointer.
    let room = indented(area, 1);
    let slots = Grid::row(room, shown, Size::new(columns_per_card - gap, room.height), gap);
    for (place, slot) in slots.cells() {
        let index = first + place;
        let kind = &menu.catalog.0[index];
        let card = Card {
            kind,
            digit: menu.digit_of(MenuEntry::Game(index)),
            is_paused: menu.saves.iter().any(|save| save.game == kind.info.id),
            is_chosen: index == menu.game,
            is_focused: index == menu.game && menu.row == Row::Games,
            is_name_low: place % 2 == 1,
        };
        card.render(slot, buf, ui);
        ui.on_click(slot, Input::ClickIn(Row::Games as usize, index));
    }
    if first > 0 {
        Span::styled("‹", STRONG).render(row(area, 0), buf);
    }
    if first + shown < menu.catalog.0.len() {
        Span::styled("›", STRONG).into_right_aligned_line().render(row(area, 0), buf);
    }
}

/// A sentence about whatever has the focus.
fn blurb(menu: &Menu, difficulty: Difficulty, context: &Context) -> String {
    let kind = menu.chosen_game();
    match menu.row {
        Row::Games => kind.info.blurb.to_owned(),
        Row::Difficulty => match kind.game.fill_in(&context.given(kind)).solo_setting() {
            Some(setting) => {
                format!("To make {} easier, change its option {}.", kind.info.title, setting.label)
            }
            None => difficulty_blurb(difficulty).to_owned(),
        },
        Row::Extras => extra_blurb(menu),
    }
}

fn difficulty_blurb(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Random => "The computer plays by chance.",
        Difficulty::Weighted => "The computer plays well, and can be beaten.",
        Difficulty::Optimal => "The computer plays as well as it can.",
    }
}

fn extra_blurb(menu: &Menu) -> String {
    match menu.extra {
        Extra::Continue => match menu.saves.as_slice() {
            [only] => format!("Go on with {}.", menu.catalog.title(&only.game)),
            saves => format!("Go on with one of {}.", count(saves.len(), "game")),
        },
        Extra::Daily => "One round of each game, the same for everyone.".to_owned(),
        Extra::Puzzles => "Short lessons, then puzzles at your own level.".to_owned(),
        Extra::Stats => "Your results, high scores and recent games.".to_owned(),
        Extra::Settings => "Themes, names and each game's options.".to_owned(),
        Extra::Explore => "Watch the computer think, and learn how it plays.".to_owned(),
    }
}

/// Who is playing, where that could be in doubt, and where a newcomer might begin.
fn greeting(menu: &Menu, context: &Context) -> Line<'static> {
    let mut line = Line::default().centered();
    if menu.has_several_players {
        let name = clipped(&context.session.player.name, 14);
        line.push_span(format!("Player: {name} ({})  ", context.key(Action::Players)).bold());
    }
    if menu.is_newcomer
        && let Some(digit) = menu.digit_of(MenuEntry::Extra(Extra::Puzzles))
    {
        line.push_span(Span::styled(format!("New here? Press {digit} for lessons."), ADVICE));
    }
    line
}

fn draw_difficulties(menu: &Menu, chosen: Difficulty, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
    let is_wide = area.width >= 76;
    let mut spans = Vec::new();
    if is_wide {
        spans.push(Span::styled("Difficulty", QUIET));
    }
    let first_choice = spans.len();
    for difficulty in Difficulty::ALL {
        spans.push(if difficulty == chosen {
            let style = if menu.row == Row::Difficulty { FOCUS } else { STRONG };
            Span::styled(format!("● {}", difficulty.label()), style)
        } else {
            Span::styled(format!("○ {}", difficulty.label()), TEXT)
        });
    }
    let places = side_by_side(spans, if is_wide { 4 } else { 2 }, area, buf);
    mark_choices(menu, Row::Difficulty, chosen as usize, &places[first_choice..], buf, ui);
}

fn draw_extras(menu: &Menu, area: Rect, buf: &mut Buffer, ui: &mut Ui, context: &Context) {
    let mut spans = Vec::new();
    for extra in menu.extras() {
        let key = match (extra.action(), menu.digit_of(MenuEntry::Extra(extra))) {
            (Some(action), _) => context.key(action),
            (None, Some(digit)) => digit.to_string(),
            (None, None) => String::new(),
        };
        let is_focused = menu.row == Row::Extras && extra == menu.extra;
        let style = if is_focused { FOCUS } else { TEXT };
        spans.push(Span::styled(format!("{key} {}", extra.name()), style));
    }
    let used: u16 = spans.iter().map(|span| width(&span.content)).sum();
    let gap = (area.width.saturating_sub(used) / spans.len() as u16).min(4);
    let places = side_by_side(spans, gap, area, buf);
    mark_choices(menu, Row::Extras, menu.extra_index(), &places, buf, ui);
}

/// Makes a row's choices clickable, and points at the chosen one if the row has the focus.
fn mark_choices(
    menu: &Menu,
    row: Row,
    chosen: usize,
    places: &[Rect],
    buf: &mut Buffer,
    ui: &mut Ui,
) {
    for (index, &place) in places.iter().enumerate() {
        ui.on_click(place, Input::ClickIn(row as usize, index));
    }
    if menu.row == row {
        pointers(places[chosen], ACCENT_COLOR, buf);
        ui.focus(places[chosen]);
    }
}
