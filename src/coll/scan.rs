//! Prefix reductions, in fewer than 2n messages that all go to higher ranks. So successive pieces and calls overlap.
//!
//! A running total passes along each group of eight ranks, then along each eight of the groups' last ranks, and so on.
//! The last rank of a group then hands its complete result to the members of the next. The order is fixed by the rank
//! alone. Large data goes in pieces, which bounds memory and fills the pipeline.

use super::blocks::{clip, pieces};
use super::call::Call;
use super::fold::{combine, whole_elements};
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
    /// The distance between the members of the widest group that this rank is in, and its place there.
    stride: usize,
    place: usize,
}

impl Route {
    fn of(me: usize) -> Self {
        let stride = GROUP.pow((me + 1).trailing_zeros() / GROUP.ilog2());
        Self { me, stride, place: me / stride % GROUP }
    }

    /// The strides of the groups that end at this rank.
    fn finished(&self) -> impl Iterator<Item = usize> {
        (0..self.stride.ilog(GROUP)).map(|level| GROUP.pow(level))
    }

    fn predecessors(&self) -> impl Iterator<Item = usize> {
        self.finished().chain((self.place > 0).then_some(self.stride)).map(|stride| self.me - stride)
    }

    fn successor(&self) -> usize {
        self.me + self.stride
    }

    /// The last rank below this one's widest group.
    fn patron(&self) -> Option<usize> {
        self.me.checked_sub((self.place + 1) * self.stride)
    }

    fn clients(&self) -> impl Iterator<Item = usize> {
        self.finished().flat_map(move |stride| (1..GROUP).map(move |place| self.me + place * stride))
    }
}

/// In place, `send` and `recv` are the same buffer.
pub async fn scan(comm: &Comm, send: &Buffer, recv: &Buffer, op: &Reduction) -> Result<()> {
    prefix(comm, send, recv, op, true).await
}

/// The first rank's `recv` is left alone, and may be empty.
pub async fn exscan(comm: &Comm, send: &Buffer, recv: &Buffer, op: &Reduction) -> Result<()> {
    prefix(comm, send, recv, op, false).await
}

async fn prefix(comm: &Comm, send: &Buffer, recv: &Buffer, op: &Reduction, inclusive: bool) -> Result<()> {
    let operation = if inclusive { Operation::Scan } else { Operation::Exscan };
    let call = Call::start(comm, Signature::of(operation).bytes(send.len()).operator(op));
    if send.is_empty() {
        return Ok(());
    }
    let piece = match send.len() {
        ..=PIECE => send.len(),
        bytes => whole_elements(op, if call.is_networked() { NETWORK_PIECE } else { PIECE }).min(bytes),
    };
    let (route, scratch) = (Route::of(call.me), Scratch::new(3 * piece)?);
    let needs_total = inclusive || call.me + 1 < call.ranks;
    for (start, len) in pieces(send.len(), piece) {
        let [mut sum, mut below, later] = [0, 1, 2].map(|index| scratch.slice(index * piece, len));
        let (mut total, result) = (send.slice(start, len), clip(recv, start, len));
        // Exclusive and in place, the result must wait until the input has been used.
        let is_direct = result.as_contiguous().is_some_and(|start| inclusive || Some(start) != total.as_contiguous());
        if is_direct {
            *if inclusive { &mut sum } else { &mut below } = result.clone();
        }
        if total.as_contiguous().is_none() {
            sum.copy_from(&total);
            total = sum.clone();
        }
        // `None` marks where the total goes onward.
        let sources = route.predecessors().map(Some).chain([None]).chain(route.patron().map(Some));
        let mut incoming = &below;
        for source in sources {
            let Some(from) = source else {
                if route.successor() < call.ranks {
                    call.send(&total, route.successor()).await;
                }
                continue;
            };
            call.receive(incoming, from).await;
            if needs_total {
                combine(op, incoming, &total, &sum);
                total = sum.clone();
            }
            if !inclusive && std::ptr::eq(incoming, &later) {
                combine(op, &later, &below, &below);
            }
            incoming = &later;
        }
        if route.stride > 1 {
            call.transfer_all(route.clients().filter(|&to| to < call.ranks).map(|to| (total.clone(), to)), None).await;
        }
        if inclusive && !(is_direct && call.me > 0) {
            result.copy_from(&total);
        } else if !inclusive && !is_direct && call.me > 0 {
            result.copy_from(&below);
        }
    }
    call.end()
}
