//! Takes out of a linked program what stable Rust has no option to leave out.
//!
//! | module | job |
//! |---|---|
//! | `panics` | has each panic stop the game without building its message |
//! | `relocations` | reads which numbers in the program are addresses |
//! | `unreachable` | removes the functions and the constants that nothing then leads to |

mod panics;
mod relocations;
mod unreachable;

use anyhow::Result;
use walrus::Module;
use walrus::ir::{Instr, InstrSeq, InstrSeqId, LoadKind, StoreKind, Visitor, dfs_in_order};

use self::relocations::Relocations;

/// The argument of `rustc` that a program must be linked with.
pub(super) const LINK_ARGUMENT: &str = "-Clink-arg=--emit-relocs";

/// `module` is what the generator of bindings has made of the `linked` file.
pub(super) fn shrink(module: &mut Module, linked: &[u8], has_terse_errors: bool) -> Result<()> {
    if has_terse_errors {
        panics::drop_messages(module);
    }
    if let Some(relocations) = Relocations::read(linked)? {
        unreachable::remove(module, &relocations);
    }
    module.funcs.iter_local_mut().for_each(|(_, function)| drop_alignments(function));
    let customs = module.customs.iter().map(|(_, section)| section.name().to_owned());
    for name in Vec::from_iter(customs) {
        if name == "linking" || name == "target_features" || name.starts_with("reloc.") {
            module.customs.remove_raw(&name);
        }
    }
    Ok(())
}

/// They are only hints, of no use for integers, and code that is more alike compresses better.
fn drop_alignments(function: &mut walrus::LocalFunction) {
    for id in blocks_of(function) {
        for (instruction, _) in &mut function.block_mut(id).instrs {
            match instruction {
                Instr::Load(it)
                    if matches!(
                        it.kind,
                        LoadKind::I32 { atomic: false } | LoadKind::I64 { atomic: false }
                    ) =>
                {
                    it.arg.align = 1
                }
                Instr::Store(it)
                    if matches!(
                        it.kind,
                        StoreKind::I32 { atomic: false } | StoreKind::I64 { atomic: false }
                    ) =>
                {
                    it.arg.align = 1
                }
                _ => {}
            }
        }
    }
}

/// Every sequence of instructions in a function, however deep.
fn blocks_of(function: &walrus::LocalFunction) -> Vec<InstrSeqId> {
    struct Blocks(Vec<InstrSeqId>);
    impl<'i> Visitor<'i> for Blocks {
        fn start_instr_seq(&mut self, block: &'i InstrSeq) {
            self.0.push(block.id());
        }
    }
    let mut blocks = Blocks(Vec::new());
    dfs_in_order(&mut blocks, function, function.entry_block());
    blocks.0
}

/// Whether it only works on the program's own values, and then goes on to the next.
fn is_arithmetic(instruction: &Instr) -> bool {
    use Instr::*;
    matches!(
        instruction,
        LocalGet(_) | LocalSet(_) | LocalTee(_) | GlobalGet(_) | GlobalSet(_) | Const(_)
    ) || matches!(instruction, Binop(_) | Unop(_) | Select(_) | Drop(_) | Load(_) | Store(_))
}
