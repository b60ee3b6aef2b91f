//! Prefix reductions in ⌈log₂ n⌉ steps, each of which doubles the range that a rank has combined.
//!
//! The order is fixed by the rank alone. Large data goes in pieces, which bounds memory and fills the pipeline.

use super::blocks::pieces;
use super::call::Call;
use super::fold::{combine, whole_elements};
use super::scratch::Scratch;
use crate::comm::Comm;
use crate::datatype::Buffer;
use crate::diagnosis::{Operation, Signature};
use crate::engine::Request;
use crate::error::Result;
use crate::op::Reduction;

const PIECE: usize = 32 << 10;

/// In place, `send` and `recv` are the same buffer.
pub async fn scan(comm: &Comm, send: &Buffer, recv: &Buffer, op: &Reduction) -> Result<()> {
    prefix(comm, send, recv, op, true).await
}

/// The first rank's `recv` is left alone.
pub async fn exscan(comm: &Comm, send: &Buffer, recv: &Buffer, op: &Reduction) -> Result<()> {
    prefix(comm, send, recv, op, false).await
}

async fn prefix(comm: &Comm, send: &Buffer, recv: &Buffer, op: &Reduction, inclusive: bool) -> Result<()> {
    let operation = if inclusive { Operation::Scan } else { Operation::Exscan };
    let call = Call::start(comm, Signature::of(operation).bytes(send.len()).operator(op));
    if send.is_empty() {
        return Ok(());
    }
    let piece = whole_elements(op, PIECE).min(send.len());
    let scratch = Scratch::new(3 * piece)?;
    for (start, len) in pieces(send.len(), piece) {
        let [with_mine, without_mine, lower] = [0, 1, 2].map(|index| scratch.slice(index * piece, len));
        with_mine.copy_from(&send.slice(start, len));
        for distance in (0..call.ranks.next_power_of_two().ilog2()).map(|level| 1 << level) {
            let to = call.me + distance;
            let sending = if to < call.ranks { call.start_send(&with_mine, to) } else { Request::SENT };
            let Some(from) = call.me.checked_sub(distance) else {
                call.wait(sending).await;
                continue;
            };
            let lower = if distance == 1 { &without_mine } else { &lower };
            call.receive(lower, from).await;
            call.wait(sending).await;
            combine(op, lower, &with_mine, &with_mine);
            if !inclusive && distance > 1 {
                combine(op, lower, &without_mine, &without_mine);
            }
        }
        if inclusive || call.me > 0 {
            recv.slice(start, len).copy_from(if inclusive { &with_mine } else { &without_mine });
        }
    }
    call.end()
}
