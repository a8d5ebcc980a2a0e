"""A bot for Parlour. Improve choose(), and then:

    parlour play tictactoe --bot mine.py
    parlour grade tictactoe mine.py
"""
import random
import sys

# Only moves and remarks go to Parlour. What you print() shows if the bot goes wrong.
parlour = open(sys.stdout.fileno(), "w", encoding="utf-8", closefd=False)
sys.stdout = sys.stderr


def choose(game: str, position: str, moves: list[str], keys: dict[str, str]) -> str:
    """Returns one of `moves`.

    tictactoe:   position is like "x.o/.x./...", and keys["turn"] is "x" or "o".
                 Move "1" is the top left cell: position.replace("/", "")[0].
    matchsticks: position is like "21", and a move is how many sticks to take.
    four:        position is the columns played, like "445", and a move is a column.
    """
    remark(f"picking one of {len(moves)} at random")
    return random.choice(moves)


def remark(*values: object) -> None:
    """Shows a line beside the board. It takes whatever print() does."""
    text = " ".join(str(value) for value in values)
    print("#", *text.split(), file=parlour)


if __name__ == "__main__":
    for request in sys.stdin:
        game, position, moves, *pairs = request.split()
        keys = dict(pair.split("=", 1) for pair in pairs)
        print(choose(game, position, moves.split(","), keys), file=parlour, flush=True)
