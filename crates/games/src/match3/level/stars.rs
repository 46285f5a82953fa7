//! The moves to have left for two stars and for three.

/// The shares of a bot's wins that should earn at least two stars, and three.
const SHARES_OF_WINS: [f64; 2] = [2.0 / 3.0, 1.0 / 4.0];

pub fn by_default(moves: u32) -> [u32; 2] {
    [moves / 5, 2 * moves / 5]
}

/// The stars that suit a bot's wins, which are counted by their moves left. Some win has earned
/// each, and each asks for more than the one before wherever the wins allow it.
pub fn from_wins(wins_by_moves_left: &[u64]) -> [u32; 2] {
    let wins_with = |left: usize| wins_by_moves_left[left..].iter().sum::<u64>() as f64;
    let most_left = wins_by_moves_left.iter().rposition(|&wins| wins > 0).unwrap_or(0);
    let nearest_above = |least: usize, share: f64| {
        let miss = |left: &usize| (wins_with(*left) - share * wins_with(0)).abs();
        (least + 1..=most_left).min_by(|a, b| miss(a).total_cmp(&miss(b))).unwrap_or(least)
    };
    let two = nearest_above(0, SHARES_OF_WINS[0]);
    [two as u32, nearest_above(two, SHARES_OF_WINS[1]) as u32]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_thirds_of_the_wins_earn_two_stars_and_a_quarter_three() {
        assert_eq!(from_wins(&[10; 12]), [4, 9]);
        assert_eq!(from_wins(&[90, 9, 1, 0]), [1, 2]);
        assert_eq!(from_wins(&[5, 5, 0]), [1, 1]);
        assert_eq!([from_wins(&[7]), from_wins(&[])], [[0, 0]; 2]);
    }
}
