//! The launchers that can start a job on a [`super::Cluster`].

#[derive(Clone, Copy)]
pub struct Launcher {
    pub name: &'static str,
    /// `{ranks}` and `{hosts}` are numbers, `{slots}` is such as `a:2,b:1`, and `{each}` such as `a,a,b`.
    template: &'static str,
}

pub const LAUNCHERS: [Launcher; 6] = [
    Launcher { name: "ssh", template: "{rmpirun} --host {slots}" },
    Launcher { name: "salloc", template: "salloc -Q -N 3 --exclusive {rmpirun} --host {slots}" },
    // Slurm spreads these ranks itself: under `-m arbitrary` it would tell each that it is alone on its host.
    Launcher { name: "pmi2", template: "srun -Q --mpi=pmi2 -K -O -n {ranks} -N {hosts}" },
    Launcher { name: "pmix", template: "srun -Q --mpi=pmix -K -O -n {ranks} -m arbitrary -w {each}" },
    Launcher { name: "hydra", template: "mpiexec.hydra -launcher ssh -n {ranks} -hosts {slots}" },
    Launcher {
        name: "openmpi",
        template: "mpirun.openmpi --allow-run-as-root --bind-to none --mca plm rsh --host {slots}",
    },
];

impl Launcher {
    /// A shell's words, to go before a program, for so many ranks on the hosts a, b and c.
    pub fn command_line(self, ranks: [usize; 3]) -> String {
        let hosts = ["a", "b", "c"].into_iter().zip(ranks).filter(|&(_, ranks)| ranks > 0);
        let slots: Vec<_> = hosts.clone().map(|(host, ranks)| format!("{host}:{ranks}")).collect();
        let each: Vec<_> = hosts.flat_map(|(host, ranks)| std::iter::repeat_n(host, ranks)).collect();
        let line = self.template.replace("{rmpirun}", super::release("rmpirun").to_str().unwrap());
        line.replace("{ranks}", &each.len().to_string())
            .replace("{hosts}", &slots.len().to_string())
            .replace("{slots}", &slots.join(","))
            .replace("{each}", &each.join(","))
    }
}
