//! Edits the module that `wasm-bindgen` generates. Its version is fixed, and so is its text.

use anyhow::{Context, Result};

const PASS_STRING: &str = "const buf = cachedTextEncoder.encode(arg);
    const ptr = malloc(buf.length, 1) >>> 0;
    getUint8ArrayMemory0().set(buf, ptr);
    WASM_VECTOR_LEN = buf.length;";

/// Replaces what it has for old browsers and for other hosts than a page.
pub(super) fn trim(glue: &str) -> Result<String> {
    let end =
        glue.find("async function __wbg_load(").context("wasm-bindgen's module has no end")?;
    let mut glue = glue[..end].to_owned();
    replace_span(
        &mut glue,
        "(typeof FinalizationRegistry === 'undefined')",
        ": new FinalizationRegistry",
        "new FinalizationRegistry",
    );
    // Strings are few and short, so they need no path that saves a copy.
    replace_span(
        &mut glue,
        "if (realloc === undefined) {",
        "WASM_VECTOR_LEN = offset;",
        PASS_STRING,
    );
    Ok(glue.replace(", wasm.__wbindgen_realloc)", ")") + include_str!("start.js"))
}

/// Replaces each span that runs from `first` to the next `last`.
fn replace_span(text: &mut String, first: &str, last: &str, new: &str) {
    while let Some(start) = text.find(first)
        && let Some(length) = text[start..].find(last)
    {
        text.replace_range(start..start + length + last.len(), new);
    }
}

/// Turns a module that imports nothing into an expression for its exports, less the functions that are
/// not `used`.
pub(super) fn enclose(module: &str, used: &[String]) -> String {
    let (mut body, mut exports) = (module.to_owned(), Vec::new());
    for name in
        module.lines().filter_map(|line| line.strip_prefix("export ")?.split([' ', '(']).nth(1))
    {
        if used.iter().any(|it| it == name) || module.matches(&format!("{name}(")).count() != 1 {
            exports.push(name);
        } else {
            replace_span(&mut body, &format!("\nexport function {name}("), "\n}", "");
        }
    }
    let (body, exports) = (body.replace("\nexport ", "\n"), exports.join(", "));
    format!("(() => {{\n{body}\nreturn {{ {exports} }};\n}})()")
}

/// Has what `glue` imports from `path` come from the variable `name`, which is then also the name by which
/// the program must import it.
pub(super) fn import_from(glue: &str, path: &str, name: &str) -> String {
    let rewrite = |line: &str| {
        let import = line.strip_prefix("import ").and_then(|it| it.split_once(" from "));
        let Some((names, _)) = import.filter(|(_, from)| from.contains(path)) else {
            return line.to_owned();
        };
        format!("const {} = {name};\n", names.trim_start_matches("* as ").replace(" as ", ": "))
    };
    let glue = String::from_iter(glue.split_inclusive('\n').map(rewrite));
    glue.replace(&format!("\"{path}\":"), &format!("{name}:"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_enclosed_module_returns_the_exports_that_are_used() {
        assert_eq!(
            enclose(
                "\nexport function f() {}\nexport function g() {\n}\nexport class A {}",
                &["f".into()]
            ),
            "(() => {\n\nfunction f() {}\nclass A {}\nreturn { f, A };\n})()"
        );
    }

    #[test]
    fn it_is_imported_whole_and_by_names_and_other_modules_as_before() {
        let glue = "import { A, f as f2 } from './a.js';\nimport * as all from \"./a.js\"\n\
                    import { g } from './b.js';\nimports = { \"./a.js\": all };";
        assert_eq!(
            import_from(glue, "./a.js", "it"),
            "const { A, f: f2 } = it;\nconst all = it;\nimport { g } from './b.js';\nimports = { it: all };"
        );
    }
}
