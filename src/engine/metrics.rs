//! What tools may read. Levels are counted when asked for, and counters only count while a rank idles.

use super::Engine;

pub struct Metric {
    pub name: &'static str,
    pub meaning: &'static str,
    /// Otherwise it is a level, which also falls.
    pub is_counter: bool,
    pub read: fn(&Engine) -> usize,
}

const fn level(name: &'static str, meaning: &'static str, read: fn(&Engine) -> usize) -> Metric {
    Metric { name, meaning, is_counter: false, read }
}

const fn counter(name: &'static str, meaning: &'static str, read: fn(&Engine) -> usize) -> Metric {
    Metric { name, meaning, is_counter: true, read }
}

pub const METRICS: &[Metric] = &[
    level("posted_receives", "Receives that no message has matched", |engine| engine.pml().posted_receives()),
    level("unexpected_messages", "Messages that no receive has matched", |engine| engine.pml().unexpected_messages()),
    level("peers", "Processes that this rank has exchanged messages with", |engine| engine.pml().peers_in_use()),
    level("communicators", "Live communicators, with rmpi's own", |engine| engine.contexts.borrow().len()),
    counter("yields", "Times that a wait offered its CPU to others", |engine| engine.yields.get()),
    counter("sleeps", "Times that a wait grew long enough to sleep", |engine| engine.sleeps.get()),
];
