//! Takes the comments and spaces out of the JavaScript that every player downloads.

use std::collections::HashMap;

use anyhow::{Result, anyhow};
use minifier::js::{Keyword, Operation, ReservedChar, Token, Tokens, tokenize};

pub(super) fn tokens_of(source: &str) -> Result<Vec<Token<'_>>> {
    Ok(tokenize(source).map_err(|error| anyhow!("could not minify a script: {error}"))?.0)
}

pub(super) fn words(script: &str) -> impl Iterator<Item = &str> {
    script.split(|it: char| !it.is_alphanumeric() && !"_#$".contains(it))
}

/// An identifier that is among `new_names` is replaced too.
pub(super) fn minify(source: &str, new_names: &HashMap<String, String>) -> Result<String> {
    let mut kept: Vec<Token<'_>> = Vec::new();
    for token in tokens_of(source)? {
        // A line break can end a statement, and the library's own `minify` drops those too.
        let may_end_statement =
            token.eq_char(ReservedChar::Backline) && !kept.last().is_none_or(ignores_line_break);
        if may_end_statement || !(token.is_white_character() || token.is_comment()) {
            if token.eq_char(ReservedChar::CloseCurlyBrace) && ends_in_separator(&kept) {
                kept.pop();
            }
            if is_declared_by_const(&token, &kept) {
                // One word for both compresses better.
                kept.pop();
                kept.push(Token::Keyword(Keyword::Let));
            }
            let new_name = token.get_other().and_then(|name| new_names.get(name));
            kept.push(new_name.map_or(token, |name| Token::Other(name)));
        }
    }
    Ok(Tokens(kept).to_string())
}

/// Whether the last token only ends what a `}` would end too.
fn ends_in_separator(tokens: &[Token<'_>]) -> bool {
    use ReservedChar::{Backline, Comma, SemiColon};
    match tokens {
        [.., Token::Char(Backline | Comma)] => true,
        [before @ .., Token::Char(SemiColon)] => !needs_statement(before),
        _ => false,
    }
}

/// Whether they end in the head of a loop or a branch, whose body a semicolon would be.
fn needs_statement(tokens: &[Token<'_>]) -> bool {
    use Keyword::{Else, For, If, While};
    let mut depth = 0;
    for (index, token) in tokens.iter().enumerate().rev() {
        match token {
            Token::Char(ReservedChar::CloseParenthese) => depth += 1,
            Token::Char(ReservedChar::OpenParenthese) if depth > 0 => depth -= 1,
            Token::Char(ReservedChar::Backline) => {}
            _ if depth > 0 => {}
            Token::Other("await") => return tokens[..index].ends_with(&[Token::Keyword(For)]),
            _ => return matches!(token, Token::Keyword(Else | For | If | While)),
        }
    }
    false
}

/// Elsewhere `const` may be a member's name.
fn is_declared_by_const(token: &Token<'_>, before: &[Token<'_>]) -> bool {
    use ReservedChar::{Dot, OpenBracket, OpenCurlyBrace};
    matches!(token, Token::Other(_) | Token::Char(OpenBracket | OpenCurlyBrace))
        && before.ends_with(&[Token::Keyword(Keyword::Const)])
        && !before.ends_with(&[Token::Char(Dot), Token::Keyword(Keyword::Const)])
}

fn ignores_line_break(token: &Token<'_>) -> bool {
    use ReservedChar::{Backline, Comma, OpenBracket, OpenCurlyBrace, OpenParenthese, SemiColon};
    matches!(
        token,
        Token::Char(Backline | Comma | OpenBracket | OpenCurlyBrace | OpenParenthese | SemiColon)
            | Token::Condition(_)
            | Token::Operation(Operation::Equal)
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_spaces_go_and_texts_stay() {
        let source = "/** Why. */\nconst a = `x  ${b} // y`; // Why.\nif (a) {\n  f(/ +/, 1);\n}";
        assert_eq!(
            minify(source, &HashMap::new()).unwrap(),
            "let a=`x  ${b} // y`;if(a){f(/ +/,1)}"
        );
    }

    #[test]
    fn a_semicolon_that_is_a_body_stays() {
        for source in ["{while(f(a));}", "{for(;;);}", "{if(a);else;}", "{for await(a of b);}"] {
            assert_eq!(minify(source, &HashMap::new()).unwrap(), source);
        }
    }

    #[test]
    fn const_becomes_let_only_where_it_declares() {
        let minified = minify("{ const [a] = b.const[0]; f({ const: 1, }); }", &HashMap::new());
        assert_eq!(minified.unwrap(), "{let[a]=b.const[0];f({const:1})}");
    }

    #[test]
    fn only_whole_identifiers_get_new_names() {
        let new_names = HashMap::from([("long".into(), "_0".into())]);
        let minified = minify("f({ long: longer }, 'long');", &new_names).unwrap();
        assert_eq!(minified, "f({_0:longer},'long');");
    }

    #[test]
    fn a_statement_without_a_semicolon_keeps_its_line() {
        assert_eq!(
            minify("let a = 1\n\n  a = f()\n  g()", &HashMap::new()).unwrap(),
            "let a=1\na=f()\ng()"
        );
    }
}
