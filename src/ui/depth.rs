//! How many colours a terminal has, and the nearest colour on one that has 256.

/// How many colours a terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    Monochrome,
    Sixteen,
    /// The terminal has 256 colours.
    Indexed,
    /// The terminal shows any mix of red, green and blue.
    True,
}

/// These are known by a part of `TERM`, since ssh passes that on, but not `COLORTERM`.
const TRUE_COLOUR_TERMINALS: [&str; 6] =
    ["kitty", "alacritty", "foot", "direct", "ghostty", "wezterm"];

impl Depth {
    /// Reads the environment through `variable`.
    pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Self {
        let is_set = |name| variable(name).is_some_and(|value| !value.is_empty());
        if is_set("NO_COLOR") {
            return Self::Monochrome;
        }

        let term = variable("TERM").unwrap_or_default();
        let colorterm = variable("COLORTERM").unwrap_or_default();
        let is_windows_terminal = is_set("WT_SESSION");
        let claims_true_colour = matches!(colorterm.as_str(), "truecolor" | "24bit")
            || TRUE_COLOUR_TERMINALS.iter().any(|name| term.contains(name))
            || is_windows_terminal;
        // GNU screen garbles true colour, but inherits COLORTERM. tmux may also call itself screen.
        let is_gnu_screen = is_set("STY") || (term.starts_with("screen") && !is_set("TMUX"));

        if claims_true_colour && !is_gnu_screen && term != "linux" {
            Self::True
        } else if term.contains("256") {
            Self::Indexed
        } else {
            Self::Sixteen
        }
    }
}

/// From this index, the 256 colours are a cube of red, green and blue, each at six levels.
const CUBE_START: u8 = 16;
const CUBE_SIDE: u8 = 6;
const CUBE_LEVELS: [u8; CUBE_SIDE as usize] = [0, 95, 135, 175, 215, 255];

/// From this index, the 256 colours are a ramp of evenly spaced greys.
const GREYS_START: u8 = 232;
const GREY_COUNT: u8 = 24;
const DARKEST_GREY: u8 = 8;
const GREY_STEP: u8 = 10;

/// One of the 256 colours.
struct IndexedColor {
    index: u8,
    /// Its red, green and blue.
    channels: [u8; 3],
}

/// The index of the colour, in the cube or among the greys, that is closest to `0xRRGGBB`.
pub fn nearest_of_256(rgb: u32) -> u8 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    let wanted = [red, green, blue];
    let candidates = (0..GREY_COUNT).map(grey).chain([nearest_in_cube(wanted)]);
    let nearest = candidates.min_by_key(|color| squared_distance(color.channels, wanted));
    nearest.map_or(0, |color| color.index)
}

fn grey(step: u8) -> IndexedColor {
    let level = DARKEST_GREY + GREY_STEP * step;
    IndexedColor { index: GREYS_START + step, channels: [level; 3] }
}

fn nearest_in_cube(wanted: [u8; 3]) -> IndexedColor {
    let [red, green, blue] = wanted.map(nearest_cube_step);
    IndexedColor {
        index: CUBE_START + (red * CUBE_SIDE + green) * CUBE_SIDE + blue,
        channels: [cube_level(red), cube_level(green), cube_level(blue)],
    }
}

fn nearest_cube_step(level: u8) -> u8 {
    (0..CUBE_SIDE).min_by_key(|&step| cube_level(step).abs_diff(level)).unwrap_or(0)
}

fn cube_level(step: u8) -> u8 {
    CUBE_LEVELS[usize::from(step)]
}

fn squared_distance(one: [u8; 3], other: [u8; 3]) -> u32 {
    one.into_iter().zip(other).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The depth in an environment that is written as `NAME=value NAME=value`.
    fn depth(environment: &str) -> Depth {
        Depth::detect(|name| {
            let prefix = format!("{name}=");
            environment.split(' ').find_map(|pair| pair.strip_prefix(&prefix)).map(String::from)
        })
    }

    #[test]
    fn true_colour_goes_by_the_terminal_that_is_really_there() {
        for term in ["xterm-kitty", "alacritty", "foot", "xterm-direct"] {
            assert_eq!(depth(&format!("TERM={term}")), Depth::True);
        }
        assert_eq!(depth("TERM=screen.xterm-256color COLORTERM=truecolor STY=1"), Depth::Indexed);
        assert_eq!(depth("TERM=screen COLORTERM=truecolor"), Depth::Sixteen);
        assert_eq!(depth("TERM=screen-256color COLORTERM=truecolor TMUX=1"), Depth::True);
        assert_eq!(depth("TERM=foot NO_COLOR=1"), Depth::Monochrome);
    }

    #[test]
    fn each_of_the_256_colours_is_its_own_nearest() {
        assert_eq!(nearest_of_256(0x000000), 16);
        assert_eq!(nearest_of_256(0x5f87af), 67);
        assert_eq!(nearest_of_256(0xffd700), 220);
        assert_eq!(nearest_of_256(0x808080), 244);
    }
}
