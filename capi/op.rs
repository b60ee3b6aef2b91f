//! Reduction operators.

use super::base::language::Language;
use super::datatype::BufferNames;
use crate::capi::base::entry::call_back;
use crate::capi::prelude::*;
use rmpi_core::datatype::{Buffer, Datatype};
use rmpi_core::op::{Operator, Reduction};
use std::sync::Arc;

type Function<C> = unsafe extern "C" fn(*mut c_void, *mut c_void, *mut C, *mut MPI_Datatype);

#[derive(Clone, Copy)]
enum UserFunction {
    Plain(Function<c_int>),
    LargeCount(Function<MPI_Count>),
}

pub struct UserOp {
    function: UserFunction,
    language: Language,
    /// Only reported: reductions keep the order of the ranks for every operator.
    commutes: bool,
}

#[inline]
pub fn operator(named: NamedOp) -> Operator {
    match named {
        NamedOp::Max => Operator::Max,
        NamedOp::Min => Operator::Min,
        NamedOp::Sum => Operator::Sum,
        NamedOp::Prod => Operator::Prod,
        NamedOp::Land => Operator::Land,
        NamedOp::Band => Operator::Band,
        NamedOp::Lor => Operator::Lor,
        NamedOp::Bor => Operator::Bor,
        NamedOp::Lxor => Operator::Lxor,
        NamedOp::Bxor => Operator::Bxor,
        NamedOp::Minloc => Operator::MinLoc,
        NamedOp::Maxloc => Operator::MaxLoc,
        NamedOp::Replace => Operator::Replace,
        NamedOp::NoOp => Operator::NoOp,
    }
}

fn is_bitwise(named: NamedOp) -> bool {
    matches!(named, NamedOp::Band | NamedOp::Bor | NamedOp::Bxor)
}

impl Mpi {
    /// Binds `op` to `datatype`, and also returns what that handle stands for.
    #[inline(always)]
    pub fn reduction(&self, op: MPI_Op, datatype: MPI_Datatype) -> Result<(Reduction, &Arc<Datatype>)> {
        let core = self.committed("datatype", datatype)?;
        let reduction = match op.named() {
            Some(named) if IS_AS_STRICT_AS_MPICH && datatype == MPI_BYTE && !is_bitwise(named) => Err(invalid(
                Class::Op,
                "op",
                format_args!("{}", named.name()),
                "does not apply to MPI_BYTE; use MPI_UINT8_T",
            )),
            Some(named) => Reduction::predefined(operator(named), core).map_err(|cause| mismatch(datatype, cause)),
            None => Ok(self.user_reduction(op, datatype, core)?),
        };
        Ok((reduction?, core))
    }

    fn create_op(&self, function: Option<UserFunction>, commute: c_int, op: Out<MPI_Op>) -> Result<()> {
        let (function, op) = (function.ok_or_else(|| null_pointer("user_fn"))?, op.cell("op")?);
        let language = Language::of(match function {
            UserFunction::Plain(call) => call as _,
            UserFunction::LargeCount(call) => call as _,
        });
        op.set(self.ops.insert(UserOp { function, language, commutes: commute != 0 })?);
        Ok(())
    }

    #[inline(never)]
    fn user_reduction(&self, op: MPI_Op, datatype: MPI_Datatype, core: &Arc<Datatype>) -> Result<Reduction> {
        let (&UserOp { function, language, .. }, pin) = (self.ops.get("op", op)?, self.pin_datatype(datatype)?);
        Ok(Reduction::user(core.clone(), move |input, inout, count| {
            let (input, inout, _pinned) = (input.cast(), inout.cast(), &pin);
            // SAFETY: the program registered this function for this call.
            language.lend(datatype, |datatype| unsafe {
                call_back(|| match function {
                    UserFunction::Plain(call) => call(input, inout, &mut (count as c_int), datatype),
                    UserFunction::LargeCount(call) => call(input, inout, &mut (count as MPI_Count), datatype),
                })
            })
        }))
    }
}

#[cold]
fn mismatch(datatype: MPI_Datatype, cause: Error) -> Error {
    let datatype = datatype.named().map_or_else(|| format!("{datatype:?}"), |named| named.name().into());
    Error::new(cause.class(), format_args!("op = {cause} (datatype = {datatype})"))
}

/// The standard forbids one buffer as both input and output.
#[inline]
pub fn distinct(name: &str, input: *const c_void, output: *const c_void, data: &Buffer) -> Result<()> {
    if input == output && !data.is_empty() {
        return Err(invalid(Class::Buffer, name, input, "is also the output; collectives take MPI_IN_PLACE for that"));
    }
    Ok(())
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Op_create(user_fn: MPI_User_function, commute: c_int, op: Out<MPI_Op>) -> c_int {
    enter(NoObject, |mpi| mpi.create_op(user_fn.map(UserFunction::Plain), commute, op))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Op_create_c(user_fn: MPI_User_function_c, commute: c_int, op: Out<MPI_Op>) -> c_int {
    enter(NoObject, |mpi| mpi.create_op(user_fn.map(UserFunction::LargeCount), commute, op))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Op_free(op: InOut<MPI_Op>) -> c_int {
    enter(NoObject, |mpi| {
        let op = op.cell("op")?;
        // SAFETY: reductions copy the function out of the table.
        unsafe { mpi.ops.remove("op", op.get()) }?;
        op.set(MPI_OP_NULL);
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Op_commutative(op: MPI_Op, commute: Flag) -> c_int {
    enter(NoObject, |mpi| {
        let commutes = match op.named() {
            Some(named) => !matches!(named, NamedOp::Replace | NamedOp::NoOp),
            None => mpi.ops.get("op", op)?.commutes,
        };
        commute.set("commute", commutes.into())
    })
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Reduce_local(
    inbuf: BufferIn,
    inoutbuf: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
    op: MPI_Op,
) -> c_int {
    enter(NoObject, |mpi| {
        let input = mpi.named_buffer(&BufferNames { buf: "inbuf", ..*BufferNames::PLAIN }, inbuf, count, datatype)?;
        let inout =
            mpi.named_buffer(&BufferNames { buf: "inoutbuf", ..*BufferNames::PLAIN }, inoutbuf, count, datatype)?;
        distinct("inbuf", inbuf, inoutbuf, &input)?;
        mpi.reduction(op, datatype)?.0.accumulate(&input, &inout);
        Ok(())
    })
}
