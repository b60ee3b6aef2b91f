//! The predefined operators, and the types that each applies to.
//!
//! Beyond the standard, and as in Open MPI, characters and bytes count as integers, and every integer takes the logical
//! operators.

use super::kernel::{Combine, Kernel, lanes, scalar, vector};
use super::number::{Complex, F16, F128, Located, Number};
#[cfg(target_arch = "x86_64")]
use super::x87::F80;
use crate::datatype::{Basic, Family, Scalar};
use std::ops::{BitAnd, BitOr, BitXor};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Max,
    Min,
    Sum,
    Prod,
    Land,
    Band,
    Lor,
    Bor,
    Lxor,
    Bxor,
    MinLoc,
    MaxLoc,
    Replace,
    NoOp,
}

impl Operator {
    /// In the order of their discriminants.
    pub const ALL: [Operator; 14] = {
        use Operator::*;
        [Max, Min, Sum, Prod, Land, Band, Lor, Bor, Lxor, Bxor, MinLoc, MaxLoc, Replace, NoOp]
    };

    pub fn name(self) -> String {
        if self == Operator::NoOp { "MPI_NO_OP".into() } else { format!("MPI_{self:?}").to_uppercase() }
    }

    /// The kernel, and the bytes of one element.
    #[inline]
    pub(super) fn kernel(self, basic: Basic) -> Option<(Kernel, usize)> {
        let (kernels, size) = &KERNELS[basic as usize];
        Some((kernels[self as usize]?, *size))
    }
}

type Row = ([Option<Kernel>; Operator::ALL.len()], usize);

static KERNELS: [Row; Basic::ALL.len()] = {
    let mut table: [Row; Basic::ALL.len()] = [([None; Operator::ALL.len()], 0); Basic::ALL.len()];
    let mut cell = 0;
    while cell < table.len() * Operator::ALL.len() {
        let (basic, operator) = (Basic::ALL[cell / Operator::ALL.len()], Operator::ALL[cell % Operator::ALL.len()]);
        table[basic as usize].0[operator as usize] = choose(operator, basic.family());
        table[basic as usize].1 = basic.size();
        cell += 1;
    }
    table
};

macro_rules! operators {
    ($($name:ident [$($bounds:tt)+] |$left:ident, $right:ident| $result:expr;)+) => {$(
        struct $name;

        impl<T: Copy + $($bounds)+> Combine<T> for $name {
            #[inline(always)]
            fn combine($left: T, $right: T) -> T {
                $result
            }
        }
    )+};
}

operators! {
    Max [PartialOrd] |left, right| if left > right { left } else { right };
    Min [PartialOrd] |left, right| if left < right { left } else { right };
    Sum [Number] |left, right| left.plus(right);
    Prod [Number] |left, right| left.times(right);
    Land [PartialEq + From<bool>] |left, right| T::from(truth(left) & truth(right));
    Lor [PartialEq + From<bool>] |left, right| T::from(truth(left) | truth(right));
    Lxor [PartialEq + From<bool>] |left, right| T::from(truth(left) ^ truth(right));
    Band [BitAnd<Output = T>] |left, right| left & right;
    Bor [BitOr<Output = T>] |left, right| left | right;
    Bxor [BitXor<Output = T>] |left, right| left ^ right;
}

#[inline(always)]
fn truth<T: PartialEq + From<bool>>(value: T) -> bool {
    value != T::from(false)
}

/// `MPI_MAXLOC` if `MAX`, else `MPI_MINLOC`. Of equal values, the lower index wins.
struct Locate<const MAX: bool>;

impl<V: Copy + PartialOrd, I: Copy + PartialOrd, const MAX: bool> Combine<Located<V, I>> for Locate<MAX> {
    #[inline(always)]
    fn combine(left: Located<V, I>, right: Located<V, I>) -> Located<V, I> {
        let (a, b, i, j) = (left.value, right.value, left.index, right.index);
        let better = if MAX { a > b } else { a < b };
        if better | (a == b) & (i < j) { left } else { right }
    }
}

const fn choose(operator: Operator, family: Family) -> Option<Kernel> {
    use Scalar::{I8, I16, I32, I64, I128, U8, U16, U32, U64};

    // The kernel for `operator` on one type, if it is among those listed.
    macro_rules! among {
        (vector $type:ty: $($name:ident)+) => {
            match operator {
                $(Operator::$name => Some(vector::<$type, $name, { lanes::<$type>() }> as Kernel),)+
                _ => None,
            }
        };
        (scalar $type:ty: $($name:ident)+) => {
            match operator {
                $(Operator::$name => Some(scalar::<$type, $name> as Kernel),)+
                _ => None,
            }
        };
    }
    // Sign matters only to comparisons, so the other operators share one kernel per width.
    macro_rules! by_width {
        ($integer:expr, $($name:ident)+) => {
            match $integer.size() {
                1 => among!(vector i8: $($name)+),
                2 => among!(vector i16: $($name)+),
                4 => among!(vector i32: $($name)+),
                8 => among!(vector i64: $($name)+),
                _ => among!(scalar i128: $($name)+),
            }
        };
    }
    macro_rules! located {
        ($value:ty, $index:ty) => {
            match operator {
                Operator::MaxLoc => Some(scalar::<Located<$value, $index>, Locate<true>> as Kernel),
                Operator::MinLoc => Some(scalar::<Located<$value, $index>, Locate<false>> as Kernel),
                _ => None,
            }
        };
    }

    let compares = matches!(operator, Operator::Max | Operator::Min);
    match family {
        Family::Integer(I8) if compares => among!(vector i8: Max Min),
        Family::Integer(I16) if compares => among!(vector i16: Max Min),
        Family::Integer(I32) if compares => among!(vector i32: Max Min),
        Family::Integer(I64) if compares => among!(vector i64: Max Min),
        Family::Integer(I128) if compares => among!(scalar i128: Max Min),
        Family::Integer(U8) if compares => among!(vector u8: Max Min),
        Family::Integer(U16) if compares => among!(vector u16: Max Min),
        Family::Integer(U32) if compares => among!(vector u32: Max Min),
        Family::Integer(U64) if compares => among!(vector u64: Max Min),
        Family::Integer(integer) => by_width!(integer, Sum Prod Land Lor Lxor Band Bor Bxor),
        Family::Logical(integer) => by_width!(integer, Land Lor Lxor),
        Family::Byte => choose(operator, Family::Integer(U8)),

        Family::Real(Scalar::F16) => among!(scalar F16: Max Min Sum Prod),
        Family::Real(Scalar::F32) => among!(vector f32: Max Min Sum Prod),
        Family::Real(Scalar::F64) => among!(vector f64: Max Min Sum Prod),
        Family::Real(Scalar::F128) => among!(scalar F128: Max Min Sum Prod),
        Family::Complex(part) if matches!(operator, Operator::Sum) => choose(operator, Family::Real(part)),
        Family::Complex(Scalar::F16) => among!(scalar Complex<F16>: Prod),
        Family::Complex(Scalar::F32) => among!(scalar Complex<f32>: Prod),
        Family::Complex(Scalar::F64) => among!(scalar Complex<f64>: Prod),
        Family::Complex(Scalar::F128) => among!(scalar Complex<F128>: Prod),

        Family::Pair(I16, I32) => located!(i16, i32),
        Family::Pair(I32, I32) => located!(i32, i32),
        Family::Pair(I64, I32) => located!(i64, i32),
        Family::Pair(Scalar::F32, I32) => located!(f32, i32),
        Family::Pair(Scalar::F64, I32) => located!(f64, i32),
        Family::Pair(Scalar::F128, I32) => located!(F128, i32),
        Family::Pair(Scalar::F32, Scalar::F32) => located!(f32, f32),
        Family::Pair(Scalar::F64, Scalar::F64) => located!(f64, f64),

        #[cfg(target_arch = "x86_64")]
        Family::Real(Scalar::F80) => among!(scalar F80: Max Min Sum Prod),
        #[cfg(target_arch = "x86_64")]
        Family::Complex(Scalar::F80) => among!(scalar Complex<F80>: Prod),
        #[cfg(target_arch = "x86_64")]
        Family::Pair(Scalar::F80, I32) => located!(F80, i32),

        _ => None,
    }
}
