//! Reads the board on one lattice: which cells belong to it, and what each holds.

use crate::distances::Looks;
use crate::kinds::{Kinds, Sorter};
use crate::lattice::{Block, Lattice, Place, neighbours};
use crate::numeric::{average, median};
use crate::raster::{Colour, brightness, difference, mean};
use crate::survey::{Class, Finding, Survey};
use crate::{Cell, Content, Game, MAX_SIDE, Reading};

/// Where the board may be.
#[derive(Clone, Copy)]
pub enum Bounds {
    Anywhere,
    Within(Block),
    Exactly(Block),
}

pub struct Board {
    pub reading: Reading,
    /// How well the cells fall into kinds under the game's rules.
    pub score: f32,
    /// How firmly its tiles are tied to the lattice: the median of [`Finding::tie`].
    pub tie: f32,
}

/// One guess at which cells hold tiles or lamps.
struct Guess {
    game: Game,
    places: Vec<Place>,
    prior: f32,
}

/// The best reading under any of these games' rules.
pub fn read(survey: &Survey, lattice: &Lattice, bounds: Bounds, games: &[Game]) -> Option<Board> {
    let fits = |guess: Guess| {
        let block = Block::around(guess.places.iter().copied())?;
        block.size().iter().all(|&side| side <= MAX_SIDE).then_some((guess, block))
    };
    let guesses: Vec<_> =
        games.iter().flat_map(|&game| guesses(survey, bounds, game)).filter_map(fits).collect();
    let is_guessed = |place: &Place| guesses.iter().any(|(guess, _)| guess.places.contains(place));
    let looks =
        Looks::new(&survey.raster, survey.raster.block.places().filter(is_guessed).collect());
    let mut readings = Vec::new();
    for (guess, block) in guesses {
        let kinds = Sorter::new(&looks, &guess.places).sort(guess.game);
        let score = kinds.score
            + guess.prior
            + if games.len() > 1 { suggestion(&guess, block, &kinds) } else { 0.0 };
        readings.push((guess, block, kinds, score));
    }
    readings.sort_by(|a, b| b.3.total_cmp(&a.3));
    let (guess, block, kinds, score) = readings.first()?;
    let block = if let Bounds::Exactly(block) = bounds { block } else { *block };
    let mut cells = cells(survey, guess, block, kinds);
    let rivals =
        readings[1..].iter().filter(|rival| rival.0.game == guess.game && rival.3 > score - 0.6);
    for (rival, ..) in rivals {
        for (cell, place) in cells.iter_mut().zip(block.places()) {
            if rival.places.contains(&place) != guess.places.contains(&place) {
                cell.confidence = cell.confidence.min(0.4);
            }
        }
    }
    if !matches!(bounds, Bounds::Exactly(_)) {
        doubt_the_rim(survey, guess.game, block, &mut cells);
    }
    let [columns, rows] = block.size();
    let reading =
        Reading { game: guess.game, columns, rows, cells, corners: lattice.corners(block) };
    Some(Board {
        reading,
        score: *score,
        tie: median(
            guess.places.iter().filter_map(|&place| survey.at(place)).map(|finding| finding.tie),
        ),
    })
}

/// What speaks for a game beyond what the other games' rules would also allow.
fn suggestion(guess: &Guess, block: Block, kinds: &Kinds) -> f32 {
    let is_full = 10 * guess.places.len() >= 7 * block.area();
    match guess.game {
        Game::Lights => 1.0,
        // By chance, a board of a few kinds would have a line for about every 18 tiles.
        Game::Match3 if is_full => {
            2.0 * guess.places.len() as f32 / (kinds.members.len() as f32).max(4.0).powi(2)
        }
        Game::Match3 | Game::Pairs => 0.0,
    }
}

fn guesses(survey: &Survey, bounds: Bounds, game: Game) -> Vec<Guess> {
    let select = |least: f32, classes: &[Class]| -> Vec<Place> {
        let places =
            survey.places(|finding| finding.evidence > least && classes.contains(&finding.class));
        match bounds {
            Bounds::Anywhere if game == Game::Pairs => places.collect(),
            Bounds::Anywhere => largest_group(places.collect()),
            Bounds::Within(block) | Bounds::Exactly(block) => {
                places.filter(|&place| block.contains(place)).collect()
            }
        }
    };
    let whole = |places: &[Place]| -> Vec<Place> {
        let block = match bounds {
            Bounds::Exactly(block) => Some(block),
            Bounds::Anywhere if game == Game::Lights => Block::around(places.iter().copied())
                .map(|block| with_outlined_lines(survey, block)),
            _ => Block::around(places.iter().copied()),
        };
        block
            .into_iter()
            .flat_map(Block::places)
            .filter(|&place| survey.at(place).is_some())
            .collect()
    };
    let classes: &[Class] = if game == Game::Lights {
        &[Class::Tile, Class::Slot, Class::Blank]
    } else {
        &[Class::Tile]
    };
    let (found, surest) = (select(0.5, classes), select(0.75, classes));
    let around = Block::around(found.iter().copied());
    let inside = |mut places: Vec<Place>| {
        places.retain(|&place| around.is_some_and(|block| block.contains(place)));
        places
    };
    let mut options = vec![whole(&found), whole(&surest), surest, inside(select(0.3, classes))];
    if game == Game::Pairs {
        options.push(inside(select(0.5, &[Class::Tile, Class::Blank])));
        options.push(select(0.35, classes));
    }
    let blanks = inside(select(0.5, &[Class::Blank])).len();
    let blanks_are_a_kind = blanks <= 8 && blanks * 12 <= found.len();

    // Each cell that is taken for a tile against the survey's finding costs something, and likewise each that is left out.
    let cost_of_adding = |finding: &Finding| match (game, finding.class) {
        (Game::Lights, _) if finding.is_outlined && finding.tie > 3.0 => -0.15,
        (Game::Lights, _) if finding.is_outlined || matches!(bounds, Bounds::Exactly(_)) => 0.02,
        (Game::Lights, _) => 0.4 * finding.confidence(),
        (Game::Pairs, Class::Blank) if blanks_are_a_kind && !finding.is_ground() => {
            -0.5 / blanks as f32
        }
        (_, Class::Slot | Class::Blank) => 2.0,
        _ => 0.3 + 4.0 * (0.5 - finding.evidence),
    };
    let mut guesses: Vec<Guess> = Vec::new();
    for places in options.into_iter().chain([found.clone()]) {
        let findings = |these: &[Place], but: &[Place]| -> Vec<&Finding> {
            these
                .iter()
                .filter(|place| !but.contains(place))
                .filter_map(|&place| survey.at(place))
                .collect()
        };
        let added: f32 = findings(&places, &found).into_iter().map(cost_of_adding).sum();
        let dropped: f32 = findings(&found, &places)
            .into_iter()
            .map(|finding| 0.1 + 4.0 * (finding.evidence - 0.5))
            .sum();
        let is_same_size = Block::around(places.iter().copied()) == around;
        let dropped = dropped * if game == Game::Match3 && is_same_size { 3.0 } else { 1.0 };
        let holes =
            if game == Game::Lights { findings(&whole(&places), &places) } else { Vec::new() };
        let holes_cost = 0.6 * f32::from(!holes.is_empty())
            + holes.iter().map(|hole| 2.0 * (hole.evidence - 0.3).max(0.0)).sum::<f32>();
        let prior = -added - dropped - holes_cost;
        if prior > -12.0 && guesses.iter().all(|guess| guess.places != places) {
            guesses.push(Guess { game, places, prior });
        }
    }
    guesses
}

/// The largest group of places that touch one another, with the sizeable groups near it.
fn largest_group(mut places: Vec<Place>) -> Vec<Place> {
    let within =
        |reach: i32, a: Place, b: Place| (a[0] - b[0]).abs().max((a[1] - b[1]).abs()) <= reach;
    let mut groups = Vec::new();
    while let Some(first) = places.pop() {
        let (mut group, mut next) = (vec![first], 0);
        while let Some(&place) = group.get(next) {
            group.extend(places.extract_if(.., |other| within(1, place, *other)));
            next += 1;
        }
        groups.push(group);
    }
    groups.sort_by_key(Vec::len);
    let mut kept = groups.pop().unwrap_or_default();
    for group in groups.into_iter().rev().filter(|group| group.len() >= 6) {
        let is_flat =
            Block::around(group.iter().copied()).is_some_and(|b| b.columns().min(b.rows()) < 2);
        if !is_flat && group.iter().any(|&a| kept.iter().any(|&b| within(3, a, b))) {
            kept.extend(group);
        }
    }
    kept.sort_by_key(|&[column, row]| (row, column));
    kept
}

/// Adds each adjoining row or column whose cells are all outlined, even if they are the colour of the ground.
fn with_outlined_lines(survey: &Survey, mut block: Block) -> Block {
    loop {
        let Block { left, top, right, bottom } = block;
        let larger = [
            Block { left: left - 1, ..block },
            Block { top: top - 1, ..block },
            Block { right: right + 1, ..block },
            Block { bottom: bottom + 1, ..block },
        ];
        let is_outlined = |place| {
            block.contains(place)
                || survey.at(place).is_some_and(|finding| {
                    finding.is_outlined && (finding.is_plain || finding.tie > 3.0)
                })
        };
        match larger.into_iter().find(|larger| larger.places().all(is_outlined)) {
            Some(larger) => block = larger,
            None => return block,
        }
    }
}

fn cells(survey: &Survey, guess: &Guess, block: Block, kinds: &Kinds) -> Vec<Cell> {
    let colour = |place| survey.at(place).map(|_| survey.raster.cell(place).mean(3));
    let mut cells: Vec<Cell> = block
        .places()
        .map(|place| Cell {
            content: if guess.game == Game::Lights { Content::Hole } else { Content::Empty },
            confidence: survey.at(place).map_or(0.0, |finding| match (guess.game, finding.class) {
                (Game::Lights, _) | (_, Class::Tile) => finding.confidence(),
                (_, Class::Blank)
                    if guess.places.len()
                        > 8 * survey.places(|other| other.class == Class::Blank).count() =>
                {
                    0.45
                }
                _ => 1.0,
            }),
            colour: colour(place).unwrap_or_default().map(|channel| channel.round() as u8),
        })
        .collect();

    let mut order: Vec<&Vec<usize>> = kinds.members.iter().collect();
    let mut first = 1;
    if guess.game == Game::Lights {
        let look =
            |kind: &Vec<usize>| mean(kind.iter().filter_map(|&cell| colour(guess.places[cell])));
        let ground = ground_colour(survey, block);
        let shine =
            |kind| ground.map_or(brightness(look(kind)), |ground| difference(look(kind), ground));
        order.sort_by(|a, b| shine(a).total_cmp(&shine(b)));
        first = 0;
    } else {
        order.sort_by_key(|kind| kind.iter().min());
    }
    for (number, kind) in (first..).zip(order) {
        for &member in kind {
            let cell =
                &mut cells[block.index(guess.places[member]).expect("the block holds the guess")];
            cell.content = Content::Kind(number);
            cell.confidence = kinds.confidence[member];
        }
    }
    if guess.game == Game::Match3 {
        for index in block.columns()..cells.len() {
            if cells[index].content == Content::Empty
                && cells[index - block.columns()].content != Content::Empty
            {
                cells[index].content = Content::Hole;
            }
        }
    }
    cells
}

/// The usual colour of the cells just outside the board, if the picture shows any.
fn ground_colour(survey: &Survey, block: Block) -> Option<Colour> {
    let around = block
        .grown(1)
        .places()
        .filter(|&place| !block.contains(place) && survey.raster.block.contains(place));
    let colours: Vec<Colour> = around.map(|place| survey.raster.cell(place).mean(4)).collect();
    let _ = average([0.0]);
    (!colours.is_empty())
        .then(|| [0, 1, 2].map(|channel| median(colours.iter().map(|colour| colour[channel]))))
}

/// A cell at the rim is doubtful if the one beyond it may be a tile too.
fn doubt_the_rim(survey: &Survey, game: Game, block: Block, cells: &mut [Cell]) {
    for (cell, place) in cells.iter_mut().zip(block.places()) {
        let beyond = neighbours(place).into_iter().filter(|&place| !block.contains(place));
        for finding in beyond.filter_map(|place| survey.at(place)).filter(|finding| {
            finding.is_ground() && (game == Game::Lights || finding.class == Class::Tile)
        }) {
            cell.confidence = cell.confidence.min(0.25 + finding.confidence());
        }
    }
}
