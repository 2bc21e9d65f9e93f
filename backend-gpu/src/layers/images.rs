//! Draws subtrees into the textures that sprites show them by.

use stagelet::PixelRect;
use stagelet::backend::Scene;

use super::command::Surface;
use super::planner::Planner;
use crate::device::Layout;
use crate::record::texture_id;

impl Planner<'_> {
    /// Draws each rendered image that is new or has changed. One that is too large is transparent.
    pub(super) fn rendered_images(&mut self, scene: &Scene<'_>) {
        for (texture, elements) in scene.rendered_images() {
            let (textures, device) =
                (&mut self.writer.resources.textures, &mut *self.writer.device);
            let Some(id) = texture_id(textures.style(texture, device)) else { continue };
            let whole = PixelRect::new(0, 0, texture.width() as i16, texture.height() as i16);
            let fits = self.plan.targets.can_hold(whole);
            let area = if fits { whole } else { PixelRect::new(0, 0, 1, 1) };
            self.plan.flattened += u32::from(!fits);

            match self.plan.images.versions.entry(texture.key()).replace(texture.version()) {
                Some(version) if version == texture.version() => continue,
                Some(_) => {}
                None => device.create_texture(id, Layout::Rgba8, area.width(), area.height()),
            }
            self.plan.images.drawn.push(id);
            self.draw_on(Surface::new(Some(id), area), |planner| {
                if fits {
                    planner.elements(elements);
                }
            });
        }
    }
}
