//! The workloads, their peers and their targets.

use bench_scene::ui::Page;
use bench_scene::{Scene, cards};

use crate::{picture::Picture, reference, reference_cards, reference_ui, reference_web};

/// Workloads of one family share a folder, which has a folder for each subject.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Family {
    Panel,
    Ui,
    Native,
    Web,
    Raster,
}

impl Family {
    pub fn folder(self) -> &'static str {
        match self {
            Self::Panel => "panel",
            Self::Ui => "ui",
            Self::Native => "native",
            Self::Web => "web",
            Self::Raster => "raster",
        }
    }
}

pub struct Workload {
    pub name: &'static str,
    pub family: Family,
    pub unit: &'static str,
    pub peer: &'static str,
    /// The target: the peer's figure over Stagelet's is at least this.
    pub ratio: f64,
    /// A target in place of that: Stagelet's figure is at most this.
    pub limit: Option<f64>,
    /// A second target: Stagelet sends at most this many pixels a frame.
    pub pixel_limit: Option<f64>,
}

pub const WORKLOADS: [Workload; 28] = {
    use Family::{Native, Panel, Raster, Ui, Web};
    [
        Workload::new("panel-one", Panel, "instructions", "lvgl", 5.0),
        Workload {
            pixel_limit: Some(19_000.0),
            ..Workload::new("panel-slide", Panel, "instructions", "lvgl", 5.0)
        },
        Workload::new("panel-full", Panel, "instructions", "lvgl", 5.0),
        Workload::new("panel-spin", Panel, "instructions", "lvgl", 3.0),
        Workload::new("panel-flash", Panel, "bytes", "lvgl", 2.0),
        Workload::new("panel-node", Panel, "bytes", "lvgl", 1.0),
        Workload::new("ui-gauge", Ui, "instructions", "lvgl", 3.0),
        Workload::new("ui-list", Ui, "instructions", "lvgl", 2.5),
        Workload::new("ui-chart", Ui, "instructions", "lvgl", 2.0),
        Workload::new("ui-swipe", Ui, "instructions", "lvgl", 2.5),
        Workload::new("ui-fade", Ui, "instructions", "lvgl", 2.0),
        Workload::new("ui-flash", Ui, "bytes", "lvgl", 1.25),
        Workload::new("nofpu-slide", Panel, "instructions", "lvgl", 3.0),
        Workload::new("nofpu-gauge", Ui, "instructions", "lvgl", 1.25),
        Workload::new("nofpu-list", Ui, "instructions", "lvgl", 1.25),
        Workload::new("swarm-native", Native, "ms", "macroquad", 1.5),
        Workload::new("batch-native", Native, "ms", "macroquad", 2.5),
        Workload::new("swarm-webgl", Web, "ms", "pixi", 2.5),
        Workload::new("calm-webgl", Web, "ms", "pixi", 2.5),
        Workload::new("batch-webgl", Web, "ms", "pixi", 1.5),
        Workload::new("churn-webgl", Web, "ms", "pixi", 3.0),
        Workload::new("world-webgl", Web, "ms", "pixi", 3.0),
        Workload::new("particles-webgl", Web, "ms", "phaser", 1.0),
        Workload::new("swarm-canvas", Web, "ms", "konva", 1.25),
        Workload { limit: Some(50_000.0), ..Workload::new("web-size", Web, "bytes", "konva", 0.0) },
        Workload::new("raster-slide", Raster, "ms", "vello_cpu", 3.0),
        Workload::new("raster-spin", Raster, "ms", "vello_cpu", 2.0),
        Workload::new(cards::WORKLOAD, Raster, "ms", "vello_cpu", 1.25),
    ]
};

impl Workload {
    const fn new(
        name: &'static str,
        family: Family,
        unit: &'static str,
        peer: &'static str,
        ratio: f64,
    ) -> Self {
        Self { name, family, unit, peer, ratio, limit: None, pixel_limit: None }
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        WORKLOADS.iter().find(|workload| workload.name == name)
    }

    /// The picture that every subject must have of a frame.
    pub fn reference(&self, frame: u32) -> Picture {
        if let Some(picture) = reference_web::draw(self.name, frame) {
            return picture;
        }
        match Page::of(self.name.as_bytes()) {
            Some(page) => reference_ui::draw(page, frame),
            None if self.name == cards::WORKLOAD => reference_cards::draw(frame),
            None => reference::draw(Scene::of(self.name).expect("it has a page or a scene"), frame),
        }
    }

    /// Whether the figure is the same on every run, so that it can have a budget.
    pub fn is_deterministic(&self) -> bool {
        self.unit != "ms"
    }
}
