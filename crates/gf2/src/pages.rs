//! Large buffers in huge pages. Filling one in small pages spends most of its time on page faults.

/// An empty vector with room for `capacity` items, in huge pages where the system offers them.
pub fn vec_in_huge_pages<T>(capacity: usize) -> Vec<T> {
    let mut items = Vec::with_capacity(capacity);
    prefer_huge_pages(&mut items);
    items
}

/// Asks for huge pages for the part of a vector's room that has not been written to yet.
#[cfg_attr(not(target_os = "linux"), allow(unused_variables, clippy::ptr_arg))]
pub fn prefer_huge_pages<T>(items: &mut Vec<T>) {
    #[cfg(target_os = "linux")]
    advise(items.as_ptr(), items.capacity());
}

#[cfg(target_os = "linux")]
fn advise<T>(allocation: *const T, capacity: usize) {
    const HUGE_PAGE: usize = 1 << 21;
    let start = allocation.addr().next_multiple_of(HUGE_PAGE);
    let end = (allocation.addr() + capacity * size_of::<T>()) / HUGE_PAGE * HUGE_PAGE;
    if start < end {
        let pages = allocation.with_addr(start).cast_mut().cast();
        // SAFETY: the range lies within the allocation, and this advice changes neither its content
        // nor the access to it. If it is refused, the pages stay small.
        unsafe { libc::madvise(pages, end - start, libc::MADV_HUGEPAGE) };
    }
}
