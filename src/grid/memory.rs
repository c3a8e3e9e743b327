//! Large allocations that fail with an [`Error`], where a `Vec` would abort the process.

use std::cell::Cell;
use std::fmt;

use bytemuck::Zeroable;

use crate::error::{Error, ErrorKind};

thread_local! {
    static IS_REFUSAL_EXPECTED: Cell<bool> = const { Cell::new(false) };
}

/// Asks for memory that the caller can do without, so the command's allocator lets a refusal pass.
pub(crate) fn expecting_refusal<T>(ask: impl FnOnce() -> T) -> T {
    let before = IS_REFUSAL_EXPECTED.replace(true);
    let outcome = ask();
    IS_REFUSAL_EXPECTED.set(before);
    outcome
}

#[cfg(feature = "cli")]
pub(crate) fn is_refusal_expected() -> bool {
    IS_REFUSAL_EXPECTED.get()
}

/// The bytes that were refused. It is written without allocating.
pub(crate) struct Shortage(pub usize);

impl fmt::Display for Shortage {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "out of memory: the system refused another {} MB", self.0.div_ceil(1_000_000))
    }
}

#[cold]
fn shortage<T>(len: usize) -> Error {
    Error::new(ErrorKind::Limit, Shortage(len.saturating_mul(size_of::<T>())))
}

/// `len` zeros. Their pages cost nothing until they are touched.
pub(crate) fn zeroed<T: Zeroable>(len: usize) -> Result<Vec<T>, Error> {
    expecting_refusal(|| bytemuck::allocation::try_zeroed_vec(len)).map_err(|()| shortage::<T>(len))
}

/// `len` zeros, of which most will be written.
pub(crate) fn dense_zeroed<T: Zeroable>(len: usize) -> Result<Vec<T>, Error> {
    let mut list = zeroed(len)?;
    ask_for_huge_pages(&mut list);
    Ok(list)
}

/// Linux takes a fault for every 4 kB that is first written, which costs six times the writing.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
pub(crate) fn ask_for_huge_pages<T>(list: &mut Vec<T>) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = list.as_mut_ptr().cast::<u8>();
    let skipped = start.addr().next_multiple_of(HUGE_PAGE) - start.addr();
    let len = (list.capacity() * size_of::<T>()).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if len > 0 {
        // SAFETY: the range lies within the list's own memory, and this advice changes no content.
        unsafe { libc::madvise(start.add(skipped).cast(), len, libc::MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn ask_for_huge_pages<T>(_: &mut Vec<T>) {}

/// Makes room for exactly `more` items.
pub(crate) fn reserve<T>(list: &mut Vec<T>, more: usize) -> Result<(), Error> {
    expecting_refusal(|| list.try_reserve_exact(more)).map_err(|_| shortage::<T>(more))
}

pub(crate) fn with_capacity<T>(len: usize) -> Result<Vec<T>, Error> {
    let mut list = Vec::new();
    reserve(&mut list, len).map(|()| list)
}

pub(crate) fn filled<T: Clone>(value: T, len: usize) -> Result<Vec<T>, Error> {
    let mut list = with_capacity(len)?;
    ask_for_huge_pages(&mut list);
    list.resize(len, value);
    Ok(list)
}

pub(crate) fn collected<T>(items: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>, Error> {
    let mut list = with_capacity(items.len())?;
    list.extend(items);
    Ok(list)
}

/// Fails unless this many more bytes could be had now. It guards work whose many lists and tables
/// grow on their own.
pub(crate) fn ensure_room(bytes: usize) -> Result<(), Error> {
    /// Asking costs a system call, and a process that lacks this much is lost anyway.
    const WORTH_ASKING: usize = 4 << 20;
    if bytes < WORTH_ASKING {
        return Ok(());
    }
    with_capacity::<u8>(bytes).map(|room| drop(std::hint::black_box(room)))
}
