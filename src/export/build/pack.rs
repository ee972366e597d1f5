//! Packs data for `unpack` in `unpack.asm`.

/// Gives the first version of the ZX0 format. That has no way to say "nothing", so `bytes` must not
/// be empty.
pub(crate) fn pack(bytes: &[u8]) -> Vec<u8> {
    // The quick mode looks back 2 kB. Looking further takes three times as long, and saves 6%.
    zx0::Compressor::new().classic_mode(true).quick_mode(true).compress(bytes).output
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::c64::tests::{program, seeded};
    use crate::c64::{ChipRevision, Machine, Written};
    use crate::level::{Level, Position};

    const POINTERS: usize = 0xf0;
    const CODE_END: u16 = 0x0a00;

    /// Unpacks, and checks all that is written. Gives the cycles.
    fn assert_unpacks(bytes: &[u8], to: usize) -> u64 {
        let names =
            format!("packed = {POINTERS}\nunpacked = packed + 2\nunpack_scratch = packed + 4");
        let code = program(&format!(
            "{names}\n{}",
            crate::engine::engine_file!("optional/levels/unpack.asm").text
        ));
        let mut machine = Machine::new(&code.prg, ChipRevision::PAL).unwrap();
        machine.poke_io(0xdc0d, 0x7f);
        machine.stop_drawing();

        let (packed, end) = (pack(bytes), to + bytes.len());
        let from = end + 77;
        let pointers = |both: [usize; 2]| both.map(|at| (at as u16).to_le_bytes()).concat();
        machine.ram_mut()[from..][..packed.len()].copy_from_slice(&packed);
        machine.ram_mut()[POINTERS..][..4].copy_from_slice(&pointers([from, to]));
        machine.ram_mut()[POINTERS + 4..][..4].fill(0xa5);

        let (start, sp) = (machine.now(), machine.registers().sp);
        while machine.registers().sp <= sp {
            assert!((machine.now() - start).working < 5_000_000);
            match machine.step().unwrap() {
                None | Some(Written::Ram(0xf0..0xf8 | 0x1e0..0x200 | 0x801..CODE_END)) => {}
                Some(Written::Ram(at)) if (to..end).contains(&at.into()) => {}
                stray => panic!("it wrote {stray:x?}"),
            }
        }
        assert!(machine.ram()[to..end] == *bytes);
        assert_eq!(machine.ram()[POINTERS..][..4], pointers([from + packed.len(), end]));
        (machine.now() - start).working
    }

    /// New bytes and copies, with lengths and distances on both sides of 128 and 256.
    fn data() -> impl Strategy<Value = Vec<u8>> {
        let size = || prop_oneof![1..6_usize, 126..131_usize, 254..260_usize, 1..600_usize];
        let new_bytes = size().prop_flat_map(|length| vec(any::<u8>(), length));
        vec((new_bytes, size(), size()), 1..5).prop_map(|blocks| {
            let mut bytes = Vec::new();
            for (new_bytes, distance, length) in blocks {
                bytes.extend(new_bytes);
                let from = bytes.len().saturating_sub(distance);
                (from..from + length).for_each(|at| bytes.push(bytes[at]));
            }
            bytes
        })
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn the_6502_unpacks_what_was_packed(bytes in data(), to in 0x1000..0x1200_usize) {
            assert_unpacks(&bytes, to);
        }
    }

    #[test]
    fn lengths_around_whole_pages_unpack() {
        for length in [1, 2, 256, 257, 258, 512, 513, 514] {
            assert_unpacks(&vec![7; length], 0x1000);
            let twice: Vec<u8> = (0..=255).chain((0..=255).cycle().take(length)).collect();
            assert_unpacks(&twice, 0x10ff);
        }
    }

    #[test]
    fn a_level_packs_to_under_half_and_unpacks_in_under_64_cycles_a_byte() {
        let level = Level::built_in();
        let cells = (0..17).flat_map(|row| (0..256).map(move |column| Position { column, row }));
        let mut bytes = level.charset().concat();
        bytes.extend(cells.map(|position| level.cell(position).code.0));
        assert!(pack(&bytes).len() < bytes.len() / 2);
        assert!(assert_unpacks(&bytes, 0x2000) < 64 * bytes.len() as u64);
    }
}
