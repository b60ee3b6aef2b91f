//! The arguments that all reductions have.

use crate::capi::datatype::BufferNames;
use crate::capi::op::distinct;
use crate::capi::prelude::*;
use rmpi_core::datatype::Buffer;
use rmpi_core::op::Reduction;

const SENDBUF: &BufferNames = &BufferNames { buf: "sendbuf", ..*BufferNames::PLAIN };
pub const RECVBUF: &BufferNames = &BufferNames { buf: "recvbuf", ..*BufferNames::PLAIN };

#[derive(Clone, Copy)]
pub struct Operands {
    pub sendbuf: BufferIn,
    pub recvbuf: BufferOut,
    pub datatype: MPI_Datatype,
    pub op: MPI_Op,
}

impl Operands {
    /// The input of `sent` elements, the output of `received`, and the operator.
    #[inline(always)]
    pub fn decode(self, mpi: &Mpi, sent: usize, received: usize) -> Result<(Buffer, Buffer, Reduction)> {
        let (op, datatype) = mpi.reduction(self.op, self.datatype)?;
        let (names, input) =
            if self.sendbuf == MPI_IN_PLACE { (RECVBUF, self.recvbuf.cast_const()) } else { (SENDBUF, self.sendbuf) };
        let (send, recv) = (names.view(input, sent, datatype)?, RECVBUF.view(self.recvbuf, received, datatype)?);
        distinct("sendbuf", self.sendbuf, self.recvbuf, &recv)?;
        Ok((send, recv, op))
    }

    /// For the ranks and communicators that may not work in place.
    pub fn apart(self, count: usize) -> Result<Self> {
        if self.sendbuf == MPI_IN_PLACE && count > 0 {
            let cause = "sendbuf = MPI_IN_PLACE is only for a rank that receives its own group's result";
            return Err(Error::new(Class::Buffer, cause));
        }
        Ok(self)
    }
}
