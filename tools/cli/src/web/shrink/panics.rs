//! Turns every panic into one call with no arguments, so that its text, its place in the source and
//! the code that formats them are no longer used.

use std::collections::HashSet;

use walrus::ir::{Call, Instr, InstrLocId, Unreachable};
use walrus::{FunctionId, FunctionKind, LocalFunction, Module};

use super::{blocks_of, is_arithmetic};

/// The standard library's panic handler, and those of its callers that first choose a message. A name
/// that a later Rust does not have costs only bytes.
const HANDLERS: [&str; 7] = [
    "::rust_begin_unwind",
    "::panicking::panic_fmt",
    "::panicking::assert_failed_inner",
    "::index::slice_index_fail",
    "::str::slice_error_fail",
    "::raw_vec::handle_error",
    "::alloc::handle_alloc_error",
];
/// The backend's function that sets the panic hook, which is then of no use.
const SHOW_ON_PAGE: &str = "stagelet_web::panic::show_on_page";
/// Nor is the flushing of a standard output that a browser does not have.
const CLEANUP: &str = "::rt::cleanup::";
/// The import that the hook calls.
const REPORT: &str = "__wbg_panicked_";

/// It leaves alone a program that does not have the backend report its panics, or has a hook of its own.
pub(super) fn drop_messages(module: &mut Module) {
    if sets_own_hook(module) {
        return;
    }
    let Some(stop) = import_stop(module) else { return };
    let mut panicking = HashSet::from([stop]);
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        if HANDLERS.iter().any(|handler| name.ends_with(handler) && is_in_std(name, handler)) {
            panicking.insert(function.id());
        } else if (name.contains(SHOW_ON_PAGE) || is_in_std(name, CLEANUP))
            && let FunctionKind::Local(function) = &mut function.kind
            && module.types.results(function.ty()).is_empty()
        {
            function.builder_mut().func_body().instrs_mut().clear();
        }
    }
    loop {
        let known = panicking.len();
        for (id, function) in module.funcs.iter_local_mut() {
            if shorten_panics(function, &panicking, stop) {
                panicking.insert(id);
            }
        }
        if panicking.len() == known {
            break;
        }
    }
}

/// Whether `name` has a path in the standard library that goes through `part`.
fn is_in_std(name: &str, part: &str) -> bool {
    let path = name.split_once(part).and_then(|(before, _)| before.rsplit(['<', ' ']).next());
    matches!(
        path.and_then(|it| it.split(['[', ':']).next()),
        Some("std" | "core" | "alloc" | "__rustc")
    )
}

fn sets_own_hook(module: &Module) -> bool {
    let name = |id| module.funcs.get(id).name.as_deref().unwrap_or_default();
    let sets = |(it, _): &_| matches!(it, Instr::Call(it) if is_in_std(name(it.func), "::panicking::set_hook"));
    let mut others = module.funcs.iter_local().filter(|&(id, _)| !name(id).contains(SHOW_ON_PAGE));
    others.any(|(_, function)| {
        blocks_of(function).iter().any(|&id| function.block(id).instrs.iter().any(sets))
    })
}

/// Imports the script's report of a panic again, with no arguments. It takes that for no message.
fn import_stop(module: &mut Module) -> Option<FunctionId> {
    let report = module.imports.iter().find(|import| import.name.starts_with(REPORT))?;
    let (from, name) = (report.module.clone(), report.name.clone());
    let no_arguments = module.types.add(&[], &[]);
    Some(module.add_import_func(&from, &name, no_arguments).0)
}

/// Replaces each call of a `panicking` function, with the arithmetic before it and the rest of its
/// block, by a call of `stop`. Returns whether that is all that the function then does.
fn shorten_panics(
    function: &mut LocalFunction,
    panicking: &HashSet<FunctionId>,
    stop: FunctionId,
) -> bool {
    let (entry, mut only_panics) = (function.entry_block(), false);
    for id in blocks_of(function) {
        let block = &mut function.block_mut(id).instrs;
        let panics = |(it, _): &_| matches!(it, Instr::Call(it) if panicking.contains(&it.func));
        if let Some(call) = block.iter().position(panics) {
            let last_kept = block[..call].iter().rposition(|(it, _)| !is_arithmetic(it));
            block.truncate(last_kept.map_or(0, |last| last + 1));
            only_panics |= id == entry && block.is_empty();
            let ending = [Call { func: stop }.into(), Unreachable {}.into()];
            block.extend(ending.map(|instruction| (instruction, InstrLocId::default())));
        }
    }
    only_panics
}

#[cfg(test)]
mod tests {
    use walrus::{FunctionBuilder, InstrSeqBuilder, ValType};

    use super::*;

    fn add(module: &mut Module, name: &str, body: impl FnOnce(&mut InstrSeqBuilder)) -> FunctionId {
        let mut function = FunctionBuilder::new(&mut module.types, &[], &[]);
        body(&mut function.name(name.into()).func_body());
        function.finish(Vec::new(), &mut module.funcs)
    }

    /// The functions that it calls, by their names or as `stop`, and its constants.
    fn summary(module: &Module, function: FunctionId) -> Vec<String> {
        let function = module.funcs.get(function).kind.unwrap_local();
        let all = blocks_of(function).into_iter().flat_map(|id| &function.block(id).instrs);
        let describe = |(instruction, _): &(Instr, _)| match instruction {
            Instr::Call(it) => {
                Some(module.funcs.get(it.func).name.clone().unwrap_or("stop".into()))
            }
            Instr::Const(it) => Some(it.value.to_string()),
            _ => None,
        };
        all.filter_map(describe).collect()
    }

    fn with_handler() -> (Module, FunctionId) {
        let mut module = Module::default();
        let report = module.types.add(&[ValType::I32], &[]);
        module.add_import_func("./game_bg.js", "__wbg_panicked_0", report);
        let handler = add(&mut module, "__rustc::rust_begin_unwind", |_| {});
        (module, handler)
    }

    #[test]
    fn a_game_that_sets_a_hook_keeps_its_panics() {
        for (caller, expected) in
            [(SHOW_ON_PAGE, "stop"), ("game::main", "__rustc::rust_begin_unwind")]
        {
            let (mut module, handler) = with_handler();
            let set_hook = add(&mut module, "std[1f]::panicking::set_hook", |_| {});
            add(&mut module, caller, |it| _ = it.call(set_hook));
            let game = add(&mut module, "game", |it| _ = it.call(handler));
            drop_messages(&mut module);
            assert_eq!(summary(&module, game), [expected]);
        }
    }

    #[test]
    fn a_games_function_that_is_named_like_the_standard_librarys_stays() {
        let (mut module, _) = with_handler();
        let [own, std] =
            ["my_std::rt::cleanup::run", "<std::Once>::call::<std[1f]::rt::cleanup::{closure#0}>"]
                .map(|name| add(&mut module, name, |it| _ = it.i32_const(1).drop()));
        let fail = add(&mut module, "game::index::slice_index_fail", |_| {});
        let game = add(&mut module, "game", |it| _ = it.call(fail));
        drop_messages(&mut module);
        assert_eq!([own, std].map(|it| summary(&module, it).len()), [1, 0]);
        assert_eq!(summary(&module, game), ["game::index::slice_index_fail"]);
    }

    #[test]
    fn a_panic_loses_its_arguments_and_what_may_come_before_it_stays() {
        let (mut module, handler) = with_handler();
        let work = add(&mut module, "work", |_| {});
        let bounds = add(&mut module, "bounds", |it| _ = it.i32_const(1).drop().call(handler));
        let last_words = add(&mut module, "last_words", |it| _ = it.call(work).call(bounds));
        let game = add(&mut module, "game", |it| {
            it.i32_const(2).if_else(
                None,
                |it| _ = it.i32_const(3).drop().call(bounds).call(work),
                |it| _ = it.i32_const(4).drop().call(last_words),
            );
        });
        drop_messages(&mut module);
        assert_eq!(summary(&module, game), ["2", "stop", "4", "last_words"]);
        assert_eq!(summary(&module, last_words), ["work", "stop"]);
    }
}
