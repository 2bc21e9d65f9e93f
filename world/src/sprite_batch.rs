use stagelet::content::{Canvas, Content, Fields, Instance, Instances};
use stagelet::{Angle, Color, Error, Image, Insets, Node, NodeId, Point, Pool, Rect, Stage};

use crate::extent::{Extent, greater, reach_of};

/// An instance's words, in the order of [`encode`].
type Record = [[u8; 4]; 7];

/// A firmware has no GPU to keep it for.
#[cfg(not(target_os = "none"))]
const SHADER: &str = "void instance(int index, inout Instance it) {
  int at = index * 7;
  it.position = uintBitsToFloat(uvec2(word(at), word(at + 1)));
  it.degrees = uintBitsToFloat(word(at + 2));
  it.scale = uintBitsToFloat(uvec2(word(at + 3), word(at + 4)));
  it.tint = vec4(uvec4(word(at + 5)) >> uvec4(0, 8, 16, 24) & 255u) / 255.;
  it.frame = word(at + 6);
}";

/// One node that draws many [`Instance`]s, which the game rewrites as it likes: bullets, a crowd, a swarm.
///
/// Each takes 28 of the [bytes](Pool::Bytes), where a sprite of its own takes a node. They can't be
/// tapped or tweened one by one, and a change to any repaints the box around them all.
///
/// ```
/// # use stagelet::{Image, Point, Stage, Storage, art::{Art, Picture}};
/// # static BULLETS: [Image; 2] = [Image::new(&Picture::baked(4.0, 4.0, 1, 0)); 2];
/// # let mut storage = <stagelet::storage![nodes: 4, bytes: 4096]>::new();
/// # let stage = &mut Stage::new(&mut storage, Art::NONE);
/// # let bullets = [(Point::ZERO, Point::new(3.0, 4.0))];
/// use stagelet_world::{Instance, SpriteBatch};
///
/// let batch = SpriteBatch::add(stage, stage.root(), &BULLETS, 100)?;
/// // In each frame:
/// batch.set(stage, bullets.iter().map(|&(at, speed)| Instance::at(at).rotation(speed.angle())))?;
/// # Ok::<(), stagelet::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias = "ParticleContainer", alias = "instancing")]
pub struct SpriteBatch(NodeId);

impl SpriteBatch {
    /// Adds an empty one, with room for `capacity`. With no `frames`, each instance is a white square as
    /// wide as its scale.
    ///
    /// # Errors
    ///
    /// [`Error::Full`], or [`Error::StaleNode`] for the parent. Nothing is added then.
    pub fn add(
        stage: &mut Stage<'_>,
        parent: NodeId,
        frames: &'static [Image],
        capacity: usize,
    ) -> Result<Self, Error> {
        let batch = Self(stage.add(parent, Node::content(Batch { frames, ..Batch::default() }))?);
        batch.reserve(stage, capacity).inspect_err(|_| _ = stage.destroy(batch.0)).map(|()| batch)
    }

    /// Its node.
    pub const fn node(self) -> NodeId {
        self.0
    }

    /// Replaces its instances, from back to front. One with a number that is not finite shows nothing.
    ///
    /// # Errors
    ///
    /// [`Error::StaleNode`]. [`Error::Full`] if they are more than its capacity and the bytes have no room
    /// for them beside the old ones. Those then stay or, if the iterator could not tell its length, give way
    /// to as many new ones as fit.
    pub fn set(
        self,
        stage: &mut Stage<'_>,
        instances: impl IntoIterator<Item = Instance>,
    ) -> Result<(), Error> {
        let mut instances = instances.into_iter().fuse();
        self.reserve(stage, instances.size_hint().0)?;
        let mut kept = self.rewrite(stage, Batch::default(), |_, _| instances.next())?;
        while let mut pending @ Some(_) = instances.next() {
            self.reserve(stage, kept.count as usize * 2 + 1)?;
            kept = self.rewrite(stage, kept, |_, _| pending.take().or_else(|| instances.next()))?;
        }
        Ok(())
    }

    /// Lets `change` work on each instance in place, with its index.
    ///
    /// # Errors
    ///
    /// [`Error::StaleNode`].
    pub fn update(
        self,
        stage: &mut Stage<'_>,
        mut change: impl FnMut(usize, &mut Instance),
    ) -> Result<(), Error> {
        let count = self.instances(stage)?.len();
        let changed = |index, record: &Record| {
            let mut instance = (index < count).then(|| decode(record))?;
            change(index, &mut instance);
            Some(instance)
        };
        self.rewrite(stage, Batch::default(), changed).map(drop)
    }

    /// Its instances.
    ///
    /// # Errors
    ///
    /// [`Error::StaleNode`].
    pub fn instances<'s>(
        self,
        stage: &'s Stage<'_>,
    ) -> Result<impl ExactSizeIterator<Item = Instance> + 's, Error> {
        let node = stage.node(self.0)?;
        let (batch, data) = node.content::<Batch>().zip(node.data()).ok_or(Error::WrongKind)?;
        Ok(batch.records(data).iter().map(decode))
    }

    fn reserve(self, stage: &mut Stage<'_>, capacity: usize) -> Result<(), Error> {
        let length = capacity.checked_mul(size_of::<Record>()).ok_or(Error::Full(Pool::Bytes))?;
        if length > stage.node(self.0)?.data().map_or(0, <[u8]>::len) {
            stage.edit(self.0)?.resize_data(length)?;
        }
        Ok(())
    }

    /// Fills the records after those that are `kept` until `next` gives no more, and measures them on the way.
    #[inline]
    fn rewrite(
        self,
        stage: &mut Stage<'_>,
        kept: Batch,
        mut next: impl FnMut(usize, &Record) -> Option<Instance>,
    ) -> Result<Batch, Error> {
        let (mut node, mut measured) = (stage.edit(self.0)?, kept);
        node.update_data(|data| {
            // A copy of its own can stay in registers.
            let mut batch = kept;
            let records = data.as_chunks_mut().0.as_chunks_mut().0;
            for record in records.get_mut(kept.count as usize..).unwrap_or_default() {
                let Some(instance) = next(batch.count as usize, record) else { break };
                *record = encode(&instance);
                batch.include(&instance);
            }
            measured = batch;
        })?;
        node.update_content(|batch: &mut Batch| {
            *batch = Batch { frames: batch.frames, ..measured }
        })?;
        Ok(measured)
    }
}

#[inline(always)]
fn encode(&Instance { position, rotation, scale, tint, frame, .. }: &Instance) -> Record {
    // A build for size would leave `map` as a loop.
    let (bytes, tint) = (f32::to_le_bytes, [tint.r, tint.g, tint.b, tint.a]);
    let (x, y, degrees) = (bytes(position.x), bytes(position.y), bytes(rotation.to_degrees()));
    [x, y, degrees, bytes(scale.0), bytes(scale.1), tint, frame.to_le_bytes()]
}

#[inline(always)]
fn decode(&[x, y, degrees, across, down, [r, g, b, a], frame]: &Record) -> Instance {
    let float = f32::from_le_bytes;
    let (position, rotation) = ((float(x), float(y)), Angle::degrees(float(degrees)));
    let mut instance = Instance::at(position).rotation(rotation).tint(Color::rgba(r, g, b, a));
    (instance.scale, instance.frame) = ((float(across), float(down)), u32::from_le_bytes(frame));
    instance
}

#[derive(Clone, Copy, Default)]
struct Batch {
    frames: &'static [Image],
    count: u32,
    positions: Extent,
    largest_scale: f32,
}

impl Batch {
    /// One instance that is far out must not make the box around them all overflow, and so hide them.
    const FURTHEST: f32 = 1e12;

    #[inline(always)]
    fn include(&mut self, &Instance { position: Point { x, y }, scale, .. }: &Instance) {
        self.count += 1;
        let (across, down) = (scale.0.abs(), scale.1.abs());
        if x.abs() + y.abs() + across + down < Self::FURTHEST {
            self.positions.add_finite(Point::new(x, y));
            self.largest_scale = greater(self.largest_scale, greater(across, down));
        }
    }

    fn records<'d>(&self, data: &'d [u8]) -> &'d [Record] {
        data.as_chunks().0.as_chunks().0.get(..self.count as usize).unwrap_or_default()
    }

    fn reach(&self) -> f32 {
        reach_of(self.frames) * self.largest_scale
    }
}

impl Content for Batch {
    fn fields(&mut self, fields: &mut Fields<'_>) {
        fields.images(&mut self.frames).integer(&mut self.count).number(&mut self.largest_scale);
        self.positions.fields(fields);
    }

    fn bounds(&self) -> Rect {
        self.positions.widened(self.reach())
    }

    fn paint(&self, canvas: &mut Canvas<'_>) {
        canvas
            .instances(self.frames, &Records { batch: self, records: self.records(canvas.data()) });
    }
}

struct Records<'r> {
    batch: &'r Batch,
    records: &'r [Record],
}

impl Instances for Records<'_> {
    fn bounds(&self) -> Rect {
        self.batch.bounds()
    }

    fn each(&self, area: Rect, visit: &mut dyn FnMut(&Instance)) {
        let near = area.inset(Insets::uniform(-self.batch.reach()));
        let instances = self.records.iter().map(decode);
        instances.filter(|instance| near.contains(instance.position)).for_each(|it| visit(&it));
    }

    #[cfg(not(target_os = "none"))]
    fn shader(&self, visit: &mut dyn FnMut(&stagelet::content::InstanceShader<'_>)) {
        let mut shader = stagelet::content::InstanceShader::new(SHADER, self.batch.count);
        shader.data = self.records.as_flattened().as_flattened();
        visit(&shader);
    }
}
