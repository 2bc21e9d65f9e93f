//! The linker's record of where a program refers to its data, and to its table of functions.

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::{Context, Result};
use wasmparser::RelocationType::{
    MemoryAddrI32, MemoryAddrLeb, MemoryAddrLocrelI32, MemoryAddrRelSleb, MemoryAddrSleb,
    MemoryAddrTlsSleb, TableIndexI32, TableIndexRelSleb, TableIndexSleb,
};
use wasmparser::{
    DataKind, KnownCustom, Linking, Operator, Parser, Payload, SymbolFlags, SymbolInfo,
};

/// What a number in the program stands for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Target {
    /// The addresses of a constant or a static.
    Data(Range<usize>),
    /// An index into the table of functions.
    Function(usize),
}

#[derive(Default)]
pub(super) struct Relocations {
    /// By the place of the number in the linked file.
    pub(super) in_code: BTreeMap<usize, Target>,
    /// By its address.
    pub(super) in_data: BTreeMap<usize, Target>,
    /// The addresses of each constant.
    pub(super) constants: Vec<Range<usize>>,
    /// Data that a script, or the generator's own code, may use.
    pub(super) always_used: Vec<Target>,
}

struct Segment {
    in_file: Range<usize>,
    address: usize,
}

impl Relocations {
    /// `None` if the game's own flags have had them stripped, or have left its data with no fixed address.
    pub(super) fn read(linked: &[u8]) -> Result<Option<Self>> {
        let (mut relocations, mut segments, mut symbols) =
            (Self::default(), Vec::<Segment>::new(), Vec::new());
        let (mut code_start, mut data_start) = (0, 0);
        for payload in Parser::new(0).parse_all(linked) {
            match payload? {
                Payload::CodeSectionStart { range, .. } => code_start = range.start,
                Payload::DataSection(section) => {
                    data_start = section.range().start;
                    let all = section.into_iter().collect::<Result<Vec<_>, _>>()?;
                    let Some(all) = all.iter().map(segment).collect() else { return Ok(None) };
                    segments = all;
                }
                Payload::CustomSection(section) => match section.as_known() {
                    KnownCustom::Linking(linking) => {
                        symbols = relocations.read_symbols(linking.subsections(), &segments)?;
                    }
                    KnownCustom::Reloc(entries) if is_position_independent(&entries) => {
                        return Ok(None);
                    }
                    KnownCustom::Reloc(entries) if section.name() == "reloc.CODE" => {
                        relocations.in_code = targets(&entries, code_start, linked, &symbols)?;
                    }
                    KnownCustom::Reloc(entries) if section.name() == "reloc.DATA" => {
                        for (at, target) in targets(&entries, data_start, linked, &symbols)? {
                            let home = segments.iter().find(|it| it.in_file.contains(&at));
                            let home = home.context("a relocation is in no segment")?;
                            let address = home.address + at - home.in_file.start;
                            relocations.in_data.insert(address, target);
                        }
                    }
                    _ => {}
                },
                _ => {}
            }
        }
        Ok((!relocations.in_code.is_empty() && !symbols.is_empty()).then_some(relocations))
    }

    /// Returns the addresses of each symbol, if it is data that the file holds.
    fn read_symbols(
        &mut self,
        subsections: wasmparser::Subsections<'_, Linking<'_>>,
        segments: &[Segment],
    ) -> Result<Vec<Option<Range<usize>>>> {
        let (mut symbols, mut names) = (Vec::new(), Vec::new());
        for subsection in subsections {
            match subsection? {
                Linking::SymbolTable(table) => {
                    symbols = table.into_iter().collect::<Result<_, _>>()?
                }
                Linking::SegmentInfo(all) => names = all.into_iter().collect::<Result<_, _>>()?,
                _ => {}
            }
        }
        let addresses = symbols.into_iter().map(|symbol| {
            let SymbolInfo::Data { flags, symbol: Some(data), .. } = symbol else { return None };
            let index = data.index as usize;
            let start = segments.get(index)?.address + data.offset as usize;
            let addresses = start..start + data.size as usize;
            if names.get(index)?.name == ".rodata" && flags.contains(SymbolFlags::BINDING_LOCAL) {
                self.constants.push(addresses.clone());
            } else {
                self.always_used.push(Target::Data(addresses.clone()));
            }
            Some(addresses)
        });
        Ok(addresses.collect())
    }
}

fn segment(data: &wasmparser::Data<'_>) -> Option<Segment> {
    let DataKind::Active { offset_expr, .. } = &data.kind else { return None };
    let Ok(Operator::I32Const { value }) = offset_expr.get_operators_reader().read() else {
        return None;
    };
    let in_file = data.range.end - data.data.len()..data.range.end;
    Some(Segment { in_file, address: value.cast_unsigned() as usize })
}

/// Whether any address is relative, so that what it leads to is not known here.
fn is_position_independent(section: &wasmparser::RelocSectionReader<'_>) -> bool {
    let mut kinds = section.entries().into_iter().flatten().map(|entry| entry.ty);
    kinds.any(|kind| {
        matches!(
            kind,
            MemoryAddrRelSleb | TableIndexRelSleb | MemoryAddrTlsSleb | MemoryAddrLocrelI32
        )
    })
}

/// By their places in the `linked` file, where their section starts at `start`.
fn targets(
    section: &wasmparser::RelocSectionReader<'_>,
    start: usize,
    linked: &[u8],
    symbols: &[Option<Range<usize>>],
) -> Result<BTreeMap<usize, Target>> {
    let mut targets = BTreeMap::new();
    for entry in section.entries() {
        let entry = entry?;
        let at = start + entry.offset as usize;
        let mut number = wasmparser::BinaryReader::new(linked.get(at..).unwrap_or_default(), at);
        let target = match entry.ty {
            TableIndexSleb => Some(Target::Function(number.read_var_i32()? as usize)),
            TableIndexI32 => Some(Target::Function(number.read_u32()? as usize)),
            MemoryAddrLeb | MemoryAddrSleb | MemoryAddrI32 => {
                symbols.get(entry.index as usize).cloned().flatten().map(Target::Data)
            }
            _ => None,
        };
        targets.extend(target.map(|target| (at, target)));
    }
    Ok(targets)
}
