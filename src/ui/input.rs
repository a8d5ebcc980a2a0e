//! What a key or a click means. Screens and boards see only these, never raw keys.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Action(Action),
    /// A digit, or a character that is being typed.
    Char(char),
    /// A letter and then a digit. It is only ever sent in [`Mode::Cells`].
    Cell(char, usize),
    Erase,
    /// A click on the item that was drawn with this number.
    Click(usize),
    /// A click on a screen with several groups of items: the group, and the item in it.
    ClickIn(usize, usize),
    /// Pasted text, which may have tabs and several lines. It is only ever sent in [`Mode::Text`].
    Paste(String),
    Scroll(Scroll),
}

/// What the wheel, PageUp, PageDown, Home and End ask of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scroll {
    Lines(isize),
    Pages(isize),
    Start,
    End,
}

impl Scroll {
    /// The index that scrolling leads to from `index`, in a list of `count` items of which `page`
    /// show at once.
    pub fn apply(self, index: usize, page: usize, count: usize) -> usize {
        let wanted = match self {
            Self::Lines(lines) => index.saturating_add_signed(lines),
            Self::Pages(pages) => index.saturating_add_signed(pages * page.max(1) as isize),
            Self::Start => 0,
            Self::End => count,
        };
        let last = count.saturating_sub(1);
        wanted.min(last)
    }
}

impl Input {
    pub const CHOOSE: Self = Self::Action(Action::Choose);
    pub const BACK: Self = Self::Action(Action::Back);

    /// The value of the digit that was typed, if one was.
    pub fn digit(&self) -> Option<usize> {
        match self {
            Self::Char(c) => c.to_digit(10).map(|digit| digit as usize),
            _ => None,
        }
    }

    /// The item of a list that is picked: the one in focus by Enter, or any by a click or its digit.
    pub fn pick(&self, focus: usize, count: usize) -> Option<usize> {
        let index = match *self {
            Self::CHOOSE => focus,
            Self::Click(index) => index,
            // The screen numbers the items from 1.
            _ => self.digit()?.checked_sub(1)?,
        };
        if index < count { Some(index) } else { None }
    }

    /// The step that an arrow asks for, as columns and rows.
    pub fn direction(&self) -> Option<(isize, isize)> {
        match self {
            Self::Action(Action::Up) => Some((0, -1)),
            Self::Action(Action::Down) => Some((0, 1)),
            Self::Action(Action::Left) => Some((-1, 0)),
            Self::Action(Action::Right) => Some((1, 0)),
            _ => None,
        }
    }
}

/// A command that keys are bound to. It means the same on every screen that has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    Choose,
    Back,
    Help,
    Hint,
    Undo,
    Redo,
    Coach,
    Quit,
    Suspend,
    Repaint,
    Continue,
    Review,
    OtherSeat,
    Easier,
    Export,
    Delete,
    Shuffle,
    Skip,
    Explore,
    Practise,
    Harder,
    Players,
    Search,
}

/// Which keys are commands, and which are typing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Every key that is bound is a command.
    Commands,
    /// Bound keys are commands, but a letter and then a digit name a cell, whatever the letter did
    /// by itself.
    Cells,
    /// Every letter is a letter.
    Letters,
    /// Every printable character is itself, the space too.
    Text,
}

impl Mode {
    /// Whether letters are commands.
    pub fn has_commands(self) -> bool {
        matches!(self, Self::Commands | Self::Cells)
    }

    /// Whether a character is typed, rather than taken for a command.
    pub fn types(self, c: char) -> bool {
        match self {
            Self::Commands | Self::Cells => false,
            Self::Letters => c.is_alphabetic(),
            Self::Text => true,
        }
    }
}

/// An entry of the key bar: some keys, and then a label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyHint {
    /// Several actions, shown with whichever keys are bound to them.
    Bound(&'static [Action], &'static str),
    /// One action, shown with its key. A click on the entry does the action too.
    Does(Action, &'static str),
    /// Keys that cannot be rebound, such as the digits.
    Fixed(&'static str, &'static str),
}

impl KeyHint {
    pub const BACK: Self = Self::Does(Action::Back, "back");

    pub const fn choose(label: &'static str) -> Self {
        Self::Does(Action::Choose, label)
    }

    pub const fn arrows(label: &'static str) -> Self {
        Self::Bound(&[Action::Left, Action::Down, Action::Up, Action::Right], label)
    }

    pub const fn up_down(label: &'static str) -> Self {
        Self::Bound(&[Action::Up, Action::Down], label)
    }

    pub const fn left_right(label: &'static str) -> Self {
        Self::Bound(&[Action::Left, Action::Right], label)
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Bound(_, label) | Self::Does(_, label) | Self::Fixed(_, label) => label,
        }
    }
}
