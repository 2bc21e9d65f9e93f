//! SIMD lanes: numbers for several sprites, as a struct of arrays. The compiler turns a loop over these into
//! vector code, as long as it has no branches.

use crate::geometry::Matrix;

/// The most sprites that are worked on together.
pub(crate) const LANES: usize = 32;

/// `N` numbers for each sprite.
pub(crate) struct Lanes<T, const N: usize>([[T; LANES]; N]);

impl<T: Copy + Default, const N: usize> Lanes<T, N> {
    #[inline(always)]
    pub(crate) fn get(&self, lane: usize) -> [T; N] {
        let mut numbers = [T::default(); N];
        each_row::<N>(
            #[inline(always)]
            |row| numbers[row] = self.0[row][lane],
        );
        numbers
    }

    #[inline(always)]
    pub(crate) fn set(&mut self, lane: usize, numbers: [T; N]) {
        each_row::<N>(
            #[inline(always)]
            |row| self.0[row][lane] = numbers[row],
        );
    }
}

/// A loop that is unrolled even in a build for size.
#[inline(always)]
fn each_row<const N: usize>(mut step: impl FnMut(usize)) {
    macro_rules! unrolled {
        ($($row:literal)*) => { $(if $row < N { step($row) })* };
    }
    const { assert!(N <= 7) };
    unrolled!(0 1 2 3 4 5 6);
}

impl<T: Copy + Default, const N: usize> Default for Lanes<T, N> {
    fn default() -> Self {
        Self([[T::default(); LANES]; N])
    }
}

pub(crate) type Matrices = Lanes<f32, 6>;

impl Matrices {
    #[inline(always)]
    pub(crate) fn matrix(&self, lane: usize) -> Matrix {
        let [a, b, c, d, tx, ty] = self.get(lane);
        Matrix { a, b, c, d, tx, ty }
    }

    #[inline(always)]
    pub(crate) fn set_matrix(&mut self, lane: usize, Matrix { a, b, c, d, tx, ty }: Matrix) {
        self.set(lane, [a, b, c, d, tx, ty]);
    }
}
