use super::{Call, Stage};
use crate::art::{Art, CreatedRegion, Format, Image, Pixels};
use crate::error::{BadRequest, Error};
use crate::scene::ROOT;

/// Art, and images made at run time.
impl Stage<'_> {
    /// Adds the baking of another folder of art, such as a library's, or replaces the baking of
    /// the same folder.
    ///
    /// # Errors
    ///
    /// [`Error::Full`] if it has as many folders of [art](crate::Pool::Art) as it can.
    pub fn add_art(&mut self, art: &'static Art) -> Result<(), Error> {
        let added = self.graph.library_mut().add_art(art);
        self.check(Call::add_art, None, added)?;
        self.graph.mark_changed(ROOT);
        Ok(())
    }

    /// The baking of each set that it draws from.
    pub fn art(&self) -> &[&'static Art] {
        &self.graph.resources().library().bakings
    }

    /// Makes an image of `width` × `height` texels, each one stage unit.
    ///
    /// ```
    /// # use stagelet::{Node, Stage};
    /// use stagelet::art::{Art, Format};
    ///
    /// # let mut storage = <stagelet::storage![nodes: 8, images: 1]>::new();
    /// # let mut stage = Stage::new(&mut storage, Art::NONE);
    /// let stripes = stage.create_image(2, 1, Format::Gray8, &[0, 255][..])?;
    /// stage.add(stage.root(), Node::sprite(stripes))?;
    /// # Ok::<(), stagelet::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::BadPixels`] if they are compressed, or not as many as the size needs. [`Error::Full`]
    /// if the [images](crate::Pool::Images) have no room.
    pub fn create_image(
        &mut self,
        width: u16,
        height: u16,
        format: Format,
        pixels: impl Into<Pixels>,
    ) -> Result<Image, Error> {
        let image = self.graph.library_mut().create((width, height), 1.0, format, pixels.into());
        self.check(Call::create_image, None, image)
    }

    /// Like [`create_image`](Self::create_image), with `density` texels to a stage unit, as a file
    /// named `@2x` has two.
    ///
    /// # Errors
    ///
    /// Also [`Error::BadDensity`], unless that is a positive number.
    pub fn create_image_with_density(
        &mut self,
        width: u16,
        height: u16,
        density: f32,
        format: Format,
        pixels: impl Into<Pixels>,
    ) -> Result<Image, Error> {
        let image =
            self.graph.library_mut().create((width, height), density, format, pixels.into());
        self.check(Call::create_image_with_density, None, image)
    }

    /// Gives a baked picture pixels that have arrived at run time, in place of any that the stage's
    /// [`Art`] has for it. It keeps its size, pivot and borders, so sprites, flipbooks and fonts that
    /// name it work as before. The binding ends when the created image is freed.
    ///
    /// ```
    /// # use stagelet::{Image, Node, Stage};
    /// use stagelet::art::{Art, CreatedRegion, Format, Picture};
    ///
    /// # static BOSS: Image = Image::new(&Picture::baked(2.0, 1.0, 7, 0));
    /// # static CAVE: Image = Image::new(&Picture::baked(64.0, 48.0, 7, 1));
    /// # let mut storage = <stagelet::storage![nodes: 8, images: 2]>::new();
    /// # let mut stage = Stage::new(&mut storage, Art::NONE);
    /// # let loaded = &[9; 8][..];
    /// let atlas = stage.create_image(4, 2, Format::Gray8, loaded)?;
    /// stage.bind_image(CAVE, atlas.crop((0.0, 0.0, 3.0, 2.0)))?;
    /// stage.bind_image(BOSS, CreatedRegion::new(atlas.crop((3.0, 0.0, 1.0, 2.0))).rotated())?;
    /// let boss = stage.add(stage.root(), Node::sprite(BOSS))?;
    ///
    /// // When the level is over:
    /// stage.destroy(boss)?;
    /// stage.free_image(atlas)?;
    /// # Ok::<(), stagelet::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::NotBaked`] if `image` has pixels of its own, [`Error::StaleImage`] unless `pixels`
    /// are of a living created image, and [`Error::Full`] if the
    /// [bindings](crate::Pool::Bindings) are.
    pub fn bind_image(
        &mut self,
        image: impl Into<Image>,
        pixels: impl Into<CreatedRegion>,
    ) -> Result<(), Error> {
        let bound = self.graph.library_mut().bind(&image.into(), pixels.into());
        self.check(Call::bind_image, None, bound)?;
        self.graph.mark_changed(ROOT);
        Ok(())
    }

    /// Lets `paint` change the bytes of a created image. All that shows it is drawn again.
    ///
    /// # Errors
    ///
    /// [`Error::StaleImage`], [`Error::BadPixels`] if its bytes are constant, or [`Error::BadRequest`]
    /// for a loaded image.
    pub fn update_image(
        &mut self,
        image: Image,
        paint: impl FnOnce(&mut [u8]),
    ) -> Result<(), Error> {
        self.check_not_loaded(Call::update_image, &image)?;
        paint(self.last_failure.check(
            Call::update_image,
            None,
            self.graph.library_mut().bytes_mut(&image),
        )?);
        self.graph.note_changed_image(&image);
        Ok(())
    }

    /// Frees a created image. Nodes that still have it show nothing.
    ///
    /// # Errors
    ///
    /// [`Error::StaleImage`], or [`Error::BadRequest`] for a loaded image.
    pub fn free_image(&mut self, image: Image) -> Result<(), Error> {
        self.check_not_loaded(Call::free_image, &image)?;
        self.graph.note_changed_image(&image);
        let freed = self.graph.library_mut().free(&image);
        if self.graph.has_layers() {
            self.graph.release_freed_images();
        }
        self.check(Call::free_image, None, freed)
    }

    #[inline(always)]
    fn check_not_loaded(&self, call: Call, image: &Image) -> Result<(), Error> {
        match self.graph.resources().library().is_loaded(image) {
            true => self.check(call, None, Err(Error::BadRequest(BadRequest::LOADED_IMAGE))),
            false => Ok(()),
        }
    }
}
