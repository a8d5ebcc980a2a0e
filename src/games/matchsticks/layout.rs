//! Chooses how large the sticks are drawn, and how each heap wraps into lines.

/// Sticks stand in groups of this many, with an extra column after each group to help counting.
const GROUP: u16 = 5;
/// The columns after a heap that is cut short, for a count such as `+120`.
const HIDDEN_COUNT_WIDTH: u16 = 7;

/// The columns and rows that the heaps must share.
#[derive(Clone, Copy)]
pub struct Room {
    pub width: u16,
    pub height: u16,
}

/// One of the sizes at which sticks can be drawn.
#[derive(Clone, Copy)]
struct StickSize {
    width: u16,
    pitch: u16,
    /// The size is used only if each line of sticks gets at least this many rows.
    least_height: u16,
}

/// The sizes are in order of preference.
const STICK_SIZES: [StickSize; 9] = [
    StickSize { width: 4, pitch: 9, least_height: 20 },
    StickSize { width: 2, pitch: 9, least_height: 7 },
    StickSize { width: 2, pitch: 7, least_height: 7 },
    StickSize { width: 2, pitch: 5, least_height: 7 },
    StickSize { width: 2, pitch: 4, least_height: 7 },
    StickSize { width: 1, pitch: 3, least_height: 7 },
    StickSize { width: 1, pitch: 5, least_height: 4 },
    StickSize { width: 1, pitch: 3, least_height: 3 },
    StickSize { width: 1, pitch: 2, least_height: 1 },
];

#[derive(Clone, Copy)]
pub struct StickLayout {
    pub stick_width: u16,
    /// The distance in columns from one stick to the next.
    pub pitch: u16,
    /// The rows for one line of sticks, with the flames above it and the marks below.
    pub line_height: u16,
    pub sticks_per_line: u16,
    /// Whether each heap shows only one line of the sticks that it has left, for lack of room.
    pub is_cut_short: bool,
}

impl StickLayout {
    /// Picks the first size at which no heap wraps, or else the first that fits at all.
    pub fn fit(room: Room, heaps: &[u32]) -> Self {
        let largest_heap = largest_of(heaps);
        let mut first_wrapped = None;
        for size in STICK_SIZES {
            let Some(layout) = Self::at_size(size, room, heaps) else {
                continue;
            };
            if layout.sticks_per_line >= largest_heap {
                return layout;
            }
            if first_wrapped.is_none() {
                first_wrapped = Some(layout);
            }
        }
        first_wrapped.unwrap_or(Self::cut_short(room, heaps))
    }

    /// Lays out every stick at one size, unless the room is too low for that.
    fn at_size(size: StickSize, room: Room, heaps: &[u32]) -> Option<Self> {
        let StickSize { width, pitch, least_height } = size;
        let largest_heap = largest_of(heaps);

        let unwrapped_width = largest_heap * pitch + (largest_heap - 1) / GROUP;
        let sticks_per_line = if unwrapped_width <= room.width {
            largest_heap
        } else {
            // The last group on a line needs no gap after it.
            sticks_in_whole_groups(room.width + 1, pitch)
        };

        let lines: u16 = heaps.iter().map(|&size| (size as u16).div_ceil(sticks_per_line)).sum();
        let tallest_in_proportion = 3 * pitch + 3;
        let line_height = (room.height / lines.max(1)).min(tallest_in_proportion);
        if line_height < least_height {
            return None;
        }
        Some(Self { stick_width: width, pitch, line_height, sticks_per_line, is_cut_short: false })
    }

    /// Gives each heap one line of the smallest sticks, with room to say how many more it has.
    fn cut_short(room: Room, heaps: &[u32]) -> Self {
        let pitch = 2;
        let width_for_sticks = (room.width + 1).saturating_sub(HIDDEN_COUNT_WIDTH);
        Self {
            stick_width: 1,
            pitch,
            line_height: (room.height / heaps.len() as u16).clamp(1, 8),
            sticks_per_line: sticks_in_whole_groups(width_for_sticks, pitch),
            is_cut_short: true,
        }
    }

    /// How many columns along its line a stick stands, if `index` sticks come before it.
    pub fn offset(self, index: u16) -> u16 {
        index * self.pitch + index / GROUP
    }

    /// The rows that a heap of `size` sticks needs.
    pub fn heap_height(self, size: u32) -> u16 {
        if self.is_cut_short {
            self.line_height
        } else {
            (size as u16).div_ceil(self.sticks_per_line) * self.line_height
        }
    }

    /// The columns that the widest of the heaps needs.
    pub fn width(self, heaps: &[u32]) -> u16 {
        let longest_line = largest_of(heaps).min(self.sticks_per_line);
        let sticks_width = self.offset(longest_line - 1) + self.stick_width;
        if self.is_cut_short { sticks_width + HIDDEN_COUNT_WIDTH } else { sticks_width }
    }
}

fn largest_of(heaps: &[u32]) -> u16 {
    heaps.iter().copied().max().unwrap_or(1) as u16
}

/// How many sticks fit in `width` columns without breaking a group. It is at least one group.
fn sticks_in_whole_groups(width: u16, pitch: u16) -> u16 {
    let group_width = GROUP * pitch + 1;
    let groups = (width / group_width).max(1);
    groups * GROUP
}
