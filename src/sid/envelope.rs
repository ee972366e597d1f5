//! A voice's loudness over time: attack, decay, sustain and release.

/// For each of the 16 rates, the cycles between two steps, as measured on real chips. An attack of
/// 255 steps then takes about the time that the data sheet gives.
const PERIODS: [u32; 16] =
    [9, 32, 63, 95, 149, 220, 267, 313, 392, 977, 1954, 3126, 3907, 11720, 19532, 31251];
/// The rate counter has 15 bits. If a new period is below its count, it must go all the way round.
/// This is the "ADSR bug", which the hard restart of a music player avoids.
const COUNTER_ROUND: u32 = 0x7fff;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Phase {
    Attack,
    /// It ends at the sustain level, and stays there.
    Decay,
    #[default]
    Release,
}

#[derive(Default)]
pub(super) struct Envelope {
    pub(super) attack_decay: u8,
    pub(super) sustain_release: u8,
    pub(super) level: u8,
    phase: Phase,
    /// Cycles since the last period ended.
    counter: u32,
    /// Periods since the level last changed.
    periods: u8,
}

impl Envelope {
    pub(super) fn set_gate(&mut self, is_open: bool) {
        if is_open == (self.phase == Phase::Release) {
            self.phase = if is_open { Phase::Attack } else { Phase::Release };
        }
    }

    #[inline]
    pub(super) fn run(&mut self, mut cycles: u32) {
        loop {
            let period = self.period();
            let to_go =
                period + if self.counter < period { 0 } else { COUNTER_ROUND } - self.counter;
            if cycles < to_go {
                self.counter = (self.counter + cycles) % COUNTER_ROUND;
                return;
            }
            (cycles, self.counter) = (cycles - to_go, 0);
            if self.is_at_rest() {
                cycles %= period;
            } else {
                self.end_period();
            }
        }
    }

    fn period(&self) -> u32 {
        PERIODS[usize::from(match self.phase {
            Phase::Attack => self.attack_decay >> 4,
            Phase::Decay => self.attack_decay & 15,
            Phase::Release => self.sustain_release & 15,
        })]
    }

    /// A level that is below the sustain level does not rise to it, and goes on falling.
    fn is_at_rest(&self) -> bool {
        match self.phase {
            Phase::Attack => false,
            Phase::Decay => self.level == 0 || self.level == (self.sustain_release >> 4) * 0x11,
            Phase::Release => self.level == 0,
        }
    }

    fn end_period(&mut self) {
        self.periods += 1;
        if self.phase == Phase::Attack {
            (self.level, self.periods) = (self.level.saturating_add(1), 0);
            if self.level == u8::MAX {
                self.phase = Phase::Decay;
            }
        } else if self.periods >= self.periods_per_step_down() {
            (self.level, self.periods) = (self.level - 1, 0);
        }
    }

    /// The fall gets slower in five places, to come near an exponential curve.
    fn periods_per_step_down(&self) -> u8 {
        match self.level {
            94.. => 1,
            55.. => 2,
            27.. => 4,
            15.. => 8,
            7.. => 16,
            _ => 30,
        }
    }
}
