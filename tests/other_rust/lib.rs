//! Uses the allocator and can panic, so that it brings Rust's runtime symbols with it.

#[unsafe(no_mangle)]
pub extern "C" fn other_digit(number: u32, index: usize) -> u8 {
    number.to_string().as_bytes()[index]
}
