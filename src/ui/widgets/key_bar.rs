//! The row of keys at the bottom of every screen.

use crate::ui::{Action, Area, Canvas, Ink, Input, KeyHint, Keymap, Mode};

/// The last hints are dropped if there is no room, but never back or help.
pub fn key_bar(canvas: &mut Canvas, area: Area, hints: &[KeyHint], keymap: &Keymap, mode: Mode) {
    let spell = |&hint: &KeyHint| Some((hint, keymap.spell(hint, mode)?));
    let width =
        |(hint, keys): &(KeyHint, String)| Canvas::width(keys) + Canvas::width(hint.label()) + 3;
    let help = spell(&KeyHint::Bound(&[Action::Help], "help"));
    let mut room = area.w + 2 - help.as_ref().map_or(0, width);
    let mut shown: Vec<_> = hints.iter().filter_map(spell).collect();
    room -= shown.iter().map(width).sum::<i32>();
    while room < 0
        && let Some(least) = shown.iter().rposition(|(hint, _)| *hint != KeyHint::BACK)
    {
        room += width(&shown.remove(least));
    }
    let mut x = area.x + room / 2;
    for (hint, keys) in shown.into_iter().chain(help) {
        let gap = canvas.text(x, area.y, &keys, Ink::STRONG);
        let end = canvas.text(gap + 1, area.y, hint.label(), Ink::QUIET);
        if let KeyHint::Bound(&[action], _) = hint {
            canvas.target(Area::new(x, area.y, end - x, 1), Input::Action(action));
        }
        x = end + 2;
    }
}
