//! Some tables outlive `MPI_Finalize`. Emptying them when the library is unloaded keeps them out of leak reports.

/// Empties a static mutex's table, if the condition holds. What the program has not freed should stay, and be reported.
macro_rules! empty_at_unload {
    ($table:ident if $is_spare:expr) => {
        const _: () = {
            extern "C" fn empty() {
                // Another thread may be inside MPI, or may have been at a fork.
                if let Some(mut table) = $table.try_lock().filter(|table| $is_spare(&**table)) {
                    *table = Default::default();
                }
            }
            #[used]
            #[unsafe(link_section = ".fini_array")]
            static DESTRUCTOR: extern "C" fn() = empty;
        };
    };
    ($table:ident) => {
        empty_at_unload!($table if |_| true);
    };
}

pub(crate) use empty_at_unload;
