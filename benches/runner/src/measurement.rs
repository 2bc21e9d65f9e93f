//! Runs one subject on one workload, and checks what it drew.

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use bench_scene::LAST_FRAME;

use crate::{Result, picture::Picture, workload::Workload};

pub const STAGELET: &str = "stagelet";

pub struct Measurement {
    pub workload: &'static Workload,
    pub subject: &'static str,
    pub value: f64,
    /// How many pixels a frame went to the display, for a subject that has one.
    pub pixels: Option<f64>,
}

pub fn folder(workload: &Workload, subject: &str) -> PathBuf {
    Path::new(workload.family.folder()).join(subject)
}

impl Measurement {
    pub fn take(workload: &'static Workload, subject: &'static str) -> Result<Self> {
        let pictures = Path::new("target/pictures");
        fs::create_dir_all(pictures)?;
        let stem = pictures.join(format!("{}-{subject}", workload.name));
        let handed_in = stem.with_extension("raw");
        fs::write(&handed_in, [])?;

        let script = folder(workload, subject).join("measure");
        let output = Command::new(&script)
            .arg(workload.name)
            .arg(&handed_in)
            .stderr(Stdio::inherit())
            .output();
        let output =
            output.map_err(|error| format!("cannot run benches/{}: {error}", script.display()))?;
        if !output.status.success() {
            return Err(format!("benches/{} failed ({})", script.display(), output.status).into());
        }

        let expected = workload.reference(LAST_FRAME);
        let picture = Picture::read(&handed_in, workload.family, &expected)?;
        picture.write_png(&stem.with_extension("png"))?;
        expected.write_png(&pictures.join(format!("{}-reference.png", workload.name)))?;
        let (unlike, allowed) =
            (picture.percent_unlike(&expected), allowed_percent_unlike(workload, subject));
        if unlike > allowed {
            return Err(format!(
                "{unlike:.2}% of the pixels in benches/{}.png differ from the reference; {allowed}% may",
                stem.display()
            )
            .into());
        }

        let report = String::from_utf8(output.stdout)?;
        let value = figure(&report, workload.unit)
            .ok_or_else(|| format!("no figure in {}", workload.unit))?;
        let pixels = figure(&report, "pixels");
        if workload.name == "panel-full" && pixels != Some(picture.pixels.len() as f64) {
            return Err("each frame must send the whole screen, once".into());
        }
        Ok(Self { workload, subject, value, pixels })
    }
}

fn allowed_percent_unlike(workload: &Workload, subject: &str) -> f64 {
    match (workload.name, subject) {
        // LVGL can turn an image only about a pixel's centre, half a pixel from the sprite's.
        ("panel-spin", "lvgl") => 3.0,
        // It rounds each glyph's advance to whole pixels, so its words drift.
        ("ui-gauge" | "ui-flash" | "nofpu-gauge", "lvgl") => 1.0,
        ("ui-list" | "nofpu-list" | "ui-swipe" | "ui-fade", "lvgl") => 3.0,
        // It puts a line's points on whole pixels.
        ("ui-chart", "lvgl") => 3.5,
        // It flattens curves coarsely, which shows in corners and small letters.
        ("raster-ui", "vello_cpu") => 0.3,
        _ => 0.05,
    }
}

/// The positive number on the line `NUMBER UNIT`.
pub fn figure(lines: &str, unit: &str) -> Option<f64> {
    lines
        .lines()
        .find_map(|line| line.strip_suffix(unit)?.trim().parse().ok().filter(|&value| value > 0.0))
}

#[cfg(test)]
mod tests {
    use bench_scene::{Scene, ui::TRANSITION_FRAMES};

    use super::*;
    use crate::reference;

    #[test]
    fn a_late_frame_is_not_the_same_screen_of_controls_or_cards() {
        for workload in ["ui-gauge", "ui-list", "ui-chart", "ui-swipe", "raster-ui"]
            .map(|name| Workload::named(name).unwrap())
        {
            let [late, right] = [LAST_FRAME - 1, LAST_FRAME].map(|frame| workload.reference(frame));
            assert!(late.percent_unlike(&right) > allowed_percent_unlike(workload, "lvgl"));
        }
    }

    #[test]
    fn a_dialog_that_is_absent_or_opaque_is_not_half_way_through_its_fade() {
        let workload = Workload::named("ui-fade").unwrap();
        for frame in [0, TRANSITION_FRAMES] {
            let unlike = workload.reference(frame).percent_unlike(&workload.reference(LAST_FRAME));
            assert!(unlike > allowed_percent_unlike(workload, "lvgl"));
        }
    }

    #[test]
    fn a_late_frame_is_not_the_same_scene_in_a_browser() {
        let names = ["churn-webgl", "world-webgl", "particles-webgl"];
        for workload in names.map(|name| Workload::named(name).unwrap()) {
            let [late, right] = [LAST_FRAME - 1, LAST_FRAME].map(|frame| workload.reference(frame));
            assert!(late.percent_unlike(&right) > allowed_percent_unlike(workload, STAGELET));
        }
    }

    #[test]
    fn a_late_frame_a_missing_sprite_or_the_wrong_spin_is_not_the_same_picture() {
        for name in ["panel-one", "panel-spin", "web-size"] {
            let workload = Workload::named(name).unwrap();
            let scene = Scene::of(name).unwrap();
            let right = reference::draw(scene, LAST_FRAME);
            for wrong in [
                reference::draw(scene, LAST_FRAME - 1),
                reference::draw(Scene { sprites: scene.sprites - 1, ..scene }, LAST_FRAME),
                reference::draw(Scene { spins: !scene.spins, ..scene }, LAST_FRAME),
            ] {
                assert!(
                    wrong.percent_unlike(&right) > allowed_percent_unlike(workload, STAGELET),
                    "{name}"
                );
            }
        }
    }
}
