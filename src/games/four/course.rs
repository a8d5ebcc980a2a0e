//! The lesson of the course that is taught on Four in a Row.

use crate::ai::course::{Answer, Goal, Lesson, Step, Task};
use crate::game::Engine;

pub const LESSONS: &[Lesson] = &[DEPTH];

const DEPTH: Lesson = Lesson {
    id: "depth",
    number: 5,
    title: "Depth and judgement",
    summary: "A large game cannot be searched to its end. So stop early, and guess.",
    steps: &[
        Step {
            position: "445",
            text: "This game is far too large to search to its end. So the search stops at a depth, \
            here 2 moves, and guesses: Yellow's discs' weights, less Red's. The middle weighs \
            most. Press → to step, ↓ to skip, or Enter to run.",
            task: Task::Watch(Engine::Minimax { depth: 2 }),
            afterwards: "That was the best guess, and it loses. The danger lies just beyond what the search \
            saw.",
        },
        Step {
            position: "445",
            text: "Depth 2 saw no danger, and played in the middle. Look further than it did: what can \
            Red do in the bottom row? Find a move for Yellow that does not lose.",
            task: Task::Move(Goal::Right),
            afterwards: "Yes. Otherwise Red makes three in a row with both ends open, and wins with the next \
            disc.",
        },
        Step {
            position: "445",
            text: "Count the moves of both sides: Yellow plays elsewhere, and so on until Red has four \
            in a row. What is the least depth that sees this loss?",
            task: Task::Choose(&[
                Answer {
                    text: "Depth 3",
                    objection: Some("After 3 moves Red has only three discs in the row."),
                },
                Answer { text: "Depth 4", objection: None },
                Answer {
                    text: "Depth 6",
                    objection: Some("That sees it, but a smaller depth does too."),
                },
            ]),
            afterwards: "Yes: Yellow, Red makes three, Yellow blocks one end, Red wins. Each move of depth is \
            up to 7 times the work, which is why alpha-beta matters.",
        },
    ],
};
