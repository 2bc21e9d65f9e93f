use core::fmt;

/// Why the stage refused something. A call that fails leaves the stage as it was.
///
/// [`Stage::explain`](crate::Stage::explain) adds the call and the node, as backends do when a game
/// stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A pool has no room. Raise its capacity in [`Storage`](crate::Storage).
    Full(Pool),
    /// The node has been destroyed.
    StaleNode,
    /// The image was not created by this stage, or has been freed.
    StaleImage,
    /// A node can't be put inside itself or one of its descendants.
    Cycle,
    /// The root can't be moved, detached or destroyed.
    Root,
    /// An index is past the end of a node's children.
    IndexOutOfRange,
    /// The node is not of a kind that has this property.
    WrongKind,
    /// A scale of zero has flattened the node's space, so no point maps back into it.
    Singular,
    /// The flipbook has no frames.
    EmptyFlipbook,
    /// The flipbook has no label of this name.
    UnknownLabel,
    /// The stage was not given an [`Art`](crate::art::Art) with this image's pixels or this sound's
    /// samples.
    MissingArt,
    /// The bytes are compressed, constant where they must change, or not as many as the size needs.
    BadPixels,
    /// The game's own reason to stop.
    Game(&'static str),
    /// An image's density is not a positive number.
    BadDensity,
    /// Another call of [`after_all`](crate::Stage::after_all) is waiting for this animation.
    AlreadyAwaited,
    /// A game's own content lists more [fields](crate::content::Fields) than a node has room for.
    TooManyFields,
    /// The image has pixels of its own, so it can't be [bound](crate::Stage::bind_image) to others.
    NotBaked,
    /// A blur radius is over [`Node::MAX_BLUR`](crate::Node::MAX_BLUR).
    BlurTooLarge,
    /// Layers would be nested more than [`Node::MAX_LAYER_DEPTH`](crate::Node::MAX_LAYER_DEPTH) deep.
    LayersTooDeep,
    /// A side of a [rendered image](crate::Stage::render_to_image) is not from 1 to 4,096 pixels.
    BadImageSize,
    /// The game asked its host for something that can never be done.
    BadRequest(BadRequest),
}

/// What is wrong with a request to the host. Each is its message, so that a program links only those
/// of the services that it uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadRequest(&'static str);

impl BadRequest {
    /// The game has not declared its [`SAVES`](crate::Game::SAVES).
    pub const NO_SAVES: Self = Self("the game saves, but its `Game::SAVES` is `None`");
    /// The name of its saves is not spelt as a [`SaveKey`](crate::save::SaveKey) is.
    pub const SAVES_NAME: Self =
        Self("the name in `Game::SAVES` is not 1 to 32 of a-z, 0-9, - and _");
    /// A key is not a [`SaveKey`](crate::save::SaveKey).
    pub const SAVE_KEY: Self = Self("the key is not 1 to 32 of a-z, 0-9, - and _");
    /// A value is over [`MAX_VALUE_LEN`](crate::save::MAX_VALUE_LEN).
    pub const SAVE_TOO_LARGE: Self = Self("the value is over 1 MiB");
    /// A name is not a [`FileName`](crate::load::FileName).
    pub const FILE_NAME: Self = Self(
        "a file's name must be a path in the game's folder, of at most 127 bytes, with no part \
         that starts or ends with a dot, and none of \\ : % * ? \" < > |",
    );
    /// The file was never asked for, is on its way, has failed or has been unloaded.
    pub const NOT_LOADED: Self =
        Self("the file is not loaded: its name is misspelt, or it has not arrived");
    /// The file has no [`image`](crate::load::LoadedFile::image).
    pub const NOT_A_PICTURE: Self = Self("the file is not a .png, .jpg or .webp picture");
    /// The file has no [`sound`](crate::load::LoadedFile::sound).
    pub const NOT_A_SOUND: Self = Self("the file is not a .wav, .ogg, .mp3 or .flac sound");
    /// The file has no [`bytes`](crate::load::LoadedFile::bytes).
    pub const NOT_BYTES: Self = Self("a picture, an atlas or a sound does not keep its bytes");
    /// The file has no [`text`](crate::load::LoadedFile::text).
    pub const NOT_TEXT: Self = Self("the file is not UTF-8: save it as that");
    /// The file has no [frames](crate::load::LoadedFile::frame).
    pub const NOT_AN_ATLAS: Self = Self("the file is not an atlas");
    /// The atlas has no frame of this name.
    pub const NO_SUCH_FRAME: Self = Self("the atlas has no such frame");
    /// The atlas has no [clip](crate::load::LoadedFile::clip) of this name.
    pub const NO_SUCH_CLIP: Self = Self("the atlas has no such clip");
    /// A loaded image can't be updated, and is freed by [`unload`](crate::Stage::unload).
    pub const LOADED_IMAGE: Self = Self("a loaded image can't be updated or freed, only unloaded");
    /// A picture can be [bound](crate::Stage::bind_image) to a loaded picture, but not to a frame.
    pub const BOUND_TO_FRAME: Self = Self("a picture can't be bound to a frame of a loaded atlas");
}

impl Error {
    /// The message, for a platform that can't spare the code to format it.
    #[inline(always)]
    pub const fn as_str(&self) -> &'static str {
        match self {
            Self::Full(Pool::Nodes) => "the storage has no room for more nodes",
            Self::Full(Pool::Animations) => "the storage has no room for more animations",
            Self::Full(Pool::Tweens) => "the storage has no room for more tweens",
            Self::Full(Pool::Clips) => "the storage has no room for more clips",
            Self::Full(Pool::Contents) => {
                "the storage has no room for more contents (texts, shapes and panels)"
            }
            Self::Full(Pool::Bytes) => "the storage has no room for more bytes of text and paths",
            Self::Full(Pool::Images) => "the storage has no room for more created images",
            Self::Full(Pool::Listeners) => {
                "the storage has no room for more listeners on one event's path"
            }
            Self::Full(Pool::Art) => "the stage has no room for more sets of art",
            Self::Full(Pool::Options) => {
                "the storage has no room for more nodes with options: raise its clips"
            }
            Self::Full(Pool::Bindings) => {
                "the storage has no room for more bindings: raise its images"
            }
            Self::Full(Pool::Layers) => "the storage has no room for more layers",
            Self::Full(Pool::Voices) => "the storage has no room for more voices",
            Self::Full(Pool::Saves) => "the storage has no room for more saves",
            Self::Full(Pool::Loads) => "the storage has no room for more loads",
            Self::Full(Pool::Gamepads) => "the storage has no room for more gamepads",
            Self::StaleNode => "the node has been destroyed",
            Self::StaleImage => "the image was not created by this stage, or has been freed",
            Self::Cycle => "a node can't be put inside itself",
            Self::Root => "the root can't be moved, detached or destroyed",
            Self::IndexOutOfRange => "the index is past the end of the children",
            Self::WrongKind => "this kind of node has no such property",
            Self::Singular => "the node is scaled to nothing",
            Self::EmptyFlipbook => "the flipbook has no frames",
            Self::UnknownLabel => "the flipbook has no such label",
            Self::MissingArt => {
                "the entry point did not give the stage the art that has this image or sound"
            }
            Self::BadPixels => {
                "the pixels are compressed, constant or not as many as the size needs"
            }
            Self::Game(reason) | Self::BadRequest(BadRequest(reason)) => reason,
            Self::BadDensity => "the density is not a positive number",
            Self::AlreadyAwaited => "another call is waiting for this animation",
            Self::TooManyFields => "the content has more fields than a node has room for",
            Self::NotBaked => "only a baked picture can be bound to other pixels",
            Self::BlurTooLarge => "the blur radius is over 128",
            Self::LayersTooDeep => "layers would be nested more than 8 deep",
            Self::BadImageSize => "a side of the image is not from 1 to 4096 pixels",
        }
    }

    /// A number for each error but the game's own.
    pub(crate) const fn code(&self) -> u8 {
        match self {
            Self::Game(_) => 0,
            Self::StaleNode => 1,
            Self::StaleImage => 2,
            Self::Cycle => 3,
            Self::Root => 4,
            Self::IndexOutOfRange => 5,
            Self::WrongKind => 6,
            Self::Singular => 7,
            Self::EmptyFlipbook => 8,
            Self::UnknownLabel => 9,
            Self::MissingArt => 10,
            Self::BadPixels => 11,
            Self::BadDensity => 12,
            Self::AlreadyAwaited => 13,
            Self::TooManyFields => 14,
            Self::NotBaked => 15,
            Self::BlurTooLarge => 16,
            Self::LayersTooDeep => 17,
            Self::BadImageSize => 18,
            Self::BadRequest(_) => 19,
            Self::Full(pool) => 128 + *pool as u8,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

// It must never get a `From`: programs rely on `?` to infer it in their closures.
impl core::error::Error for Error {}

/// One of the things that a stage has room for. [`Storage`](crate::Storage) says what uses each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pool {
    /// Nodes of every kind.
    Nodes,
    /// Timers, flipbooks and calls of [`Stage::animate`](crate::Stage::animate).
    Animations,
    /// The tweens within animations.
    Tweens,
    /// Nodes with a clip, a scroll rectangle or a layer.
    Clips,
    /// Texts, shapes, nine-slices, tiled sprites, sprites that were given a size, and a game's own
    /// [content](crate::content).
    Contents,
    /// The bytes of text and paths that are not `'static`, and of [data](crate::NodeMut::set_data).
    Bytes,
    /// Images made at run time, and each loaded picture, atlas page and frame.
    Images,
    /// Listening nodes on the path of one event: 16 in fixed storage.
    Listeners,
    /// Sets of art: 4 in any storage.
    Art,
    /// Nodes that have had drag bounds, a time scale or a clamped scroll: in fixed storage, as many
    /// as there are clips.
    Options,
    /// Pictures that are [bound](crate::Stage::bind_image) to created images: in fixed storage, as
    /// many as there are images.
    Bindings,
    /// Nodes with a [layer](crate::Node::layer).
    Layers,
    /// Sounds that are playing: 64 in storage that grows.
    Voices,
    /// The bytes of all saved keys and values, and six more for each key.
    Saves,
    /// Each file of each load: [8,192](crate::load::MAX_FILES) in storage that grows.
    Loads,
    /// The [gamepads](crate::Stage::gamepads) that are connected. Fixed storage has none unless it
    /// is given `gamepads`.
    Gamepads,
}

/// How much of a [`Pool`] is in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Usage {
    /// What is in use now.
    pub used: usize,
    /// The most that has been in use: the capacity that this run needed.
    pub peak: usize,
    /// The room there is, or `None` if the pool grows.
    pub capacity: Option<usize>,
}
