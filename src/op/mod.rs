//! Reduction operators, bound to a datatype and applied to packed bytes.

mod kernel;
mod number;
mod predefined;
#[cfg(test)]
mod tests;
mod user;
#[cfg(target_arch = "x86_64")]
mod x87;

pub use predefined::Operator;

use crate::datatype::{Basic, Buffer, Datatype};
use crate::error::{Class, Error, Result};
use kernel::Kernel;
use std::rc::Rc;
use std::sync::Arc;
use user::UserFunction;

/// The bytes of an operand that pass through scratch memory at a time.
const BATCH_BYTES: usize = 8192;

/// An operator bound to a datatype. It works on packed bytes at any alignment.
#[derive(Clone)]
pub struct Reduction {
    element_bytes: usize,
    method: Method,
    /// A place in `Operator::ALL`, or past it for the program's own. A narrower field would stall each copy.
    operator: usize,
}

#[derive(Clone)]
enum Method {
    Predefined(Kernel),
    User(Rc<UserFunction>),
}

impl Reduction {
    /// Fails unless all of the datatype's data has one predefined type, to which the operator applies.
    #[inline]
    pub fn predefined(operator: Operator, datatype: &Datatype) -> Result<Reduction> {
        match datatype.basic().and_then(|basic| Self::of_basic(operator, basic)) {
            Some(bound) => Ok(bound),
            None => Self::expect_no_data(operator, datatype).map(|()| Reduction {
                element_bytes: 1,
                method: Method::Predefined(|_, _, _, _| ()),
                operator: operator as usize,
            }),
        }
    }

    /// `None` unless the operator applies to the type.
    #[inline]
    pub(crate) fn of_basic(operator: Operator, basic: Basic) -> Option<Reduction> {
        let (kernel, element_bytes) = operator.kernel(basic)?;
        Some(Reduction { element_bytes, method: Method::Predefined(kernel), operator: operator as usize })
    }

    #[cold]
    fn expect_no_data(operator: Operator, datatype: &Datatype) -> Result<()> {
        let name = operator.name();
        let cause = match datatype.basic() {
            _ if matches!(operator, Operator::Replace | Operator::NoOp) => {
                format!("{name} is only for one-sided calls")
            }
            Some(_) => format!("{name} is not defined for this datatype"),
            None if datatype.size() > 0 => format!("{name} needs a datatype built from a single predefined type"),
            None => return Ok(()),
        };
        Err(Error::new(Class::Op, cause))
    }

    /// `function(in, inout, count)` sets `inout[i] = in[i] op inout[i]`. It sees the datatype's own layout, properly
    /// aligned, and a count that fits in a C `int`.
    pub fn user(datatype: Arc<Datatype>, function: impl Fn(*mut u8, *mut u8, usize) + 'static) -> Reduction {
        let element_bytes = datatype.size().max(1);
        Reduction {
            element_bytes,
            method: Method::User(Rc::new(UserFunction::new(datatype, Box::new(function)))),
            operator: Operator::ALL.len(),
        }
    }

    /// `None` for a function of the program's.
    #[inline]
    pub fn operator(&self) -> Option<Operator> {
        Operator::ALL.get(self.operator).copied()
    }

    /// Data may be split only at multiples of this, which is never 0.
    #[inline]
    pub fn element_bytes(&self) -> usize {
        self.element_bytes
    }

    /// Sets `out[i] = left[i] op right[i]` over `bytes` packed bytes, a whole number of elements.
    ///
    /// # Safety
    /// The inputs must be readable and `out` writable. `out` may equal an input, but not overlap one otherwise.
    #[inline]
    pub unsafe fn combine(&self, left: *const u8, right: *const u8, out: *mut u8, bytes: usize) {
        debug_assert!(bytes.is_multiple_of(self.element_bytes));
        // SAFETY: both methods have this function's contract.
        unsafe {
            match &self.method {
                Method::Predefined(kernel) => kernel(left, right, out, bytes),
                Method::User(function) => function.combine(left, right, out, bytes),
            }
        }
    }

    /// Sets `inout[i] = input[i] op inout[i]`. The buffers are equally long and do not overlap.
    pub fn accumulate(&self, input: &Buffer, inout: &Buffer) {
        assert_eq!(input.len(), inout.len());
        if let (Some(left), Some(right)) = (input.as_contiguous(), inout.as_contiguous()) {
            // SAFETY: the makers of the buffers vouch for them.
            return unsafe { self.combine(left, right, right, input.len()) };
        }
        let batch = BATCH_BYTES.next_multiple_of(self.element_bytes);
        let mut scratch = vec![0; 2 * batch.min(input.len())];
        for at in (0..input.len()).step_by(batch) {
            let len = batch.min(input.len() - at);
            let (left, right) = scratch[..2 * len].split_at_mut(len);
            input.pack(at, left);
            inout.pack(at, right);
            let out = right.as_mut_ptr();
            // SAFETY: both halves are `len` long.
            unsafe { self.combine(left.as_ptr(), out, out, len) };
            inout.unpack(at, right);
        }
    }
}
