//! Performance variables: the engine's metrics.

use super::*;
use crate::capi::base::entry::if_running;
use rmpi_core::engine::{METRICS, Metric};
use slab::Slab;

pub type Sessions = Slab<Slab<Meter>>;

/// A level is read as it is. A counter counts only while it is started.
pub struct Meter {
    metric: &'static Metric,
    counted: u64,
    /// The metric's value at the start.
    since: Option<u64>,
}

impl Meter {
    fn read(&self) -> u64 {
        let now = self.now();
        if self.metric.is_counter {
            self.counted + self.since.map_or(0, |since| now.saturating_sub(since))
        } else {
            now
        }
    }

    fn now(&self) -> u64 {
        if_running(|mpi| (self.metric.read)(&mpi.engine) as u64).unwrap_or(0)
    }

    fn set(&mut self, value: u64) {
        (self.counted, self.since) = (value, self.since.map(|_| self.now()));
    }
}

fn class_of(metric: &Metric) -> c_int {
    if metric.is_counter { MPI_T_PVAR_CLASS_COUNTER } else { MPI_T_PVAR_CLASS_LEVEL }
}

impl Tools {
    fn meters(&mut self, session: MPI_T_pvar_session) -> Result<&mut Slab<Meter>> {
        self.sessions.get_mut(index_of(session)).ok_or_else(|| refusal(MPI_T_ERR_INVALID_SESSION))
    }

    fn meter(&mut self, session: MPI_T_pvar_session, handle: MPI_T_pvar_handle) -> Result<&mut Meter> {
        self.meters(session)?.get_mut(index_of(handle)).ok_or_else(|| refusal(MPI_T_ERR_INVALID_HANDLE))
    }

    /// Refuses a level with `code`.
    fn counter(&mut self, session: MPI_T_pvar_session, handle: MPI_T_pvar_handle, code: c_int) -> Result<&mut Meter> {
        Some(self.meter(session, handle)?).filter(|meter| meter.metric.is_counter).ok_or_else(|| refusal(code))
    }

    /// For the calls that also take `MPI_T_PVAR_ALL_HANDLES`.
    fn each_counter(
        &mut self,
        session: MPI_T_pvar_session,
        handle: MPI_T_pvar_handle,
        code: c_int,
        change: fn(&mut Meter),
    ) -> Result<()> {
        #[allow(unused_unsafe, reason = "it is a variable in one ABI, and a constant in the others")]
        // SAFETY: nothing writes it.
        if handle.addr() != unsafe { MPI_T_PVAR_ALL_HANDLES }.addr() {
            return self.counter(session, handle, code).map(change);
        }
        self.meters(session)?.iter_mut().for_each(|(_, meter)| change(meter));
        Ok(())
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_pvar_get_num(num_pvar: Out<c_int>) -> c_int {
    tool(|_| num_pvar.set("num_pvar", METRICS.len() as c_int))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_pvar_get_index(name: Text, var_class: c_int, pvar_index: Out<c_int>) -> c_int {
    tool(|_| {
        let name = name.bytes("name")?;
        let found = METRICS.iter().position(|metric| metric.name.as_bytes() == name && class_of(metric) == var_class);
        pvar_index.set("pvar_index", found.ok_or_else(|| refusal(MPI_T_ERR_INVALID_NAME))? as c_int)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_pvar_get_info(
    pvar_index: c_int,
    name: TextOut,
    name_len: InOut<c_int>,
    verbosity: Out<c_int>,
    var_class: Out<c_int>,
    datatype: Out<MPI_Datatype>,
    enumtype: Out<MPI_T_enum>,
    desc: TextOut,
    desc_len: InOut<c_int>,
    bind: Out<c_int>,
    readonly: Flag,
    continuous: Flag,
    atomic: Flag,
) -> c_int {
    tool(|_| {
        let metric = nth(METRICS.iter(), pvar_index)?;
        tell_text(name, name_len, metric.name);
        tell_text(desc, desc_len, metric.meaning);
        tell(verbosity, MPI_T_VERBOSITY_USER_BASIC);
        tell(var_class, class_of(metric));
        tell(datatype, MPI_UNSIGNED_LONG_LONG);
        tell(enumtype, MPI_T_ENUM_NULL);
        tell(bind, MPI_T_BIND_NO_OBJECT);
        [readonly, continuous].into_iter().for_each(|flag| tell(flag, (!metric.is_counter).into()));
        tell(atomic, metric.is_counter.into());
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_pvar_session_create(session: Out<MPI_T_pvar_session>) -> c_int {
    tool(|tools| session.cell("session").map(|session| session.set(handle_for(tools.sessions.insert(Slab::new())))))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_pvar_session_free(session: InOut<MPI_T_pvar_session>) -> c_int {
    tool(|tools| {
        let session = session.cell("session")?;
        tools.meters(session.get())?;
        tools.sessions.remove(index_of(session.replace(MPI_T_PVAR_SESSION_NULL)));
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_pvar_handle_alloc(
    session: MPI_T_pvar_session,
    pvar_index: c_int,
    _obj_handle: *mut c_void,
    handle: Out<MPI_T_pvar_handle>,
    count: Out<c_int>,
) -> c_int {
    tool(|tools| {
        let (handle, meters, metric) =
            (handle.cell("handle")?, tools.meters(session)?, nth(METRICS.iter(), pvar_index)?);
        count.set("count", 1)?;
        handle.set(handle_for(meters.insert(Meter { metric, counted: 0, since: None })));
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_pvar_handle_free(session: MPI_T_pvar_session, handle: InOut<MPI_T_pvar_handle>) -> c_int {
    tool(|tools| {
        let handle = handle.cell("handle")?;
        tools.meter(session, handle.get())?;
        tools.meters(session)?.remove(index_of(handle.replace(MPI_T_PVAR_HANDLE_NULL)));
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_pvar_start(session: MPI_T_pvar_session, handle: MPI_T_pvar_handle) -> c_int {
    let start = |meter: &mut Meter| meter.since = meter.since.or(Some(meter.now()));
    tool(|tools| tools.each_counter(session, handle, MPI_T_ERR_PVAR_NO_STARTSTOP, start))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_pvar_stop(session: MPI_T_pvar_session, handle: MPI_T_pvar_handle) -> c_int {
    let stop = |meter: &mut Meter| (meter.counted, meter.since) = (meter.read(), None);
    tool(|tools| tools.each_counter(session, handle, MPI_T_ERR_PVAR_NO_STARTSTOP, stop))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_pvar_reset(session: MPI_T_pvar_session, handle: MPI_T_pvar_handle) -> c_int {
    tool(|tools| tools.each_counter(session, handle, MPI_T_ERR_PVAR_NO_WRITE, |meter| meter.set(0)))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_pvar_read(session: MPI_T_pvar_session, handle: MPI_T_pvar_handle, buf: ValueOut) -> c_int {
    tool(|tools| buf.number().set("buf", tools.meter(session, handle)?.read()))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_pvar_readreset(
    session: MPI_T_pvar_session,
    handle: MPI_T_pvar_handle,
    buf: ValueOut,
) -> c_int {
    tool(|tools| {
        let meter = tools.counter(session, handle, MPI_T_ERR_PVAR_NO_WRITE)?;
        let value = meter.read();
        buf.number().set("buf", value)?;
        // Moving the start, rather than reading again, loses no event in between.
        meter.since = meter.since.map(|since| since + value - meter.counted);
        meter.counted = 0;
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_pvar_write(session: MPI_T_pvar_session, handle: MPI_T_pvar_handle, buf: ValueIn) -> c_int {
    tool(|tools| {
        tools.counter(session, handle, MPI_T_ERR_PVAR_NO_WRITE)?.set(buf.number().get("buf")?);
        Ok(())
    })
}
