//! The lessons of the course that are taught on Tic-Tac-Toe.

use crate::ai::course::{Answer, Goal, Lesson, Step, Task};
use crate::game::{Engine, TO_THE_END};

pub const LESSONS: &[Lesson] = &[WEIGHTS, CORNER, MINIMAX, ALPHA_BETA, MONTE_CARLO];

const WEIGHTS: Lesson = Lesson {
    id: "weights",
    number: 1,
    title: "Rules of thumb",
    summary: "The simplest computer player: two rules, and a number for each cell.",
    steps: &[
        Step {
            position: ".../.x./...",
            text: "The simplest computer does not look ahead. It gives each cell a number, its weight, \
            and takes the heaviest. You are that computer, as O. Make its move.",
            task: Task::Move(Goal::AsWeighted),
            afterwards: "Yes. A corner weighs 4, the centre 2 and an edge 0. Somebody simply chose those \
            numbers.",
        },
        Step {
            position: "x.x/.o./...",
            text: "Two rules come before the weights: win if you can, and else block a line. Which move \
            does the computer make now?",
            task: Task::Move(Goal::AsWeighted),
            afterwards: "Yes. The block weighs 0, but a rule beats any weight. This is how the medium \
            computer plays.",
        },
        Step {
            position: "x../.o./..x",
            text: "Here no rule applies, so the computer would take a corner. Forget the weights, and \
            think ahead. Find a move for O that does not let X make a fork: two threats at once.",
            task: Task::Move(Goal::Right),
            afterwards: "Yes. After a corner, X blocks and has a fork. An edge makes X block with no gain. \
            Rules of thumb are quick, but have holes.",
        },
    ],
};

const CORNER: Lesson = Lesson {
    id: "corner",
    number: 2,
    title: "Why the corner",
    summary: "Every first move draws. So why do good players open in a corner?",
    steps: &[
        Step {
            position: ".../.x./...",
            text: "A position has a value: a win, a draw or a loss, if both sides play their best. This \
            one is a draw. Make a move for O that keeps it a draw.",
            task: Task::Move(Goal::Right),
            afterwards: "Yes. The four corners draw, and the four edges lose. A guess is right half the time.",
        },
        Step {
            position: "x../.../...",
            text: "This is a draw too, but of the eight replies only one keeps it so. Find it.",
            task: Task::Move(Goal::Right),
            afterwards: "Yes, the centre. All seven other replies lose. A move that sets up wrong replies is \
            a trap.",
        },
        Step {
            position: ".../.../...",
            text: "Now you are X. All nine moves draw against perfect play. Choose one that leaves O \
            the most ways to go wrong.",
            task: Task::Move(Goal::MostTraps),
            afterwards: "That is why: 7 of 8 replies lose to a corner, and only 4 to the others. But how can \
            anyone know a value? The next lesson shows.",
        },
    ],
};

const MINIMAX: Lesson = Lesson {
    id: "minimax",
    number: 3,
    title: "Minimax",
    summary: "Work out what a position is worth, by trying every move to the end.",
    steps: &[
        Step {
            position: "xox/oo./.x.",
            text: "To find a value, try every move and reply, to the end. That makes a tree, which \
            grows to the right; a number is a cell. W (X wins) is the highest value, then D (a \
            draw), then L (X loses). X picks the highest, and O the lowest. Press → to step.",
            task: Task::Predict(Engine::Minimax { depth: TO_THE_END }),
            afterwards: "That is minimax: X takes the maximum, O the minimum, and the values back up to the \
            top.",
        },
        Step {
            position: "xo./.ox/ox.",
            text: "Here is another. Remember that each side takes what is best for itself, so one good \
            reply is enough to spoil a move.",
            task: Task::Predict(Engine::Minimax { depth: TO_THE_END }),
            afterwards: "Minimax never makes a mistake. Its only trouble is the size of the tree.",
        },
        Step {
            position: ".../.../...",
            text: "Those trees had about 15 positions. How many does minimax visit from the empty \
            board?",
            task: Task::Choose(&[
                Answer {
                    text: "About 500",
                    objection: Some(
                        "It is far more. The first three moves alone make 9 times 8 times 7, or \
                        504, positions.",
                    ),
                },
                Answer {
                    text: "About 5,000",
                    objection: Some(
                        "There are about that many boards, but minimax reaches each by many \
                        orders of moves.",
                    ),
                },
                Answer { text: "About 500,000", objection: None },
            ]),
            afterwards: "549,946. Each move multiplies the work: 9 moves, times 8 replies, times 7, and so \
            on. The next lesson does far less.",
        },
    ],
};

const ALPHA_BETA: Lesson = Lesson {
    id: "alpha-beta",
    number: 4,
    title: "Alpha-beta",
    summary: "The same answer as minimax, for a fraction of the work.",
    steps: &[
        Step {
            position: "xox/oo./.x.",
            text: "Once a side has something good elsewhere, a move that is already worse for it needs \
            no more study. Alpha is the least that X is sure of, and beta the most that O must \
            allow. ≥D means D or higher, and ≤D means D or lower. Press → to step.",
            task: Task::Predict(Engine::AlphaBeta { depth: TO_THE_END }),
            afterwards: "Each ✗ is a cut. The choice is the same as that of minimax, with fewer positions \
            visited.",
        },
        Step {
            position: "xox/o../.x.",
            text: "Now O moves first, so the roles swap: W means that O wins, O picks the highest, and \
            alpha is O's. Ask each time whether the other side would still come here.",
            task: Task::Predict(Engine::AlphaBeta { depth: TO_THE_END }),
            afterwards: "From the empty board, alpha-beta visits 18,297 positions, where minimax visits \
            549,946.",
        },
        Step {
            position: "xox/o../.x.",
            text: "Alpha-beta can try the moves in any order. Which order lets it skip the most?",
            task: Task::Choose(&[
                Answer { text: "The best move first", objection: None },
                Answer {
                    text: "The worst move first",
                    objection: Some(
                        "Then a side is sure of nothing good until the end, and nothing looks \
                        worse than that.",
                    ),
                },
                Answer {
                    text: "The order makes no difference",
                    objection: Some(
                        "A cut needs something good to have been found already, so the order \
                        matters.",
                    ),
                },
            ]),
            afterwards: "Yes. The sooner a side is sure of something good, the more is worse than that. To \
            see it, open \"Watch a search\" on Tic-Tac-Toe, and press Tab twice.",
        },
    ],
};

const MONTE_CARLO: Lesson = Lesson {
    id: "monte-carlo",
    number: 6,
    title: "Monte Carlo",
    summary: "Judge a move with no weights at all, by playing many games at random.",
    steps: &[
        Step {
            position: "xox/o../.x.",
            text: "What if nobody knows good weights? Then finish the game at random, which is a \
            playout, many times over. A move's bar shows how many playouts it got, and its % how \
            well they went. Press → to follow a few, and then Enter to run the rest.",
            task: Task::Predict(Engine::MonteCarlo { playouts: 100 }),
            afterwards: "Visits gather on the move that does well, and the search takes the most visited.",
        },
        Step {
            position: "xox/o../.x.",
            text: "The search kept going back to moves that had done badly. Why?",
            task: Task::Choose(&[
                Answer {
                    text: "It forgets how they did",
                    objection: Some("It keeps every result: those are the percentages."),
                },
                Answer { text: "A few random games may have been unlucky", objection: None },
                Answer {
                    text: "It must visit all moves equally",
                    objection: Some(
                        "The bars were far from equal. Think how little one random game proves.",
                    ),
                },
            ]),
            afterwards: "Yes. It mostly follows what looks best, but keeps checking the rest. With more \
            playouts it is right more often, though never sure.",
        },
    ],
};
