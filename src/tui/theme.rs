//! Colours by meaning, and how each theme and each kind of terminal shows them.

use ratatui::style::{Color, Modifier, Style};

pub const THEMES: [&str; 4] = ["terminal", "dark", "light", "contrast"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hue {
    Red,
    Green,
    /// For solid shapes only: as text it is unreadable in many light palettes.
    Gold,
    Blue,
    Magenta,
    Cyan,
}

impl Hue {
    pub const ALL: [Self; 6] =
        [Self::Red, Self::Gold, Self::Green, Self::Cyan, Self::Blue, Self::Magenta];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tone {
    Text,
    Quiet,
    /// The colour of the game on the screen.
    Accent,
    Hue(Hue),
}

/// How something is drawn: a tone and attributes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink(Tone, Modifier);

impl Ink {
    pub const TEXT: Self = Self(Tone::Text, Modifier::empty());
    pub const STRONG: Self = Self::TEXT.bold();
    pub const QUIET: Self = Self(Tone::Quiet, Modifier::empty());
    pub const ACCENT: Self = Self(Tone::Accent, Modifier::empty());
    /// What the keys act on.
    pub const FOCUS: Self = Self::ACCENT.bold().reversed();
    pub const GOOD: Self = Self::hue(Hue::Green);
    pub const BAD: Self = Self::hue(Hue::Red);
    /// Hints and offers. They are not in the accent, which may be the colour of a mistake.
    pub const ADVICE: Self = Self::hue(Hue::Magenta).bold();

    pub const fn hue(hue: Hue) -> Self {
        Self(Tone::Hue(hue), Modifier::empty())
    }

    pub const fn bold(self) -> Self {
        Self(self.0, self.1.union(Modifier::BOLD))
    }

    pub const fn reversed(self) -> Self {
        Self(self.0, self.1.union(Modifier::REVERSED))
    }

    pub const fn underlined(self) -> Self {
        Self(self.0, self.1.union(Modifier::UNDERLINED))
    }
}

/// How many colours a terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    Monochrome,
    Sixteen,
    Indexed,
    True,
}

impl Depth {
    /// Reads `NO_COLOR`, `COLORTERM` and `TERM` through `variable`.
    pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Self {
        let value = |name| variable(name).unwrap_or_default();
        if !value("NO_COLOR").is_empty() {
            Self::Monochrome
        } else if matches!(value("COLORTERM").as_str(), "truecolor" | "24bit") {
            Self::True
        } else if value("TERM").contains("256") {
            Self::Indexed
        } else {
            Self::Sixteen
        }
    }
}

/// Paper, text, quiet text, then each [`Hue`]: as RGB, and among the sixteen colours.
type Palette = ([u32; 9], [u8; 9]);

const DARK: Palette = (
    [0x14161f, 0xe8e4da, 0x8a8fa6, 0xff7163, 0x7ed98a, 0xf2c05a, 0x7aa8ff, 0xe08cf0, 0x5ad6dc],
    [0, 15, 7, 9, 10, 11, 12, 13, 14],
);
const LIGHT: Palette = (
    [0xfbf6ea, 0x2b2733, 0x726c78, 0xc4352b, 0x1f7a3a, 0xb07400, 0x2756c7, 0x9a34ad, 0x06747f],
    [15, 0, 0, 1, 2, 3, 4, 5, 6],
);
const CONTRAST: Palette = (
    [0x000000, 0xffffff, 0xe0e0e0, 0xff8a8a, 0x5fff5f, 0xffff00, 0x9fc5ff, 0xff9cff, 0x00ffff],
    [0, 15, 15, 9, 10, 11, 14, 13, 14],
);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme([Color; 9]);

impl Theme {
    /// The theme of that name among [`THEMES`], as near as the terminal can show it.
    pub fn new(name: &str, depth: Depth) -> Self {
        let (rgb, sixteen) = match (name, depth) {
            (_, Depth::Monochrome) => return Self([Color::Reset; 9]),
            ("dark", _) => DARK,
            ("light", _) => LIGHT,
            ("contrast", _) => CONTRAST,
            _ => {
                let own = |slot: usize| {
                    if slot < 3 { Color::Reset } else { Color::Indexed(slot as u8 - 2) }
                };
                return Self(std::array::from_fn(own));
            }
        };
        Self(match depth {
            Depth::True => rgb.map(Color::from_u32),
            Depth::Indexed => rgb.map(|colour| Color::Indexed(nearest_of_256(colour))),
            _ => sixteen.map(Color::Indexed),
        })
    }

    pub fn paper(&self) -> Color {
        self.0[0]
    }

    pub fn style(&self, Ink(tone, mut modifier): Ink, accent: Hue) -> Style {
        let colour = match tone {
            Tone::Text => self.0[1],
            Tone::Quiet => self.0[2],
            Tone::Accent => self.0[3 + accent as usize],
            Tone::Hue(hue) => self.0[3 + hue as usize],
        };
        // Bright black vanishes in some palettes, so the terminal's own grey is faint text.
        if tone == Tone::Quiet && colour == Color::Reset {
            modifier |= Modifier::DIM;
        }
        Style::new().fg(colour).bg(self.paper()).add_modifier(modifier)
    }
}

/// The closest of the 6x6x6 cube and the 24 greys.
fn nearest_of_256(rgb: u32) -> u8 {
    let [_, channels @ ..] = rgb.to_be_bytes();
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let steps = channels.map(|c| (0..6).min_by_key(|&step| level(step).abs_diff(c)).unwrap_or(0));
    let cube = (16 + 36 * steps[0] + 6 * steps[1] + steps[2], steps.map(level));
    let greys = (0..24).map(|step| (232 + step, [8 + 10 * step; 3]));
    let distance = |shade: [u8; 3]| -> u32 {
        shade.iter().zip(channels).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    greys.chain([cube]).min_by_key(|&(_, shade)| distance(shade)).map_or(0, |(index, _)| index)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn luminance(rgb: u32) -> f64 {
        let [_, r, g, b] =
            rgb.to_be_bytes().map(|c| ((f64::from(c) / 255.0 + 0.055) / 1.055).powf(2.4));
        0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05
    }

    #[test]
    fn every_text_colour_has_the_contrast_that_wcag_asks_for() {
        for ((colours, _), least) in [(DARK, 4.5), (LIGHT, 4.5), (CONTRAST, 7.0)] {
            for slot in (1..9).filter(|&slot| slot != 3 + Hue::Gold as usize) {
                let ratio = luminance(colours[slot]) / luminance(colours[0]);
                assert!(ratio.max(1.0 / ratio) >= least, "{:06x}", colours[slot]);
            }
        }
    }

    #[test]
    fn a_rich_theme_falls_back_with_the_terminal() {
        let paper = |depth| Theme::new("light", depth).paper();
        assert_eq!(paper(Depth::True), Color::Rgb(0xfb, 0xf6, 0xea));
        assert_eq!(paper(Depth::Indexed), Color::Indexed(255));
        assert_eq!(paper(Depth::Sixteen), Color::Indexed(15));
        assert_eq!(paper(Depth::Monochrome), Color::Reset);
    }
}
