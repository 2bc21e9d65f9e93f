//! All that the game says. The build script reads this too, to bake only the glyphs in it.

pub(crate) const MEDALS: usize = 9;

pub(crate) struct Words {
    // In the heading font.
    pub(crate) play: &'static str,
    pub(crate) paused: &'static str,
    pub(crate) resume: &'static str,
    pub(crate) faster: &'static str,
    pub(crate) stung: &'static str,
    pub(crate) out_of_time: &'static str,
    pub(crate) again: &'static str,
    pub(crate) medals: &'static str,
    // In the body font.
    pub(crate) play_by_touch: &'static str,
    pub(crate) play_by_mouse: &'static str,
    pub(crate) touches: &'static str,
    pub(crate) keys: &'static str,
    pub(crate) focus_lost: &'static str,
    pub(crate) picture_lost: &'static str,
    pub(crate) best: &'static str,
    pub(crate) new_best: &'static str,
    pub(crate) ranks: [&'static str; MEDALS],
}

pub(crate) static ENGLISH: Words = Words {
    play: "Play",
    paused: "Paused",
    resume: "Resume",
    faster: "Faster!",
    stung: "Ouch!",
    out_of_time: "Time's up!",
    again: "Again",
    medals: "Medals",
    play_by_touch: "Tap the coins, but keep your tongue clear of wasps!",
    play_by_mouse: "Click the coins, but keep your tongue clear of wasps!",
    touches: "Tap a coin\nto snap at it.",
    keys: "Arrow keys aim.\nSpace snaps.",
    focus_lost: "The focus moved away,\nso the game waits.",
    picture_lost: "The picture was lost,\nso the game waits.",
    best: "Best",
    new_best: "New best!",
    ranks: [
        "Frogspawn",
        "Tadpole",
        "Froglet",
        "Hopper",
        "Tree frog",
        "Bullfrog",
        "Gold toad",
        "Prince",
        "Pond king",
    ],
};

pub(crate) static CHINESE: Words = Words {
    play: "开始",
    paused: "暂停",
    resume: "继续",
    faster: "加速!",
    stung: "好疼!",
    out_of_time: "时间到!",
    again: "再来",
    medals: "奖牌",
    play_by_touch: "点击水中的金币，\n小心别让舌头碰到黄蜂!",
    play_by_mouse: "点击水中的金币，\n小心别让舌头碰到黄蜂!",
    touches: "点击金币，\n青蛙吐舌头。",
    keys: "方向键选金币，\n空格键吐舌头。",
    focus_lost: "焦点已离开。",
    picture_lost: "画面已中断。",
    best: "最高分",
    new_best: "新纪录!",
    ranks: ["蛙卵", "蝌蚪", "小青蛙", "跳跳蛙", "树蛙", "牛蛙", "金蛙", "青蛙王子", "池中之王"],
};
