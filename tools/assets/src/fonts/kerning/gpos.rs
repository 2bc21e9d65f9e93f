//! The pair adjustments of the `kern` feature in `GPOS`.

use std::collections::{BTreeMap, BTreeSet};

use skrifa::instance::NormalizedCoord;
use skrifa::raw::tables::gpos::{
    ClassDef, DeviceOrVariationIndex, Gpos, PairPos, PositionSubtables, ValueRecord,
};
use skrifa::raw::tables::layout::{Condition, ConditionSet, Feature};
use skrifa::raw::tables::variations::ItemVariationStore;
use skrifa::raw::{ReadError, TableProvider};
use skrifa::{FontRef, GlyphId, Tag};

type Result<T> = std::result::Result<T, ReadError>;

/// The subtables of each lookup. Lookups add up; within one, the first subtable that matches counts.
pub(super) struct Lookups<'a> {
    subtables: Vec<Vec<PairPos<'a>>>,
    deltas: Option<ItemVariationStore<'a>>,
    coords: &'a [NormalizedCoord],
}

/// What a subtable has for one left glyph, by the glyph on the right or its class.
enum Row<'a> {
    Glyphs(BTreeMap<GlyphId, f32>),
    Classes(Option<ClassDef<'a>>, Vec<f32>),
}

impl<'a> Lookups<'a> {
    pub(super) fn new(font: &FontRef<'a>, coords: &'a [NormalizedCoord]) -> Result<Self> {
        let gpos = font.gpos()?;
        let mut subtables = Vec::new();
        for index in nullable(lookup_indices(&gpos, coords))?.unwrap_or_default() {
            subtables.push(match gpos.lookup_list()?.lookups().get(index.into())?.subtables()? {
                PositionSubtables::Pair(tables) => tables.iter().collect::<Result<_>>()?,
                _ => Vec::new(),
            });
        }
        let deltas = font.gdef().ok().and_then(|gdef| gdef.item_var_store()?.ok());
        Ok(Self { subtables, deltas, coords })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.subtables.is_empty()
    }

    pub(super) fn after(&self, left: GlyphId) -> Result<Option<impl Fn(GlyphId) -> f32>> {
        let mut lookups = Vec::new();
        for tables in &self.subtables {
            let rows = tables.iter().filter_map(|table| self.row(table, left).transpose());
            lookups.push(rows.collect::<Result<Vec<_>>>()?);
        }
        lookups.retain(|rows| !rows.is_empty());
        Ok((!lookups.is_empty()).then_some(move |right| {
            lookups.iter().filter_map(|rows| rows.iter().find_map(|row| row.get(right))).sum()
        }))
    }

    fn row(&self, table: &PairPos<'a>, left: GlyphId) -> Result<Option<Row<'a>>> {
        match table {
            PairPos::Format1(table) => {
                let Some(index) = table.coverage()?.get(left) else { return Ok(None) };
                let Some(set) = nullable(table.pair_sets().get(index as usize))? else {
                    return Ok(None);
                };
                let mut amounts = BTreeMap::new();
                for pair in set.pair_value_records().iter() {
                    let pair = pair?;
                    amounts.insert(pair.second_glyph().into(), self.advance(pair.value_record1())?);
                }
                Ok(Some(Row::Glyphs(amounts)))
            }
            PairPos::Format2(table) => {
                let class = class(&nullable(table.class_def1())?, left);
                if table.coverage()?.get(left).is_none() || class >= table.class1_count().into() {
                    return Ok(None);
                }
                // Records with no fields take no room, but still hide the subtables after them.
                let mut amounts = vec![0.0; table.class2_count().into()];
                if !table.value_format1().is_empty() {
                    let row = table.class1_records().get(class)?;
                    for (amount, pair) in amounts.iter_mut().zip(row.class2_records().iter()) {
                        *amount = self.advance(pair?.value_record1())?;
                    }
                }
                Ok(Some(Row::Classes(nullable(table.class_def2())?, amounts)))
            }
        }
    }

    fn advance(&self, value: &ValueRecord<'_>) -> Result<f32> {
        let mut advance = f32::from(value.x_advance().unwrap_or(0));
        if !self.coords.is_empty()
            && let Some(DeviceOrVariationIndex::VariationIndex(index)) =
                value.x_advance_device().transpose()?
        {
            let deltas = self.deltas.as_ref();
            let delta = deltas.map(|deltas| deltas.compute_delta(index.into(), self.coords));
            advance += delta.ok_or(ReadError::OutOfBounds)??.to_i32() as f32;
        }
        Ok(advance)
    }
}

impl Row<'_> {
    fn get(&self, right: GlyphId) -> Option<f32> {
        match self {
            Self::Glyphs(amounts) => amounts.get(&right).copied(),
            Self::Classes(classes, amounts) => amounts.get(class(classes, right)).copied(),
        }
    }
}

fn class(classes: &Option<ClassDef<'_>>, glyph: GlyphId) -> usize {
    classes.as_ref().map_or(0, |classes| classes.get(glyph) as usize)
}

fn lookup_indices(gpos: &Gpos<'_>, coords: &[NormalizedCoord]) -> Result<BTreeSet<u16>> {
    let (scripts, features) = (gpos.script_list()?, gpos.feature_list()?);
    let mut indices = BTreeSet::new();
    if scripts.script_count() == 0 {
        return Ok(indices);
    }
    // Each script names its own lookups, and some repeat the pairs of another.
    let script = [b"latn", b"DFLT"].iter().find_map(|tag| scripts.index_for_tag(Tag::new(tag)));
    let Some(language) = scripts.get(script.unwrap_or(0))?.default_lang_sys() else {
        return Ok(indices);
    };
    for index in language?.feature_indices().iter().map(|index| index.get()) {
        let record = features.feature_records().get(usize::from(index));
        if record.is_some_and(|record| record.feature_tag() == Tag::new(b"kern")) {
            let feature = alternate(gpos, coords, index)?.unwrap_or(features.get(index)?.element);
            indices.extend(feature.lookup_list_indices().iter().map(|index| index.get()));
        }
    }
    Ok(indices)
}

/// What takes the place of a feature in part of a variable font's design space.
fn alternate<'a>(
    gpos: &Gpos<'a>,
    coords: &[NormalizedCoord],
    feature: u16,
) -> Result<Option<Feature<'a>>> {
    let table = gpos.feature_variations().transpose()?.and_then(|variations| {
        let data = variations.offset_data();
        let record = variations.feature_variation_records().iter().find(|record| {
            record.condition_set(data).is_none_or(|set| set.is_ok_and(|set| holds(&set, coords)))
        });
        record?.feature_table_substitution(data)
    });
    let Some(table) = table.transpose()? else { return Ok(None) };
    let record = table.substitutions().iter().find(|record| record.feature_index() == feature);
    record.map(|record| record.alternate_feature(table.offset_data())).transpose()
}

/// As OpenType has it, a condition of an unknown format does not hold.
fn holds(set: &ConditionSet<'_>, coords: &[NormalizedCoord]) -> bool {
    set.conditions().iter().all(|condition| {
        let Ok(Condition::Format1AxisRange(range)) = condition else { return false };
        let coord = coords.get(usize::from(range.axis_index())).copied().unwrap_or_default();
        (range.filter_range_min_value()..=range.filter_range_max_value()).contains(&coord)
    })
}

/// A null offset stands for an empty table.
fn nullable<T>(table: Result<T>) -> Result<Option<T>> {
    match table {
        Err(ReadError::NullOffset) => Ok(None),
        table => table.map(Some),
    }
}
