//! Styles by meaning. Screens draw in the terminal's six plain colours, and the palette, which is
//! rendered last, turns them into the theme's.

use ratatui::style::{Color, Style};

/// Stands for the colour of the game on the screen, until the palette is rendered.
pub const ACCENT_COLOR: Color = Color::LightCyan;

/// In the order of a rainbow. Yellow is for solid shapes: as text it is unreadable on light paper.
pub const COLORS: [Color; 6] =
    [Color::Red, Color::Yellow, Color::Green, Color::Cyan, Color::Blue, Color::Magenta];

/// Every style starts from this one, so that none shows through another.
pub const TEXT: Style = Style::reset();
pub const STRONG: Style = TEXT.bold();
/// Faint, since bright black vanishes in some terminals' palettes.
pub const QUIET: Style = TEXT.dim();
pub const ACCENT: Style = TEXT.fg(ACCENT_COLOR);
/// What the keys act on.
pub const FOCUS: Style = ACCENT.bold().reversed();
pub const GOOD: Style = TEXT.green();
pub const BAD: Style = TEXT.red();
/// Hints and offers. They are not in the accent, which may be the colour of a mistake.
pub const ADVICE: Style = TEXT.magenta().bold();
