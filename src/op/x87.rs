//! The `long double` of x86-64, which Rust has no type for.

use super::number::{Number, Real};
use std::arch::asm;
use std::cmp::Ordering;

/// Ten bytes of number and six of padding, which is zero in every computed result.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct F80([u64; 2]);

/// Runs instructions that start with `$left` in `st(0)` and `$right` in `st(1)`, and must pop both.
macro_rules! x87 {
    ($left:expr, $right:expr, $($instruction:literal),+; $($operands:tt)+) => {
        // SAFETY: the instructions touch only their operands and the x87 stack, which they leave empty.
        unsafe {
            asm!(
                "fld tbyte ptr [{right}]", "fld tbyte ptr [{left}]", $($instruction),+,
                left = in(reg) $left, right = in(reg) $right, $($operands)+,
                out("st(0)") _, out("st(1)") _, out("st(2)") _, out("st(3)") _,
                out("st(4)") _, out("st(5)") _, out("st(6)") _, out("st(7)") _,
                options(nostack),
            )
        }
    };
}

macro_rules! arithmetic {
    ($name:ident, $instruction:literal) => {
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            let mut result = F80([0; 2]);
            x87!(&self, &other, $instruction, "fstp tbyte ptr [{result}]", "fstp st(0)"; result = in(reg) &mut result);
            result
        }
    };
}

impl Number for F80 {
    arithmetic!(plus, "fadd st, st(1)");
    arithmetic!(times, "fmul st, st(1)");
}

impl Real for F80 {
    arithmetic!(minus, "fsub st, st(1)");
}

impl PartialEq for F80 {
    fn eq(&self, other: &Self) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}

impl PartialOrd for F80 {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        let (above, below, unordered): (u8, u8, u8);
        x87!(self, other, "fucomip st, st(1)", "fstp st(0)", "seta {above}", "setb {below}", "setp {unordered}";
            above = out(reg_byte) above, below = out(reg_byte) below, unordered = out(reg_byte) unordered);
        (unordered == 0).then_some(above.cmp(&below))
    }
}
