//! Collects garbage as the linker does, but after it. The linker had to keep all that panics lead to,
//! and all that `wasm-bindgen` is told of, which is every callback in `js-sys`.

use std::collections::HashSet;

use walrus::ir::{Instr, Value};
use walrus::{ConstExpr, DataKind, ElementItems, ExportItem, FunctionId, FunctionKind, Module};

use super::blocks_of;
use super::relocations::{Relocations, Target};

/// The linker leaves the table's first entry empty, for the null pointer.
const FIRST_INDEX: usize = 1;

pub(super) fn remove(module: &mut Module, relocations: &Relocations) {
    let used = used_targets(module, relocations);
    clear_constants(module, relocations, &used);

    // Indices are written into code and data, so an entry stays, and is only never called.
    let mut filler = walrus::FunctionBuilder::new(&mut module.types, &[], &[]);
    filler.func_body().unreachable();
    let filler = filler.finish(Vec::new(), &mut module.funcs);
    for (index, function) in (FIRST_INDEX..).zip(table_of(module)) {
        if !used.contains(&Target::Function(index)) {
            *function = filler;
        }
    }
    walrus::passes::gc::run(module);
}

/// The linker's table, which is the first.
fn table_of(module: &mut Module) -> &mut [FunctionId] {
    match module.elements.iter_mut().next().map(|element| &mut element.items) {
        Some(ElementItems::Functions(functions)) => functions,
        _ => &mut [],
    }
}

/// All that can be reached from the exports.
fn used_targets(module: &mut Module, relocations: &Relocations) -> HashSet<Target> {
    let table = table_of(module).to_vec();
    let (mut functions, mut targets) =
        (Vec::from_iter(module.start), relocations.always_used.clone());
    for export in module.exports.iter() {
        match export.item {
            ExportItem::Function(function) => functions.push(function),
            ExportItem::Table(id)
                if module.tables.get(id).element_ty == walrus::RefType::FUNCREF =>
            {
                targets.extend((FIRST_INDEX..).take(table.len()).map(Target::Function));
            }
            _ => {}
        }
    }

    let (mut used, mut visited) = (HashSet::new(), HashSet::new());
    loop {
        if let Some(function) = functions.pop() {
            if visited.insert(function) {
                follow_code(module, function, relocations, &mut functions, &mut targets);
            }
        } else if let Some(target) = targets.pop() {
            match target {
                _ if !used.insert(target.clone()) => {}
                Target::Function(index) => {
                    functions.extend(table.get(index.wrapping_sub(FIRST_INDEX)));
                }
                Target::Data(addresses) => {
                    targets.extend(relocations.in_data.range(addresses).map(|it| it.1.clone()));
                }
            }
        } else {
            return used;
        }
    }
}

/// Adds what a function calls to `functions`, and what it has the address of to `targets`.
fn follow_code(
    module: &Module,
    function: FunctionId,
    relocations: &Relocations,
    functions: &mut Vec<FunctionId>,
    targets: &mut Vec<Target>,
) {
    let FunctionKind::Local(function) = &module.funcs.get(function).kind else { return };
    for (instruction, place) in
        blocks_of(function).into_iter().flat_map(|id| &function.block(id).instrs)
    {
        // How many bytes of opcode and alignment may come before an address.
        let reach = match instruction {
            Instr::Call(walrus::ir::Call { func })
            | Instr::ReturnCall(walrus::ir::ReturnCall { func })
            | Instr::RefFunc(walrus::ir::RefFunc { func }) => {
                functions.push(*func);
                continue;
            }
            Instr::Const(_) => 1,
            Instr::Load(_) | Instr::Store(_) | Instr::LoadSimd(_) => 3,
            Instr::AtomicRmw(_) | Instr::Cmpxchg(_) => 3,
            _ => continue,
        };
        if !place.is_default() {
            let start = place.data() as usize;
            targets.extend(relocations.in_code.range(start..=start + reach).map(|it| it.1.clone()));
        }
    }
}

/// Fills unused constants with zeros, which compress to almost nothing. They may share their bytes.
fn clear_constants(module: &mut Module, relocations: &Relocations, used: &HashSet<Target>) {
    for id in Vec::from_iter(module.data.iter().map(walrus::Data::id)) {
        let segment = module.data.get_mut(id);
        let DataKind::Active { offset: ConstExpr::Value(Value::I32(start)), .. } = segment.kind
        else {
            continue;
        };
        let (start, original) = (start.cast_unsigned() as usize, segment.value.clone());
        let within = |addresses: &std::ops::Range<usize>| {
            let range = addresses.start.checked_sub(start)?..addresses.end - start;
            (range.end <= original.len()).then_some(range)
        };
        relocations.constants.iter().filter_map(within).for_each(|it| segment.value[it].fill(0));
        for target in used {
            if let Target::Data(addresses) = target
                && let Some(range) = within(addresses)
            {
                segment.value[range.clone()].copy_from_slice(&original[range]);
            }
        }
    }
}
