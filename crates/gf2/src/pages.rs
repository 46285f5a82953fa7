//! Advice to the system about memory. Large buffers ask for huge pages, because filling one in small
//! pages spends most of its time on page faults.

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

/// Hands the memory that is free back to the system. The GNU C library would otherwise keep much of it.
pub fn release_free_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: this touches only memory that is not allocated, and is safe to call from any thread.
    unsafe {
        libc::malloc_trim(0);
    }
}

/// Makes threads share heaps once those have reserved so many bytes of address space. The GNU C library
/// would otherwise reserve 64 MiB for each. Call it before any thread is started.
#[cfg_attr(not(all(target_os = "linux", target_env = "gnu")), allow(unused_variables))]
pub fn limit_thread_heaps(bytes: u64) {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: this sets a parameter of the allocator, and the main heap counts as one.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1 + (bytes >> 26).min(1024) as i32);
    }
}
