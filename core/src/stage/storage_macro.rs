/// A [`Storage`](crate::Storage) type, with its pools named one by one, in any order.
///
/// `nodes` is required. The others are `animations`, `tweens`, `clips`, `contents`, `bytes` and
/// `images`: [`Storage`](crate::Storage) says what takes room in each, and gives their defaults. With
/// `layers` the type is a [`WithLayers`](crate::WithLayers), for
/// [`Stage::with_storage`](crate::Stage::with_storage). Each layer also takes a clip, so the default of
/// `clips` grows by as many. [`voices`](crate::Pool::Voices), [`saves`](crate::Pool::Saves),
/// [`loads`](crate::Pool::Loads) and [`gamepads`](crate::Pool::Gamepads) make a
/// [`WithPool`](crate::WithPool), for the same function.
///
/// ```
/// use stagelet::{Pool, Stage, art::Art};
///
/// const ENEMIES: usize = 20;
/// type Memory = stagelet::storage![nodes: ENEMIES + 44, contents: 20, tweens: 16];
///
/// let mut memory = Memory::new();
/// let stage = Stage::new(&mut memory, Art::NONE);
/// assert_eq!(stage.usage(Pool::Tweens).capacity, Some(16));
///
/// let mut memory = <stagelet::storage![nodes: 16, layers: 5]>::new();
/// let stage = Stage::with_storage(&mut memory, Art::NONE);
/// assert_eq!(stage.usage(Pool::Clips).capacity, Some(4 + 5));
/// ```
///
/// A name that is unknown, or given twice, does not compile:
///
/// ```compile_fail
/// type Memory = stagelet::storage![nodes: 64, sprites: 16];
/// ```
///
/// ```compile_fail
/// type Memory = stagelet::storage![nodes: 64, tweens: 16, tweens: 8];
/// ```
#[doc(alias = "capacity", alias = "pools")]
#[macro_export]
macro_rules! storage {
    ($($pool:ident: $capacity:expr),* $(,)?) => {
        $crate::__storage![[$($pool: $capacity,)*] [0] [8] [8] [4] [8] [128] [0] [0]]
    };
}

/// Moves each named capacity into its slot. The slots are `Storage`'s parameters, in order, and
/// the layers: each holds its default as a literal until it is given a block.
#[doc(hidden)]
#[macro_export]
macro_rules! __storage {
    ([nodes: $new:expr, $($rest:tt)*] [$_:literal] $($after:tt)*) => {
        $crate::__storage![[$($rest)*] [{ $new }] $($after)*]
    };
    ([animations: $new:expr, $($rest:tt)*] $a:tt [$_:literal] $($after:tt)*) => {
        $crate::__storage![[$($rest)*] $a [{ $new }] $($after)*]
    };
    ([tweens: $new:expr, $($rest:tt)*] $a:tt $b:tt [$_:literal] $($after:tt)*) => {
        $crate::__storage![[$($rest)*] $a $b [{ $new }] $($after)*]
    };
    ([clips: $new:expr, $($rest:tt)*] $a:tt $b:tt $c:tt [$_:literal] $($after:tt)*) => {
        $crate::__storage![[$($rest)*] $a $b $c [{ $new }] $($after)*]
    };
    ([contents: $new:expr, $($rest:tt)*] $a:tt $b:tt $c:tt $d:tt [$_:literal] $($after:tt)*) => {
        $crate::__storage![[$($rest)*] $a $b $c $d [{ $new }] $($after)*]
    };
    ([bytes: $new:expr, $($rest:tt)*] $a:tt $b:tt $c:tt $d:tt $e:tt [$_:literal] $($after:tt)*) => {
        $crate::__storage![[$($rest)*] $a $b $c $d $e [{ $new }] $($after)*]
    };
    ([images: $new:expr, $($rest:tt)*] $a:tt $b:tt $c:tt $d:tt $e:tt $f:tt [$_:literal] $($after:tt)*) => {
        $crate::__storage![[$($rest)*] $a $b $c $d $e $f [{ $new }] $($after)*]
    };
    ([layers: $new:expr, $($rest:tt)*] $a:tt $b:tt $c:tt $d:tt $e:tt $f:tt $g:tt [$_:literal]) => {
        $crate::__storage![[$($rest)*] $a $b $c $d $e $f $g [{ $new }]]
    };
    ([voices: $new:expr, $($rest:tt)*] $($slots:tt)*) => {
        $crate::WithPool<$crate::__storage![[$($rest)*] $($slots)*], $crate::__pools::VoicePool<{ $new }>>
    };
    ([saves: $new:expr, $($rest:tt)*] $($slots:tt)*) => {
        $crate::WithPool<$crate::__storage![[$($rest)*] $($slots)*], $crate::__pools::SavePool<{ $new }>>
    };
    ([loads: $new:expr, $($rest:tt)*] $($slots:tt)*) => {
        $crate::WithPool<$crate::__storage![[$($rest)*] $($slots)*], $crate::__pools::LoadPool<{ $new }>>
    };
    ([gamepads: $new:expr, $($rest:tt)*] $($slots:tt)*) => {
        $crate::WithPool<$crate::__storage![[$($rest)*] $($slots)*], $crate::__pools::GamepadPool<{ $new }>>
    };
    ([$pool:ident $($rest:tt)*] $($slots:tt)*) => {
        ::core::compile_error!(::core::concat!(
            "`", ::core::stringify!($pool), "` is not a pool, or is given twice. The pools are ",
            "nodes, animations, tweens, clips, contents, bytes, images, layers, voices, saves, loads and gamepads",
        ))
    };
    ([] [$_:literal] $($after:tt)*) => {
        ::core::compile_error!("storage needs a number of nodes, as in `storage![nodes: 64]`")
    };
    ([] [$a:tt] [$b:tt] [$c:tt] [$d:tt] [$e:tt] [$f:tt] [$g:tt] [$_:literal]) => {
        $crate::Storage<$a, $b, $c, $d, $e, $f, $g>
    };
    ([] $a:tt $b:tt $c:tt [$clips:literal] $e:tt $f:tt $g:tt [$layers:tt]) => {
        $crate::__storage![[] $a $b $c [{ $clips + $layers }] $e $f $g [$layers]]
    };
    ([] [$a:tt] [$b:tt] [$c:tt] [$d:tt] [$e:tt] [$f:tt] [$g:tt] [$layers:tt]) => {
        $crate::WithLayers<$crate::Storage<$a, $b, $c, $d, $e, $f, $g>, $layers>
    };
}
