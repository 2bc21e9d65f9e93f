//! Where cells lie, and the order in which they are drawn.

use core::ops::{Add, Range};

use stagelet::{Point, Rect, Size};

/// A place in a map's grid, numbered as Tiled does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    /// Tiled's x, which can be negative in an infinite map.
    pub column: i32,
    /// Tiled's y.
    pub row: i32,
}

impl Cell {
    /// The cell in this column and row.
    pub const fn new(column: i32, row: i32) -> Self {
        Self { column, row }
    }

    const fn transposed(self) -> Self {
        Self::new(self.row, self.column)
    }
}

impl From<(i32, i32)> for Cell {
    fn from((column, row): (i32, i32)) -> Self {
        Self::new(column, row)
    }
}

/// The cell that is this many columns and rows further on. It stops at the ends of an `i32`.
///
/// ```
/// use stagelet_world::tile_map::Cell;
///
/// assert_eq!(Cell::new(4, 7) + (1, -1), Cell::new(5, 6));
/// ```
impl Add<(i32, i32)> for Cell {
    type Output = Self;

    fn add(self, (columns, rows): (i32, i32)) -> Self {
        Self::new(self.column.saturating_add(columns), self.row.saturating_add(rows))
    }
}

/// A block of cells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CellArea {
    /// From left to right.
    pub columns: Range<i32>,
    /// From top to bottom.
    pub rows: Range<i32>,
}

impl CellArea {
    /// How many columns and rows `cell` is from the first, if it is inside.
    pub(super) fn offset_of(&self, cell: Cell) -> Option<[usize; 2]> {
        (self.columns.contains(&cell.column) && self.rows.contains(&cell.row)).then(|| {
            [cell.column - self.columns.start, cell.row - self.rows.start].map(|it| it as usize)
        })
    }

    /// Row by row.
    pub(super) fn cells(self) -> impl Iterator<Item = Cell> {
        let Self { columns, rows } = self;
        rows.flat_map(move |row| columns.clone().map(move |column| Cell::new(column, row)))
    }
}

/// How cells are laid out.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Orientation {
    /// Rectangles, with Tiled's render order.
    Orthogonal { leftwards: bool, upwards: bool },
    /// Diamonds, of which the first has its top corner at x = `apex`.
    Isometric { apex: f32 },
    /// Diamonds or hexagons in rows, or in `columns`, that are `step` apart. Every odd one, or every
    /// `even` one, is shifted by half a cell.
    Staggered { columns: bool, even: bool, step: f32, hexagonal: bool },
}

/// The cells of a map.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    /// How they are laid out.
    pub orientation: Orientation,
    /// The box around one.
    pub cell: Size,
    /// Those that the map has.
    pub area: CellArea,
}

impl Grid {
    pub(super) fn is_orthogonal(&self) -> bool {
        matches!(self.orientation, Orientation::Orthogonal { .. })
    }

    pub(super) fn is_hexagonal(&self) -> bool {
        matches!(self.orientation, Orientation::Staggered { hexagonal: true, .. })
    }

    /// The box around a cell.
    pub(super) fn cell_bounds(&self, cell: Cell) -> Rect {
        let Size { width, height } = self.cell;
        let (column, row) = (cell.column as f32, cell.row as f32);
        let (x, y) = match self.orientation {
            Orientation::Orthogonal { .. } => (column * width, row * height),
            Orientation::Isometric { apex } => {
                (apex + (column - row - 1.0) * width / 2.0, (column + row) * height / 2.0)
            }
            Orientation::Staggered { columns: false, even, step, .. } => {
                ((column + shift(cell.row, even)) * width, row * step)
            }
            Orientation::Staggered { columns: true, even, step, .. } => {
                (column * step, (row + shift(cell.column, even)) * height)
            }
        };
        Rect::new(x, y, width, height)
    }

    /// The box around all the cells.
    pub(super) fn bounds(&self) -> Rect {
        // The second row or column of a staggered map may stick out further than the first.
        let edges = |Range { start, end }: Range<i32>| {
            [start, (start + 1).min(end - 1), end - 1].into_iter().filter(move |_| start < end)
        };
        let CellArea { columns, rows } = &self.area;
        let cells = edges(rows.clone())
            .flat_map(|row| edges(columns.clone()).map(move |column| Cell::new(column, row)));
        cells.map(|cell| self.cell_bounds(cell)).reduce(Rect::union).unwrap_or_default()
    }

    /// The cell that holds a point, whether or not the map has it.
    pub(super) fn cell_at(&self, Point { x, y }: Point) -> Cell {
        let Size { width, height } = self.cell;
        match self.orientation {
            Orientation::Orthogonal { .. } => Cell::new(floor(x / width), floor(y / height)),
            Orientation::Isometric { apex } => {
                let (across, down) = ((x - apex) / width, y / height);
                Cell::new(floor(down + across), floor(down - across))
            }
            Orientation::Staggered { columns: false, even, step, .. } => {
                cell_in_rows(x / width, y / step, height / step - 1.0, even)
            }
            Orientation::Staggered { columns: true, even, step, .. } => {
                cell_in_rows(y / height, x / step, width / step - 1.0, even).transposed()
            }
        }
    }

    /// A block of the map's cells that has all those whose boxes overlap `rect`.
    pub(super) fn cells_near(&self, rect: Rect) -> CellArea {
        let corners = rect.corners().map(|corner| self.cell_at(corner));
        // Only a rectangle fills its box.
        let margin = i32::from(!self.is_orthogonal());
        let span = |numbers: [i32; 4], within: &Range<i32>| {
            let first = numbers.into_iter().fold(i32::MAX, i32::min).saturating_sub(margin);
            let end = numbers.into_iter().fold(i32::MIN, i32::max).saturating_add(1 + margin);
            first.max(within.start).min(within.end)..end.min(within.end).max(within.start)
        };
        CellArea {
            columns: span(corners.map(|cell| cell.column), &self.area.columns),
            rows: span(corners.map(|cell| cell.row), &self.area.rows),
        }
    }

    /// Visits the cells of `area` from back to front.
    pub(super) fn in_drawing_order(&self, area: CellArea, visit: &mut dyn FnMut(Cell)) {
        let CellArea { columns, rows } = area.clone();
        match self.orientation {
            Orientation::Orthogonal { leftwards, upwards } => {
                let mirror = |number: i32, range: &Range<i32>, mirrored: bool| {
                    if mirrored { range.start + range.end - 1 - number } else { number }
                };
                for Cell { column, row } in area.cells() {
                    let column = mirror(column, &columns, leftwards);
                    visit(Cell::new(column, mirror(row, &rows, upwards)));
                }
            }
            Orientation::Isometric { .. } => {
                // Cells whose column and row have one sum are side by side on the screen.
                for sum in columns.start + rows.start..columns.end + rows.end {
                    let first = columns.start.max(sum - rows.end + 1);
                    let end = columns.end.min(sum - rows.start + 1);
                    (first..end).for_each(|column| visit(Cell::new(column, sum - column)));
                }
            }
            Orientation::Staggered { columns: false, .. } => area.cells().for_each(visit),
            Orientation::Staggered { columns: true, even, .. } => {
                for row in rows {
                    for lowered in [0.0, 0.5] {
                        let level = columns.clone().filter(|&it| shift(it, even) == lowered);
                        level.for_each(|column| visit(Cell::new(column, row)));
                    }
                }
            }
        }
    }
}

/// How many cells a staggered row or column is shifted by.
fn shift(line: i32, even: bool) -> f32 {
    if (line & 1 == 0) == even { 0.5 } else { 0.0 }
}

/// `x` counts cells and `y` rows. The top `tip` of a row lies between the cells of the row above.
fn cell_in_rows(x: f32, y: f32, tip: f32, even: bool) -> Cell {
    let in_row = |row| Cell::new(floor(x - shift(row, even)), row);
    let cell = in_row(floor(y));
    let from_middle = (x - shift(cell.row, even) - cell.column as f32 - 0.5).abs();
    let is_above = y - (cell.row as f32) < tip * 2.0 * from_middle;
    if is_above { in_row(cell.row.saturating_sub(1)) } else { cell }
}

/// A number that is not one is off any map.
pub(super) fn floor(number: f32) -> i32 {
    if number.is_nan() { i32::MIN } else { libm::floorf(number) as i32 }
}
