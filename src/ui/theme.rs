//! How each theme, and each kind of terminal, shows the colours that screens draw in.

use ratatui::prelude::*;
use serde::{Deserialize, Serialize};

use super::depth::{Depth, nearest_of_256};
use super::style::ACCENT_COLOR;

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

/// A colour for each meaning, in whatever form `C` is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Colors<C> {
    background: C,
    text: C,
    quiet: C,
    red: C,
    green: C,
    yellow: C,
    blue: C,
    magenta: C,
    cyan: C,
}

impl<C> Colors<C> {
    fn map(self, convert: fn(C) -> Color) -> Colors<Color> {
        Colors {
            background: convert(self.background),
            text: convert(self.text),
            quiet: convert(self.quiet),
            red: convert(self.red),
            green: convert(self.green),
            yellow: convert(self.yellow),
            blue: convert(self.blue),
            magenta: convert(self.magenta),
            cyan: convert(self.cyan),
        }
    }
}

/// The colours of a theme that brings its own.
struct ThemeColors {
    /// Each colour as `0xRRGGBB`.
    rgb: Colors<u32>,
    /// The index of each colour's stand-in among the terminal's sixteen.
    sixteen: Colors<u8>,
}

impl ThemeColors {
    fn at_depth(self, depth: Depth) -> Colors<Color> {
        match depth {
            Depth::Monochrome => COLOURLESS,
            Depth::Sixteen => self.sixteen.map(Color::Indexed),
            Depth::Indexed => self.rgb.map(|rgb| Color::Indexed(nearest_of_256(rgb))),
            Depth::True => self.rgb.map(Color::from_u32),
        }
    }
}

const DARK: ThemeColors = ThemeColors {
    rgb: Colors {
        background: 0x14161f,
        text: 0xe8e4da,
        quiet: 0x8a8fa6,
        red: 0xff7163,
        green: 0x7ed98a,
        yellow: 0xf2c05a,
        blue: 0x7aa8ff,
        magenta: 0xe08cf0,
        cyan: 0x5ad6dc,
    },
    sixteen: Colors {
        background: 0,
        text: 15,
        quiet: 7,
        red: 9,
        green: 10,
        yellow: 11,
        blue: 12,
        magenta: 13,
        cyan: 14,
    },
};

const LIGHT: ThemeColors = ThemeColors {
    rgb: Colors {
        background: 0xfbf6ea,
        text: 0x2b2733,
        quiet: 0x726c78,
        red: 0xc4352b,
        green: 0x1f7a3a,
        yellow: 0xb07400,
        blue: 0x2756c7,
        magenta: 0x9a34ad,
        cyan: 0x06747f,
    },
    sixteen: Colors {
        background: 15,
        text: 0,
        quiet: 0,
        red: 1,
        green: 2,
        yellow: 3,
        blue: 4,
        magenta: 5,
        cyan: 6,
    },
};

const CONTRAST: ThemeColors = ThemeColors {
    rgb: Colors {
        background: 0x000000,
        text: 0xffffff,
        quiet: 0xe0e0e0,
        red: 0xff8a8a,
        green: 0x5fff5f,
        yellow: 0xffff00,
        blue: 0x9fc5ff,
        magenta: 0xff9cff,
        cyan: 0x00ffff,
    },
    sixteen: Colors {
        background: 0,
        text: 15,
        quiet: 15,
        red: 9,
        green: 10,
        yellow: 11,
        blue: 14,
        magenta: 13,
        cyan: 14,
    },
};

const TERMINAL: Colors<Color> = Colors {
    background: Color::Reset,
    text: Color::Reset,
    quiet: Color::Reset,
    red: Color::Red,
    green: Color::Green,
    yellow: Color::Yellow,
    blue: Color::Blue,
    magenta: Color::Magenta,
    cyan: Color::Cyan,
};

const COLOURLESS: Colors<Color> = Colors {
    background: Color::Reset,
    text: Color::Reset,
    quiet: Color::Reset,
    red: Color::Reset,
    green: Color::Reset,
    yellow: Color::Reset,
    blue: Color::Reset,
    magenta: Color::Reset,
    cyan: Color::Reset,
};

/// Rendered over a finished screen, it gives each cell the theme's colours.
#[derive(Clone, Copy, Debug)]
pub struct Palette {
    colors: Colors<Color>,
    accent: Color,
}

impl Palette {
    /// A theme, as near as the terminal can show it.
    pub fn new(theme: Theme, depth: Depth, accent: Color) -> Self {
        let colors = match theme {
            Theme::Terminal if depth == Depth::Monochrome => COLOURLESS,
            Theme::Terminal => TERMINAL,
            Theme::Dark => DARK.at_depth(depth),
            Theme::Light => LIGHT.at_depth(depth),
            Theme::Contrast => CONTRAST.at_depth(depth),
        };
        Self { colors, accent }
    }

    /// The theme's colour for text that a screen has drawn in one of the plain colours.
    fn foreground(&self, drawn: Color) -> Color {
        let plain = if drawn == ACCENT_COLOR { self.accent } else { drawn };
        match plain {
            Color::Red => self.colors.red,
            Color::Green => self.colors.green,
            Color::Yellow => self.colors.yellow,
            Color::Blue => self.colors.blue,
            Color::Magenta => self.colors.magenta,
            Color::Cyan => self.colors.cyan,
            _ => self.colors.text,
        }
    }
}

impl Widget for Palette {
    fn render(self, _: Rect, buf: &mut Buffer) {
        let has_quiet_colour = self.colors.quiet != Color::Reset;
        for cell in &mut buf.content {
            cell.bg = self.colors.background;
            if has_quiet_colour && cell.modifier.contains(Modifier::DIM) {
                cell.modifier.remove(Modifier::DIM);
                cell.fg = self.colors.quiet;
            } else {
                cell.fg = self.foreground(cell.fg);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The relative luminance of a colour, by WCAG's formula.
    fn luminance(rgb: u32) -> f64 {
        let linear = |channel: u8| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
        let [_, red, green, blue] = rgb.to_be_bytes();
        0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
    }

    fn contrast_ratio(one: u32, other: u32) -> f64 {
        let ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
        ratio.max(1.0 / ratio)
    }

    #[test]
    fn every_text_colour_has_the_contrast_that_wcag_asks_for() {
        for (theme, least) in [(DARK, 4.5), (LIGHT, 4.5), (CONTRAST, 7.0)] {
            // Yellow is left out, since it is only for solid shapes.
            let Colors { background, text, quiet, red, green, blue, magenta, cyan, .. } = theme.rgb;
            for colour in [text, quiet, red, green, blue, magenta, cyan] {
                assert!(contrast_ratio(colour, background) >= least, "{colour:06x}");
            }
        }
    }

    #[test]
    fn a_theme_with_its_own_colours_falls_back_with_the_terminal() {
        let background = |depth| Palette::new(Theme::Light, depth, Color::Red).colors.background;
        assert_eq!(background(Depth::True), Color::Rgb(0xfb, 0xf6, 0xea));
        assert_eq!(background(Depth::Indexed), Color::Indexed(255));
        assert_eq!(background(Depth::Sixteen), Color::Indexed(15));
        assert_eq!(background(Depth::Monochrome), Color::Reset);
    }
}
