//! The conformance set, a shot at a time.

use stagelet::{Color, Node, NodeId, Rect};
use stagelet_conformance::{ART, HEIGHT, Shot, Tour, WIDTH, shots};
use stagelet_web::{App, Mounted};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn tour_size() -> Vec<u32> {
    vec![WIDTH, HEIGHT]
}

#[wasm_bindgen]
pub fn mount_tour(selector: &str, renderer: &str) -> Result<MountedTour, JsValue> {
    let tour =
        App::new(ART, Tour::new).renderer(crate::renderer_named(renderer)).mount(selector)?;
    Ok(MountedTour { tour, shots: Box::new(shots()), cover: None })
}

#[wasm_bindgen]
pub struct MountedTour {
    tour: Mounted<Tour, Shot>,
    shots: Box<dyn Iterator<Item = Shot>>,
    cover: Option<NodeId>,
}

#[wasm_bindgen]
impl MountedTour {
    pub fn has_started(&self) -> bool {
        self.tour.with_player(|_| ()).is_some()
    }

    /// Returns the shot's name, or nothing after the last.
    pub fn show_next(&mut self) -> Option<String> {
        let shot = self.shots.next()?;
        self.tour.send(shot);
        Some(shot.name().into())
    }

    pub fn frame(&self) {
        self.tour.frame();
    }

    /// Hides a box of the stage, given in device pixels.
    pub fn cover(&mut self, x: f32, y: f32, width: f32, height: f32) {
        self.cover = self.tour.with_player(|player| {
            let stage = player.stage_mut();
            let to_stage = stage.viewport().stage_to_pixels().inverse().unwrap();
            let area = to_stage.map_bounds(Rect::new(x, y, width, height));
            stage
                .add(stage.root(), Node::rect(area.size(), Color::WHITE).position(area.origin()))
                .unwrap()
        });
    }

    pub fn uncover(&mut self) {
        let cover = self.cover.take().unwrap();
        self.tour.with_player(|player| player.stage_mut().destroy(cover).unwrap()).unwrap();
    }
}
