//! Who meets whom, and which meetings one job takes on together.

use std::collections::HashSet;

use crate::game::{Chance, fingerprint};

/// In a field of up to this many, everyone meets everyone.
const LARGEST_ROUND_ROBIN: usize = 40;
/// A batch of a round robin has the meetings between two groups of at most this many.
const LARGEST_GROUP: usize = 5;
/// A small field is still cut into this many groups, so that several jobs have work.
const FEWEST_GROUPS: usize = 4;

/// A larger field is seated round this many rings, each in another order.
const RINGS: u64 = 4;
/// Everyone meets this many neighbours on each side, and so at most 24 opponents in all.
const NEIGHBOURS: usize = 3;
/// A batch has the meetings of this many contestants with the neighbours that follow them.
const RING_SEGMENT: usize = 7;

/// The indices of two contestants who meet.
pub type Meeting = [usize; 2];

/// The meetings, in batches that have at most ten contestants each. A job keeps a batch's bots running,
/// since starting one takes much longer than a game. A late entry adds only meetings of its own.
pub fn batches(names: &[&str], seed: u64) -> Vec<Vec<Meeting>> {
    if names.len() <= LARGEST_ROUND_ROBIN { round_robin(names.len()) } else { rings(names, seed) }
}

fn round_robin(contestants: usize) -> Vec<Vec<Meeting>> {
    let everyone: Vec<usize> = (0..contestants).collect();
    let group_size = (contestants / FEWEST_GROUPS).clamp(1, LARGEST_GROUP);
    let groups: Vec<&[usize]> = everyone.chunks(group_size).collect();

    // In each stage, a group meets the one whose number adds up with its own to the stage's, which may be
    // itself. So everyone is playing all along, and standings that are cut short are still fair.
    let mut batches = Vec::new();
    for stage in (0..groups.len()).rev() {
        for (number, group) in groups.iter().enumerate() {
            let partner = groups[(groups.len() + stage - number) % groups.len()];
            let mut meetings = Vec::new();
            for &one in *group {
                for &other in partner.iter().filter(|&&other| other > one) {
                    meetings.push([one, other]);
                }
            }
            batches.push(meetings);
        }
    }
    batches
}

/// A contestant's place on a ring depends on its name alone, so a newcomer moves nobody else.
fn rings(names: &[&str], seed: u64) -> Vec<Vec<Meeting>> {
    let mut batches = Vec::new();
    let mut have_met = HashSet::new();
    for ring_number in 0..RINGS {
        let mut ring: Vec<usize> = (0..names.len()).collect();
        let place_of = |name: &str| Chance::stream(seed ^ fingerprint(name), ring_number).bits();
        ring.sort_by_key(|&contestant| place_of(names[contestant]));

        for segment_start in (0..ring.len()).step_by(RING_SEGMENT) {
            let mut meetings = Vec::new();
            for place in segment_start..ring.len().min(segment_start + RING_SEGMENT) {
                for step in 1..=NEIGHBOURS {
                    let mut meeting = [ring[place], ring[(place + step) % ring.len()]];
                    meeting.sort_unstable();
                    if have_met.insert(meeting) {
                        meetings.push(meeting);
                    }
                }
            }
            batches.push(meetings);
        }
    }
    batches
}

#[cfg(test)]
mod tests {
    use super::*;

    fn batches_of(contestants: usize) -> Vec<Vec<Meeting>> {
        let names: Vec<String> = (0..contestants).map(|number| format!("bot {number}")).collect();
        batches(&names.iter().map(String::as_str).collect::<Vec<_>>(), 1)
    }

    #[test]
    fn in_a_class_everyone_meets_everyone_once() {
        for contestants in 2..=LARGEST_ROUND_ROBIN {
            let meetings = batches_of(contestants).concat();
            let distinct: HashSet<_> = meetings.iter().filter(|[one, other]| one < other).collect();
            assert_eq!([meetings.len(), distinct.len()], [contestants * (contestants - 1) / 2; 2]);
        }
    }

    #[test]
    fn in_a_large_field_the_opponents_are_bounded() {
        let meetings = batches_of(300).concat();
        for contestant in 0..300 {
            let opponents = meetings.iter().filter(|meeting| meeting.contains(&contestant)).count();
            assert!((18..=24).contains(&opponents), "{opponents}");
        }
    }

    #[test]
    fn no_batch_has_more_than_ten_contestants() {
        for batch in [2, 19, 40, 41, 300].into_iter().flat_map(batches_of) {
            assert!(batch.iter().flatten().collect::<HashSet<_>>().len() <= 10);
        }
    }

    #[test]
    fn a_late_entry_adds_only_meetings_of_its_own() {
        for contestants in [5, LARGEST_ROUND_ROBIN, 100] {
            let before: HashSet<Meeting> = batches_of(contestants).into_iter().flatten().collect();
            for meeting in batches_of(contestants + 1).concat() {
                assert!(before.contains(&meeting) || meeting.contains(&contestants));
            }
        }
    }
}
