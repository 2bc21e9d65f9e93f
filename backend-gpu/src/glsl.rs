//! Takes the spaces out of the shaders that every web game downloads.

/// The GLSL of a file beside this one, which has no comment and no directive.
macro_rules! compact_glsl {
    ($file:literal) => {{
        const SOURCE: &[u8] = include_bytes!($file);
        const LENGTH: usize = $crate::glsl::compact::<0>(SOURCE).1;
        match core::str::from_utf8(&const { $crate::glsl::compact::<LENGTH>(SOURCE).0 }) {
            Ok(text) => text,
            Err(_) => panic!("GLSL is ASCII"),
        }
    }};
}

pub(crate) use compact_glsl;

/// As much of the compact source as fits, and its whole length. It ends its line, so that a directive
/// may follow.
pub(crate) const fn compact<const N: usize>(source: &[u8]) -> ([u8; N], usize) {
    const fn is_word(byte: u8) -> bool {
        byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'.'
    }
    let (mut text, mut length, mut last, mut at) = ([0; N], 0, b';', 0);
    while at < source.len() {
        let is_needed = !source[at].is_ascii_whitespace()
            || at + 1 == source.len()
            || is_word(last) && is_word(source[at + 1])
            || matches!(last, b'+' | b'-') && source[at + 1] == last;
        if is_needed {
            last = source[at];
            if length < N {
                text[length] = last;
            }
            length += 1;
        }
        at += 1;
    }
    (text, length)
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_spaces_that_part_tokens_stay() {
        let (text, length) = super::compact::<64>(b"void main() {\n  out  a = b - -1.;\n}\n");
        assert_eq!(&text[..length], b"void main(){out a=b- -1.;}\n");
    }
}
