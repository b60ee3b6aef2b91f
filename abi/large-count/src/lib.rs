//! Attributes that compile a `PMPI_` function again: `#[large_count]` derives `PMPI_Send_c` from `PMPI_Send`.

mod parameters;

use proc_macro::{Delimiter, Group, Ident, TokenStream, TokenTree};

/// Compiles a `PMPI_` function a second time, with `_c` after its name and with wide counts and displacements.
///
/// The body must suit both widths, so it hands counts to helpers that take `impl Count`. It can tell which of the two
/// it is from the constant `LARGE_COUNT`.
#[proc_macro_attribute]
pub fn large_count(_options: TokenStream, function: TokenStream) -> TokenStream {
    [false, true].into_iter().flat_map(|large| variant(function.clone(), large)).collect()
}

/// Gives a Fortran entry point a copy of a `PMPI_` function to inline, which an exported function never is.
#[proc_macro_attribute]
pub fn inlined_for_fortran(_options: TokenStream, function: TokenStream) -> TokenStream {
    let code = |text: &str| text.parse::<TokenStream>().expect("this is Rust");
    let without_attributes = function.clone().into_iter().skip_while(|token| token.to_string() != "pub");
    let copy = code("#[inline(always)]").into_iter().chain(without_attributes).collect();
    let holder = code("#[cfg(fortran)] impl crate::capi::fortran::Inlined");
    [function, holder, TokenTree::from(Group::new(Delimiter::Brace, copy)).into()].into_iter().collect()
}

fn variant(function: TokenStream, large: bool) -> TokenStream {
    let mut name = String::new();
    let convert = |token| match token {
        TokenTree::Ident(word) if large && word.to_string().starts_with("PMPI_") => {
            name = word.to_string();
            Ident::new(&format!("{name}_c"), word.span()).into()
        }
        TokenTree::Group(list) if large && list.delimiter() == Delimiter::Parenthesis => {
            refill(&list, widen(&name, list.stream()))
        }
        TokenTree::Group(body) if body.delimiter() == Delimiter::Brace => {
            let constant = format!("#[allow(dead_code)] const LARGE_COUNT: bool = {large};");
            refill(&body, [constant.parse().expect("this is Rust"), body.stream()].into_iter().collect())
        }
        other => other,
    };
    function.into_iter().map(convert).collect()
}

fn widen(function: &str, list: TokenStream) -> TokenStream {
    let (mut parameter, mut previous) = (String::new(), String::new());
    let convert = |token: TokenTree| {
        let text = token.to_string();
        let is_integer = ["c_int", "MPI_Aint"].contains(&text.as_str());
        let wide = parameters::widened(function, &parameter, &text).filter(|_| is_integer);
        if text == ":" {
            parameter.clone_from(&previous);
        }
        previous = text;
        wide.map_or(token.clone(), |wide| Ident::new(wide, token.span()).into())
    };
    list.into_iter().map(convert).collect()
}

fn refill(group: &Group, contents: TokenStream) -> TokenTree {
    let mut refilled = Group::new(group.delimiter(), contents);
    refilled.set_span(group.span());
    refilled.into()
}
