//! Ways for tests to inspect and control a [`Machine`].

use crate::c64::registers::Registers;
use crate::c64::{Cause, ChipRevision, Machine, Stop, Time};
use crate::vic::Frame;

impl Machine {
    pub(crate) fn registers_mut(&mut self) -> &mut Registers {
        &mut self.cpu.registers
    }

    /// Writes to `$d000` to `$dfff` without using a cycle, whatever is banked in.
    pub(crate) fn poke_io(&mut self, address: u16, value: u8) {
        self.cpu.bus.clock -= 1;
        self.cpu.bus.write_io(address, value);
        self.cpu.bus.clock += 1;
    }

    /// The cycle of [`Self::line`] on which the next instruction is due, from 1. VICE counts from 0.
    pub(crate) fn cycle(&self) -> u32 {
        (self.now().elapsed % u64::from(self.revision().cycles_per_line)) as u32 + 1
    }

    pub(crate) fn frame(&self) -> Frame {
        let mut frame = Frame::new();
        self.draw(&mut frame);
        frame
    }

    /// Runs until `is_there`, which may be true at once. After `limit` cycles it reports a hang.
    pub(crate) fn run_until(
        &mut self,
        limit: u64,
        mut is_there: impl FnMut(&Self) -> bool,
    ) -> Result<Time, Stop> {
        let start = self.now();
        while !is_there(self) {
            if self.now().elapsed - start.elapsed > limit {
                return Err(Stop { address: self.registers().pc, cause: Cause::Hangs });
            }
            self.step()?;
        }
        Ok(self.now() - start)
    }

    /// Runs at least one step, and then until the instruction at `address` is next.
    pub(crate) fn run_to(&mut self, address: u16, limit: u64) -> Result<Time, Stop> {
        let start = self.now();
        self.run_until(limit, |machine| {
            machine.registers().pc == address && !machine.is_interrupted() && machine.now() != start
        })
    }

    /// Runs until the beam next enters `line`.
    pub(crate) fn run_to_line(&mut self, line: u16) -> Result<Time, Stop> {
        let start = self.next_start_of(line);
        self.run_until(u64::MAX, |machine| machine.now().elapsed >= start)
    }

    /// Runs to the next line 0, sets the joystick, and runs until the picture is drawn.
    pub(crate) fn run_frame(&mut self, pressed: u8) -> Result<(), Stop> {
        self.run_to_line(0)?;
        self.set_joystick(pressed);
        self.run_to_line(Self::PICTURE_DONE).map(drop)
    }

    /// Calls a subroutine as if from here. The time includes its RTS and any interrupts, but no JSR.
    pub(crate) fn call(&mut self, address: u16, limit: u64) -> Result<Time, Stop> {
        let Registers { pc, sp, .. } = *self.registers();
        for (depth, byte) in (0..).zip(pc.wrapping_sub(1).to_be_bytes()) {
            self.ram_mut()[0x100 + usize::from(sp.wrapping_sub(depth))] = byte;
        }
        (self.cpu.registers.pc, self.cpu.registers.sp) = (address, sp.wrapping_sub(2));
        self.run_until(limit, |machine| {
            (machine.registers().pc, machine.registers().sp) == (pc, sp)
        })
    }
}

/// The two rare revisions, on which only tests run.
impl ChipRevision {
    /// The 6567R56A.
    pub(crate) const OLD_NTSC: Self =
        Self { lines: 262, cycles_per_line: 64, start: (145, 30), ..Self::NTSC };
    /// The 6572.
    pub(crate) const DREAN: Self = Self { lines: 312, start: (144, 64), ..Self::NTSC };
}
