use core::iter::zip;

use stagelet::Color;
use stagelet_headless::{Device, Headless, Mismatch, Screenshot};

use crate::edges::{Edges, TOLERANCE};
use crate::{ART, SCREEN, Shot, Tour};

const BROKEN: &str = "the software renderer draws every shot";

impl Shot {
    /// What the software renderer draws.
    pub fn reference(self) -> Screenshot {
        self.stage().screenshot().expect(BROKEN)
    }

    /// Checks that `actual` is within [`TOLERANCE`] of the [`reference`](Self::reference), opacity
    /// included.
    ///
    /// Where the edge of a quad or a turned clip passes through a pixel, the share that is painted
    /// may be anything from what the pixel's centre says to what its area does. Where that of an
    /// unfiltered texel passes by the centre, either texel may show. A layer carries that doubt through
    /// its effects, and its blur may be a true Gaussian.
    ///
    /// # Errors
    ///
    /// A pixel is further off, or the size is wrong.
    pub fn check(self, actual: &Screenshot) -> Result<(), Mismatch> {
        let mut run = self.stage();
        let reference = run.screenshot().expect(BROKEN);
        if actual.compare(&reference, TOLERANCE).is_ok() {
            return Ok(());
        }
        let edges = Edges::of(run.stage_mut(), |x, y| {
            let mut channels = zip(rgba(actual, x, y), rgba(&reference, x, y));
            channels.any(|(found, wanted)| found.abs_diff(wanted) > TOLERANCE)
        });
        actual.compare_except(&reference, TOLERANCE, |x, y| edges.allow(x, y, rgba(actual, x, y)))
    }

    fn stage(self) -> Headless<Tour, Self> {
        let mut run =
            Headless::new(Device::new("reference", SCREEN), ART, Tour::new).expect(BROKEN);
        run.send(self).expect(BROKEN);
        run
    }
}

fn rgba(picture: &Screenshot, x: u32, y: u32) -> [u8; 4] {
    let Color { r, g, b, a } = picture.pixel(x, y);
    [r, g, b, a]
}
