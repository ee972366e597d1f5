//! A 6502 with RAM and no chips, which records every address that is used. It runs tunes quickly.

use bitflags::bitflags;

use super::access::Access;
use super::cpu::Cpu;
use super::registers::Registers;
use super::stop::Cause;
use super::video::ChipRevision;

bitflags! {
    /// What has been done with an address.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct Uses: u8 {
        const RAM_READ = 1;
        const RAM_WRITTEN = 2;
        const IO_READ = 4;
        const IO_WRITTEN = 8;
    }
}

/// This machine has no ROMs and no interrupts.
pub(crate) struct BareMachine(Cpu<BareBus>);

struct BareBus {
    ram: Box<[u8; 0x10000]>,
    /// What was last written to `$d000` to `$dfff`.
    io: [u8; 0x1000],
    uses: Box<[Uses; 0x10000]>,
    clock: u64,
    voice_writes: u64,
    fault: Option<Cause>,
}

impl BareMachine {
    /// All memory is zero, except the port at address 1, which banks in the I/O registers.
    pub(crate) fn new() -> Self {
        let (mut ram, uses) = (Box::new([0; 0x10000]), Box::new([Uses::empty(); 0x10000]));
        ram[..2].copy_from_slice(&[0x2f, 0x35]);
        let bus = BareBus { ram, io: [0; 0x1000], uses, clock: 0, voice_writes: 0, fault: None };
        Self(Cpu { registers: Registers::default(), bus, interrupt: None })
    }

    /// Runs one instruction.
    #[inline(always)]
    pub(crate) fn step(&mut self) -> Result<(), Cause> {
        let (operation, mode) = self.0.decode();
        self.0.execute(operation, mode);
        self.0.bus.fault.map_or(Ok(()), Err)
    }

    pub(crate) fn registers(&mut self) -> &mut Registers {
        &mut self.0.registers
    }

    pub(crate) fn ram(&mut self) -> &mut [u8; 0x10000] {
        &mut self.0.bus.ram
    }

    /// A byte of RAM, or what was last written to a chip's register.
    pub(crate) fn byte(&mut self, address: u16) -> &mut u8 {
        let bus = &mut self.0.bus;
        if address & 0xf000 == 0xd000 {
            bus.register(address)
        } else {
            &mut bus.ram[usize::from(address)]
        }
    }

    pub(crate) fn uses(&mut self) -> &mut [Uses; 0x10000] {
        &mut self.0.bus.uses
    }

    /// How many times a register of the SID's voices has been written.
    pub(crate) fn voice_writes(&self) -> u64 {
        self.0.bus.voice_writes
    }

    pub(crate) fn cycles(&self) -> u64 {
        self.0.bus.clock
    }
}

impl BareBus {
    #[inline(always)]
    fn is_io(&self, address: u16) -> bool {
        address & 0xf000 == 0xd000 && self.ram[1] & 0b111 > 0b100
    }

    fn register(&mut self, address: u16) -> &mut u8 {
        &mut self.io[usize::from(address & 0xfff)]
    }

    /// Registers that code may poll keep changing, so that a wait loop ends.
    fn read_io(&mut self, address: u16) -> u8 {
        let [line, line_high] = ChipRevision::PAL.line_at(self.clock).to_le_bytes();
        match address {
            0xd011 => line_high << 7,
            0xd012 => line,
            0xd41b | 0xd41c | 0xdc04..=0xdc07 => self.clock as u8,
            _ => *self.register(address),
        }
    }
}

impl Access for BareBus {
    #[inline(always)]
    fn read(&mut self, address: u16) -> u8 {
        self.clock += 1;
        if self.is_io(address) {
            self.uses[usize::from(address)] |= Uses::IO_READ;
            return self.read_io(address);
        }
        self.uses[usize::from(address)] |= Uses::RAM_READ;
        self.ram[usize::from(address)]
    }

    #[inline(always)]
    fn write(&mut self, address: u16, value: u8) {
        self.clock += 1;
        if self.is_io(address) {
            self.uses[usize::from(address)] |= Uses::IO_WRITTEN;
            *self.register(address) = value;
            self.voice_writes += u64::from(matches!(address, 0xd400..0xd415));
        } else {
            self.uses[usize::from(address)] |= Uses::RAM_WRITTEN;
            self.ram[usize::from(address)] = value;
        }
    }

    fn dummy_read(&mut self, _: u16) {
        self.clock += 1;
    }

    fn pass_read_cycle(&mut self) {
        self.clock += 1;
    }

    fn clock(&self) -> u64 {
        self.clock
    }

    fn final_vector(&mut self, vector: u16, _: bool) -> u16 {
        self.fail(Cause::Breaks);
        vector
    }

    fn fail(&mut self, cause: Cause) {
        self.fault.get_or_insert(cause);
    }
}
