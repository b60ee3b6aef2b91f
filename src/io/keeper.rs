//! The shared file pointer and the lock of atomic mode. A task on the first rank keeps both.
//!
//! So they need no hidden file and no lock of the file system's. The task answers while its rank is inside MPI.

use crate::comm::{Comm, SendMode};
use crate::datatype::buffer_of;
use crate::engine::Request;
use crate::error::Result;
use crate::ids::Rank;
use std::collections::VecDeque;
use std::rc::Rc;

/// The answer is the pointer as it was. It carries the order as its tag, since a lock's may overtake another's.
#[derive(Clone, Copy, Debug)]
pub enum Order {
    Add,
    Set,
    Lock,
    Unlock,
    Stop,
}

const ORDERS: [Order; 5] = [Order::Add, Order::Set, Order::Lock, Order::Unlock, Order::Stop];
const QUESTION: i32 = ORDERS.len() as i32;

pub struct Keeper {
    comm: Rc<Comm>,
    task: Option<Request>,
}

impl Keeper {
    pub fn start(comm: &Rc<Comm>, pointer: usize) -> Self {
        let task = (comm.rank() == Rank(0)).then(|| comm.engine().spawn(comm, serve(comm.clone(), pointer)));
        Self { comm: comm.clone(), task }
    }

    pub async fn ask(&self, order: Order, value: usize) -> Result<usize> {
        let mut answer = [0];
        let answered = self.comm.irecv(buffer_of(&mut answer), Some(Rank(0)), Some(order as i32));
        send(&self.comm, [order as usize, value], Rank(0), QUESTION).await?;
        self.comm.engine().transfer(answered).await?;
        Ok(answer[0])
    }

    /// Every rank calls this, once none has a question left.
    pub async fn stop(&self) -> Result<()> {
        if let Some(task) = self.task {
            self.ask(Order::Stop, 0).await?;
            self.comm.engine().detach(task);
        }
        Ok(())
    }
}

async fn send<const N: usize>(comm: &Comm, mut words: [usize; N], to: Rank, tag: i32) -> Result<()> {
    let sent = comm.isend(&buffer_of(&mut words), to, tag, SendMode::Standard)?;
    Ok(comm.engine().transfer(sent).await.map(drop)?)
}

async fn serve(comm: Rc<Comm>, mut pointer: usize) -> Result<()> {
    // The first holds the lock, and the others wait for it.
    let mut lockers = VecDeque::new();
    loop {
        let mut question = [0; 2];
        let asked = comm.engine().transfer(comm.irecv(buffer_of(&mut question), None, Some(QUESTION))).await;
        let asker = asked?.source.expect("a message has a source");
        let (order, value) = (ORDERS[question[0]], question[1]);
        if !matches!(order, Order::Lock) || lockers.is_empty() {
            send(&comm, [pointer], asker, order as i32).await?;
        }
        match order {
            Order::Add => pointer = pointer.saturating_add(value),
            Order::Set => pointer = value,
            Order::Lock => lockers.push_back(asker),
            Order::Unlock => {
                lockers.pop_front();
                if let Some(&next) = lockers.front() {
                    send(&comm, [pointer], next, Order::Lock as i32).await?;
                }
            }
            Order::Stop => return Ok(()),
        }
    }
}
