//! Instances of variable fonts. The advances expected are those that HarfBuzz gives.

use font_test_data::{CANTARELL_VF_TRIMMED, VAZIRMATN_VAR};
use stagelet_assets::{Font, Typeface};

use super::files::with_tables;
use super::{baked, baked_whole, refusal};
use crate::support::assert_has;

/// One axis, and a delta that is whole at its maximum.
fn variation_store(delta: i16) -> Vec<u8> {
    words(&[1, 0, 12, 1, 0, 22, 1, 1, 0, 0x4000, 0x4000, 1, 1, 1, 0, delta])
}

fn words(words: &[i16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_be_bytes()).collect()
}

#[test]
fn outlines_and_advances_follow_the_weight_in_truetype_and_cff2() {
    let fonts = [
        (VAZIRMATN_VAR, "A", 64.0, [1336.0 / 32.0, 1376.0 / 32.0]),
        (CANTARELL_VF_TRIMMED, "k", 62.5, [498.0 / 16.0, 541.0 / 16.0]),
    ];
    for (file, letter, size, [regular_advance, bold_advance]) in fonts {
        let bake = |typeface| baked_whole(Font::new(typeface, size).density(1.0).chars(letter));
        let typeface = Typeface::from_bytes(file);
        let [default, regular, bold] =
            [typeface.clone(), typeface.clone().weight(400.0), typeface.weight(700.0)].map(bake);
        assert!(default == regular);
        assert_has(&regular.0, &format!("('{letter}', {regular_advance:?}, "));
        assert_has(&bold.0, &format!("('{letter}', {bold_advance:?}, "));
        let ink = |pixels: &[u8]| pixels.iter().map(|&value| u32::from(value)).sum::<u32>();
        assert!(ink(&bold.1) > ink(&regular.1) * 9 / 8);
    }
}

#[test]
fn kerning_follows_the_instance() {
    let gpos = [
        &words(&[1, 0, 10, 30, 44, 1])[..],
        b"DFLT",
        &words(&[8, 4, 0, 0, -1, 1, 0, 1]),
        b"kern",
        &words(&[8, 0, 1, 0, 1, 4, 2, 0, 1, 8]),
        // One class, whose advance changes by -64 and a delta.
        &words(&[2, 20, 0x44, 0, 26, 26, 1, 1, -64, 30]),
        // It covers "A", and takes the first delta.
        &words(&[1, 1, 1, 2, 0, 0, 0, i16::MIN]),
    ];
    let gdef = [words(&[1, 3, 0, 0, 0, 0, 0, 0, 18]), variation_store(-128)].concat();
    let file = with_tables(VAZIRMATN_VAR, &[(b"GPOS", &gpos.concat()), (b"GDEF", &gdef)]);
    for (weight, kerning) in [(400.0, "('A', 'A', -1.0)"), (900.0, "('A', 'A', -3.0)")] {
        let typeface = Typeface::from_bytes(file.clone()).weight(weight);
        assert_has(&baked(Font::new(typeface, 32.0).chars("A")), kerning);
    }
}

#[test]
fn a_range_of_weights_can_have_other_lookups_for_kerning() {
    let gpos = [
        &words(&[1, 1, 14, 34, 48, 0, 90, 1])[..],
        b"DFLT",
        &words(&[8, 4, 0, 0, -1, 1, 0, 1]),
        b"kern",
        // The feature has the first of two lookups, each of which changes the advance of "A" by -64.
        &words(&[8, 0, 1, 0, 2, 6, 6, 2, 0, 1, 8]),
        &words(&[2, 18, 4, 0, 24, 24, 1, 1, -64, 1, 1, 1, 2, 0]),
        // From half way up the axis, it has both.
        &words(&[1, 0, 0, 1, 0, 16, 0, 30, 1, 0, 6, 1, 0, 0x2000, 0x4000]),
        &words(&[1, 0, 1, 0, 0, 12, 0, 2, 0, 1]),
    ];
    let file = with_tables(VAZIRMATN_VAR, &[(b"GPOS", &gpos.concat())]);
    for (weight, kerning) in [(100.0, -1.0), (400.0, -1.0), (500.0, -1.0), (900.0, -2.0)] {
        let typeface = Typeface::from_bytes(file.clone()).weight(weight);
        let source = baked(Font::new(typeface, 32.0).chars("A"));
        assert_has(&source, &format!("('A', 'A', {kerning:?})"));
    }
}

#[test]
fn the_height_of_a_line_follows_the_instance() {
    let mvar = [&words(&[1, 0, 0, 8, 1, 20])[..], b"hasc", &[0; 4], &variation_store(640)].concat();
    let file = with_tables(VAZIRMATN_VAR, &[(b"MVAR", &mvar)]);
    // The font's own line is 3,200 of its units.
    for (weight, start) in [(400.0, "Font::new(32.0, 50.0, "), (900.0, "Font::new(32.0, 60.0, ")] {
        let typeface = Typeface::from_bytes(file.clone()).weight(weight);
        assert_has(&baked(Font::new(typeface, 32.0).chars("A")), start);
    }
}

#[test]
fn an_axis_that_is_missing_or_out_of_range_stops_the_build() {
    let refused = |typeface| refusal(Font::new(typeface, 9.0));
    let variable = || Typeface::from_bytes(VAZIRMATN_VAR);
    assert_eq!(
        refused(variable().axis("weight", 700.0)),
        r#"font "body": there is no axis "weight": the font has "wght" from 100 to 900"#
    );
    for weight in [99.0, 901.0, f32::NAN] {
        let cause = format!("the axis \"wght\" is {weight}, outside the limits of 100 to 900");
        assert_has(&refused(variable().weight(weight)), &cause);
    }
    let fixed = Typeface::from_bytes(dejavu::sans::regular());
    assert_has(&refused(fixed.weight(700.0)), "no axis \"wght\": the font is not variable");
    assert_has(&refused(Typeface::from_bitmaps(1, 1, |_| None).weight(700.0)), "has no axes");
}
