//! Gives each thread of a web page its thread-locals. Emscripten asks every module for this, and
//! adds it only to those that it links itself.

use std::alloc::{Layout, alloc, handle_alloc_error};

unsafe extern "C" {
    /// The linker's: fills a block with the first values, and makes it this thread's.
    fn __wasm_init_tls(block: *mut u8);
}

/// Reads one of the linker's globals.
macro_rules! global {
    ($name:literal $(, $attribute:literal)?) => {{
        let value: usize;
        std::arch::asm!(
            concat!(".globaltype ", $name, ", i32" $(, ", ", $attribute)?),
            concat!("global.get ", $name),
            "local.set {}",
            out(local) value,
        );
        value
    }};
}

/// A worker runs one thread after another, and keeps its block for the next.
#[unsafe(no_mangle)]
extern "C" fn _emscripten_tls_init() -> *mut u8 {
    // SAFETY: the linker gives a valid size and alignment, and the size is not 0, since the hub is a
    // thread-local. Emscripten calls this before a thread runs any other code of ours.
    unsafe {
        let (size, align) =
            (global!("__tls_size", "immutable"), global!("__tls_align", "immutable"));
        let layout = Layout::from_size_align_unchecked(size, align);
        let block = match global!("__tls_base") {
            0 => alloc(layout),
            known => known as *mut u8,
        };
        if block.is_null() {
            handle_alloc_error(layout);
        }
        __wasm_init_tls(block);
        block
    }
}
