//! The bounds of a type map. An operation that would overflow gives `None`.

use std::ops::Range;

#[derive(Clone, Copy, Debug)]
struct Edge {
    at: isize,
    /// Set by a marker, which outranks any data.
    marked: bool,
}

impl Edge {
    fn outermost(self, other: Edge, further: fn(isize, isize) -> isize) -> Edge {
        match (self.marked, other.marked) {
            (true, false) => self,
            (false, true) => other,
            _ => Edge { at: further(self.at, other.at), ..self },
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Span {
    lower: Edge,
    upper: Edge,
}

impl Span {
    fn new(lower: isize, upper: isize, [lower_marked, upper_marked]: [bool; 2]) -> Span {
        Span { lower: Edge { at: lower, marked: lower_marked }, upper: Edge { at: upper, marked: upper_marked } }
    }

    fn swept(mut self, from: isize, to: isize) -> Option<Span> {
        self.lower.at = self.lower.at.checked_add(from.min(to))?;
        self.upper.at = self.upper.at.checked_add(from.max(to))?;
        Some(self)
    }

    fn union(a: Option<Span>, b: Option<Span>) -> Option<Span> {
        a.into_iter().chain(b).reduce(|a, b| Span {
            lower: a.lower.outermost(b.lower, isize::min),
            upper: a.upper.outermost(b.upper, isize::max),
        })
    }

    fn range(span: Option<Span>) -> Range<isize> {
        span.map_or(0..0, |span| span.lower.at..span.upper.at)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    /// `None` for a type map with neither data nor markers.
    outer: Option<Span>,
    data: Option<Span>,
    alignment: usize,
}

impl Bounds {
    pub const EMPTY: Bounds = Bounds { outer: None, data: None, alignment: 1 };

    pub fn of_data(bytes: usize, alignment: usize) -> Bounds {
        let span = Some(Span::new(0, bytes as isize, [false; 2]));
        Bounds { outer: span, data: span, alignment }
    }

    /// The same data between new bounds. `marked` says which of the two are markers.
    pub fn between(self, lower: isize, upper: isize, marked: [bool; 2]) -> Bounds {
        Bounds { outer: Some(Span::new(lower, upper, marked)), ..self }
    }

    pub fn outer(&self) -> Range<isize> {
        Span::range(self.outer)
    }

    pub fn data(&self) -> Range<isize> {
        Span::range(self.data)
    }

    /// The bounds of `count` copies, `stride` apart, the first at `first`.
    pub fn repeated(self, count: usize, stride: isize, first: isize) -> Option<Bounds> {
        let Some(steps) = count.checked_sub(1) else { return Some(Bounds::EMPTY) };
        let last = first.checked_add(isize::try_from(steps).ok()?.checked_mul(stride)?)?;
        let sweep = |span: Option<Span>| span.map_or(Some(None), |span| span.swept(first, last).map(Some));
        Some(Bounds { outer: sweep(self.outer)?, data: sweep(self.data)?, ..self })
    }

    pub fn union(self, other: Bounds) -> Bounds {
        Bounds {
            outer: Span::union(self.outer, other.outer),
            data: Span::union(self.data, other.data),
            alignment: self.alignment.max(other.alignment),
        }
    }

    /// Rounds the extent up as C rounds the size of a struct, unless a marker has set the upper bound.
    pub fn padded(mut self) -> Option<Bounds> {
        if let Some(Span { lower, upper }) = &mut self.outer
            && !upper.marked
        {
            let padding = lower.at.checked_sub(upper.at)?.rem_euclid(self.alignment as isize);
            upper.at = upper.at.checked_add(padding)?;
        }
        Some(self)
    }

    pub fn extents_fit(&self) -> bool {
        [self.outer(), self.data()].iter().all(|range| range.end.checked_sub(range.start).is_some())
    }
}
