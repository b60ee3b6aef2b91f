//! The call that made a datatype, and the calls that report it.

use super::{Definition, Origin, TypeObject};
use crate::capi::prelude::*;
use rmpi_core::datatype::Datatype;
use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

/// Arguments that are listed apart are each in the order of the call.
pub struct Recipe {
    pub combiner: c_int,
    /// Whether a large-count constructor made it. Its counts and addresses are then listed together.
    large: bool,
    pub integers: Vec<c_int>,
    addresses: Vec<MPI_Aint>,
    large_counts: Vec<MPI_Count>,
    pub(super) datatypes: Vec<Definition>,
}

impl Recipe {
    pub fn new(combiner: c_int, large: bool) -> Self {
        Self { combiner, large, integers: vec![], addresses: vec![], large_counts: vec![], datatypes: vec![] }
    }

    pub fn integers(mut self, values: &[c_int]) -> Self {
        self.integers.extend(values);
        self
    }

    pub fn counts(mut self, values: &[impl Count]) -> Self {
        let values = values.iter().map(|&value| Into::<MPI_Count>::into(value));
        match self.large {
            true => self.large_counts.extend(values),
            false => self.integers.extend(values.map(|value| value as c_int)),
        }
        self
    }

    pub fn addresses(mut self, values: &[MPI_Aint]) -> Self {
        if self.large { &mut self.large_counts } else { &mut self.addresses }.extend(values);
        self
    }

    /// All the arguments that are not datatypes, in the order of the call.
    pub fn numbers(&self) -> Vec<isize> {
        let mut numbers: Vec<_> = self.integers.iter().map(|&value| value as isize).collect();
        let at = if self.combiner == MPI_COMBINER_DARRAY { 3 } else { numbers.len().min(1) };
        numbers.splice(at..at, self.large_counts.iter().map(|&value| value as isize));
        numbers.extend(self.addresses.iter().map(|&value| value as isize));
        numbers
    }
}

impl Mpi {
    /// A derived type gets a new handle, for the program to free.
    pub fn handle_of(&self, definition: &Definition) -> Result<MPI_Datatype> {
        let permanent = match &definition.origin {
            Origin::Named(named) => Some(named.handle()),
            Origin::Derived(recipe) => self.datatypes.fortran_kinds.find(recipe),
        };
        permanent.map_or_else(|| self.datatypes.made.insert(TypeObject::new(definition.clone(), "", true)), Ok)
    }

    /// Gives a handle to `core`, which `recipe` made from `oldtypes`.
    pub(super) fn define(
        &self,
        core: Arc<Datatype>,
        mut recipe: Recipe,
        oldtypes: &[MPI_Datatype],
        newtype: Out<MPI_Datatype>,
    ) -> Result<()> {
        let newtype = newtype.cell("newtype")?;
        for &old in oldtypes {
            recipe.datatypes.push(self.type_object("oldtype", old)?.definition.clone());
        }
        let definition = Definition { core, origin: Origin::Derived(Rc::new(recipe)) };
        newtype.set(self.datatypes.made.insert(TypeObject::new(definition, "", false))?);
        Ok(())
    }

    /// `None` for a named datatype. `large` tells whether the caller has room for large counts.
    fn recipe(&self, datatype: MPI_Datatype, large: bool) -> Result<Option<&Recipe>> {
        match &self.type_object("datatype", datatype)?.definition.origin {
            Origin::Named(_) => Ok(None),
            Origin::Derived(recipe) if recipe.large && !large => {
                Err(invalid(Class::Type, "datatype", datatype, "has large counts, which only the _c form reports"))
            }
            Origin::Derived(recipe) => Ok(Some(recipe)),
        }
    }

    fn envelope<C: Count>(
        &self,
        datatype: MPI_Datatype,
        [num_integers, num_addresses, num_datatypes]: [Out<C>; 3],
        num_large_counts: Option<Out<C>>,
        combiner: Out<c_int>,
    ) -> Result<()> {
        let named = Recipe::new(MPI_COMBINER_NAMED, false);
        let recipe = self.recipe(datatype, num_large_counts.is_some())?.unwrap_or(&named);
        num_integers.set("num_integers", if_it_fits(Some(recipe.integers.len())))?;
        num_addresses.set("num_addresses", if_it_fits(Some(recipe.addresses.len())))?;
        num_datatypes.set("num_datatypes", if_it_fits(Some(recipe.datatypes.len())))?;
        if let Some(num_large_counts) = num_large_counts {
            num_large_counts.set("num_large_counts", if_it_fits(Some(recipe.large_counts.len())))?;
        }
        combiner.set("combiner", recipe.combiner)
    }

    /// Each derived type among the results is a new handle, for the program to free.
    fn contents(
        &self,
        datatype: MPI_Datatype,
        integers: Room<c_int>,
        addresses: Room<MPI_Aint>,
        large_counts: Option<Room<MPI_Count>>,
        datatypes: Room<MPI_Datatype>,
    ) -> Result<()> {
        let recipe = self.recipe(datatype, large_counts.is_some())?;
        let recipe = recipe.ok_or_else(|| invalid_handle("datatype", datatype))?;
        integers.fill("integers", &recipe.integers)?;
        addresses.fill("addresses", &recipe.addresses)?;
        large_counts.map_or(Ok(()), |room| room.fill("large_counts", &recipe.large_counts))?;
        for (out, definition) in datatypes.first("datatypes", recipe.datatypes.len())?.iter().zip(&recipe.datatypes) {
            out.set(self.handle_of(definition)?);
        }
        Ok(())
    }
}

/// An output of `MPI_Type_get_contents`, after its length.
struct Room<T>(MPI_Count, ArrayOut<T>);

impl<T: Copy> Room<T> {
    fn first<'call>(self, kind: &str, len: usize) -> Result<&'call [Cell<T>]> {
        let Self(max, array) = self;
        if max < len as MPI_Count {
            let problem = format_args!("is less than the {len} needed");
            return Err(invalid(Class::Arg, &format!("max_{kind}"), max, problem));
        }
        array.cells(&format!("array_of_{kind}"), len)
    }

    fn fill(self, kind: &str, values: &[T]) -> Result<()> {
        self.first(kind, values.len())?.iter().zip(values).for_each(|(out, &value)| out.set(value));
        Ok(())
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_get_envelope(
    datatype: MPI_Datatype,
    num_integers: Out<c_int>,
    num_addresses: Out<c_int>,
    num_datatypes: Out<c_int>,
    combiner: Out<c_int>,
) -> c_int {
    enter(NoObject, |mpi| mpi.envelope(datatype, [num_integers, num_addresses, num_datatypes], None, combiner))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_get_envelope_c(
    datatype: MPI_Datatype,
    num_integers: Out<MPI_Count>,
    num_addresses: Out<MPI_Count>,
    num_large_counts: Out<MPI_Count>,
    num_datatypes: Out<MPI_Count>,
    combiner: Out<c_int>,
) -> c_int {
    let lengths = [num_integers, num_addresses, num_datatypes];
    enter(NoObject, |mpi| mpi.envelope(datatype, lengths, Some(num_large_counts), combiner))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_get_contents(
    datatype: MPI_Datatype,
    max_integers: c_int,
    max_addresses: c_int,
    max_datatypes: c_int,
    array_of_integers: ArrayOut<c_int>,
    array_of_addresses: ArrayOut<MPI_Aint>,
    array_of_datatypes: ArrayOut<MPI_Datatype>,
) -> c_int {
    let integers = Room(max_integers.into(), array_of_integers);
    let addresses = Room(max_addresses.into(), array_of_addresses);
    let datatypes = Room(max_datatypes.into(), array_of_datatypes);
    enter(NoObject, |mpi| mpi.contents(datatype, integers, addresses, None, datatypes))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_get_contents_c(
    datatype: MPI_Datatype,
    max_integers: MPI_Count,
    max_addresses: MPI_Count,
    max_large_counts: MPI_Count,
    max_datatypes: MPI_Count,
    array_of_integers: ArrayOut<c_int>,
    array_of_addresses: ArrayOut<MPI_Aint>,
    array_of_large_counts: ArrayOut<MPI_Count>,
    array_of_datatypes: ArrayOut<MPI_Datatype>,
) -> c_int {
    let (integers, addresses) = (Room(max_integers, array_of_integers), Room(max_addresses, array_of_addresses));
    let large_counts = Some(Room(max_large_counts, array_of_large_counts));
    let datatypes = Room(max_datatypes, array_of_datatypes);
    enter(NoObject, |mpi| mpi.contents(datatype, integers, addresses, large_counts, datatypes))
}
