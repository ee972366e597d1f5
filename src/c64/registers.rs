//! The 6502's registers, and its arithmetic.

/// The processor's state between two instructions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Registers {
    pub(crate) a: u8,
    pub(crate) x: u8,
    pub(crate) y: u8,
    pub(crate) sp: u8,
    pub(crate) pc: u16,
    pub(crate) carry: bool,
    pub(crate) zero: bool,
    pub(crate) irq_disabled: bool,
    pub(crate) decimal: bool,
    pub(crate) overflow: bool,
    pub(crate) negative: bool,
}

impl Registers {
    /// The flags as an interrupt pushes them.
    pub(super) fn status(&self) -> u8 {
        let Self { carry, zero, irq_disabled, decimal, overflow, negative, .. } = *self;
        let flags = [negative, overflow, true, false, decimal, irq_disabled, zero, carry];
        flags.into_iter().fold(0, |status, flag| status << 1 | u8::from(flag))
    }

    pub(super) fn set_status(&mut self, status: u8) {
        [self.carry, self.zero, self.irq_disabled, self.decimal, self.overflow, self.negative] =
            [0, 1, 2, 3, 6, 7].map(|bit| status >> bit & 1 == 1);
    }

    /// Sets N and Z for `value`, and returns it.
    #[inline(always)]
    pub(super) fn tested(&mut self, value: u8) -> u8 {
        (self.negative, self.zero) = (value >= 0x80, value == 0);
        value
    }

    #[inline(always)]
    pub(super) fn set_a(&mut self, value: u8) {
        self.a = self.tested(value);
    }

    #[inline(always)]
    pub(super) fn set_x(&mut self, value: u8) {
        self.x = self.tested(value);
    }

    #[inline(always)]
    pub(super) fn set_y(&mut self, value: u8) {
        self.y = self.tested(value);
    }

    #[inline(always)]
    pub(super) fn compare(&mut self, register: u8, value: u8) -> u8 {
        self.carry = register >= value;
        self.tested(register.wrapping_sub(value))
    }

    pub(super) fn bit(&mut self, value: u8) {
        (self.negative, self.overflow) = (value >= 0x80, value & 0x40 != 0);
        self.zero = self.a & value == 0;
    }

    pub(super) fn asl(&mut self, value: u8) -> u8 {
        self.carry = false;
        self.rol(value)
    }

    pub(super) fn lsr(&mut self, value: u8) -> u8 {
        self.carry = false;
        self.ror(value)
    }

    pub(super) fn rol(&mut self, value: u8) -> u8 {
        let carry = std::mem::replace(&mut self.carry, value >= 0x80);
        self.tested(value << 1 | u8::from(carry))
    }

    pub(super) fn ror(&mut self, value: u8) -> u8 {
        let carry = std::mem::replace(&mut self.carry, value & 1 == 1);
        self.tested(value >> 1 | u8::from(carry) << 7)
    }

    pub(super) fn inc(&mut self, value: u8) -> u8 {
        self.tested(value.wrapping_add(1))
    }

    pub(super) fn dec(&mut self, value: u8) -> u8 {
        self.tested(value.wrapping_sub(1))
    }

    /// In decimal mode Z comes from the binary sum, and N and V from a half-corrected one.
    pub(super) fn adc(&mut self, value: u8) {
        let (a, carry) = (self.a, u8::from(self.carry));
        self.add(value, carry);
        if self.decimal {
            let low = (a & 15) + (value & 15) + carry;
            let low = if low > 9 { (low + 6) & 15 | 0x10 } else { low };
            let sum = u16::from(a & 0xf0) + u16::from(value & 0xf0) + u16::from(low);
            (self.negative, self.overflow) = (sum & 0x80 != 0, overflows(a, value, sum as u8));
            self.carry = sum >= 0xa0;
            self.a = (sum + 0x60 * u16::from(self.carry)) as u8;
        }
    }

    /// In decimal mode every flag comes from the binary difference.
    pub(super) fn sbc(&mut self, value: u8) {
        let low_borrows = self.a & 15 < (value & 15) + u8::from(!self.carry);
        self.add(!value, self.carry.into());
        if self.decimal {
            let low = self.a.wrapping_sub(6 * u8::from(low_borrows)) & 15;
            self.a = (self.a & 0xf0).wrapping_sub(0x60 * u8::from(!self.carry)) | low;
        }
    }

    /// AND, then ROR. The flags and a decimal correction come from the chip's adder.
    pub(super) fn arr(&mut self, value: u8) {
        let both = self.a & value;
        self.a = self.ror(both);
        (self.carry, self.overflow) = (both >= 0x80, (both ^ self.a) & 0x40 != 0);
        if self.decimal {
            self.carry = both >> 4 >= 5;
            let low = self.a.wrapping_add(6 * u8::from(both & 15 >= 5)) & 15;
            self.a = (self.a & 0xf0).wrapping_add(0x60 * u8::from(self.carry)) | low;
        }
    }

    fn add(&mut self, value: u8, carry: u8) {
        let sum = u16::from(self.a) + u16::from(value) + u16::from(carry);
        (self.carry, self.overflow) = (sum > 0xff, overflows(self.a, value, sum as u8));
        self.set_a(sum as u8);
    }
}

fn overflows(one: u8, other: u8, sum: u8) -> bool {
    (one ^ sum) & (other ^ sum) >= 0x80
}
