# The adapter for Kaggle's ConnectX. It follows the text of serve.py.

MARKS = {".": 0, "x": 1, "o": 2}


class Fields(dict):
    """A dictionary whose keys can be read as attributes too."""

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(f"there is no field {name!r}, only {', '.join(self)}")
        return self[name]


def ask_agent(names: Dict[str, Any], position: str, keys: Dict[str, str]) -> Answer:
    callables = [value for value in names.values() if callable(value)]
    if not callables:
        sys.exit("The file has no function agent(observation, configuration).")
    agent = callables[-1]

    board = [MARKS[cell] for cell in keys["board"] if cell != "/"]
    discs = len(board) - board.count(0)
    observation = Fields(board=board, mark=MARKS[keys["turn"]], step=discs, remainingOverageTime=60)
    # Agents plan their time by these limits, which are Kaggle's usual ones.
    configuration = Fields(rows=6, columns=7, inarow=4, timeout=2, actTimeout=2, episodeSteps=1000)

    # An agent may leave out the configuration.
    wanted = agent.__code__.co_argcount if isinstance(agent, types.FunctionType) else 2
    try:
        returned = agent(observation) if wanted == 1 else agent(observation, configuration)
    except TypeError as error:
        # With no frame below this one, it was the call itself that failed.
        if error.__traceback__ and error.__traceback__.tb_next is None:
            name = getattr(agent, "__name__", "an object")
            sys.exit(f"{error}\nThe agent must come last in the file, but {name} does.")
        raise
    column = whole_number(returned, 7)
    return Answer(returned, None if column is None else column + 1)


serve(ask_agent)
