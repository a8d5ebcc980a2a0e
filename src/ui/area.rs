//! Rectangles in signed arithmetic, so that no window size can overflow a layout.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Area {
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w, h }
    }

    /// The first column past the area.
    pub fn right(self) -> i32 {
        self.x + self.w
    }

    /// The first row below the area.
    pub fn bottom(self) -> i32 {
        self.y + self.h
    }

    pub fn contains(self, x: i32, y: i32) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    /// The part that lies in both areas.
    pub fn overlap(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Self::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y)
    }

    pub fn inset(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y, self.w - 2 * x, self.h - 2 * y)
    }

    /// An area of the given size in the middle of this one.
    pub fn centre(self, w: i32, h: i32) -> Self {
        Self::new(self.x + (self.w - w) / 2, self.y + (self.h - h) / 2, w, h)
    }

    /// As [`Area::centre`], but never larger than this one.
    pub fn at_most(self, w: i32, h: i32) -> Self {
        self.centre(w.min(self.w), h.min(self.h))
    }

    /// The largest part in the middle that looks about square, a cell being twice as high as wide.
    pub fn square(self) -> Self {
        self.at_most(2 * self.h + 3, self.w / 2)
    }

    pub fn row(self, offset: i32) -> Self {
        Self::new(self.x, self.y + offset, self.w, 1)
    }

    pub fn middle_row(self) -> Self {
        self.row((self.h - 1) / 2)
    }

    pub fn last_row(self) -> Self {
        self.row(self.h - 1)
    }

    /// Cuts `h` rows off the top, and returns them.
    pub fn cut_top(&mut self, h: i32) -> Self {
        let piece = Self { h, ..*self };
        self.y += h;
        self.h -= h;
        piece
    }

    pub fn cut_bottom(&mut self, h: i32) -> Self {
        self.h -= h;
        Self { y: self.bottom(), h, ..*self }
    }

    pub fn cut_left(&mut self, w: i32) -> Self {
        let piece = Self { w, ..*self };
        self.x += w;
        self.w -= w;
        piece
    }

    pub fn cut_right(&mut self, w: i32) -> Self {
        self.w -= w;
        Self { x: self.right(), w, ..*self }
    }
}
