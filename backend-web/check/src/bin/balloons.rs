//! The game of `cargo stagelet new`, started as its `main` starts it in a page.

use game::{Balloons, art};

fn main() {
    stagelet_web::run(&art::FULL, Balloons::new);
}
