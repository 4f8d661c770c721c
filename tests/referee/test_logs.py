"""A log reads the same however it is typed or saved, and a bad one is refused by line and cause."""

import re
import unicodedata

import pytest

from block_dominoes.core.limits import MAX_FILE_BYTES, MAX_ROUNDS
from block_dominoes.referee import check
from tests.referee.sheets import accused, log, notes, refusal, sample

TILE = r"(\d)-(\d)"
WORDS = ("blank", "one", "two", "three", "four", "five", "six")

TYPINGS = {
    "capitals": str.upper,
    "small letters": str.lower,
    "no colons": lambda text: text.replace(":", ""),
    "no spaces after colons": lambda text: text.replace(": ", ":").replace(", ", ","),
    "wide spacing": lambda text: re.sub("(?m)^", "  ", text.replace(" ", " \t ").replace(":", " :")),
    "spaced dashes": lambda text: text.replace("-", " – "),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "full width": lambda text: text.translate({ord(c): ord(c) + 0xFEE0 for c in ":,-0123456789"}),
    "comments": lambda text: re.sub("(?m)(.)$", r"\1 # Left Ana: 6-6", text),
    "comments with no space": lambda text: re.sub(r"(?m)(\d)$", r"\1#ok", text),
    "hand for round": lambda text: text.replace("Round ", "hand"),
    "decorated headings": lambda text: re.sub(r"Round (\d)", r"--- Round \1 (Ana shuffles) ---", text),
    "numbered headings": lambda text: re.sub(r"Round (\d)", r"Round #\1:", text),
    "no first heading": lambda text: text.replace("Round 1\n", ""),
    "low half first": lambda text: re.sub(TILE, r"\2-\1", text),
    "brackets": lambda text: re.sub(TILE, r"[\1|\2]", text),
    "touching brackets": lambda text: re.sub(TILE, r"[\1|\2]", text).replace("], [", "]["),
    "pairs": lambda text: re.sub(TILE, r"(\1, \2)", text),
    "colons": lambda text: re.sub(TILE, r"\1:\2", text),
    "slashes": lambda text: re.sub(TILE, r"\1/\2", text),
    "crosses": lambda text: re.sub(TILE, r"\1x\2", text),
    "spaces alone": lambda text: re.sub(r"(\d), ", r"\1 ", re.sub(TILE, r"\1 \2", text)),
    "two digits": lambda text: re.sub(TILE, r"\1\2", text),
    "words": lambda text: re.sub(TILE, lambda m: f"{WORDS[int(m[1])]}-{WORDS[int(m[2])]}", text),
    "doubles by name": lambda text: re.sub(r"(\d)-\1", lambda m: f"double {WORDS[int(m[1])]}", text),
    "characters": lambda text: re.sub(TILE, lambda m: chr(0x1F031 + 7 * int(m[1]) + int(m[2])), text).replace(
        ", \U0001f057", "\U0001f057"
    ),
    "and": lambda text: text.replace(", ", " and "),
    "knocks": lambda text: text.replace(": pass", " knocks."),
    "name first": lambda text: re.sub(r"Left (\w+):", r"\1 left:", text),
    "list marks": lambda text: re.sub(r"(?m)^(Ana|Ben|Left)", r"- \1", text),
    "code fence": lambda text: f"```text\n{text}```\n",
    "titles": lambda text: f"Players night\nRound robin, table 2\n\n{text}",
    "totals": lambda text: f"{text}\nTotal: Ana 51, Ben 4\n",
    "count with a point": lambda text: text.replace("33 pips", "33.0"),
    "accents left off": lambda text: text.replace("Players: Ana", "Players: Aná"),
    "a pasted direction mark": lambda text: re.sub("(?m)^", "\u200e", text),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "saved by a spreadsheet": lambda text: re.sub(r"(?m)^(Ana|Ben): 6-4$", r"\1\t4-Jun", text),
}


@pytest.mark.parametrize("typing", TYPINGS)
def test_the_typing_makes_no_difference(typing):
    text = TYPINGS[typing](sample("clean.txt"))
    assert text != sample("clean.txt")
    report = check(text)
    assert (report.scores, report.winner, report.rules.target) == ((51, 4), 0, 50)
    assert report.rounds[0].history == check(sample("clean.txt")).rounds[0].history


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_the_encoding_makes_no_difference(encoding):
    text = sample("false-pass.txt").replace("Ana", "José María").replace("6-1", "6–1").replace("\n", "\r\n")
    assert accused(check(text.encode(encoding))) == [(9, "José María", "3-3")]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ana", "Ana Maria"),
        ("Player 1", "Player 16"),
        ("李明", "王芳"),
        ("Зоя", "محمد"),
        ("O’Neil", "Mary-Jo"),
        ("Jose", "José"),
        ("Left", "Right"),
        ("Round", "Hand"),
        ("Penalty", "Target"),
        ("Pass", "Out"),
        ("Top", "Total"),
        ("6-4", "66"),
        ("C#", "👩‍💻"),
        ("Lefty", "Handel"),
        ("Ana & Cy", "Ben & Di"),
    ],
)
def test_a_player_may_be_called_anything(one, other):
    text = re.sub("Ana|Ben", lambda found: one if found[0] == "Ana" else other, sample("clean.txt"))
    report = check(text)
    assert (report.names, report.scores) == ((one, other), (51, 4))


def test_a_name_is_found_whatever_its_case_or_composition():
    decomposed = unicodedata.normalize("NFD", "Zoë")
    report = check(log("Left ZOË: out / Left IŞIK: 9", players=f"{decomposed}, Işık"))
    assert (report.names, report.scores) == (("Zoë", "Işık"), (9, 0))


@pytest.mark.parametrize(
    ("written", "names"),
    [
        ("Ana Ben", ("Ana", "Ben")),
        ("Ana Lee vs. Ben Orr", ("Ana Lee", "Ben Orr")),
        ("Ana; Ben; Cy;", ("Ana", "Ben", "Cy")),
        ("Ana, Ben, and Cy", ("Ana", "Ben", "Cy")),
        ("Ana, Ben & Cy  # as seated", ("Ana", "Ben", "Cy")),
        ('"Lee, Ana", "Ben #2"', ("Lee, Ana", "Ben #2")),
    ],
)
def test_ways_to_list_the_players(written, names):
    assert check(f"Players: {written}").names == names


def test_every_rule_can_be_set_and_flags_override_them():
    text = log(
        "TEAMS yes / top = 9 / Hand size: 10 / layout: Line / Opening: winner / Agreed tile: [4|6] / "
        "award-from: opponents / Target: 1,000 / false_pass: Forced Play / Penalty: 25 points / Players: 4",
        players="A, B, C, D",
    )
    rules = check(text).rules
    assert rules == type(rules).preset("double-nine", agreed_tile="6-4", target=1000, penalty=25)
    assert check(text, target=50).rules.target == 50
    assert check(log("Preset: classic")).rules.layout == "line"


def test_a_title_loses_its_comment_but_keeps_a_number_sign():
    assert "\nTable #2\n" in str(check("Table #2   # upstairs\nPlayers: Ana, Ben"))


def test_a_rule_counts_above_the_players_too():
    report = check("Target: 50\nPlayers: Ana, Ben")
    assert (report.rules.target, report.notes) == (50, ())
    assert "line 1: preset must be one of" in refusal("Preset: mexican\nPlayers: Ana, Ben")


@pytest.mark.parametrize(
    ("left", "score"), [("17", 17), ("9", 9), ("23 pips", 23), ("06", 6), ("64, 21", 13)]
)
def test_a_bare_number_with_one_reading_is_taken(left, score):
    assert check(log(f"Left Ana: out / Left Ben: {left}")).scores == (score, 0)


def test_a_round_out_of_sequence_is_pointed_out():
    report = check(log("Round 1 / Left Ben: 5 / Round 3 / Left Ben: 5"))
    assert "Line 4: round 3 comes after round 1" in notes(report)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("Round 1 / Anna: 6-6", 3, "there is no player 'Anna' (did you mean 'Ana'?)"),
        ("Round 1 / Bem 6-6", 3, "'Bem' (did you mean 'Ben'?)"),
        ("Round 1 / Left Benn: 5 pips", 3, "'Benn' (did you mean 'Ben'?)"),
        ("Round 1 / Penalty Bne", 3, "no player 'Bne'"),
        ("Penalty Benn", 2, "'Benn' (did you mean 'Ben'?)"),
        ("Round 1 / Zed: 6-6", 3, "'Zed' (the players are Ana and Ben)"),
        ("Round 1 / Left Ben: 23", 3, "the tile 3-2 or a count of 23 pips"),
        ("Top: 9 / Round 1 / Left Ben: 17", 4, "the tile 7-1 or a count of 17 pips"),
        ("Round 1 / Left Ben: 14.5", 3, "cannot read '14.5'"),
        ("Round 1 / Left Ben:", 3, "write a whole number, tiles"),
        ("Round 1 / Left Ben: -5", 3, "no hand could have -5 pips"),
        ("Round 1 / Ana: 6-", 3, "is not a move"),
        ("Round 1 / Ana: 7-7", 3, "7-7 is not in the set"),
        ("Round 1: Ana 6-6", 2, "cannot read"),
        ("Round 1 / what a game", 3, "start a comment with #"),
        ("Taget: 50", 2, "(did you mean 'target'?)"),
        ("Target: lots", 2, "target must be a whole number"),
        ("Target: 5000", 2, "from 1 to 1000"),
        ("Target: 50 / Target: 60", 3, "set to something else on line 2"),
        ("Layout: curvy", 2, "branch, line, spinner"),
        ("Teams: yes", 2, "teams needs players 4"),
        ("Teams: Ana and Ben", 2, "teams must be yes or no"),
        ("Round 1 / Target: 50", 3, "rules go before the first round"),
        ("Round 1 / Players: Cy, Di", 3, "a sheet holds one match"),
        ("Round 1 / Ana: " + "6" * 2000, 3, "at most 1,000 characters"),
    ],
)
def test_a_bad_line_is_refused_by_line_and_cause(text, line, cause):
    message = refusal(log(text))
    assert message.startswith(f"line {line}: ")
    assert cause in message


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("", "empty"),
        ("Round 1\nAna: 6-6\nBen: 6-4", "'Players: Ana, Ben'"),
        ("Round 1\nLeft Ana: 6-5, 1-0\nLeft Ben: 3-0, 2-1", "'Players: Ana, Ben'"),
        ("Players: Ana", "line 1: a sheet needs 2 to 4 players, not 1"),
        ("Players: A, B, C, D, E", "not 5"),
        ("Players: Ana, ANA", "two players are called"),
        ("Players: Ana, " + "B" * 41, "longer than 40"),
        ("Players: Ana, \x1b[31mBen", "control character"),
        (log("Left Ana: 3-2", players="Ana, Left Ana"), "line 2: this line can be read for two"),
        (b"PK\x03\x04\x14\x00", "save it as CSV"),
        ("{\\rtf1 Players: Ana, Ben}", "plain text"),
        (b"%PDF-1.7\n\x00\x01\xff", "plain text"),
        ('{"format": 1}', "replay"),
        (7, "text or bytes"),
    ],
)
def test_what_is_no_sheet_is_refused(sheet, cause):
    assert cause in refusal(sheet)


def test_the_limits_are_met_before_any_line_is_read():
    rounds = [f"Round {number}\nnonsense\n" for number in range(1, MAX_ROUNDS + 2)]
    assert refusal("Players: A, B\n" + "".join(rounds)) == "line 20002: a sheet has at most 10,000 rounds"
    assert "at most 2,000,000 lines" in refusal("\n" * 2_000_000 + "Players: A, B")
    assert "in 40,000 rows" in refusal("Round,A,B\n" + "-\n" * 40_000)
    assert "limit of 10 MB" in refusal(b"x" * (MAX_FILE_BYTES + 1))


@pytest.mark.slow
@pytest.mark.parametrize("line", ["{}. Us +5", "Round {}:", "Us {}", "Total: Us {}, Them 0"])
def test_a_list_past_the_limit_is_refused_before_the_rest_is_read(line):
    lines = ["Them 5", *map(line.format, range(MAX_ROUNDS + 5)), "Us 2o"]
    assert "at most 10,000 rounds" in refusal("\n".join(lines))


@pytest.mark.slow
def test_a_sheet_at_the_limit_is_read():
    tie = "Hand\nLeft A: 5\nLeft B: 5\n"
    assert len(check("Players: A, B\n" + tie * MAX_ROUNDS).rounds) == MAX_ROUNDS
    assert "at most 10,000 rounds" in refusal("Players: A, B\n" + tie * (MAX_ROUNDS + 1))


@pytest.mark.parametrize(
    "left",
    ["6-4, 3-2 (15)", "6-4 3-2 = 15", "6-4+3-2=15 pips", "(6,4) (3,2) (15)", "64 32 (15 pts)", "(64) (32)"],
)
def test_a_sum_after_the_tiles_is_no_tile(left):
    assert check(log(f"Left Ana: out / Left Ben: {left}")).scores == (15, 0)


def test_a_wrong_sum_after_the_tiles_is_refused():
    assert "the tiles in '6-4 3-2 (14)' add up to 15, not 14" in refusal(log("Left Ben: 6-4 3-2 (14)"))


def test_a_count_with_its_unit_needs_no_left():
    assert check(log("Ana: out / Ben: 12 pips")).scores == (12, 0)


@pytest.mark.parametrize("clock", ["20:14", "8:14 pm", "8:14 p. m.", "20h14", "20:14:05"])
def test_a_time_is_known_alike_in_a_log_and_in_a_grid(clock):
    chat = f"Players: Ana, Ben\n[{clock}] Ana +15\n[{clock}] Ben +20"
    grid = f"When?,Ana,Ben\n{clock},+15,0\n{clock},0,+20"
    assert check(chat).scores == check(grid).scores == (15, 20)
