//! The pointer work that all C functions share. Each helper needs the contract of [`super`].

use alloc::alloc::{Layout, alloc};
use alloc::boxed::Box;
use core::fmt::{self, Write};
use core::ptr::{self, NonNull};

use crate::codes::{LEEWAY_OK, LeewayStatus};
use crate::{Error, Result};

pub(super) unsafe fn borrow<'a, H>(handle: *const H) -> Result<&'a H> {
    unsafe { handle.as_ref() }.ok_or(Error::NullHandle)
}

pub(super) unsafe fn borrow_mut<'a, H>(handle: *mut H) -> Result<&'a mut H> {
    unsafe { handle.as_mut() }.ok_or(Error::NullHandle)
}

/// Runs a call that has no result.
pub(super) fn run(call: impl FnOnce() -> Result<()>) -> LeewayStatus {
    call().map_or_else(|error| error as LeewayStatus, |()| LEEWAY_OK)
}

/// Runs a change that cannot fail once there is a handle.
pub(super) unsafe fn change<H>(handle: *mut H, call: impl FnOnce(&mut H)) -> LeewayStatus {
    run(|| unsafe { borrow_mut(handle) }.map(call))
}

/// Runs a call if its result has somewhere to go, and writes the result or zero.
pub(super) unsafe fn answer<T: Default>(
    out: *mut T,
    call: impl FnOnce() -> Result<T>,
) -> LeewayStatus {
    run(|| {
        let out = NonNull::new(out).ok_or(Error::NullPointer)?;
        let result = call().inspect_err(|_| unsafe { out.write(T::default()) })?;
        unsafe { out.write(result) };
        Ok(())
    })
}

/// Like [`answer`], for two results.
#[inline(always)]
pub(super) unsafe fn answer_both<A: Copy + Default, B: Copy + Default>(
    first: *mut A,
    second: *mut B,
    call: impl FnOnce() -> Result<(A, B)>,
) -> LeewayStatus {
    let result = Error::NullPointer.unless(!first.is_null() && !second.is_null());
    let result = result.and_then(|()| call());
    unsafe {
        answer(first, || result.map(|both| both.0));
        answer(second, || result.map(|both| both.1))
    }
}

/// Like [`answer`], for a number that may be unknown.
pub(super) unsafe fn answer_if_known(
    known: *mut bool,
    value: *mut f64,
    call: impl FnOnce() -> Result<Option<f64>>,
) -> LeewayStatus {
    unsafe {
        answer_both(known, value, || call().map(|found| (found.is_some(), found.unwrap_or(0.0))))
    }
}

/// Refuses a number that names no setting.
pub(super) fn known<T>(setting: Option<T>) -> Result<T> {
    setting.ok_or(Error::UnknownSetting)
}

/// Runs a call from one handle to another. A handle is already a copy of itself.
pub(super) unsafe fn copy<H>(
    to: *mut H,
    from: *const H,
    call: impl FnOnce(&mut H, &H),
) -> LeewayStatus {
    run(|| unsafe {
        let from = borrow(from)?;
        if !ptr::eq(to, from) {
            call(borrow_mut(to)?, from);
        }
        Ok(())
    })
}

/// Copies `N` items to the start of the caller's buffer, or zeroes as much of it.
pub(super) unsafe fn fill<T, const N: usize>(
    buffer: *mut T,
    size: usize,
    call: impl FnOnce() -> Result<[T; N]>,
) -> LeewayStatus {
    run(|| {
        check_buffer(buffer, size)?;
        let result = Error::BufferTooSmall.unless(size >= N).and_then(|()| call());
        let items = result.inspect_err(|_| unsafe { buffer.write_bytes(0, size.min(N)) })?;
        unsafe { buffer.cast::<[T; N]>().write(items) };
        Ok(())
    })
}

/// Writes a text and a closing zero to the caller's buffer, or else an empty text.
pub(super) unsafe fn fill_text<T: fmt::Display>(
    buffer: *mut u8,
    size: usize,
    call: impl FnOnce() -> Result<T>,
) -> LeewayStatus {
    /// The part of the buffer that is still free. It has room for the zero.
    struct Rest(*mut u8, usize);

    impl Write for Rest {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.1 = self.1.checked_sub(text.len()).filter(|&left| left > 0).ok_or(fmt::Error)?;
            unsafe {
                self.0.copy_from_nonoverlapping(text.as_ptr(), text.len());
                self.0 = self.0.add(text.len());
            }
            Ok(())
        }
    }

    run(|| {
        check_buffer(buffer, size)?;
        let mut rest = Rest(buffer, size);
        let result = call().and_then(|text| write!(rest, "{text}").or(Err(Error::BufferTooSmall)));
        unsafe { if result.is_ok() { rest.0 } else { buffer }.write(0) };
        result
    })
}

/// Hosts pass an empty array as null. Its fault is its size.
fn check_buffer<T>(buffer: *mut T, size: usize) -> Result<()> {
    Error::BufferTooSmall.unless(size > 0)?;
    Error::NullPointer.unless(!buffer.is_null())
}

/// Hands the caller's bytes to a handle's loader.
pub(super) unsafe fn load<H>(
    handle: *mut H,
    bytes: *const u8,
    size: usize,
    call: impl FnOnce(&mut H, &[u8]) -> Result<()>,
) -> LeewayStatus {
    run(|| {
        let handle = unsafe { borrow_mut(handle) }?;
        Error::SnapshotSize.unless(size > 0 && isize::try_from(size).is_ok())?;
        Error::NullPointer.unless(!bytes.is_null())?;
        call(handle, unsafe { &*ptr::slice_from_raw_parts(bytes, size) })
    })
}

/// Reads a text that ends in a zero. One that is longer than `limit` is not read to its end.
pub(super) unsafe fn text<'a>(
    text: *const libc::c_char,
    limit: u32,
    too_long: Error,
) -> Result<&'a str> {
    Error::NullPointer.unless(!text.is_null())?;
    let length = (0..=limit as usize).find(|&index| unsafe { text.add(index).read() } == 0);
    let bytes = unsafe { &*ptr::slice_from_raw_parts(text.cast(), length.ok_or(too_long)?) };
    str::from_utf8(bytes).or(Err(Error::NotUtf8))
}

/// Moves a handle to the heap. `Box::new` would abort the game when memory runs out.
pub(super) unsafe fn create<H>(out: *mut *mut H, make: impl FnOnce() -> Result<H>) -> LeewayStatus {
    unsafe {
        answer(out, || {
            let handle = make()?;
            let memory = NonNull::new(alloc(Layout::new::<H>()).cast::<H>());
            let memory = memory.ok_or(Error::OutOfMemory)?;
            memory.write(handle);
            Ok(memory.as_ptr())
        })
    }
}

pub(super) unsafe fn destroy<H>(handle: *mut H) {
    if !handle.is_null() {
        drop(unsafe { Box::from_raw(handle) });
    }
}
