//! Prefix reductions, in fewer than 2n messages that all go to higher ranks. So successive pieces and calls overlap.
//!
//! A running total passes along each group of eight ranks, then along each eight of the groups' last ranks, and so on.
//! The last rank of a group then hands its complete result to the members of the next. The order is fixed by the rank
//! alone. Large data goes in pieces, which bounds memory and fills the pipeline.

use super::blocks::{clip, pieces};
use super::call::Call;
use super::fold::{combine, whole_elements};
use super::inlined;
use super::scratch::Scratch;
use crate::comm::Comm;
use crate::datatype::Buffer;
use crate::diagnosis::{Operation, Signature};
use crate::error::Result;
use crate::op::Reduction;

const PIECE: usize = 32 << 10;
/// Over a network, each piece costs system calls at both ends.
const NETWORK_PIECE: usize = 512 << 10;
const GROUP: usize = 8;

/// One rank's partners. Its total goes onward before the ranks below its group are added in.
struct Route {
    me: usize,
    /// How many groups end at this rank, each within the next.
    finished: usize,
    /// Its place in the widest group that it is in.
    place: usize,
}

/// The distance between the members of a group that has so many levels of groups within it.
fn stride(level: usize) -> usize {
    1 << (level * GROUP.ilog2() as usize)
}

impl Route {
    fn of(me: usize) -> Self {
        let finished = ((me + 1).trailing_zeros() / GROUP.ilog2()) as usize;
        Self { me, finished, place: me / stride(finished) % GROUP }
    }

    fn predecessors(&self) -> usize {
        self.finished + usize::from(self.place > 0)
    }

    /// The predecessors, and then the last rank below this one's widest group.
    fn source(&self, step: usize) -> Option<usize> {
        let distance = if step < self.predecessors() { stride(step) } else { (self.place + 1) * stride(self.finished) };
        self.me.checked_sub(distance)
    }

    fn successor(&self) -> usize {
        self.me + stride(self.finished)
    }

    fn clients(&self) -> impl Iterator<Item = usize> {
        (0..self.finished).flat_map(move |level| (1..GROUP).map(move |place| self.me + place * stride(level)))
    }
}

/// In place, `send` and `recv` are the same buffer.
#[inline(always)]
pub fn scan(comm: &Comm, send: &Buffer, recv: &Buffer, op: &Reduction) -> impl Future<Output = Result<()>> {
    prefix(comm, send, recv, op, true)
}

/// The first rank's `recv` is left alone, and may be empty.
#[inline(always)]
pub fn exscan(comm: &Comm, send: &Buffer, recv: &Buffer, op: &Reduction) -> impl Future<Output = Result<()>> {
    prefix(comm, send, recv, op, false)
}

#[inline(always)]
fn prefix(
    comm: &Comm,
    send: &Buffer,
    recv: &Buffer,
    op: &Reduction,
    inclusive: bool,
) -> impl Future<Output = Result<()>> {
    inlined(
        #[inline(always)]
        async move {
            let operation = if inclusive { Operation::Scan } else { Operation::Exscan };
            let call = Call::start(comm, Signature::of(operation).bytes(send.len()).operator(op));
            if send.is_empty() {
                return Ok(());
            }
            let piece = match send.len() {
                ..=PIECE => send.len(),
                bytes => whole_elements(op, if call.is_networked() { NETWORK_PIECE } else { PIECE }).min(bytes),
            };
            let route = Route::of(call.me);
            let scratch = Scratch::new(3 * piece)?;
            let needs_total = inclusive || call.me + 1 < call.ranks;
            for (start, len) in pieces(send.len(), piece) {
                let (input, result) = (&send.slice(start, len), &clip(recv, start, len));
                let (mut sum, mut below, later) =
                    (&scratch.slice(0, len), &scratch.slice(piece, len), &scratch.slice(2 * piece, len));
                // Exclusive and in place, the result must wait until the input has been used.
                let is_direct =
                    result.as_contiguous().is_some_and(|start| inclusive || Some(start) != input.as_contiguous());
                if is_direct {
                    *if inclusive { &mut sum } else { &mut below } = result;
                }
                let mut total = input;
                if total.as_contiguous().is_none() {
                    sum.copy_from(total);
                    total = sum;
                }
                for step in 0..route.predecessors() + 1 {
                    if step == route.predecessors() && route.successor() < call.ranks {
                        call.send(total, route.successor()).await;
                    }
                    let Some(from) = route.source(step) else { break };
                    let incoming = if step == 0 { below } else { later };
                    call.receive(incoming, from).await;
                    if needs_total {
                        combine(op, incoming, total, sum);
                        total = sum;
                    }
                    if !inclusive && step > 0 {
                        combine(op, later, below, below);
                    }
                }
                if route.finished > 0 {
                    call.transfer_all(
                        route.clients().filter(|&to| to < call.ranks).map(|to| (total.clone(), to)),
                        None,
                    )
                    .await;
                }
                if inclusive && !(is_direct && call.me > 0) {
                    result.copy_from(total);
                } else if !inclusive && !is_direct && call.me > 0 {
                    result.copy_from(below);
                }
            }
            call.end()
        },
    )
}
