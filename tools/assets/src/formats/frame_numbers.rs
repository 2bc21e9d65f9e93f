//! Which frames an Aseprite tag means.
//!
//! A tag counts the frames of the sprite, but an export may leave some out, and a formatter may
//! sort them. Only the numbers in their names tell.

use std::collections::{HashMap, HashSet};
use std::ops::{Range, RangeInclusive};

use crate::names;

/// A tag's name, and the numbers of its frames.
pub(super) type Span = (String, RangeInclusive<u64>);

/// The frames of a file in the order of the sprite's timeline.
pub(super) struct Numbering {
    /// Indices of frames.
    pub(super) order: Vec<usize>,
    /// The number of each of those, rising, unless tags are taken to count places in that order.
    numbers: Option<Vec<u64>>,
    /// Why that may be wrong.
    pub(super) doubt: Option<&'static str>,
}

/// What is known of a file beside its names and tags.
#[derive(Clone, Copy)]
pub(super) struct Export<'a> {
    /// The frames are an object, whose keys a formatter may have sorted.
    pub(super) is_hash: bool,
    pub(super) version: &'a str,
}

const UNNUMBERED: &str = "the names of its frames do not give each a number, so its tags count \
    frames in the order of the file. That is wrong if it was sorted, or exported with \
    \"Ignore Empty\": end \"Item Filename\" with {frame}";
const REORDERED: &str = "its frames are not in the order of their numbers, and its tags count \
    them in the order of the file";
const FROM_ONE: &str = "its frames are numbered from 1, so its tags count frames in the order of \
    the numbers. That is wrong if \"Ignore Empty\" left out frame 0: export it without that, \
    and end \"Item Filename\" with {frame}";
const GAPS: &str = "frames are missing, and it does not tell whether its tags allow for that: \
    check its animations, or export it without \"Ignore Empty\"";

impl Numbering {
    pub(super) fn new(frames: &[String], tags: &[Span], export: Export<'_>) -> Self {
        let stems: Vec<_> = frames.iter().map(|name| names::parts(name).join("/")).collect();
        let is_sorted = frames.is_sorted() || frames.is_sorted_by_key(|name| name.to_lowercase());
        // Sorted keys may have put the frames of one tag where those of another were.
        let may_be_moved = is_sorted && export.is_hash && tags.len() > 1;
        let mut order: Vec<_> = (0..frames.len()).collect();
        let Some(split) = split_numbers(&stems) else {
            return Self::by_place(order, tags, may_be_moved, UNNUMBERED);
        };

        let own = split.iter().map(|&(_, number)| number).collect();
        let Some(numbers) = distinct(own).or_else(|| distinct(within_tags(&split, tags)?)) else {
            // Layers or sprites follow one another, and each counts from the start.
            let mut firsts = HashMap::new();
            if is_sorted {
                let key = |(index, &(stem, n))| (*firsts.entry(stem).or_insert(index), n);
                let keys: Vec<_> = split.iter().enumerate().map(key).collect();
                order.sort_by_key(|&index| keys[index]);
            }
            return Self::by_place(order, tags, may_be_moved, UNNUMBERED);
        };
        let one_name = split.iter().all(|(stem, _)| *stem == split[0].0);
        if !(numbers.is_sorted() || is_sorted || export.is_hash && one_name) {
            // No formatter gave this order, so it was chosen.
            return Self::by_place(order, tags, false, REORDERED);
        }
        order.sort_by_key(|&index| numbers[index]);
        let numbers = order.iter().map(|&index| numbers[index]).collect();
        Self::by_number(order, numbers, tags, export.version)
    }

    /// Tags count places. If they take in every frame, then none can have been left out.
    fn by_place(order: Vec<usize>, tags: &[Span], may_be_moved: bool, doubt: &'static str) -> Self {
        let is_sure = tags.is_empty() || !may_be_moved && cover(tags, order.len());
        Self { order, numbers: None, doubt: (!is_sure).then_some(doubt) }
    }

    /// Tags count by `numbers`, unless the file shows that they do not.
    fn by_number(order: Vec<usize>, numbers: Vec<u64>, tags: &[Span], version: &str) -> Self {
        let count = numbers.len() as u64;
        let (first, last) = (numbers.first().copied(), numbers.last().copied());
        let fit_places = tags.iter().all(|(_, span)| *span.end() < count);
        let has = |number: &u64| numbers.binary_search(number).is_ok();
        let fit_numbers = tags.iter().all(|(_, span)| has(span.start()) && has(span.end()));
        let mut doubt = None;
        if fit_places && last != count.checked_sub(1) {
            if first == Some(1) && last == Some(count) {
                // `{frame1}` gives these names too.
                return Self::by_place(order, tags, false, FROM_ONE);
            }
            if !tags.is_empty() && (first != Some(0) || may_renumber_tags(version)) {
                if !fit_numbers {
                    return Self::by_place(order, tags, false, GAPS);
                }
                doubt = Some(GAPS);
            }
        }
        Self { order, numbers: Some(numbers), doubt }
    }

    /// The highest number that a frame has.
    pub(super) fn last(&self) -> Option<u64> {
        match &self.numbers {
            Some(numbers) => numbers.last().copied(),
            None => (self.order.len() as u64).checked_sub(1),
        }
    }

    pub(super) fn is_by_number(&self) -> bool {
        self.numbers.is_some()
    }

    /// The part of `order` that has these numbers.
    pub(super) fn steps(&self, span: &RangeInclusive<u64>) -> Range<usize> {
        let before = |number: u64| match &self.numbers {
            Some(numbers) => numbers.partition_point(|&other| other < number),
            None => self.order.len().min(number as usize),
        };
        before(*span.start())..before(span.end() + 1)
    }
}

/// Splits each name at its last number, leaving aside an ending that they all share.
fn split_numbers(names: &[String]) -> Option<Vec<(&str, u64)>> {
    let mut ending = names.first()?.as_str();
    for name in names {
        let alike = ending.chars().rev().zip(name.chars().rev()).take_while(|(a, b)| a == b);
        ending = &ending[ending.len() - alike.map(|(c, _)| c.len_utf8()).sum::<usize>()..];
    }
    let ending = ending.trim_start_matches(|c: char| c.is_ascii_digit());
    [ending, ""].into_iter().find_map(|ending| {
        names.iter().map(|name| names::split_number(name.strip_suffix(ending)?)).collect()
    })
}

fn distinct(numbers: Vec<u64>) -> Option<Vec<u64>> {
    let mut seen = HashSet::new();
    numbers.iter().all(|&number| seen.insert(number)).then_some(numbers)
}

/// The numbers of frames that are named for their tag and count from its start, as "Split Tags"
/// and `{tagframe}` name them.
fn within_tags(frames: &[(&str, u64)], tags: &[Span]) -> Option<Vec<u64>> {
    let starts: HashMap<_, _> = tags.iter().map(|(name, span)| (&**name, *span.start())).collect();
    let number = |&(stem, number): &(&str, u64)| {
        let stem = stem.trim_end_matches([':', '/']);
        let ends = [stem.rsplit('#').next(), stem.rsplit([' ', '_', '-', '.', ':', '/']).next()];
        ends.into_iter().find_map(|end| starts.get(end?))?.checked_add(number)
    };
    frames.iter().map(number).collect()
}

/// Whether each of `count` places is in a tag.
fn cover(tags: &[Span], count: usize) -> bool {
    let mut spans: Vec<_> = tags.iter().map(|(_, span)| (*span.start(), *span.end())).collect();
    spans.sort_unstable();
    let reach = |next: u64, (first, last): (u64, u64)| (first <= next).then(|| next.max(last + 1));
    spans.into_iter().try_fold(0, reach) == Some(count as u64)
}

/// Until 2022, Aseprite moved its tags to make up for the frames that it left out.
fn may_renumber_tags(version: &str) -> bool {
    version.starts_with("1.2") || version.starts_with("1.3-beta")
}
