//! Completion queues and receive queues.

use super::library::Library;
use super::{Device, Owned, Pool, QueuePair, check};
use ibverbs_sys::*;
use nix::fcntl::{FcntlArg, OFlag, fcntl};
use std::ffi::CStr;
use std::io;
use std::mem::MaybeUninit;
use std::os::fd::BorrowedFd;
use std::ptr::null_mut;
use std::sync::Arc;

/// Every received datagram starts with room for its routing header.
const ROUTING_HEADER: usize = 40;

pub struct CompletionQueue {
    pub(super) queue: Arc<Owned<ibv_cq>>,
    channel: Arc<Owned<ibv_comp_channel>>,
    library: Library,
    poll: unsafe extern "C" fn(*mut ibv_cq, i32, *mut ibv_wc) -> i32,
    notify: unsafe extern "C" fn(*mut ibv_cq, i32) -> i32,
}

pub struct Completion {
    pub id: u64,
    pub queue_pair: u32,
    pub len: usize,
    pub failure: Option<String>,
}

impl CompletionQueue {
    pub fn new(device: &Device, entries: usize) -> io::Result<Self> {
        let (library, context) = (*device.library(), &device.port.context);
        let &ibv_context_ops { poll_cq: Some(poll), req_notify_cq: Some(notify), .. } = device.operations() else {
            return Err(io::ErrorKind::Unsupported.into());
        };
        // SAFETY: the context is open.
        let this = unsafe {
            let raw = (library.ibv_create_comp_channel)(context.raw);
            let channel = Owned::new(raw, library.ibv_destroy_comp_channel, context.clone())?;
            let raw = (library.ibv_create_cq)(context.raw, entries as i32, null_mut(), channel.raw, 0);
            Self { queue: Owned::new(raw, library.ibv_destroy_cq, channel.clone())?, channel, library, poll, notify }
        };
        fcntl(this.readiness(), FcntlArg::F_SETFL(OFlag::O_NONBLOCK))?;
        Ok(this)
    }

    #[inline]
    pub fn next(&self) -> io::Result<Option<Completion>> {
        let mut entry = MaybeUninit::<ibv_wc>::zeroed();
        // SAFETY: there is room for one entry, and zeros are valid for the fields that the provider skips.
        let (found, entry) = unsafe { ((self.poll)(self.queue.raw, 1, entry.as_mut_ptr()), entry.assume_init()) };
        check(found.min(0))?;
        Ok((found > 0).then(|| Completion {
            id: entry.wr_id(),
            queue_pair: entry.qp_num,
            len: entry.len(),
            failure: entry.error().map(|(status, code)| self.explain(status, code)),
        }))
    }

    #[cold]
    fn explain(&self, status: ibv_wc_status::Type, vendor_code: u32) -> String {
        // SAFETY: the call returns a static string for any status.
        let name = unsafe { CStr::from_ptr((self.library.ibv_wc_status_str)(status)) }.to_string_lossy();
        let meaning = if status == ibv_wc_status::IBV_WC_RETRY_EXC_ERR { ", so it or its link is down" } else { "" };
        format!("{name} (vendor code {vendor_code:#x}){meaning}")
    }

    /// Makes the next completion turn [`readiness`](Self::readiness) readable. Earlier ones do not, so poll next.
    pub fn arm(&self) -> io::Result<()> {
        let (mut queue, mut context) = (null_mut(), null_mut());
        // SAFETY: the channel does not block, and serves only this queue.
        unsafe {
            while (self.library.ibv_get_cq_event)(self.channel.raw, &raw mut queue, &raw mut context) == 0 {
                (self.library.ibv_ack_cq_events)(queue, 1);
            }
            check((self.notify)(self.queue.raw, 0))
        }
    }

    pub fn readiness(&self) -> BorrowedFd<'_> {
        // SAFETY: the channel owns the descriptor.
        unsafe { BorrowedFd::borrow_raw((*self.channel.raw).fd) }
    }
}

type Post<Queue> = unsafe extern "C" fn(*mut Queue, *mut ibv_recv_wr, *mut *mut ibv_recv_wr) -> i32;

enum Queue {
    Datagrams(Arc<Owned<ibv_qp>>, Post<ibv_qp>),
    Shared(Arc<Owned<ibv_srq>>, Post<ibv_srq>),
}

/// A receive queue that is kept full of buffers. A completion's id is the inbox's `tag` plus the slot.
pub struct Inbox {
    queue: Queue,
    pool: Pool,
    tag: u64,
}

impl Inbox {
    /// For a datagram queue pair that was made with room for `slots` receives.
    pub fn of_datagrams(device: &Device, of: &QueuePair, slots: usize, mtu: usize, tag: u64) -> io::Result<Self> {
        let queue = Queue::Datagrams(of.pair.clone(), device.operations().post_recv.ok_or(io::ErrorKind::Unsupported)?);
        Self { queue, pool: Pool::new(device, slots, ROUTING_HEADER + mtu)?, tag }.filled()
    }

    /// For any number of connections.
    pub fn shared(device: &Device, slots: usize, bytes: usize, tag: u64) -> io::Result<Self> {
        let library = device.library();
        let attr = ibv_srq_attr { max_wr: slots as u32, max_sge: 1, srq_limit: 0 };
        // SAFETY: the domain is open.
        let queue = unsafe {
            let mut wanted = ibv_srq_init_attr { srq_context: null_mut(), attr };
            let raw = (library.ibv_create_srq)(device.domain.raw, &raw mut wanted);
            Owned::new(raw, library.ibv_destroy_srq, device.domain.clone())?
        };
        let queue = Queue::Shared(queue, device.operations().post_srq_recv.ok_or(io::ErrorKind::Unsupported)?);
        Self { queue, pool: Pool::new(device, slots, bytes)?, tag }.filled()
    }

    pub(super) fn shared_queue(&self) -> Option<&Arc<Owned<ibv_srq>>> {
        if let Queue::Shared(queue, _) = &self.queue { Some(queue) } else { None }
    }

    fn filled(mut self) -> io::Result<Self> {
        while let Some(slot) = self.pool.take() {
            self.post(slot)?;
        }
        Ok(self)
    }

    fn post(&self, slot: u32) -> io::Result<()> {
        let (mut part, mut refused) = (self.pool.part(slot, None), null_mut());
        let wr_id = self.tag + u64::from(slot);
        let mut request = ibv_recv_wr { wr_id, next: null_mut(), sg_list: &raw mut part, num_sge: 1 };
        // SAFETY: nothing reads the slot until its completion.
        check(unsafe {
            match &self.queue {
                Queue::Datagrams(queue, post) => post(queue.raw, &raw mut request, &raw mut refused),
                Queue::Shared(queue, post) => post(queue.raw, &raw mut request, &raw mut refused),
            }
        })
    }

    /// What one of this inbox's completions brought.
    pub fn peek(&mut self, completion: &Completion) -> &[u8] {
        let skipped = if self.shared_queue().is_some() { 0 } else { ROUTING_HEADER };
        self.pool.bytes((completion.id - self.tag) as u32, completion.len).get(skipped..).unwrap_or_default()
    }

    /// Shows the same to `read`, and posts the buffer again.
    pub fn read<R>(&mut self, completion: &Completion, read: impl FnOnce(&[u8]) -> R) -> io::Result<R> {
        let result = read(self.peek(completion));
        self.post((completion.id - self.tag) as u32).map(|()| result)
    }
}
