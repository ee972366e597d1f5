//! What connects the processor to a bus.

use super::stop::Cause;

pub(super) const NMI_VECTOR: u16 = 0xfffa;
pub(super) const IRQ_VECTOR: u16 = 0xfffe;

/// What instructions need of a bus. Each access takes one cycle.
pub(super) trait Access {
    fn read(&mut self, address: u16) -> u8;
    fn write(&mut self, address: u16, value: u8);
    /// A dummy read, whose result is not used. It still clears a register that is cleared by
    /// reading.
    fn dummy_read(&mut self, address: u16);
    fn pass_read_cycle(&mut self);
    /// The cycle of the next access.
    fn clock(&self) -> u64;
    /// The vector that an interrupt or a BRK really reads. An NMI can replace `vector`.
    fn final_vector(&mut self, vector: u16, is_break: bool) -> u16;
    fn fail(&mut self, cause: Cause);
}
