//! How often each shade occurs, and the threshold that follows from it.

/// The least difference in brightness between walls and floor.
const MIN_CONTRAST: f64 = 12.0;

pub(super) struct Histogram([usize; 256]);

impl Histogram {
    pub(super) fn of(values: impl Iterator<Item = u8>) -> Self {
        // Four tables, so that a run of one value does not wait on one counter.
        let mut tables = [[0; 256]; 4];
        values.enumerate().for_each(|(index, value)| tables[index % 4][usize::from(value)] += 1);
        Self(std::array::from_fn(|value| tables.iter().map(|table| table[value]).sum()))
    }

    fn total(&self) -> usize {
        self.0.iter().sum()
    }

    pub(super) fn percentile(&self, percent: usize) -> u8 {
        let (wanted, mut seen) = ((self.total() as u64 * percent as u64 / 100) as usize, 0);
        let reached = self.0.iter().position(|count| {
            seen += count;
            seen > wanted
        });
        reached.unwrap_or(0) as u8
    }

    /// Each shade with its count, the commonest first.
    pub(super) fn ranked(&self) -> [(u8, usize); 256] {
        let mut shades = std::array::from_fn(|shade| (shade as u8, self.0[shade]));
        shades.sort_unstable_by_key(|shade| std::cmp::Reverse(shade.1));
        shades
    }

    /// `coloured` pixels are let off if they are few enough to be marks.
    pub(super) fn has_two_shades(&self, coloured: usize) -> bool {
        let mut counts = self.0;
        counts.sort_unstable();
        let (first, second) = (counts[255], counts[254]);
        let marks = if coloured < second { coloured } else { 0 };
        (self.total() - first - second).saturating_sub(marks) <= second / 32
    }

    /// Whether much of the picture is of one shade, as no photograph's paper is.
    pub(super) fn has_flat_ground(&self) -> bool {
        let most = self.0.windows(5).map(|near| near.iter().sum()).max().unwrap_or(0usize);
        most >= self.total() / 3
    }

    /// The level that lies `lean` of the way from the mean of the dark class to that of the light,
    /// for the two classes that differ most.
    pub(super) fn threshold(&self, lean: f64) -> Option<u8> {
        let weighted = |(value, &count): (usize, &usize)| value as f64 * count as f64;
        let (total, sum) =
            (self.total() as f64, self.0.iter().enumerate().map(weighted).sum::<f64>());
        let (mut below, mut below_sum) = (0.0, 0.0);
        let mut best = (0.0, 0.0, 0.0);
        for entry in self.0.iter().enumerate() {
            below += *entry.1 as f64;
            below_sum += weighted(entry);
            if below > 0.0 && below < total {
                let (dark, light) = (below_sum / below, (sum - below_sum) / (total - below));
                let variance = below * (total - below) * (light - dark) * (light - dark);
                if variance > best.0 {
                    best = (variance, dark, light);
                }
            }
        }
        let (_, dark, light) = best;
        (light - dark >= MIN_CONTRAST).then(|| (dark + (light - dark) * lean).ceil() as u8)
    }
}
