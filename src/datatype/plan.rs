//! Copy plans: a type map reduced to runs of bytes and the loops around them.
//!
//! Each constructor simplifies as it builds, so equal layouts tend to get the same plan however they were described,
//! and contiguous data is always a single run. Offsets wrap; the datatype's bounds have checked their sums.

use std::sync::Arc;

/// A list with fewer pieces is a struct's, and is copied piece by piece over many elements at once.
const LONG_LIST: usize = 16;
/// Copying this many equal words costs about as much as mispredicting the length of one run.
const WORDS_PER_RUN: usize = 8;

#[derive(Clone, Debug)]
pub struct Plan {
    /// Where the shape starts, from the origin of whatever holds it.
    pub offset: isize,
    /// Packed bytes. Only a whole plan can be empty, never a part of one.
    pub size: usize,
    pub shape: Shape,
}

#[derive(Clone, Debug)]
pub enum Shape {
    Run,
    Strided { count: usize, stride: isize, body: Arc<Plan> },
    Scattered { offsets: Arc<[isize]>, body: Arc<Plan> },
    Sequence(Arc<[Piece]>),
}

#[derive(Debug)]
pub struct Piece {
    /// The packed bytes that come before it in its sequence.
    pub start: usize,
    pub plan: Plan,
}

impl Plan {
    pub const fn run(size: usize) -> Plan {
        Plan { offset: 0, size, shape: Shape::Run }
    }

    pub fn is_run(&self) -> bool {
        matches!(self.shape, Shape::Run)
    }

    pub fn shifted(self, by: isize) -> Plan {
        Plan { offset: self.offset.wrapping_add(by), ..self }
    }

    /// `count` copies, `stride` apart. `None` if the size overflows.
    pub fn repeated(&self, count: usize, stride: isize) -> Option<Plan> {
        let size = self.size.checked_mul(count)?;
        let shape = match &self.shape {
            _ if size == 0 => return Some(Plan::run(0)),
            _ if count == 1 => return Some(self.clone()),
            Shape::Run if usize::try_from(stride) == Ok(self.size) => Shape::Run,
            Shape::Strided { count: inner, stride: step, body }
                if step.checked_mul(*inner as isize) == Some(stride) =>
            {
                Shape::Strided { count: count * inner, stride: *step, body: body.clone() }
            }
            _ => Shape::Strided { count, stride, body: self.as_body() },
        };
        Some(Plan { offset: self.offset, size, shape })
    }

    /// One part after another. `None` if the size overflows.
    pub fn sequence(parts: Vec<Plan>) -> Option<Plan> {
        let mut size = 0usize;
        let mut pieces: Vec<Piece> = Vec::new();
        for plan in parts.into_iter().filter(|plan| plan.size > 0) {
            let start = size;
            size = size.checked_add(plan.size)?;
            match pieces.last_mut() {
                Some(last) if last.plan.runs_into(&plan) => last.plan.size += plan.size,
                _ => pieces.push(Piece { start, plan }),
            }
        }
        let plans = || pieces.iter().map(|piece| &piece.plan);
        let Some(first) = plans().next() else { return Some(Plan::run(0)) };
        if plans().all(|plan| plan.has_shape_of(first)) {
            return first.at_each(plans().map(|plan| plan.offset).collect());
        }
        if pieces.len() >= LONG_LIST && plans().all(Plan::is_run) {
            let word = plans().map(|run| run.size).fold(0, greatest_common_divisor);
            if size / word <= WORDS_PER_RUN * pieces.len() {
                let words = |run: &Plan| {
                    let offset = run.offset;
                    (0..run.size).step_by(word).map(move |within| offset.wrapping_add_unsigned(within))
                };
                return Plan::run(word).at_each(plans().flat_map(words).collect());
            }
        }
        Some(Plan { offset: 0, size, shape: Shape::Sequence(pieces.into()) })
    }

    /// This shape at each of `offsets`, of which there is at least one.
    fn at_each(&self, offsets: Vec<isize>) -> Option<Plan> {
        let mut steps = offsets.array_windows().map(|&[from, to]| to.wrapping_sub(from));
        let stride = steps.next().unwrap_or(0);
        if steps.all(|step| step == stride) {
            return Plan { offset: offsets[0], ..self.clone() }.repeated(offsets.len(), stride);
        }
        let size = self.size * offsets.len();
        Some(Plan { offset: 0, size, shape: Shape::Scattered { offsets: offsets.into(), body: self.as_body() } })
    }

    /// The body of a loop has no offset of its own.
    fn as_body(&self) -> Arc<Plan> {
        Arc::new(Plan { offset: 0, ..self.clone() })
    }

    fn runs_into(&self, next: &Plan) -> bool {
        self.is_run() && next.is_run() && self.offset.wrapping_add_unsigned(self.size) == next.offset
    }

    /// Lists are compared by identity, which keeps this quick.
    fn has_shape_of(&self, other: &Plan) -> bool {
        use Shape::*;
        self.size == other.size
            && match (&self.shape, &other.shape) {
                (Run, Run) => true,
                (Strided { stride: a, body: x, .. }, Strided { stride: b, body: y, .. }) => a == b && x.has_shape_of(y),
                (Scattered { offsets: a, .. }, Scattered { offsets: b, .. }) => Arc::ptr_eq(a, b),
                (Sequence(a), Sequence(b)) => Arc::ptr_eq(a, b),
                _ => false,
            }
    }
}

fn greatest_common_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}
