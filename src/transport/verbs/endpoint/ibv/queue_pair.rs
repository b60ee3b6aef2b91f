//! Queue pairs: making them, taking them through their states, and posting work.

use super::{Address, CompletionQueue, Device, Inbox, Owned, Pool, Region, Route, check};
use ibverbs_sys::ibv_qp_attr_mask as Mask;
use ibverbs_sys::ibv_qp_state::{IBV_QPS_INIT, IBV_QPS_RTR, IBV_QPS_RTS};
use ibverbs_sys::*;
use std::io;
use std::ptr::null_mut;
use std::sync::Arc;

/// With its headers, a request of this size fills the 256 bytes that common adapters take in one write.
pub const MAX_INLINE: usize = 188;
/// Retry for ever when the receiver has no buffer: it may be computing.
const ENDLESS_RETRIES: u8 = 7;

pub struct QueuePair {
    pub(super) pair: Arc<Owned<ibv_qp>>,
    post: unsafe extern "C" fn(*mut ibv_qp, *mut ibv_send_wr, *mut *mut ibv_send_wr) -> i32,
    /// The largest [`Work::Inline`].
    pub inline: usize,
}

pub enum Work<'a> {
    /// Sends bytes that the call copies.
    Inline(&'a [u8]),
    Send {
        pool: &'a Pool,
        slot: u32,
        len: usize,
    },
    /// Writes a whole region to the peer's memory.
    Write {
        source: &'a Region,
        target: u64,
        key: u32,
    },
}

impl QueuePair {
    fn new(
        device: &Device,
        queue: &CompletionQueue,
        depth: usize,
        mut wanted: ibv_qp_init_attr,
        parent: impl Send + Sync + 'static,
    ) -> io::Result<Self> {
        let library = device.library();
        (wanted.send_cq, wanted.recv_cq) = (queue.queue.raw, queue.queue.raw);
        (wanted.cap.max_send_wr, wanted.cap.max_send_sge, wanted.cap.max_recv_sge) = (depth as u32, 1, 1);
        // No query tells how much a device takes inline.
        let create = |inline: usize| {
            let mut wanted = wanted;
            wanted.cap.max_inline_data = inline as u32;
            // SAFETY: the domain and the queues are open.
            let raw = unsafe { (library.ibv_create_qp)(device.domain.raw, &raw mut wanted) };
            (!raw.is_null()).then_some((raw, inline))
        };
        let (raw, inline) =
            [MAX_INLINE, 96, 64, 0].into_iter().find_map(create).ok_or_else(io::Error::last_os_error)?;
        // SAFETY: the pair is new.
        let pair =
            unsafe { Owned::new(raw, library.ibv_destroy_qp, (device.domain.clone(), queue.queue.clone(), parent))? };
        Ok(Self { pair, post: device.operations().post_send.ok_or(io::ErrorKind::Unsupported)?, inline })
    }

    /// A pair that is ready to exchange datagrams with anyone who knows its number and `key`.
    pub fn for_datagrams(
        device: &Device,
        queue: &CompletionQueue,
        depth: usize,
        receives: usize,
        key: u32,
    ) -> io::Result<Self> {
        let cap = ibv_qp_cap { max_recv_wr: receives as u32, ..Default::default() };
        let wanted = ibv_qp_init_attr { qp_type: ibv_qp_type::IBV_QPT_UD, cap, ..Default::default() };
        let pair = Self::new(device, queue, depth, wanted, ())?;
        let attributes = ibv_qp_attr { qkey: key, ..Default::default() };
        pair.enter(device, IBV_QPS_INIT, attributes, Mask::IBV_QP_PKEY_INDEX | Mask::IBV_QP_PORT | Mask::IBV_QP_QKEY)?;
        pair.enter(device, IBV_QPS_RTR, attributes, Mask(0))?;
        pair.enter(device, IBV_QPS_RTS, attributes, Mask::IBV_QP_SQ_PSN)?;
        Ok(pair)
    }

    /// One end of a reliable connection, to be [`connect`](Self::connect)ed. It receives into a shared inbox.
    pub fn for_connection(device: &Device, queue: &CompletionQueue, depth: usize, inbox: &Inbox) -> io::Result<Self> {
        let shared = inbox.shared_queue().expect("connections use the shared inbox");
        let wanted = ibv_qp_init_attr { qp_type: ibv_qp_type::IBV_QPT_RC, srq: shared.raw, ..Default::default() };
        let pair = Self::new(device, queue, depth, wanted, shared.clone())?;
        let attributes =
            ibv_qp_attr { qp_access_flags: ibv_access_flags::IBV_ACCESS_REMOTE_WRITE.0, ..Default::default() };
        let mask = Mask::IBV_QP_PKEY_INDEX | Mask::IBV_QP_PORT | Mask::IBV_QP_ACCESS_FLAGS;
        pair.enter(device, IBV_QPS_INIT, attributes, mask).map(|()| pair)
    }

    /// Joins pair `number` at `to`. Both ends give the same `first_packet`, which keeps stray packets out.
    pub fn connect(&self, device: &Device, to: &Address, number: u32, first_packet: u32, mtu: usize) -> io::Result<()> {
        let attributes = ibv_qp_attr {
            ah_attr: device.path(to),
            path_mtu: (mtu / 128).ilog2(),
            dest_qp_num: number,
            rq_psn: first_packet & 0xff_ffff,
            sq_psn: first_packet & 0xff_ffff,
            min_rnr_timer: device.options.rnr_timer,
            rnr_retry: ENDLESS_RETRIES,
            timeout: device.options.rc_timeout,
            retry_cnt: device.options.rc_retries,
            max_rd_atomic: 1,
            max_dest_rd_atomic: 1,
            ..Default::default()
        };
        let path = Mask::IBV_QP_AV | Mask::IBV_QP_PATH_MTU | Mask::IBV_QP_DEST_QPN;
        let receiving = Mask::IBV_QP_RQ_PSN | Mask::IBV_QP_MAX_DEST_RD_ATOMIC | Mask::IBV_QP_MIN_RNR_TIMER;
        self.enter(device, IBV_QPS_RTR, attributes, path | receiving)?;
        let retries = Mask::IBV_QP_TIMEOUT | Mask::IBV_QP_RETRY_CNT | Mask::IBV_QP_RNR_RETRY;
        self.enter(device, IBV_QPS_RTS, attributes, retries | Mask::IBV_QP_SQ_PSN | Mask::IBV_QP_MAX_QP_RD_ATOMIC)
    }

    fn enter(&self, device: &Device, state: ibv_qp_state::Type, attributes: ibv_qp_attr, mask: Mask) -> io::Result<()> {
        let (port_num, pkey_index) = (device.port.number, device.options.pkey_index);
        let mut attributes = ibv_qp_attr { qp_state: state, port_num, pkey_index, ..attributes };
        let mask = (mask | Mask::IBV_QP_STATE).0 as i32;
        // SAFETY: the pair is open.
        check(unsafe { (device.library().ibv_modify_qp)(self.pair.raw, &raw mut attributes, mask) })
    }

    pub fn number(&self) -> u32 {
        // SAFETY: the pair is open.
        unsafe { (*self.pair.raw).qp_num }
    }

    /// Only signalled and failed work makes a completion. Datagrams need a `route`.
    ///
    /// # Safety
    /// The route, and the slot or region, must stay as they are until this or later work has completed.
    #[inline]
    pub unsafe fn post(&self, id: u64, work: Work, route: Option<&Route>, is_signalled: bool) -> io::Result<()> {
        let mut request =
            ibv_send_wr { wr_id: id, opcode: ibv_wr_opcode::IBV_WR_SEND, num_sge: 1, ..Default::default() };
        request.send_flags = if is_signalled { ibv_send_flags::IBV_SEND_SIGNALED.0 } else { 0 };
        let mut part = match work {
            Work::Inline(bytes) => {
                request.send_flags |= ibv_send_flags::IBV_SEND_INLINE.0;
                ibv_sge { addr: bytes.as_ptr() as u64, length: bytes.len() as u32, lkey: 0 }
            }
            Work::Send { pool, slot, len } => pool.part(slot, Some(len)),
            Work::Write { source, target, key } => {
                request.opcode = ibv_wr_opcode::IBV_WR_RDMA_WRITE;
                (request.wr.rdma.remote_addr, request.wr.rdma.rkey) = (target, key);
                source.part(0, source.len())
            }
        };
        if let Some(route) = route {
            request.wr.ud.ah = route.handle.raw;
            (request.wr.ud.remote_qpn, request.wr.ud.remote_qkey) = (route.queue_pair, route.key);
        }
        request.sg_list = &raw mut part;
        let mut refused = null_mut();
        // SAFETY: the caller keeps what the request points to.
        check(unsafe { (self.post)(self.pair.raw, &raw mut request, &raw mut refused) })
    }
}
