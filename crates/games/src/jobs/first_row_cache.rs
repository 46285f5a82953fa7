//! An LRU cache of the first rows of the Atlas's solutions.
//!
//! Finding the first row of presses is the slow part of solving a board, and a [`Picture`] holds
//! it. With the cache, a board is solved once for all the tiles of its picture.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use gridlight_lights::{Picture, Size, Stopped, Watcher};

/// The most cells in all the cached rows together. At a bit each, that is 12.5 MB.
const CAPACITY: usize = 100_000_000;

/// A shorter row counts as this many cells, which limits the number of entries too.
const MIN_ENTRY_SIZE: usize = 100_000;

/// One size's picture. It is locked while the board is solved, so other jobs wait for the result.
/// If the solving job is stopped, the next one starts again.
type Slot = Arc<Mutex<Option<Arc<Picture>>>>;

/// The most recently used size comes first.
#[derive(Debug, Default)]
pub struct FirstRowCache(Mutex<Vec<(Size, Slot)>>);

impl FirstRowCache {
    pub fn picture(&self, size: Size, watcher: &dyn Watcher) -> Result<Arc<Picture>, Stopped> {
        let slot = self.slot(size);
        match &mut *lock(&slot) {
            Some(picture) => Ok(picture.clone()),
            empty => Ok(empty.insert(Picture::new(size, watcher)?.into()).clone()),
        }
    }

    fn slot(&self, size: Size) -> Slot {
        let mut slots = lock(&self.0);
        let place = slots.iter().position(|(held, _)| *held == size);
        let slot = place.map_or_else(Slot::default, |place| slots.remove(place).1);
        slots.insert(0, (size, slot.clone()));
        let mut taken = 0;
        slots.retain(|(held, _)| {
            taken += held.width().max(MIN_ENTRY_SIZE);
            taken <= CAPACITY
        });
        slot
    }
}

/// Ignores poisoning, since a job that panics leaves nothing half written here.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;
    use std::thread;

    use gridlight_lights::Unwatched;

    use super::*;

    #[test]
    fn jobs_that_want_one_new_size_share_one_solution() {
        let (cache, start) = (FirstRowCache::default(), Barrier::new(4));
        let job = || {
            start.wait();
            cache.picture(Size::square(300_000).unwrap(), &Unwatched)
        };
        let [first, others @ ..] = thread::scope(|scope| {
            [(); 4].map(|()| scope.spawn(job)).map(|job| job.join().unwrap().unwrap())
        });
        assert!(others.iter().all(|other| Arc::ptr_eq(other, &first)));
    }

    #[test]
    fn the_least_recently_used_size_is_evicted() {
        let cache = FirstRowCache::default();
        let slot = |less: usize| cache.slot(Size::square(CAPACITY / 3 - less).unwrap());
        let [a, b, _, _, _] = [0, 1, 2, 0, 3].map(slot);
        assert!(Arc::ptr_eq(&a, &slot(0)));
        assert!(!Arc::ptr_eq(&b, &slot(1)));

        for side in 1..5000 {
            cache.slot(Size::square(side).unwrap());
        }
        assert_eq!(lock(&cache.0).len(), CAPACITY / MIN_ENTRY_SIZE);
    }
}
