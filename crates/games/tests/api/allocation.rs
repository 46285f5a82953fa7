//! A simulated move allocates nothing.

use gridlight_games::match3::{Bot, Level, Simulation};

#[test]
fn whole_games_by_every_bot_allocate_nothing() {
    let tight = Level::rectangle(4, 3, 8).unwrap().with_specials().with_moves(20);
    let level = Level::read(include_str!("../levels/v1.level")).unwrap();
    let with_obstacles = Level::read(include_str!("../levels/v2.level")).unwrap();
    for (level, bot) in [&tight, &level, &with_obstacles]
        .into_iter()
        .flat_map(|it| Bot::all().map(move |bot| (it, bot)))
    {
        let (games, mut moves) = (Simulation::new(level, bot, 0).unwrap(), 0);
        let numbers = if bot == Bot::Expert { 0..1 } else { 0..3 };
        assert_eq!(
            allocation_counter::measure(|| moves = games.play(numbers).moves).count_total,
            0
        );
        assert!(moves > 3);
    }
}
