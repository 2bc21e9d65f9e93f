//! Finds the addresses of the files that a page, a style sheet or a script has the browser load.

use cssparser::{ParseError, Parser, Token as Css};
use html5gum::{DefaultEmitter, StartTag, Token as Html, Tokenizer};
use minifier::js::Token as Js;
use serde_json::Value;

#[derive(Debug, Default)]
pub(super) struct References {
    /// The address that they start from, where that is not the file's own.
    pub(super) base: Option<String>,
    pub(super) urls: Vec<String>,
}

impl References {
    /// Those in a file whose name ends in `extension`.
    pub(super) fn of(extension: &str, bytes: &[u8]) -> Self {
        let scan = match &*extension.to_ascii_lowercase() {
            "html" | "htm" => Self::html,
            "css" => Self::css,
            "js" | "mjs" => Self::script,
            "json" | "webmanifest" => Self::manifest,
            _ => return Self::default(),
        };
        let mut found = Self::default();
        scan(&mut found, &encoding_rs::UTF_8.decode(bytes).0);
        found
    }

    fn html(&mut self, text: &str) {
        let mut emitter = DefaultEmitter::default();
        emitter.naively_switch_states(true);
        let mut content = String::new();
        for token in Tokenizer::new_with_emitter(text, emitter).flatten() {
            match token {
                Html::StartTag(tag) => {
                    content.clear();
                    self.element(&tag);
                }
                Html::String(part) => content += &String::from_utf8_lossy(&part),
                Html::EndTag(tag) => match &tag.name[..] {
                    b"style" => self.css(&content),
                    b"script" => self.script(&content),
                    b"noscript" => self.html(&std::mem::take(&mut content)),
                    _ => {}
                },
                _ => {}
            }
        }
    }

    fn element(&mut self, tag: &StartTag<()>) {
        for (name, value) in &tag.attributes {
            let value = String::from_utf8_lossy(value);
            match (&tag.name[..], &name[..]) {
                (b"base", b"href") => _ = self.base.get_or_insert(value.into()),
                (b"link", b"href") if !loads_link(tag) => {}
                (b"link" | b"image" | b"use", b"href" | b"xlink:href")
                | (b"object", b"data")
                | (_, b"src" | b"poster" | b"background") => self.urls.push(value.into()),
                (_, b"srcset" | b"imagesrcset") => self.source_set(&value),
                (_, b"style") => self.css(&value),
                _ => {}
            }
        }
    }

    /// A comma ends a candidate only after its address, which may have commas of its own.
    fn source_set(&mut self, mut rest: &str) {
        let is_space = |c: char| c.is_ascii_whitespace();
        while !rest.is_empty() {
            rest = rest.trim_start_matches(|c| is_space(c) || c == ',');
            let (url, after) = rest.split_once(is_space).unwrap_or((rest, ""));
            self.urls.push(url.trim_end_matches(',').into());
            rest = match url.ends_with(',') {
                true => after,
                false => after.split_once(',').map_or("", |(_size, next)| next),
            };
        }
    }

    fn css(&mut self, text: &str) {
        self.css_block(&mut Parser::new(text), false);
    }

    fn css_block(&mut self, parser: &mut Parser<'_>, strings_are_urls: bool) {
        let mut is_import = false;
        while let Ok(token) = parser.next().cloned() {
            let mut enter = |strings_are_urls| {
                // Like a browser, this passes over what it can't parse.
                let _ = parser.parse_nested_block(|block| {
                    self.css_block(block, strings_are_urls);
                    Ok::<_, ParseError<()>>(())
                });
            };
            match &token {
                Css::Function(name) => {
                    let name = name.to_ascii_lowercase();
                    enter(name == "url" || name.ends_with("image-set"));
                }
                Css::CurlyBracketBlock | Css::ParenthesisBlock => enter(false),
                Css::UnquotedUrl(url) => self.urls.push(url.to_string()),
                Css::QuotedString(url) if strings_are_urls || is_import => {
                    self.urls.push(url.to_string());
                }
                _ => {}
            }
            is_import =
                matches!(token, Css::AtKeyword(name) if name.eq_ignore_ascii_case("import"));
        }
    }

    /// Modules that it imports, and files that it names by `new URL("…", import.meta.url)`.
    fn script(&mut self, text: &str) {
        let Ok(tokens) = minifier::js::tokenize(text) else { return };
        let is_code = |token: &&Js<'_>| !token.is_white_character() && !token.is_comment();
        let words: Vec<_> = tokens.iter().filter(is_code).map(Js::to_string).collect();
        let words: Vec<_> = words.iter().map(String::as_str).collect();
        for start in 0..words.len() {
            let (literal, is_module) = match words[start..] {
                ["import", "(", literal, ")" | ",", ..] | ["import" | "from", literal, ..] => {
                    (literal, true)
                }
                ["URL", "(", literal, ",", "import", ".", "meta", ..] => (literal, false),
                _ => continue,
            };
            let url = literal.strip_prefix(['"', '\'']).and_then(|it| it.strip_suffix(['"', '\'']));
            // A module's bare name is for an import map to explain.
            let url = url.filter(|url| !is_module || url.starts_with(['.', '/']));
            self.urls.extend(url.map(String::from));
        }
    }

    /// The icons of a web app's manifest.
    fn manifest(&mut self, text: &str) {
        let manifest: Value = serde_json::from_str(text).unwrap_or_default();
        let icons = manifest["icons"].as_array().into_iter().flatten();
        self.urls.extend(icons.filter_map(|icon| icon["src"].as_str()).map(String::from));
    }
}

/// Other links only point, as `canonical` and `next` do.
fn loads_link(tag: &StartTag<()>) -> bool {
    let Some(rel) = tag.attributes.get(&b"rel"[..]) else { return false };
    let rel = String::from_utf8_lossy(rel).to_ascii_lowercase();
    ["stylesheet", "icon", "manifest", "preload", "prefetch"].iter().any(|kind| rel.contains(kind))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn urls(extension: &str, text: &str) -> Vec<String> {
        References::of(extension, text.as_bytes()).urls
    }

    #[test]
    fn a_page_names_what_it_loads_and_not_what_it_mentions() {
        let page = r#"<LINK REL=StyleSheet HREF=a.css><link rel=canonical href=no.html>
            <!-- <img src="no.png"> --><a href="no.html">src="no.png"</a>
            <img src='b&amp;c.png' srcset="d,1.png 1x,e.png, f.png 640w">
            <p style="background: url(&quot;g.png&quot;)"><style>p { mask: url(h.svg) }</style>
            <script type=module>import "./i.js"; write("<img src=no.png>")</script>
            <noscript><img src=j.png></noscript><video poster=k.jpg></video>
            <svg><use href="l.svg#star"/></svg><textarea><img src=no.png></textarea>"#;
        let expected =
            "a.css b&c.png d,1.png e.png f.png g.png h.svg ./i.js j.png k.jpg l.svg#star";
        assert_eq!(urls("html", page).join(" "), expected);
    }

    #[test]
    fn a_style_sheet_names_its_imports_fonts_and_pictures() {
        let sheet = r#"@IMPORT "a.css"; @import url(b.css) screen; /* url(no.png) */
            @font-face { src: local("no"), URL( 'c d.woff2' ) format("woff2") }
            @media (width > 1px) { p { content: "url(no.png)"; cursor: url(e\).png), auto;
            background: image-set("f.png" 1x type("image/png"), url(g.png) 2x) } }"#;
        assert_eq!(urls("css", sheet), ["a.css", "b.css", "c d.woff2", "e).png", "f.png", "g.png"]);
    }

    #[test]
    fn a_script_names_its_modules_and_files() {
        let script = r#"import a from "./a.js"; import "lit"; export * from'../b.js';
            // import "./no.js";
            import("./c.js"); import("./no" + x); new URL("d.wasm", import.meta.url); from("./no");"#;
        assert_eq!(urls("js", script), ["./a.js", "../b.js", "./c.js", "d.wasm"]);
    }

    #[test]
    fn a_manifest_names_its_icons() {
        assert_eq!(urls("webmanifest", r#"{"icons": [{"src": "a.png"}]}"#), ["a.png"]);
    }

    #[test]
    fn a_page_saved_as_utf_16_or_with_a_mark_reads_the_same() {
        let page = "\u{feff}<img src=金.png>";
        let wide: Vec<_> = page.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(References::of("HTML", &wide).urls, ["金.png"]);
        assert_eq!(urls("css", "\u{feff}@import 'a.css';"), ["a.css"]);
    }
}
