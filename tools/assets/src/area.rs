/// A rectangle of whole pixels. It may start left of or above the origin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Area {
    pub(crate) x: i32,
    pub(crate) y: i32,
    pub(crate) width: u32,
    pub(crate) height: u32,
}

impl Area {
    pub(crate) fn new([x, y]: [i32; 2], [width, height]: [u32; 2]) -> Self {
        Self { x, y, width, height }
    }

    /// The area between two corners; empty if they are the wrong way round.
    pub(crate) fn between([left, top]: [i32; 2], [right, bottom]: [i32; 2]) -> Self {
        Self::new([left, top], [right - left, bottom - top].map(|side| side.max(0) as u32))
    }

    pub(crate) fn origin(self) -> [i32; 2] {
        [self.x, self.y]
    }

    pub(crate) fn size(self) -> [u32; 2] {
        [self.width, self.height]
    }

    pub(crate) fn right(self) -> i32 {
        self.x + self.width as i32
    }

    pub(crate) fn bottom(self) -> i32 {
        self.y + self.height as i32
    }

    pub(crate) fn is_empty(self) -> bool {
        self.width == 0 || self.height == 0
    }

    pub(crate) fn intersect(self, other: Self) -> Self {
        Self::between(
            [self.x.max(other.x), self.y.max(other.y)],
            [self.right().min(other.right()), self.bottom().min(other.bottom())],
        )
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self::between(
            [self.x.min(other.x), self.y.min(other.y)],
            [self.right().max(other.right()), self.bottom().max(other.bottom())],
        )
    }

    /// What something of this size occupies at the same origin after some quarter turns.
    pub(crate) fn turned(self, turns: u8) -> Self {
        if turns.is_multiple_of(2) {
            self
        } else {
            Self::new(self.origin(), [self.height, self.width])
        }
    }

    /// The smallest area round it whose edges are multiples of `step`.
    pub(crate) fn aligned(self, step: i32) -> Self {
        let down = |at: i32| at.div_euclid(step) * step;
        Self::between(self.origin().map(down), [self.right(), self.bottom()].map(|at| -down(-at)))
    }

    pub(crate) fn grown(self, by: i32) -> Self {
        Self::between([self.x - by, self.y - by], [self.right() + by, self.bottom() + by])
    }
}

impl std::fmt::Display for Area {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}×{} at ({}, {})", self.width, self.height, self.x, self.y)
    }
}
