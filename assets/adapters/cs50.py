# The adapter for CS50's Tic-Tac-Toe. It follows the text of serve.py.

MARKS = {"x": "X", "o": "O", ".": None}


def ask_minimax(names: Dict[str, Any], position: str, keys: Dict[str, str]) -> Answer:
    if not callable(names.get("minimax")):
        sys.exit("The file has no function minimax(board).")
    board = [[MARKS[cell] for cell in row] for row in position.split("/")]
    returned = names["minimax"](board)
    try:
        row, column = (whole_number(part, 3) for part in returned)
    except (TypeError, ValueError):
        return Answer(returned, None)
    if row is None or column is None:
        return Answer(returned, None)
    return Answer(returned, 3 * row + column + 1)


serve(ask_minimax)
