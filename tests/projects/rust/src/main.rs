//! Prints what hello.c does.

use mpi::collective::SystemOperation;
use mpi::traits::{Communicator, CommunicatorCollectives};

fn main() {
    let universe = mpi::initialize().unwrap();
    let (world, mut ranks) = (universe.world(), 0);
    world.all_reduce_into(&1, &mut ranks, SystemOperation::sum());
    if world.rank() == 0 {
        println!("{:.4} on {ranks}", mpi::environment::library_version().unwrap());
    }
}
