//! The arithmetic of each representation, as C does it.

use rustc_apfloat::{Float, ieee};
use std::cmp::Ordering;

pub trait Number: Copy {
    fn plus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
}

/// A number that can be a part of a complex one.
pub trait Real: Number {
    fn minus(self, other: Self) -> Self;
}

macro_rules! integers {
    ($($integer:ty)+) => {$(
        impl Number for $integer {
            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            #[inline(always)]
            fn times(self, other: Self) -> Self {
                self.wrapping_mul(other)
            }
        }
    )+};
}
integers!(i8 i16 i32 i64 i128);

/// Implements the traits with `$apply!(left, operator, right)`.
macro_rules! real {
    ($real:ty, $apply:ident) => {
        impl Number for $real {
            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                $apply!(self, +, other)
            }

            #[inline(always)]
            fn times(self, other: Self) -> Self {
                $apply!(self, *, other)
            }
        }

        impl Real for $real {
            #[inline(always)]
            fn minus(self, other: Self) -> Self {
                $apply!(self, -, other)
            }
        }
    };
}

macro_rules! in_hardware {
    ($left:expr, $operator:tt, $right:expr) => { $left $operator $right };
}
real!(f32, in_hardware);
real!(f64, in_hardware);

macro_rules! in_software {
    ($left:expr, $operator:tt, $right:expr) => { Self(($left.value() $operator $right.value()).value.to_bits() as _) };
}

/// An IEEE format that Rust has no type for.
macro_rules! soft_real {
    ($name:ident, $bits:ty, $format:ty) => {
        #[derive(Clone, Copy)]
        #[repr(transparent)]
        pub struct $name($bits);

        impl $name {
            fn value(self) -> $format {
                <$format>::from_bits(self.0.into())
            }
        }

        impl PartialEq for $name {
            fn eq(&self, other: &Self) -> bool {
                self.value() == other.value()
            }
        }

        impl PartialOrd for $name {
            fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
                self.value().partial_cmp(&other.value())
            }
        }

        real!($name, in_software);
    };
}
soft_real!(F16, u16, ieee::Half);
soft_real!(F128, u128, ieee::Quad);

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Complex<T>(T, T);

impl<T: Real> Number for Complex<T> {
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Complex(self.0.plus(other.0), self.1.plus(other.1))
    }

    #[inline(always)]
    fn times(self, other: Self) -> Self {
        let (Complex(a, b), Complex(c, d)) = (self, other);
        Complex(a.times(c).minus(b.times(d)), a.times(d).plus(b.times(c)))
    }
}

/// A pair type as it is packed.
#[derive(Clone, Copy)]
#[repr(C, packed)]
pub struct Located<V: Copy, I: Copy> {
    pub value: V,
    pub index: I,
}
