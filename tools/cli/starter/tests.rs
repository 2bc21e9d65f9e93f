//! The template's own tests, and the code of the pages that `build.rs` lists.

#[path = "../template/tests/play.rs"]
mod template;

macro_rules! blocks {
    ($($name:literal),*) => { $(include!(concat!(env!("OUT_DIR"), "/", $name, ".rs"));)* };
}

#[test]
fn no_block_of_the_docs_is_left_out() {
    assert_eq!([env!("BLOCKS_IN_tutorial"), env!("BLOCKS_IN_egret")], ["5", "8"]);
    assert_eq!([env!("BLOCKS_IN_device-tutorial"), env!("BLOCKS_IN_screenshots")], ["5", "3"]);
}

#[expect(unreachable_pub, reason = "on the page, this is the top of a library")]
mod first_step {
    use game::art;
    use stagelet_headless::{Device, Headless};

    blocks!("tutorial_1");

    #[test]
    fn shows_a_red_balloon_in_the_middle() {
        let mut run = Headless::new(Device::PANEL, &art::PANEL, Balloons::new).unwrap();
        let [red, _, blue, _] = run.screenshot().unwrap().pixel(120, 135).premultiplied();
        assert!(red > 200 && blue < 150, "red {red}, blue {blue}");
    }
}

#[expect(unreachable_pub, reason = "on the page, this is the top of a library")]
mod whole_game {
    pub use game::art;

    blocks!("tutorial_2", "tutorial_3", "tutorial_4");

    mod play {
        use crate::whole_game as game;

        blocks!("tutorial_5");
    }
}

// Its last block is part of a firmware, which `scripts/check-docs` runs.
#[expect(unreachable_pub, reason = "on the page, this is the top of a library")]
mod kettle {
    blocks!("device-tutorial_1", "device-tutorial_2", "device-tutorial_3");

    mod screens {
        use crate::kettle as device;

        blocks!("device-tutorial_4");
    }
}

#[expect(dead_code, reason = "running these would write files")]
mod screenshots {
    blocks!("screenshots_1", "screenshots_2", "screenshots_3");
}

mod egret {
    use game::art;
    use stagelet_headless::{Device, Headless};

    blocks!("egret_1", "egret_2", "egret_3", "egret_4", "egret_5", "egret_6", "egret_7", "egret_8");

    #[test]
    fn every_example_runs() -> Result<(), stagelet_headless::Error> {
        let mut run = Headless::new(Device::PANEL, &art::PANEL, Main::new)?;
        let (sprite, stage) = (run.game().button, run.stage_mut());
        for example in [display_objects, properties, display_list, tweens, movie_clips] {
            example(stage, sprite)?;
        }
        let node = stage.add(stage.root(), Node::sprite(art::HEART))?;
        let mask = stage.add(stage.root(), Node::sprite(art::BALLOON))?;
        filters(stage, node, mask)?;
        run.wait_millis(1000)?;
        assert!(run.stage().node(sprite)?.position().x > 19.0, "`update` moves it");
        Ok(())
    }
}
