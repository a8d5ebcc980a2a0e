//! The lesson of the course that is taught on Matchsticks.

use crate::ai::course::{Answer, Goal, Lesson, Step, Task};

pub const LESSONS: &[Lesson] = &[LEARNING];

const LEARNING: Lesson = Lesson {
    id: "learning",
    number: 7,
    title: "Learning",
    summary: "A player that knows nothing, and teaches itself its own weights.",
    steps: &[
        Step {
            position: "9",
            text: "Take 1 to 4 sticks; whoever takes the last loses. The learner has a box for each \
            position. Each bead in it stands for a move, and it draws one to choose. It has just \
            lost. What should happen to the beads that it drew?",
            task: Task::Choose(&[
                Answer {
                    text: "It gets more of them",
                    objection: Some("Then it would make those losing moves more often."),
                },
                Answer { text: "It loses some of them", objection: None },
                Answer { text: "Nothing", objection: Some("Then it would never get better.") },
            ]),
            afterwards: "Yes, and after a win it gets more. That is all it does: no search, and no rules of \
            thumb.",
        },
        Step {
            position: "9",
            text: "This is its box for 9 sticks. At first each move has 4 beads, so it plays at random. Each \
            Enter has it play 20 games against itself. Train it until 90% of its moves are \
            right, and watch which move gathers beads.",
            task: Task::Train,
            afterwards: "The beads are weights, as in the first lesson, but it found them by itself.",
        },
        Step {
            position: "9",
            text: "Nobody told the learner how to win from 9 sticks. Did you see what it found? Make \
            that move.",
            task: Task::Move(Goal::Right),
            afterwards: "Yes: leave 6, and then 1. It needs a box for every position, so a large game is \
            beyond it. That ends the course. To write a player of your own, run: parlour starter \
            python",
        },
    ],
};
