fn main() {
    // Without a C library, a stray call to `memcpy` must fail here and not in every rank.
    println!("cargo::rustc-cdylib-link-arg=-Wl,-z,defs");
    println!("cargo::rustc-cdylib-link-arg=-nostartfiles");
}
