//! The pictures of recent sizes, so that a board is solved once for all its tiles.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use gridlight_lights::{Picture, Size, Stopped, Watcher};

/// The cells of all first rows together: 12.5 MB.
const ROOM: usize = 100_000_000;

/// The room that even a small board takes, which bounds their number too.
const LEAST_ROOM: usize = 100_000;

/// Locked while its board is solved. If that job is stopped, the next in line starts again.
type Slot = Arc<Mutex<Option<Arc<Picture>>>>;

/// The most recently used size comes first.
#[derive(Debug, Default)]
pub struct Shelf(Mutex<Vec<(Size, Slot)>>);

impl Shelf {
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
            taken += held.width().max(LEAST_ROOM);
            taken <= ROOM
        });
        slot
    }
}

/// A job that panics leaves nothing half written here, so the others go on.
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
        let (shelf, start) = (Shelf::default(), Barrier::new(4));
        let job = || {
            start.wait();
            shelf.picture(Size::square(300_000).unwrap(), &Unwatched)
        };
        let [first, others @ ..] = thread::scope(|scope| {
            [(); 4].map(|()| scope.spawn(job)).map(|job| job.join().unwrap().unwrap())
        });
        assert!(others.iter().all(|other| Arc::ptr_eq(other, &first)));
    }

    #[test]
    fn the_size_unused_for_longest_makes_room() {
        let shelf = Shelf::default();
        let slot = |less: usize| shelf.slot(Size::square(ROOM / 3 - less).unwrap());
        let [a, b, _, _, _] = [0, 1, 2, 0, 3].map(slot);
        assert!(Arc::ptr_eq(&a, &slot(0)));
        assert!(!Arc::ptr_eq(&b, &slot(1)));

        for side in 1..5000 {
            shelf.slot(Size::square(side).unwrap());
        }
        assert_eq!(lock(&shelf.0).len(), ROOM / LEAST_ROOM);
    }
}
