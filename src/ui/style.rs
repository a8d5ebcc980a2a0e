//! Styles by meaning. Screens draw in the terminal's six plain colours, and the palette, which is
//! rendered last, turns them into the theme's.

use ratatui::style::{Color, Style};

/// Stands for the colour of the game on the screen, until the palette is rendered.
pub const ACCENT_COLOR: Color = Color::LightCyan;

/// The six colours, in the order of a rainbow. Yellow is for solid shapes: as text it is unreadable
/// on a light background.
pub const COLORS: [Color; 6] =
    [Color::Red, Color::Yellow, Color::Green, Color::Cyan, Color::Blue, Color::Magenta];

/// Every style starts from this one, so that none shows through another.
pub const TEXT: Style = Style::reset();
pub const STRONG: Style = TEXT.bold();
/// Quiet text is dim rather than bright black, which vanishes in some terminals' palettes.
pub const QUIET: Style = TEXT.dim();
pub const ACCENT: Style = TEXT.fg(ACCENT_COLOR);
/// The style of the item that the keys act on.
pub const FOCUS: Style = ACCENT.bold().reversed();
pub const GOOD: Style = TEXT.green();
pub const BAD: Style = TEXT.red();
/// The style of hints and offers. It is not the accent, which may be the colour of a mistake.
pub const ADVICE: Style = TEXT.magenta().bold();
