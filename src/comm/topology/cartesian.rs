//! Cartesian grids. The last coordinate varies fastest.

use crate::ids::Rank;

#[derive(Clone, Copy, Debug)]
pub struct Axis {
    /// At least 1.
    pub len: usize,
    pub periodic: bool,
}

impl Axis {
    /// `None` beyond the ends of an axis that is not periodic.
    pub fn place(self, coordinate: i64) -> Option<usize> {
        let wrapped = coordinate.rem_euclid(self.len as i64);
        (self.periodic || wrapped == coordinate).then_some(wrapped as usize)
    }
}

/// With no axes, it has one place.
pub struct Grid {
    axes: Vec<Axis>,
    /// How far apart in rank the neighbours along each axis are.
    strides: Vec<usize>,
    size: usize,
}

impl Grid {
    /// `None` if the grid has more than `limit` places.
    pub fn new(axes: Vec<Axis>, limit: usize) -> Option<Self> {
        let (mut strides, mut size) = (vec![0; axes.len()], 1_usize);
        for (stride, axis) in strides.iter_mut().zip(&axes).rev() {
            *stride = size;
            size = size.checked_mul(axis.len).filter(|&size| size <= limit)?;
        }
        Some(Self { axes, strides, size })
    }

    pub fn axes(&self) -> &[Axis] {
        &self.axes
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn coordinate(&self, rank: Rank, axis: usize) -> usize {
        rank.index() / self.strides[axis] % self.axes[axis].len
    }

    pub fn rank_at(&self, coordinates: &[usize]) -> Rank {
        Rank(coordinates.iter().zip(&self.strides).map(|(place, stride)| place * stride).sum::<usize>() as u32)
    }

    /// The rank `steps` places along an axis, if there is one.
    pub fn shift(&self, rank: Rank, axis: usize, steps: i64) -> Option<Rank> {
        let (from, stride) = (self.coordinate(rank, axis), self.strides[axis]);
        let to = self.axes[axis].place(from as i64 + steps)?;
        Some(Rank((rank.index() - from * stride + to * stride) as u32))
    }

    /// The grid of the kept axes that passes through `rank`, and its members in order.
    pub(super) fn section(&self, rank: Rank, keep: &[bool]) -> (Self, Vec<Rank>) {
        let kept: Vec<_> = (0..self.axes.len()).filter(|&axis| keep[axis]).collect();
        let part = Self::new(kept.iter().map(|&axis| self.axes[axis]).collect(), self.size).expect("a part fits");
        let mut coordinates: Vec<_> = (0..self.axes.len()).map(|axis| self.coordinate(rank, axis)).collect();
        let members = (0..part.size as u32).map(|member| {
            for (position, &axis) in kept.iter().enumerate() {
                coordinates[axis] = part.coordinate(Rank(member), position);
            }
            self.rank_at(&coordinates)
        });
        let members = members.collect();
        (part, members)
    }
}
