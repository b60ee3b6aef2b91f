//! Categories: one for the settings, and one for the metrics.

use super::*;
use rmpi_core::engine::METRICS;
use rmpi_core::settings::catalog;

/// Its variables are the first so many of each kind.
struct Category {
    name: &'static str,
    meaning: &'static str,
    cvars: usize,
    pvars: usize,
}

fn categories() -> impl Iterator<Item = Category> {
    let settings = Category {
        name: "settings",
        meaning: "The environment variables that steer rmpi",
        cvars: catalog().count(),
        pvars: 0,
    };
    let metrics = Category { name: "metrics", meaning: "This rank's queues and waits", cvars: 0, pvars: METRICS.len() };
    [settings, metrics].into_iter()
}

fn list(cat_index: c_int, len: c_int, indices: ArrayOut<c_int>, members: fn(Category) -> usize) -> c_int {
    tool(|_| indices.fill("indices", 0..len.min(members(nth(categories(), cat_index)?) as c_int)))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_category_get_num(num_cat: Out<c_int>) -> c_int {
    tool(|_| num_cat.set("num_cat", categories().count() as c_int))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_category_get_index(name: Text, cat_index: Out<c_int>) -> c_int {
    tool(|_| find(categories().map(|category| category.name), name, cat_index))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_category_get_info(
    cat_index: c_int,
    name: TextOut,
    name_len: InOut<c_int>,
    desc: TextOut,
    desc_len: InOut<c_int>,
    num_cvars: Out<c_int>,
    num_pvars: Out<c_int>,
    num_categories: Out<c_int>,
) -> c_int {
    tool(|_| {
        let category = nth(categories(), cat_index)?;
        tell_text(name, name_len, category.name);
        tell_text(desc, desc_len, category.meaning);
        tell(num_cvars, category.cvars as c_int);
        tell(num_pvars, category.pvars as c_int);
        tell(num_categories, 0);
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_category_get_num_events(cat_index: c_int, num_events: Out<c_int>) -> c_int {
    tool(|_| nth(categories(), cat_index).and_then(|_| num_events.set("num_events", 0)))
}

/// The categories never change.
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_category_changed(update_number: Out<c_int>) -> c_int {
    tool(|_| update_number.set("update_number", 0))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_category_get_cvars(cat_index: c_int, len: c_int, indices: ArrayOut<c_int>) -> c_int {
    list(cat_index, len, indices, |category| category.cvars)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_category_get_pvars(cat_index: c_int, len: c_int, indices: ArrayOut<c_int>) -> c_int {
    list(cat_index, len, indices, |category| category.pvars)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_category_get_categories(cat_index: c_int, len: c_int, indices: ArrayOut<c_int>) -> c_int {
    list(cat_index, len, indices, |_| 0)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_category_get_events(cat_index: c_int, len: c_int, indices: ArrayOut<c_int>) -> c_int {
    list(cat_index, len, indices, |_| 0)
}
