//! A short run is cheapest on the system's allocator, which touches fewer pages. A long one takes
//! about a third less time on mimalloc.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use mimalloc::MiMalloc;

const ALLOCATIONS_OF_A_SHORT_RUN: u32 = 100_000;

pub struct Tiered {
    allocations: AtomicU32,
}

impl Tiered {
    pub const fn new() -> Self {
        Self { allocations: AtomicU32::new(0) }
    }

    /// The count need not be exact: a block is always returned to its own allocator.
    fn is_short_run(&self) -> bool {
        let count = self.allocations.load(Relaxed);
        if count < ALLOCATIONS_OF_A_SHORT_RUN {
            self.allocations.store(count + 1, Relaxed);
        }
        count < ALLOCATIONS_OF_A_SHORT_RUN
    }
}

fn is_of_mimalloc(block: *mut u8) -> bool {
    // SAFETY: it takes any address, and only looks it up.
    unsafe { libmimalloc_sys::mi_any_heap_contains(block.cast()) }
}

// SAFETY: each call goes unchanged to the allocator that makes or made the block.
unsafe impl GlobalAlloc for Tiered {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        match self.is_short_run() {
            true => unsafe { System.alloc(layout) },
            false => unsafe { MiMalloc.alloc(layout) },
        }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        match self.is_short_run() {
            true => unsafe { System.alloc_zeroed(layout) },
            false => unsafe { MiMalloc.alloc_zeroed(layout) },
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        match is_of_mimalloc(block) {
            true => unsafe { MiMalloc.dealloc(block, layout) },
            false => unsafe { System.dealloc(block, layout) },
        }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        match is_of_mimalloc(block) {
            true => unsafe { MiMalloc.realloc(block, layout, size) },
            false => unsafe { System.realloc(block, layout, size) },
        }
    }
}

/// glibc otherwise grows the heap of any thread but the first by one system call per page.
pub fn grow_system_heaps_in_large_steps() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: `mallopt` has no precondition.
    unsafe {
        libc::mallopt(libc::M_TOP_PAD, 4 << 20);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_block_stays_with_its_allocator_when_the_run_grows_long() {
        let (tiered, layout) = (Tiered::new(), Layout::new::<u64>());
        // SAFETY: each block is used within its size, and freed once.
        unsafe {
            let early = tiered.alloc(layout);
            early.write(7);
            tiered.allocations.store(ALLOCATIONS_OF_A_SHORT_RUN, Relaxed);
            let (late, early) = (tiered.alloc_zeroed(layout), tiered.realloc(early, layout, 4096));
            assert_eq!((is_of_mimalloc(early), early.read()), (false, 7));
            assert_eq!((is_of_mimalloc(late), late.read()), (true, 0));
            tiered.dealloc(late, layout);
            tiered.dealloc(early, Layout::from_size_align(4096, layout.align()).unwrap());
        }
    }
}
