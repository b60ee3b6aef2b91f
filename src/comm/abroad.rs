//! Groups whose members may come from several jobs.

use super::Group;
use crate::engine::Engine;
use crate::ids::Process;
use crate::transport::Name;

impl Engine {
    pub(crate) fn name_of(&self, process: Process) -> Name {
        self.pml().transports.abroad.name_of(process)
    }

    pub(crate) fn group_named(&self, names: &[Name]) -> Group {
        let mut pml = self.pml();
        Group::new(names.iter().map(|&name| pml.process_named(name)).collect())
    }

    /// Every member of the group gets the same answer.
    pub(crate) fn spans_jobs(&self, group: &Group) -> bool {
        let abroad = &self.pml().transports.abroad;
        !abroad.is_quiet() && group.processes().any(|process| abroad.has(process))
    }
}
