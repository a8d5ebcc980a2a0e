//! How each theme, and each kind of terminal, shows the colours that screens draw in.

use ratatui::prelude::*;
use serde::{Deserialize, Serialize};

use super::style::ACCENT_COLOR;

/// The colours that a palette replaces, in the order of its `hues`.
const HUES: [Color; 6] =
    [Color::Red, Color::Green, Color::Yellow, Color::Blue, Color::Magenta, Color::Cyan];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// The terminal's own colours.
    #[default]
    Terminal,
    Dark,
    Light,
    Contrast,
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
    /// Reads the environment through `variable`.
    pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Self {
        let value = |name| variable(name).unwrap_or_default();
        let term = value("TERM");
        // ssh passes TERM on, but not COLORTERM.
        let known_for_it = ["kitty", "alacritty", "foot", "direct", "ghostty", "wezterm"];
        let has_true_colour = matches!(value("COLORTERM").as_str(), "truecolor" | "24bit")
            || known_for_it.iter().any(|name| term.contains(name))
            || !value("WT_SESSION").is_empty();
        // GNU screen garbles true colour, but inherits COLORTERM. tmux may go by its name.
        let in_screen =
            !value("STY").is_empty() || term.starts_with("screen") && value("TMUX").is_empty();
        if !value("NO_COLOR").is_empty() {
            Self::Monochrome
        } else if has_true_colour && !in_screen && term != "linux" {
            Self::True
        } else if term.contains("256") {
            Self::Indexed
        } else {
            Self::Sixteen
        }
    }
}

/// A colour for each meaning, in whatever form `C` is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Colors<C> {
    paper: C,
    text: C,
    quiet: C,
    /// For [`HUES`].
    hues: [C; 6],
}

impl<C> Colors<C> {
    fn map(self, to: fn(C) -> Color) -> Colors<Color> {
        let Self { paper, text, quiet, hues } = self;
        Colors { paper: to(paper), text: to(text), quiet: to(quiet), hues: hues.map(to) }
    }
}

/// A theme that brings its own colours, and its stand-in among the terminal's sixteen.
struct Rich {
    rgb: Colors<u32>,
    sixteen: Colors<u8>,
}

/// The paper, the text and the quiet text, and then the hues.
const fn colors<C: Copy>([paper, text, quiet]: [C; 3], hues: [C; 6]) -> Colors<C> {
    Colors { paper, text, quiet, hues }
}

const DARK: Rich = Rich {
    rgb: colors(
        [0x14161f, 0xe8e4da, 0x8a8fa6],
        [0xff7163, 0x7ed98a, 0xf2c05a, 0x7aa8ff, 0xe08cf0, 0x5ad6dc],
    ),
    sixteen: colors([0, 15, 7], [9, 10, 11, 12, 13, 14]),
};

const LIGHT: Rich = Rich {
    rgb: colors(
        [0xfbf6ea, 0x2b2733, 0x726c78],
        [0xc4352b, 0x1f7a3a, 0xb07400, 0x2756c7, 0x9a34ad, 0x06747f],
    ),
    sixteen: colors([15, 0, 0], [1, 2, 3, 4, 5, 6]),
};

const CONTRAST: Rich = Rich {
    rgb: colors(
        [0x000000, 0xffffff, 0xe0e0e0],
        [0xff8a8a, 0x5fff5f, 0xffff00, 0x9fc5ff, 0xff9cff, 0x00ffff],
    ),
    sixteen: colors([0, 15, 15], [9, 10, 11, 14, 13, 14]),
};

const COLOURLESS: Colors<Color> = colors([Color::Reset; 3], [Color::Reset; 6]);

/// Rendered over a finished screen, it gives each cell the theme's colours.
#[derive(Clone, Copy, Debug)]
pub struct Palette {
    colors: Colors<Color>,
    accent: Color,
}

impl Palette {
    /// A theme, as near as the terminal can show it.
    pub fn new(theme: Theme, depth: Depth, accent: Color) -> Self {
        let rich = match theme {
            Theme::Terminal => None,
            Theme::Dark => Some(DARK),
            Theme::Light => Some(LIGHT),
            Theme::Contrast => Some(CONTRAST),
        };
        let colors = match (rich, depth) {
            (_, Depth::Monochrome) => COLOURLESS,
            (None, _) => Colors { hues: HUES, ..COLOURLESS },
            (Some(rich), Depth::Sixteen) => rich.sixteen.map(Color::Indexed),
            (Some(rich), Depth::Indexed) => rich.rgb.map(|rgb| Color::Indexed(nearest_of_256(rgb))),
            (Some(rich), Depth::True) => rich.rgb.map(Color::from_u32),
        };
        Self { colors, accent }
    }
}

impl Widget for Palette {
    fn render(self, _: Rect, buf: &mut Buffer) {
        let Colors { paper, text, quiet, hues } = self.colors;
        for cell in &mut buf.content {
            let drawn = if cell.fg == ACCENT_COLOR { self.accent } else { cell.fg };
            cell.fg = HUES.iter().position(|&hue| hue == drawn).map_or(text, |hue| hues[hue]);
            cell.bg = paper;
            if cell.modifier.contains(Modifier::DIM) && quiet != Color::Reset {
                cell.modifier.remove(Modifier::DIM);
                cell.fg = quiet;
            }
        }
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
            let hues = HUES.into_iter().zip(rgb.hues).filter(|&(hue, _)| hue != Color::Yellow);
            for colour in hues.map(|(_, colour)| colour).chain([rgb.text, rgb.quiet]) {
                let ratio = luminance(colour) / luminance(rgb.paper);
                assert!(ratio.max(1.0 / ratio) >= least, "{colour:06x}");
            }
        }
    }

    #[test]
    fn true_colour_goes_by_the_terminal_that_is_really_there() {
        let depth = |variables: &str| {
            let pairs = || variables.split(' ').filter_map(|pair| pair.split_once('='));
            Depth::detect(|wanted| {
                pairs().find(|(name, _)| *name == wanted).map(|(_, value)| value.into())
            })
        };
        for term in ["xterm-kitty", "alacritty", "foot", "xterm-direct"] {
            assert_eq!(depth(&format!("TERM={term}")), Depth::True);
        }
        assert_eq!(depth("TERM=screen.xterm-256color COLORTERM=truecolor STY=1"), Depth::Indexed);
        assert_eq!(depth("TERM=screen COLORTERM=truecolor"), Depth::Sixteen);
        assert_eq!(depth("TERM=screen-256color COLORTERM=truecolor TMUX=1"), Depth::True);
        assert_eq!(depth("TERM=foot NO_COLOR=1"), Depth::Monochrome);
    }

    #[test]
    fn a_rich_theme_falls_back_with_the_terminal() {
        let paper = |depth| Palette::new(Theme::Light, depth, Color::Red).colors.paper;
        assert_eq!(paper(Depth::True), Color::Rgb(0xfb, 0xf6, 0xea));
        assert_eq!(paper(Depth::Indexed), Color::Indexed(255));
        assert_eq!(paper(Depth::Sixteen), Color::Indexed(15));
        assert_eq!(paper(Depth::Monochrome), Color::Reset);
    }
}
