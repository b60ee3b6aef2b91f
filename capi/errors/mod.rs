//! Error classes, codes and handlers.

mod classes;
mod codes;
mod handlers;

pub use classes::code_of;
pub use codes::{describe, last_used_class};
pub use handlers::{Errhandlers, Given, Handled};
