//! Shows a snapshot to the renderers.

use stagelet::content::{Instance, Instances};
use stagelet::{Insets, Rect};

use super::snapshot::Snapshot;

impl Instances for Snapshot<'_> {
    fn bounds(&self) -> Rect {
        self.bounds
    }

    fn each(&self, area: Rect, visit: &mut dyn FnMut(&Instance)) {
        let near = area.inset(Insets::uniform(-self.emitter.reach()));
        (0..self.slots).filter_map(|slot| self.particle(slot, near)).for_each(|it| visit(&it));
    }

    #[cfg(not(target_os = "none"))]
    fn shader(&self, visit: &mut dyn FnMut(&stagelet::content::InstanceShader<'_>)) {
        super::shader::with_shader(self, visit);
    }
}
