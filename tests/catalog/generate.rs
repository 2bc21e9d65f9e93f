//! The build script's part: a module for each page of the catalogue, with a test for each example.

use std::path::Path;
use std::{env, fs};

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

/// The rest of an example, from this line on, runs in each frame.
const EACH_FRAME: &str = "// In `Game::update`:";

/// What stands between one heading and the next.
#[derive(Default)]
struct Section {
    line: usize,
    code: Vec<String>,
    pictures: Vec<String>,
}

/// Gives the source of a test, from the name of a picture and the code that draws it.
type Template = fn(&str, &str) -> String;

pub(crate) fn write_tests() {
    let pages: [(&str, Template); 3] =
        [("content", scene_test), ("controls", view_test), ("effects", scene_test)];
    let modules = pages.map(|(name, test)| {
        let path = format!("../docs/catalog-{name}.md");
        println!("cargo::rerun-if-changed={path}");
        let page = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
        // A fault in a page stops the catalogue's test, and leaves the crate's others to run.
        let body = module(&page, test)
            .unwrap_or_else(|fault| format!("compile_error!({:?});", format!("{path}:{fault}")));
        format!("mod {name} {{\n{body}}}\n")
    });
    let folder = env::var_os("OUT_DIR").expect("Cargo sets it");
    fs::write(Path::new(&folder).join("catalog.rs"), modules.concat()).expect("it can be written");
}

/// The code under a page's title is shared. Any other section with code or a picture is an example.
fn module(page: &str, test: Template) -> Result<String, String> {
    let sections = sections(page);
    let (title, rest) = sections.split_first().ok_or("1: the page has no heading")?;
    let (mut source, mut examples) = (title.code.concat(), Vec::new());
    for Section { line, code, pictures } in rest {
        match (&code[..], &pictures[..]) {
            ([], []) => {}
            ([code], [picture]) => {
                let name = picture.strip_prefix("images/catalog/");
                let name = name.and_then(|it| it.strip_suffix(".png"));
                let name = name.ok_or(format!("{line}: {picture} is no PNG of images/catalog/"))?;
                source += &test(name, code);
                examples.push((name, code));
            }
            _ => return Err(format!("{line}: an example has one block of code and one picture")),
        }
    }
    Ok(format!("{source}pub(crate) const EXAMPLES: &[(&str, &str)] = &{examples:?};\n"))
}

fn sections(page: &str) -> Vec<Section> {
    let (mut sections, mut code) = (Vec::<Section>::new(), None::<String>);
    for (event, range) in Parser::new(page).into_offset_iter() {
        match (event, sections.last_mut()) {
            (Event::Start(Tag::Heading { .. }), _) => {
                let line = page[..range.start].lines().count() + 1;
                sections.push(Section { line, ..Section::default() });
            }
            (Event::Start(Tag::CodeBlock(_)), _) => code = Some(String::new()),
            (Event::Text(text), _) => code.iter_mut().for_each(|code| code.push_str(&text)),
            (Event::End(TagEnd::CodeBlock), Some(section)) => section.code.extend(code.take()),
            (Event::Start(Tag::Image { dest_url, .. }), Some(section)) => {
                section.pictures.push(dest_url.into_string());
            }
            _ => {}
        }
    }
    sections
}

fn scene_test(name: &str, code: &str) -> String {
    let (start, update) = match code.split_once(EACH_FRAME) {
        Some((start, update)) => {
            (start, format!("Some(Box::new(move |stage| {{{update}Ok(()) }}))"))
        }
        None => (code, "None".into()),
    };
    let function = name.replace('-', "_");
    format!(
        "#[test]\nfn {function}() -> crate::Outcome {{\n\
         crate::scene::check({name:?}, |stage, root| {{\n{start}Ok({update})\n}})\n}}\n"
    )
}

fn view_test(name: &str, code: &str) -> String {
    let function = name.replace('-', "_");
    format!(
        "impl App {{\nfn {function}(&mut self, ui: &mut Ui) {{\n{code}}}\n}}\n\
         #[test]\nfn {function}() -> crate::Outcome {{\n\
         crate::view::check({name:?}, App::{function})\n}}\n"
    )
}
