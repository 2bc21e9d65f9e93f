use crate::content::stored::ContentKind;
use crate::content::text::{IndexedText, Text};
use crate::content::{ContentData, PREPARED_KINDS, StoredContent};
use crate::error::Error;

static KIND: ContentKind = ContentKind {
    prepare: Some(|data, stored, brush| {
        let ContentData::Text(indexed) = *data else { return None };
        indexed.with_index(stored, brush).map(ContentData::Text)
    }),
    ..ContentKind::new("text", |stored, bytes, visit| {
        let width = stored.bounds().width;
        if let ContentData::Text(indexed) = &mut stored.data {
            visit(&mut indexed.content(bytes, width));
        }
    })
};

impl Text<'static> {
    #[inline]
    pub(crate) fn stored(self) -> StoredContent {
        PREPARED_KINDS.mark_used();
        StoredContent::new(ContentData::Text(IndexedText::new(self)), &KIND)
    }
}

impl StoredContent {
    fn indexed_text(&self) -> Result<&IndexedText, Error> {
        if let ContentData::Text(it) = &self.data { Ok(it) } else { Err(Error::WrongKind) }
    }

    pub(crate) fn text<'b>(&self, bytes: &'b [u8]) -> Option<Text<'b>> {
        self.indexed_text().ok().map(|indexed| indexed.text(bytes))
    }

    pub(crate) fn with_static_words(&self, words: &'static str) -> Result<ContentData, Error> {
        Ok(ContentData::Text(self.indexed_text()?.with_static_words(words)))
    }

    pub(crate) fn with_text_style(&self, style: Text<'_>) -> Result<ContentData, Error> {
        let words = self.indexed_text()?.static_words();
        Ok(ContentData::Text(IndexedText::new(style.saying(words))))
    }
}
