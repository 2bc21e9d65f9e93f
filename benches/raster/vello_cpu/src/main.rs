//! vello_cpu on one thread, with its 8-bit pipeline and the best vector instructions that it detects.

mod cards;

use std::sync::Arc;

use bench_scene::art::{self, SPRITE_SIZE};
use bench_scene::cards::{BACKGROUND, WORKLOAD};
use bench_timing::{Job, time_frames};
use vello_cpu::{
    Image, ImageSource, Pixmap, RasterizerSettings, RenderContext, Resources, TargetInit,
    color::{AlphaColor, Srgb},
    kurbo::{Affine, Rect},
    peniko::{ImageQuality, ImageSampler},
};

fn main() {
    let job = Job::from_args();
    let scene = job.scene;
    let (width, height) = (scene.width as u16, scene.height as u16);
    let mut context = RenderContext::new(width, height);
    let mut resources = Resources::new();
    let mut target = Pixmap::new(width, height);
    let cards = (job.workload == WORKLOAD).then(cards::Cards::new);
    let settings = RasterizerSettings {
        target_init: TargetInit::Clear(cards::color(if cards.is_some() { BACKGROUND } else { 0 })),
        ..Default::default()
    };

    let quality = if scene.spins { ImageQuality::Medium } else { ImageQuality::Low };
    let sprite = Image {
        image: ImageSource::Pixmap(Arc::new(sprite())),
        sampler: ImageSampler { quality, ..Default::default() },
    };
    let bounds = Rect::new(0.0, 0.0, SPRITE_SIZE.into(), SPRITE_SIZE.into());

    time_frames(|frame| {
        context.reset();
        if let Some(cards) = &cards {
            cards.draw(&mut context, &mut resources, frame);
        } else {
            context.set_paint(sprite.clone());
            for index in scene.moving() {
                let pose = scene.pose(index, frame);
                let mut transform = Affine::translate((f64::from(pose.x), f64::from(pose.y)));
                if scene.spins {
                    transform *= Affine::rotate_about(pose.radians().into(), bounds.center());
                }
                context.set_transform(transform);
                context.fill_rect(&bounds);
            }
        }
        context.flush();
        context.render_with(&mut target, &mut resources, settings);
    });
    job.save_picture(target.data_as_u8_slice());
}

fn sprite() -> Pixmap {
    let size = SPRITE_SIZE as u16;
    let mut pixmap = Pixmap::new(size, size);
    for (x, y) in (0..size).flat_map(|y| (0..size).map(move |x| (x, y))) {
        let [r, g, b, a] = art::sprite(x.into(), y.into());
        pixmap.set_pixel(x, y, AlphaColor::<Srgb>::from_rgba8(r, g, b, a).premultiply().to_rgba8());
    }
    pixmap
}
