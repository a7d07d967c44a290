"""Why something was refused: a reason code and its items, which any language can word."""

from enum import Enum


class Reason(Enum):
    """The name is the stable code. The value is its English wording, with a slot for each item."""

    # Any action
    GAME_OVER = "the game is already over"
    PEG_EXPECTED = "all {count} pegs must be placed first"
    BAND_EXPECTED = "the set-up is not finished: all four bands must be laid first"
    NO_PEGS_LEFT = "all {count} pegs are already placed"
    NO_BANDS_LEFT = "all four bands are already laid"
    NO_SUCH_HOLE = "there is no such hole as {hole}"
    HOLE_TAKEN = "that hole is taken: {hole} already holds a peg"

    # Clocks and results
    NOT_A_CLOCK = "write the clock in seconds, as in clock 300+5: from 1 to {most}"
    NOT_A_RESULT = "write result 1 resignation, result 2 time or result draw agreement"

    # Bands
    NO_SUCH_NOTCH = "there is no such notch as {notch}: they go from 1 to {last}"
    NOT_TOP_TO_BOTTOM = "this band must run from the top edge to the bottom edge"
    NOT_LEFT_TO_RIGHT = "this band must run from the left edge to the right edge"
    NOT_FROM_A_NOTCH = "a band starts in a notch: choose a lit one on the edge of the board"
    NOTCH_TAKEN = "notch {notch} is taken: it already holds a band"
    NO_PEG = "there is no peg in {hole}"
    SAME_PEG_TWICE = "the same peg stands twice running: write a whole turn as {hole}+1 or {hole}-1"
    THROUGH_PEG = "the band would pass through the peg in {hole}"
    TOUCHES_NO_PEG = "the band must touch at least one peg"
    TOO_LONG = "the band is too long: it stretches to {limit} at most"

    # Moves
    PEG_NOT_TOUCHING = "the peg in {hole} touches neither of your bands"
    HOLE_COVERED = "that hole is under a band: {hole} is covered"
    NO_PEG_OF_SYMBOL = "no peg on your bands has the same symbol as {hole}"
    DIFFERENT_SYMBOL = "{target} has a different symbol from {source}: they must be the same"

    # Variants
    BOARD_SIZE = "a board has {least} to {most} files and ranks: this one is {files} by {ranks}"
    BOARD_RAGGED = "every rank must be as long as the top one: rank {rank} does not have {files}"
    NO_SUCH_SYMBOL = "{letter} is no symbol: write M, P, E, S, X, T, or a full stop for no hole"
    PEG_COUNT = "the number of pegs must be even, from {least} to {most}"
    TOO_FEW_HOLES = "{pegs} pegs need at least {least} holes: this board has {holes}"
    STRETCH_LIMIT = "on this board the stretch must be a whole number from {least} to {most}"
    NO_SUCH_PLAYER = "the player to move must be 1 or 2"
    PEG_COUNT_NEEDED = "12 pegs need 24 holes, and this board has {holes}: add rules pegs {most}"
    COMPOSED_UNFINISHED = "a composed position needs all {count} pegs and all four bands"
    NO_BAND_FITS = "no band can be laid round these pegs: go back, and change a peg or a band"

    # Studies
    TOO_MANY_MOVES = "a study holds at most {limit} moves: split it in two"
    NESTED_TOO_DEEP = "variations can lie at most {limit} deep inside one another"
    COMMENT_TOO_LONG = "a comment holds at most {limit} characters"
    NOT_A_JUDGEMENT = "a judgement is one of {signs}, straight after a move"
    ARROW_TO_ITSELF = "an arrow needs two different holes: use a ring for one"
    NOTE_BEFORE_PLAY = "comments and marks need a finished set-up"
    VARIATION_REPEATED = "this move is already given here: start the variation where it differs"
    PUZZLE_LENGTH = "a puzzle is a win in 1 to {most} moves"
    PUZZLE_BEFORE_PLAY = "a puzzle needs a finished set-up"
    TANGLE_COUNT = "a tangle puts 1 to {most} pegs in the way"
    TANGLE_WITHOUT_BAND = "a tangle stops before a band: it needs every peg, and a band left to lay"
    STUDY_TOO_LARGE = "this study would take over {limit} KiB: shorten it, or split it in two"

    # Records
    TOO_LARGE = "the input is too large: the limit is {limit} KiB"
    CUT_SHORT = "this text was cut short: open the whole message, and copy it again"
    WORDS_AMONG_ACTIONS = (
        "this line mixes the game with other words: delete them, or put # before what is not played"
    )
    NO_VERSION_LINE = "a record must start with the version line, force 1"
    LATER_RECORD_VERSION = "this record is in format version {version}: it needs a later release"
    SECOND_RECORD = "a second record starts here: give one game at a time"
    AFTER_FENCE = "the game goes on after the closing code fence: move the fence to the end"
    OUTSIDE_RECORD = "this is outside the game: add it to the record to play it, or delete it"
    JOINED_TO_NAME = "this has run into a player's name: start a new line before it"
    NAMED_TWICE = "player {player} already has another name"
    NEEDS_FORMAT_2 = "board, rules and turn lines need format 2: change the version line to force 2"
    NEEDS_FORMAT_3 = "this line needs format 3: change the version line to force 3"
    SETTING_MISPLACED = "board, rules and turn lines belong below force 2, and above the moves"
    SET_TWICE = "line {first} already says otherwise: keep one of the two"
    NOT_A_RULE = "write the rules as in rules pegs 8 stretch 20, with either or both"
    STUDY_NOT_READ = "notes, variations and puzzles need format 2: start the record with force 2"
    COMMENT_NOT_CLOSED = "this comment has no closing brace: a brace inside one needs a backslash"
    VARIATION_NOT_CLOSED = "this variation has no closing bracket"
    NOTHING_TO_CLOSE = "this closes nothing: no comment or variation is open here"
    VARIATION_MISPLACED = "a variation follows the move that it replaces, and holds a move or more"
    NOT_A_MARK = "this is not a mark: write it as in {example}"
    UNKNOWN_LINE = "a line must start with pegs, band, moves, player1, player2, or # for a comment"
    NOT_A_HOLE = "this is not a hole: write its letter and its digit, as in d4"
    NOT_A_MOVE = "this is not a move: write two holes with a dash between them, as in d4-e5"
    NOT_A_CONTACT = "this is not a peg with its side: write it as in d4+, d4- or d4+1"
    NOTCH_MISSING = "a band must start and end with a notch, set apart by a space: 3 d4+ e6- 22"
    AFTER_LAST_NOTCH = "a band ends at its second notch: only band or moves may come next"
    NOT_AN_ACTION = "this is not one hole (d4), one route (3 d4+ 22) or one move (d4-e5)"

    # Links
    NOT_A_GAME_LINK = "this is not a link to a game of FORCE"
    LATER_LINK_VERSION = "this link is in format version {version}: it needs a later release"
    LATER_LINK_PART = "this link holds more than a game: it needs a later release"
    SEVERAL_GAMES = "there is more than one game here: keep the one that you want"
    LINK_DAMAGED = "this link was cut short or altered: ask for it to be sent again"


class Refusal(ValueError):
    """Input that cannot be accepted.

    `items` fill the slots of the reason's wording. A reader adds where it met the fault: the
    `line` number, and the offending `text` as it was written.
    """

    def __init__(self, reason: Reason, **items: str | int) -> None:
        super().__init__(reason)
        self.reason = reason
        self.items = items
        self.line: int | None = None
        self.text: str | None = None

    def at(self, line: int | None, text: str) -> "Refusal":
        """This refusal, with the place where a reader met the fault."""
        self.line, self.text = line, text
        return self

    @property
    def code(self) -> str:
        """
        >>> Refusal(Reason.HOLE_TAKEN, hole="d4").code
        'hole_taken'
        """
        return self.reason.name.lower()

    def __str__(self) -> str:
        line = None if self.line is None else f"line {self.line}"
        return ": ".join(filter(None, (line, self.text, self.reason.value.format(**self.items))))


class IllegalAction(Refusal):
    """A well-formed action that breaks a rule of the game."""


class MalformedInput(Refusal):
    """Text that cannot be read as a record, a link or an action."""
