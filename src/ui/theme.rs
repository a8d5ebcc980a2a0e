//! Colours by meaning, and how each theme and each kind of terminal shows them.

use ratatui::style::{Color, Modifier};

pub const THEMES: [&str; 4] = ["terminal", "dark", "light", "contrast"];

/// In the order of a terminal's own palette.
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

/// A colour for each tone, in whatever form `C` is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Palette<C> {
    paper: C,
    text: C,
    quiet: C,
    /// By [`Hue`].
    hues: [C; 6],
}

impl<C> Palette<C> {
    fn map(self, colour: fn(C) -> Color) -> Palette<Color> {
        let Self { paper, text, quiet, hues } = self;
        Palette {
            paper: colour(paper),
            text: colour(text),
            quiet: colour(quiet),
            hues: hues.map(colour),
        }
    }
}

/// A theme that brings its own colours, and its stand-in among the terminal's sixteen.
struct Rich {
    rgb: Palette<u32>,
    sixteen: Palette<u8>,
}

const DARK: Rich = Rich {
    rgb: Palette {
        paper: 0x14161f,
        text: 0xe8e4da,
        quiet: 0x8a8fa6,
        hues: [0xff7163, 0x7ed98a, 0xf2c05a, 0x7aa8ff, 0xe08cf0, 0x5ad6dc],
    },
    sixteen: Palette { paper: 0, text: 15, quiet: 7, hues: [9, 10, 11, 12, 13, 14] },
};

const LIGHT: Rich = Rich {
    rgb: Palette {
        paper: 0xfbf6ea,
        text: 0x2b2733,
        quiet: 0x726c78,
        hues: [0xc4352b, 0x1f7a3a, 0xb07400, 0x2756c7, 0x9a34ad, 0x06747f],
    },
    sixteen: Palette { paper: 15, text: 0, quiet: 0, hues: [1, 2, 3, 4, 5, 6] },
};

const CONTRAST: Rich = Rich {
    rgb: Palette {
        paper: 0x000000,
        text: 0xffffff,
        quiet: 0xe0e0e0,
        hues: [0xff8a8a, 0x5fff5f, 0xffff00, 0x9fc5ff, 0xff9cff, 0x00ffff],
    },
    sixteen: Palette { paper: 0, text: 15, quiet: 15, hues: [9, 10, 11, 14, 13, 14] },
};

const COLOURLESS: Palette<Color> = Palette {
    paper: Color::Reset,
    text: Color::Reset,
    quiet: Color::Reset,
    hues: [Color::Reset; 6],
};

/// An [`Ink`] as a theme shows it.
#[derive(Clone, Copy, Debug)]
pub struct Brush {
    pub colour: Color,
    pub modifier: Modifier,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme(Palette<Color>);

impl Theme {
    /// The theme of that name among [`THEMES`], as near as the terminal can show it.
    pub fn new(name: &str, depth: Depth) -> Self {
        let rich = match name {
            "dark" => Some(DARK),
            "light" => Some(LIGHT),
            "contrast" => Some(CONTRAST),
            _ => None,
        };
        Self(match (rich, depth) {
            (_, Depth::Monochrome) => COLOURLESS,
            (None, _) => Palette { hues: [1, 2, 3, 4, 5, 6].map(Color::Indexed), ..COLOURLESS },
            (Some(rich), Depth::Sixteen) => rich.sixteen.map(Color::Indexed),
            (Some(rich), Depth::Indexed) => rich.rgb.map(|rgb| Color::Indexed(nearest_of_256(rgb))),
            (Some(rich), Depth::True) => rich.rgb.map(Color::from_u32),
        })
    }

    pub fn paper(&self) -> Color {
        self.0.paper
    }

    pub fn brush(&self, Ink(tone, mut modifier): Ink, accent: Hue) -> Brush {
        let colour = match tone {
            Tone::Text => self.0.text,
            Tone::Quiet => self.0.quiet,
            Tone::Accent => self.0.hues[accent as usize],
            Tone::Hue(hue) => self.0.hues[hue as usize],
        };
        // Bright black vanishes in some palettes, so the terminal's own grey is faint text.
        if tone == Tone::Quiet && colour == Color::Reset {
            modifier |= Modifier::DIM;
        }
        Brush { colour, modifier }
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
        for (Rich { rgb, .. }, least) in [(DARK, 4.5), (LIGHT, 4.5), (CONTRAST, 7.0)] {
            let hues = Hue::ALL.into_iter().filter(|&hue| hue != Hue::Gold);
            for colour in hues.map(|hue| rgb.hues[hue as usize]).chain([rgb.text, rgb.quiet]) {
                let ratio = luminance(colour) / luminance(rgb.paper);
                assert!(ratio.max(1.0 / ratio) >= least, "{colour:06x}");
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
