//! The command line and the stopwatch of subjects that run on this computer.

use std::{env, fs, path::PathBuf, time::Duration};

use bench_scene::{LAST_FRAME, Scene};
use cpu_time::ThreadTime;

/// Frames up to this one fill caches and grow buffers, and are left out of the median.
const LAST_WARM_UP_FRAME: usize = 9;

/// What a subject is asked for: `SUBJECT WORKLOAD [PICTURE]`.
pub struct Job {
    pub workload: String,
    pub scene: Scene,
    picture: Option<PathBuf>,
}

impl Job {
    pub fn from_args() -> Self {
        let workload = env::args().nth(1).expect("the first argument should name a workload");
        let scene = Scene::of(&workload).expect("the workload should be one of benches/README.md");
        Self { workload, scene, picture: env::args_os().nth(2).map(PathBuf::from) }
    }

    pub fn wants_picture(&self) -> bool {
        self.picture.is_some()
    }

    /// Hands in the last frame as RGBA bytes, top row first, if it was asked for.
    pub fn save_picture(&self, rgba: &[u8]) {
        if let Some(path) = &self.picture {
            fs::write(path, rgba).expect("the picture's path should be writable");
        }
    }
}

/// Calls `draw` with the number of each frame, and prints the median time that it took.
pub fn time_frames(mut draw: impl FnMut(u32)) {
    let mut stopwatch = Stopwatch::default();
    for frame in 0..=LAST_FRAME {
        stopwatch.time(|| draw(frame));
    }
    stopwatch.report();
}

/// Times frames in this thread's CPU time, which other programs disturb less than they do the clock.
#[derive(Default)]
pub struct Stopwatch {
    frames: Vec<Duration>,
}

impl Stopwatch {
    pub fn time(&mut self, frame: impl FnOnce()) {
        let start = ThreadTime::now();
        frame();
        self.frames.push(start.elapsed());
    }

    /// Prints the median.
    pub fn report(mut self) {
        let warm = &mut self.frames[LAST_WARM_UP_FRAME + 1..];
        warm.sort();
        println!("{:.3} ms", warm[warm.len() / 2].as_secs_f64() * 1e3);
    }
}
