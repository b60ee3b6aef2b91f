//! Which parameters grow in a large-count variant. The attribute and the header both follow this rule.

/// The type that takes the place of `narrow`, which is `c_int` or `MPI_Aint`, in a parameter of a `PMPI_` function.
pub fn widened(function: &str, parameter: &str, narrow: &str) -> Option<&'static str> {
    // Everything that these measure is a count, even in bytes.
    let of_datatypes = ["Type_", "type_extent", "Pack", "Unpack"].iter().any(|part| function.contains(part));
    match parameter.trim_start_matches('_').trim_start_matches("array_of_") {
        "ndims" | "order" | "rank" | "distribs" | "dargs" | "psizes" => None,
        "size" if function.ends_with("darray") => None,
        _ if of_datatypes => Some("MPI_Count"),
        _ if narrow != "c_int" => None,
        "displs" | "sdispls" | "rdispls" | "disp_unit" => Some("MPI_Aint"),
        name if name == "size" || name.contains("count") => Some("MPI_Count"),
        _ => None,
    }
}
