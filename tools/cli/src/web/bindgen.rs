//! Makes the JavaScript that joins a WebAssembly program to the browser.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::{Bindgen, EncodeInto, Output};

use super::beside::Beside;
use super::locals::{self, letters};
use super::minify::{minify, words};
use super::shrink::shrink;
use super::site::{File, LOADER_FILE, MODULE_FILE, Origin, WASM_FILE};
use super::{Args, TRIPLE, glue};
use crate::project::Project;

/// The only version of `wasm-bindgen` whose programs the linked generator can read.
pub(crate) const VERSION: &str = "0.2.130";

/// Every game has it, so its private fields get short names. None may be used inside a template.
const HOST_MODULE: &str = "/js/host.js";
/// Every game has these, so they go into the generator's module, which saves requests and bytes.
/// There each has a variable.
const COMMON_MODULES: [(&str, &str); 2] = [(HOST_MODULE, "$host"), ("/js/input.js", "$input")];

pub(super) fn check_version(project: &Project) -> Result<()> {
    let name = &project.package.name;
    let add = format!("cargo add --package {name} --target {TRIPLE}");
    let mut packages = project.metadata.packages.iter();
    let used = &packages
        .find(|package| *package.name == "wasm-bindgen")
        .with_context(|| {
            format!("`{name}` has no web backend. Add it with:\n    {add} stagelet-web")
        })?
        .version;
    ensure!(
        used.to_string() == VERSION,
        "`{name}` uses wasm-bindgen {used}, but this cargo-stagelet works only with {VERSION}. \
         Make them the same with:\n    {add} wasm-bindgen@={VERSION}\n    cargo update\n\
         or install a cargo-stagelet that was made for {used}"
    );
    Ok(())
}

/// The program, its modules, the script that loads them, and the files that build scripts have left
/// for it in `out_dirs`. Their keys come second.
pub(super) fn generate(
    program: &Path,
    out_dirs: &[PathBuf],
    args: &Args,
) -> Result<(Vec<File>, Vec<String>)> {
    let (mut bindgen, keep_names) = (Bindgen::new(), args.debug);
    bindgen.input_path(program).out_name("game").web(true)?.omit_default_module_path(false);
    bindgen.remove_name_section(!keep_names).remove_producers_section(true);
    bindgen.encode_into(EncodeInto::Always);
    let mut output = bindgen.generate_output().context("wasm-bindgen failed")?;
    let mut glue = glue::trim(output.js())?;
    if args.is_optimized() {
        remove_unused_exports(&mut output, &glue);
        shrink(output.wasm_mut(), &fs::read(program)?, args.has_terse_errors())
            .with_context(|| format!("could not read {}", program.display()))?;
    }

    let new_names = if keep_names { HashMap::new() } else { shorten_names(&mut output) };
    for import in output.wasm_mut().imports.iter_mut() {
        if let Some(name) = import.module.strip_prefix("./snippets/").and_then(common_module) {
            import.module = name.into();
        }
    }
    let wasm = output.wasm_mut().emit_wasm();
    let beside = Beside::gather(out_dirs, &wasm)?;
    let size = format!("TOTAL_BYTES = {};", wasm.len() + beside.first_bytes);
    let mut loader = include_str!("load.js").replace("TOTAL_BYTES = 1;", &size);
    let mut modules = output.local_modules().clone();
    if let Some((path, text)) = modules.iter_mut().find(|(path, _)| is_files_module(path)) {
        beside.announce(&mut loader, path, text);
    }
    let is_imported = |path: &str| output.js().contains(path);
    for (path, text) in modules.iter_mut().filter(|(path, _)| is_imported(path)) {
        if package_of(path) == Some("stagelet-web") && path.ends_with("/js/clips.js") {
            beside.announce_sounds(&mut loader, path, text);
        }
    }
    let mut files = vec![File::new(WASM_FILE, wasm, Origin::Program)];
    let mut add = |path: &str, text: String| files.push(File::new(path, text, Origin::Program));
    let minify_common = |text: &str| {
        let text = minify(text, &new_names)?;
        if keep_names { Ok(text) } else { locals::shorten(&text) }
    };
    add(LOADER_FILE, minify_common(&loader)?);
    // The program calls a function of a module either through the glue, or by importing it.
    let imports = output.wasm().imports.iter().map(|import| import.name.as_str());
    let used = Vec::from_iter(words(output.js()).chain(imports).map(str::to_owned));
    let mut common = String::new();
    for (path, text) in BTreeMap::from_iter(&modules) {
        if package_of(path) != Some("stagelet-web") {
            // Other crates' modules are shipped as their authors wrote them.
            add(&format!("snippets/{path}"), text.clone());
        } else if !is_imported(path) {
            // A module that only unlinked code calls, such as that of layers, is left out.
        } else if let Some(name) = common_module(path) {
            common += &format!("let {name}={};", minify_common(&glue::enclose(text, &used))?);
            glue = glue::import_from(&glue, &format!("./snippets/{path}"), name);
        } else {
            add(&format!("snippets/{path}"), minify(text, &HashMap::new())?);
        }
    }
    add(MODULE_FILE, common + &minify(&glue, &new_names)?);
    for (package, snippets) in output.snippets() {
        for (index, text) in snippets.iter().enumerate() {
            add(&format!("snippets/{package}/inline{index}.js"), text.clone());
        }
    }
    files.extend(beside.files);
    Ok((files, beside.table.into_iter().map(|(key, _)| key).collect()))
}

/// Whether it is the backend's module that fetches what is [`Beside`] the program.
pub(super) fn is_files_module(path: &str) -> bool {
    package_of(path) == Some("stagelet-web") && path.ends_with("/js/files.js")
}

/// The variable of one of the [`COMMON_MODULES`].
fn common_module(path: &str) -> Option<&'static str> {
    let (_, name) = COMMON_MODULES.iter().find(|(ending, _)| path.ends_with(ending))?;
    (package_of(path) == Some("stagelet-web")).then_some(name)
}

/// A module's path starts with a folder that is named for its package and a hash.
fn package_of(path: &str) -> Option<&str> {
    Some(path.split_once('/')?.0.rsplit_once('-')?.0)
}

/// Of those that the generator adds for its own module.
fn remove_unused_exports(output: &mut Output, glue: &str) {
    let exports = &mut output.wasm_mut().exports;
    let is_unused = |name: &str| {
        ["__wbindgen_", "__abort_handler", "__instance_terminated"]
            .iter()
            .any(|it| name.starts_with(it))
            && !words(glue).any(|word| word == name)
    };
    let unused = exports.iter().filter(|export| is_unused(&export.name)).map(walrus::Export::id);
    Vec::from_iter(unused).into_iter().for_each(|id| exports.delete(id));
}

/// Renames what only the program and its scripts know the names of, and returns the new names by the
/// old. Those of the functions that it imports end in a hash, which does not compress.
fn shorten_names(output: &mut Output) -> HashMap<String, String> {
    let mut new_names = HashMap::<String, String>::new();
    let mut shorten = |name: &str| -> String {
        let sign = if name.starts_with('#') { '#' } else { '_' };
        let taken = new_names.values().filter(|new: &&String| new.starts_with(sign)).count();
        let next = format!("{sign}{}", letters(taken));
        new_names.entry(name.into()).or_insert(next).clone()
    };
    words(output.js()).filter(|word| is_generators_own(word)).for_each(|word| _ = shorten(word));
    // A colour looks like a private field, but is inside a string, where nothing is renamed.
    let ours = output.local_modules().iter().filter(|(path, _)| path.ends_with(HOST_MODULE));
    let private = ours.flat_map(|(_, text)| words(text)).filter(|word| word.starts_with('#'));
    private.for_each(|word| _ = shorten(word));

    for export in output.wasm_mut().exports.iter_mut() {
        if is_generators_own(&export.name) || export.name.starts_with("stageletdriver_") {
            export.name = shorten(&export.name);
        }
    }
    for import in output.wasm_mut().imports.iter_mut() {
        let is_own = import.name.starts_with("__wbg_") || is_generators_own(&import.name);
        if import.module == "./game_bg.js" && is_own {
            import.name = shorten(&import.name);
        }
    }
    new_names
}

/// Whether it is one of the helpers and variables that the generator adds to every module.
fn is_generators_own(name: &str) -> bool {
    const WHOLE: &str = "MAX_SAFARI_DECODE_BYTES StageletDriverFinalization WASM_VECTOR_LEN \
        __externref_table_alloc __wbg_finalize_init __wbg_get_imports __wbg_init_once \
        __wbg_init_promise __wbg_stageletdriver_free __wbindgen_exn_store __wbindgen_externrefs \
        __wbg_option __wbindgen_free __wbindgen_start \
        __wbindgen_init_externref_table __wbindgen_malloc __wbindgen_realloc cachedTextDecoder \
        cachedTextEncoder expectedResponseType isLikeNone numBytesDecoded";
    ["Wasm0", "Memory0", "Table0"].iter().any(|ending| name.ends_with(ending))
        || WHOLE.split(' ').any(|whole| whole == name)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_hyphen_in_a_modules_name_is_not_taken_for_its_packages() {
        assert_eq!(super::package_of("stagelet-web-5ffc/js/text-box.js"), Some("stagelet-web"));
    }

    #[test]
    fn the_version_that_we_ask_for_is_the_one_that_is_linked() {
        let dependency = format!("wasm-bindgen-cli-support = \"={}\"", super::VERSION);
        assert!(include_str!("../../Cargo.toml").contains(&dependency));
    }
}
