//! How much of a shape is drawn: the angles of an arc, and the trim of a stroke.
//!
//! A change of those leaves the shape's box alone, and nearly all of its pixels.

use super::Shape;
use super::geometry::{Geometry, Primitive};
use super::style::STYLES;
use crate::feature::Feature;
use crate::geometry::{Angle, Matrix};
use crate::outline::{Arc, Centerline, Damage, Steps, Trim};

/// Marked by the first change of any shape's progress.
pub(crate) static PROGRESS: Feature = Feature::new();

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Progress {
    /// An arc's start and sweep, in degrees.
    angles: [f32; 2],
    trim: Trim,
}

impl Shape {
    pub(crate) fn progress(&self) -> Progress {
        PROGRESS.mark_used();
        let angles = self.geometry.as_arc().map_or([0.0; 2], |arc| [arc.start, arc.sweep]);
        Progress { angles, trim: self.trim }
    }

    /// An arc's start and sweep.
    pub(crate) fn angles(&self) -> Option<(Angle, Angle)> {
        self.geometry.as_arc().map(|arc| (Angle::degrees(arc.start), Angle::degrees(arc.sweep)))
    }

    /// `None` if it is no arc. An angle that is not finite is ignored.
    pub(crate) fn with_angles(self, start: f32, sweep: f32) -> Option<Self> {
        let arc = self.geometry.as_arc()?;
        let or = |new: f32, old| if new.is_finite() { new } else { old };
        let arc = Arc { start: or(start, arc.start), sweep: or(sweep, arc.sweep), ..arc };
        Some(Self { geometry: Geometry::Other(Primitive::Arc(arc)), ..self })
    }

    pub(crate) fn trim_fractions(&self) -> (f32, f32) {
        self.trim.fractions()
    }

    /// Boxes around the pixels that differ from those it had at `before`. `None` if any may.
    pub(crate) fn damage(
        &self,
        stored: &[u8],
        before: Progress,
        to_pixels: Matrix,
    ) -> Option<Damage> {
        let (style, mut damage) = (self.style(), Damage::new(to_pixels));
        let Progress { angles: [start, sweep], trim } = before;
        let arc = self.geometry.as_arc();
        if let Some(new) = arc.filter(|arc| [arc.start, arc.sweep] != before.angles) {
            let old = Arc { start, sweep, ..new };
            if !self.fill.is_none() {
                damage.add_sectors(old, new, self.width);
            }
            if !self.stroke.is_none() {
                (trim == self.trim).then_some(())?;
                damage.add_arcs(old, new, &style)?;
            }
        } else if STYLES.is_used() && trim != self.trim && !self.stroke.is_none() {
            let own: Steps<'_> = &|visit| self.geometry.steps(stored, visit);
            let steps: Steps<'_> = &|visit| self.centerline(own, visit);
            let line: &dyn Centerline = if let Some(arc) = &arc { arc } else { &steps };
            damage.add_trims(line, trim, &style)?;
        }
        Some(damage)
    }
}
