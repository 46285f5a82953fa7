//! Compares the lists that keep one codeword of each set of mirror images with lists of every
//! codeword.

use gridlight_gf2::Bits;
use rand_pcg::Pcg32;

use super::{board_plan, finished, random_bits};
use crate::{
    Grid, Proof, Size, Unwatched,
    fewest::{
        classes::Classes,
        coset::{
            Coset,
            lists::{Codeword, Listing},
            orbits::Orbits,
        },
        rectangle,
    },
};

fn classic(width: usize, height: usize, by_half_turn: bool) -> Classes {
    let size = Size::new(width, height).unwrap();
    let presses = Grid::from_bits(size, Proof::all_lights(size, &Unwatched).unwrap().presses());
    rectangle::classes(&board_plan(&presses), size, by_half_turn)
}

fn plain_listing(words: &Coset, ceiling: i32, longest: usize) -> Listing {
    Listing::new([(words, &Orbits::new(words.dimension(), &[], None), ceiling)], longest)
}

#[test]
fn slabs_of_any_size_have_one_representative_for_each_set_of_images() {
    let sizes = [(4, 4), (5, 5), (9, 9), (19, 19), (23, 23), (11, 7), (9, 4), (1, 5)];
    for ((width, height), by_half_turn) in
        sizes.into_iter().flat_map(|size| [(size, false), (size, true)])
    {
        let classes = classic(width, height, by_half_turn);
        for class in &classes.classes {
            let (orbits, rank) =
                (&classes.families[class.family].orbits, class.codewords.dimension());
            for slabs in (0..=rank as u32).map(|bits| orbits.slabs(bits)) {
                let is_representative = |&number: &u64| {
                    slabs
                        .representatives(number >> slabs.bits << slabs.bits)
                        .is_some_and(|test| (0..=slabs.bits).all(|bits| test(number, bits)))
                };
                let representatives = (0..1 << rank)
                    .filter(is_representative)
                    .map(|index| Codeword { excess: 0, index });
                let mut images = class.images(&Vec::from_iter(representatives), |word| word.index);
                images.sort_unstable();
                assert_eq!(images, Vec::from_iter(0..1 << rank), "{width}x{height}");
            }
        }
    }
}

#[test]
fn a_listing_that_skips_slabs_misses_no_word() {
    for (width, height, ceiling) in [(61, 61, -70), (65, 65, -90), (61, 123, -100)] {
        let classes = classic(width, height, false);
        let lists = finished(classes.listing(|_| ceiling, 1 << 22).in_units_of(3));
        for class in &classes.classes {
            let expected = finished(plain_listing(&class.codewords, ceiling, 1 << 22)).remove(0);
            let mut words = class.images(&lists[class.family].codewords, |word| word);
            words.sort_unstable();
            assert!(words.len() > 100 && words == expected.codewords, "{width}x{height}");
        }
        let slabs = classes.families[0].orbits.slabs(16);
        assert!((0..16).any(|slab| slabs.representatives(slab << slabs.bits).is_none()));
    }
}

#[test]
fn numbering_by_the_half_turn_lists_the_same_words() {
    // Only from a rank of about 30 on is a slab long enough for the transform in bytes.
    for (side, ceiling) in [(65, -90), (95, -220)] {
        let [plain, by_half_turn] = [false, true].map(|by_half_turn| {
            let classes = classic(side, side, by_half_turn);
            let lists = finished(classes.listing(|_| ceiling, 1 << 22));
            classes.classes.each_ref().map(|class| {
                let mut words = class.images(&lists[class.family].codewords, |word| word);
                words.sort_unstable();
                words
            })
        });
        assert!(plain.iter().all(|words| words.len() > 50) && plain == by_half_turn, "{side}");
    }
}

#[test]
fn a_unit_that_fills_its_quota_ends_the_list_in_any_order() {
    // Each of the five highest bits presses cells of its own, so the first unit has all light words.
    let mut random = Pcg32::new(4, 0);
    let mut pattern = |row: usize| {
        let mut pattern: Bits = (0..500).map(|cell| cell / 100 == row).collect();
        pattern.append(&random_bits(100, 2, &mut random));
        pattern
    };
    let words = Coset::new(Bits::zeros(600), Vec::from_iter((0..20).map(&mut pattern)));
    let start = || plain_listing(&words, i32::MAX, 1000).in_units_of(2);
    let (mut backwards, uncut) = (start(), start());
    for unit in (0..uncut.units()).rev() {
        backwards.merge(unit, uncut.work(unit, uncut.cutoff(unit)));
    }
    let list = backwards.into_lists().remove(0);
    assert_eq!(list, finished(start()).remove(0));
    assert_eq!(list.codewords.len(), 500);

    let whole = finished(plain_listing(&words, list.unlisted_excess as i32, 1 << 20)).remove(0);
    assert_eq!(list.codewords, whole.codewords[..500]);
    assert_eq!(list.unlisted_excess, whole.excess_at(499));
}
