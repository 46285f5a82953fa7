//! Agglomerative clustering with average linkage (UPGMA).

use super::distances::Distances;
use crate::numeric::best_by;

/// Two clusters that became one, each named by one of its items.
struct Merge {
    items: [usize; 2],
    /// The mean distance between their items.
    height: f32,
}

/// The order in which items merge into one cluster, the closest first.
pub struct Dendrogram {
    merges: Vec<Merge>,
}

impl Dendrogram {
    /// The nearest-neighbour chain algorithm, which takes quadratic time.
    pub fn new(distances: &Distances) -> Self {
        let len = distances.len();
        let mut between: Vec<Vec<f32>> = (0..len).map(|i| distances.row(i).to_vec()).collect();
        let mut sizes = vec![1.0; len];
        let mut clusters: Vec<usize> = (0..len).collect();
        let (mut chain, mut merges) = (Vec::new(), Vec::new());
        while clusters.len() > 1 {
            let top = chain.pop().unwrap_or(clusters[0]);
            // The previous link comes first, and so wins a tie, which keeps the chain from circling.
            let others = chain.last().into_iter().chain(&clusters).copied().filter(|&c| c != top);
            let (nearest, _) = best_by(others, |&c| -between[top][c]).expect("there are two");
            if chain.last() != Some(&nearest) {
                chain.extend([top, nearest]);
                continue;
            }
            chain.pop();
            merges.push(Merge { items: [top, nearest], height: between[top][nearest] });
            clusters.retain(|&c| c != nearest);
            let size = sizes[top] + sizes[nearest];
            for &c in &clusters {
                let mean =
                    (between[top][c] * sizes[top] + between[nearest][c] * sizes[nearest]) / size;
                (between[top][c], between[c][top]) = (mean, mean);
            }
            sizes[top] = size;
        }
        merges.sort_by(|a, b| a.height.total_cmp(&b.height));
        Self { merges }
    }

    /// The height of the last merge that leaves this many clusters, and of the next one, if any.
    pub fn heights_around(&self, clusters: usize) -> (f32, Option<f32>) {
        let (done, rest) = self.merges.split_at(self.merges.len() + 1 - clusters);
        (done.last().map_or(0.0, |merge| merge.height), rest.first().map(|merge| merge.height))
    }

    /// The items of each cluster, when there are this many.
    pub fn cut(&self, clusters: usize) -> Vec<Vec<usize>> {
        let len = self.merges.len() + 1;
        let mut members: Vec<Vec<usize>> = (0..len).map(|item| vec![item]).collect();
        let mut cluster_of: Vec<usize> = (0..len).collect();
        for merge in &self.merges[..len - clusters] {
            let [kept, emptied] = merge.items.map(|item| cluster_of[item]);
            let moved = std::mem::take(&mut members[emptied]);
            moved.iter().for_each(|&item| cluster_of[item] = kept);
            members[kept].extend(moved);
        }
        members.retain(|items| !items.is_empty());
        members
    }
}

#[cfg(test)]
mod tests {
    use rand_pcg::Pcg32;
    use rand_pcg::rand_core::{Rng, SeedableRng};

    use super::*;
    use crate::numeric::average;

    #[test]
    fn every_cut_is_what_merging_the_closest_two_again_and_again_gives() {
        let mut random = Pcg32::seed_from_u64(1);
        for len in 1..20 {
            let distances = Distances::new(len, |_, _| random.next_u32() as f32);
            let dendrogram = Dendrogram::new(&distances);
            let mut clusters: Vec<Vec<usize>> = (0..len).map(|item| vec![item]).collect();
            loop {
                let mut cut = dendrogram.cut(clusters.len());
                for clusters in [&mut cut, &mut clusters] {
                    clusters.iter_mut().for_each(|items| items.sort());
                    clusters.sort();
                }
                assert_eq!(cut, clusters);
                let pairs = (0..clusters.len()).flat_map(|i| (0..i).map(move |j| (i, j)));
                let apart = |&(i, j): &(usize, usize)| {
                    average(
                        clusters[i]
                            .iter()
                            .map(|&item| distances.mean_to(item, clusters[j].iter().copied())),
                    )
                };
                let Some(((i, j), _)) = best_by(pairs, |pair| -apart(pair)) else { break };
                let merged = clusters.remove(i);
                clusters[j].extend(merged);
            }
        }
    }
}
