//! Gives short names to the variables, parameters and functions of a script of ours.
//!
//! It knows nothing of scopes. So each name gets one new name throughout, and it leaves any that might
//! also be a property's, an export's or a global's, or that is used inside a template.

use std::cmp::Reverse;
use std::collections::HashMap;

use anyhow::Result;
use minifier::js::ReservedChar::{
    Backline, CloseBracket, CloseCurlyBrace, CloseParenthese, Colon, Comma, Dot, OpenBracket,
    OpenCurlyBrace, OpenParenthese, SemiColon,
};
use minifier::js::{Keyword, Operation, Token, Tokens};

use super::minify::{tokens_of, words};

/// Any other word in lower case is a local: `eslint.config.js` allows these scripts no other such global.
const RESERVED: &str = "arguments as async await class console default document export extends fetch \
    from get import location of performance self set static super top undefined window";

/// `script` has been minified.
pub(super) fn shorten(script: &str) -> Result<String> {
    let mut tokens = tokens_of(script)?;
    tokens.retain(|token| !token.is_white_character() || token.eq_char(Backline));
    let (mut uses, mut declared, mut kept) = (HashMap::<_, Vec<_>>::new(), Vec::new(), Vec::new());
    // `None` is the body of a class.
    let mut brackets = Vec::new();
    let significant =
        Vec::from_iter((0..tokens.len()).filter(|&at| !tokens[at].is_white_character()));
    for (index, &at) in significant.iter().enumerate() {
        let near =
            |steps: isize| significant.get(index.wrapping_add_signed(steps)).map(|&at| &tokens[at]);
        let is_after =
            |steps: isize, word: &str| near(-steps).is_some_and(|it| it.to_string() == word);
        match tokens[at] {
            Token::Char(OpenCurlyBrace) if is_after(2, "class") => brackets.push(None),
            Token::Char(it @ (OpenBracket | OpenCurlyBrace | OpenParenthese)) => {
                brackets.push(Some(it))
            }
            Token::Char(CloseBracket | CloseCurlyBrace | CloseParenthese) => _ = brackets.pop(),
            Token::String(text) => {
                kept.extend(text.split_once("${").into_iter().flat_map(|it| words(it.1)))
            }
            Token::Other(name) => {
                let starts_entry = brackets.last() == Some(&Some(OpenCurlyBrace))
                    && matches!(near(-1), Some(Token::Char(OpenCurlyBrace | Comma)));
                let is_member = brackets.last() == Some(&None)
                    && matches!(
                        near(-1),
                        Some(Token::Char(OpenCurlyBrace | CloseCurlyBrace | SemiColon))
                    );
                let is_key = starts_entry && near(1) == Some(&Token::Char(Colon));
                let is_property = near(-1) == Some(&Token::Char(Dot)) && !is_after(2, ".");
                let may_be_both = starts_entry
                    && matches!(
                        near(1),
                        Some(
                            Token::Char(Comma | CloseCurlyBrace | OpenParenthese)
                                | Token::Operation(Operation::Equal)
                        )
                    );
                if may_be_both || is_after(2, "export") || is_after(3, "export") {
                    kept.push(name);
                } else if !(is_member || is_key || is_property) {
                    uses.entry(name).or_default().push(at);
                }
                if matches!(near(-1), Some(Token::Keyword(Keyword::Let | Keyword::Function))) {
                    declared.push(name);
                }
            }
            _ => {}
        }
    }

    let is_local = |name: &str| {
        (declared.contains(&name) || name.bytes().all(|it| it.is_ascii_lowercase()))
            && !kept.contains(&name)
            && !RESERVED.split(' ').any(|word| word == name)
    };
    let mut locals = Vec::from_iter(uses.iter().filter(|(name, _)| is_local(name)));
    locals.sort_by_key(|(_, places)| (Reverse(places.len()), places[0]));
    // After the single letters a capital comes first, so that none is a keyword.
    let is_free =
        |name: &String| !kept.contains(&&**name) && (is_local(name) || !uses.contains_key(&**name));
    let new_names = (0..52).chain(27 * 52..).map(letters).filter(is_free);
    let new_names = Vec::from_iter(new_names.take(locals.len()));
    for ((_, places), new_name) in locals.iter().zip(&new_names) {
        places.iter().for_each(|&at| tokens[at] = Token::Other(new_name));
    }
    Ok(Tokens(tokens).to_string())
}

/// `a`, `b` and so on, which compress better than numbers.
pub(super) fn letters(number: usize) -> String {
    let last = char::from(b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"[number % 52]);
    if number < 52 { last.into() } else { format!("{}{last}", letters(number / 52 - 1)) }
}

#[cfg(test)]
mod tests {
    use super::shorten;

    #[test]
    fn a_name_that_only_the_script_knows_is_shortened() {
        let script = "let isOn=1;function turnOff(when){return Math.max(isOn,...when,isOn)}";
        assert_eq!(shorten(script).unwrap(), "let a=1;function c(b){return Math.max(a,...b,a)}");
    }

    #[test]
    fn a_property_of_the_same_name_stays() {
        let script = "let size=Box.size??Box?.size;Box({size:size});class A{size=size;size(){}}";
        let expected = "let a=Box.size??Box?.size;Box({size:a});class A{size=a;size(){}}";
        assert_eq!(shorten(script).unwrap(), expected);
    }

    #[test]
    fn a_name_that_stays_is_given_to_no_other() {
        assert_eq!(shorten("let{a}=Box,size=a").unwrap(), "let{a}=Box,b=a");
    }

    #[test]
    fn a_name_that_may_be_known_elsewhere_is_left() {
        for script in [
            "export let isOn=1;",
            "export async function isOn(){}",
            "let isOn=1;export{isOn};",
            "let isOn=1;Box({isOn});",
            "let{isOn=1}=Box;Box(isOn);",
            "Box({turn(){}});",
            "let isOn=1;Box(`${isOn}`);",
            "{let top=1}Box(top,innerWidth);",
        ] {
            assert_eq!(shorten(script).unwrap(), script);
        }
    }
}
