"""The words of a score sheet, in English and Spanish. The patterns are for folded, unaccented text."""

import re
import unicodedata
from collections.abc import Mapping
from typing import TypeVar

from ...core.notation import normalise
from ...core.score_items import ItemKind

PIPS = r"(?:pips?|dots?|spots?|pintas?)\.?"
POINTS = r"(?:points?|pts?|puntos?|ptos?|tantos?)\.?"
UNITS = rf"(?:{PIPS}|{POINTS})"
OUT = r"(?:went |is )?out|domino(?:es|ed)?|none|nothing|fuera|nada|(?:se )?pego|pegad[oa]"
NO_POINTS = r"x|/|\.|_+|n/a|tied?|draw|empate|tablas"
# What a spreadsheet shows for a formula that failed.
FAILED = (
    r"#[¡¿]?(?:error|ref|bezug|name|nom(?:bre)?|value|valor|valeur|wert|div/0|num|null|nulo|n/?[adv]|spill|calc)"
    r"[!?]?|err: ?\d{3}"
)
PASS = r"(?:pass|knock)(?:e?s|ed)?|pas[oa]"
PLAYERS = r"players|jugador[ea]s"
ROUND = r"round|hand|mano|ronda|jugada|data"
GAME = r"game|juego|partida"  # a round to some people, and a match to others
ROUND_LABEL = rf"{ROUND}|{GAME}|rnd|rd"
IN_WORDS = re.findall(
    r"\S+",
    "one|first|un[oa]|primera two|second|dos|segunda three|third|tres|tercera four|fourth|cuatro|cuarta "
    "five|fifth|cinco|quinta six|sixth|seis|sexta seven|seventh|siete|septima eighth?|ocho|octava "
    "nine|ninth|nueve|novena ten|tenth|diez|decima",
)
TOTAL = (
    r"(?:(?:sub|grand|running|final)[- ]?)?(?:total(?:s|e|es)?|scores?|sum|summe|suma|somme|gesamt"
    r"|totaal|итого|marcador|acumulado|final|resultado|result|puntuacion|tot\.?)"
    r"(?: (?:scores?|points|pips|final|actual))?:?"
    r"|(?:.* )?(?:sub-?)?total(?:e?s)?\b.*|scores? after .*"
)
# Rows that are worked out from the totals.
AFTERTHOUGHT = (
    r"(?:(?:points|puntos|tantos) )?(?:faltan?|restan|to go|to win|needed|needs?|remaining|para (?:ganar|\d+)"
    r"|diff(?:erence)?|diferencia|lead|ventaja|average|promedio|(?:rounds|hands|games) won"
    r"|(?:manos|partidas) ganadas|winners?|ganador(?:es|as?)?)\b.*"
)
_MATCH = rf"{GAME}|match|partido"
ANOTHER_MATCH = (
    rf"\W*(?:(?:new|next|second|third|2nd|3rd|otr[oa]|nuev[oa]|segund[oa]|tercera?) (?:{_MATCH})"
    rf"|(?:{_MATCH}) (?:#|no\.? ?)?(?:[2-9]|two|three|dos|tres|nuev[oa])|(?:la )?revancha|rematch)\W*"
)
TEAM = r"(?:team|side|pair|equipo|pareja)"
SIDES = (
    ("us", "them"),
    ("we", "they"),
    ("ours", "theirs"),
    ("our team", "their team"),
    ("nosotros", "ellos"),
    ("nosotras", "ellas"),
    ("nosotros", "ellas"),
    ("nosotras", "ellos"),
    ("ellas", "ellos"),
    ("nosotros", "ustedes"),
    ("nos", "ellos"),
    ("locales", "visitantes"),
)
GAMES = {
    "dominican": r"dominican[oa]?",
    "puerto-rican": r"puerto[- ]rican|puertorriquen[oa]|boricua",
    "cuban": r"cuban[oa]?",
    "venezuelan": r"venezuelan|venezolan[oa]",
    "jamaican": r"jamaican|jamai(?:can|quin)[oa]|(?:six|6)[- ]?love",
    "cut-throat": r"cut[- ]?throat",
    "double-nine": r"dou?ble[- ](?:nine|nueve|9)",
    "partners": r"partners(?:hip)?|(?:en )?parejas",
}

FEAT_WORDS: dict[ItemKind, str] = {
    "both_ends": r"capicua?|both ends",
    "double_blank": r"chuchazo",
    "opening_pass": r"pas[eo] de salida|opening pass",
    "all_pass": r"pas[eo] (?:corrido|redondo)|all pass",
}
# What a log's line or a grid's row may say of a round, besides its turns and counts.
EXTRAS: dict[str, str] = {
    **{str(kind): pattern for kind, pattern in FEAT_WORDS.items()},
    "penalty": r"penalty|penalties|false pass(?:es)?|castigos?|multas?|penalizacion(?:es)?"
    r"|pas[eo] (?:en )?falso",
    "agreed": r"bonus(?:es)?|bonos?|bonificacion(?:es)?|premios?",
    "opened": r"opened(?: by)?|opener|salida|salio|abrio",
    "blocked": r"blocked(?: by)?|blocker|tranco|tranque|cerro",
}
KEYWORDS = {
    "left": r"left|(?:le )?queda(?:n|ron)?(?: a(?![^ ]))?|restan?",
    "shown": r"shown|mostro",
    "scored": r"scored|scores|won|wins|gets|got|takes|took|anoto|anota|gano|gana|hizo|se llev[oa]",
    **EXTRAS,
}

# What a title, a heading or a unit says that the cells hold.
READINGS = {
    "left": rf"(?:{UNITS}|tiles|fichas) (?:left|remaining|in hand|restantes|que quedan|en (?:la )?mano)"
    r"|(?:pips|dots|spots|pintas)(?=[):.]*$)|pip counts?",
    "totals": r"running (?:totals?|scores?)|cumulative(?: \w+)?|(?:(?:puntos|total(?:es)?) )?acumulad[oa]s?",
    "scored": rf"{UNITS} (?:won|scored|ganad[oa]s|anotad[oa]s)|{POINTS} (?:per|each|por) (?:{ROUND})",
}
# Beside these words, points may be the losers' own.
AGAINST = (
    r"against|lost|losers?|losing|penalty|conceded|held|holding|left(?:over)?|remaining|caught|stuck"
    r"|contra|perdidos|perdedor(?:es)?|sobrantes|quedaron"
)
# Alone, or beside a name, fewer words say as much. A `score` may be a round's points or the match's.
COLUMN_UNITS = {
    "left": rf"{READINGS['left']}|pips|dots|spots|pintas|left|tiles|count|fichas|quedan|restantes",
    "scored": rf"{READINGS['scored']}|won|scored|ganados",
    "score": rf"{POINTS}|scores?|puntuacion|puntaje",
    "totals": rf"{READINGS['totals']}|total(?:e?s)?|total (?:score|points)",
}
HEADINGS = {
    "round": rf"(?:(?:#|n[o°]?\.?|num(?:ero)?\.?) (?:de )?)?(?:(?:{ROUND})s?|{ROUND_LABEL}|deal|play|turn|leg"
    r"|set|turno|tiro|vuelta|runde|ronde|manche|rodada|раунд)\.? ?(?:#|no\.?|number)?:?"
    r"|#|no\.?|nro?\.?|n\.?[o°]|num(?:ero|ber)?\.?",
    "names": rf"{PLAYERS}|player|names?|teams?|sides?|jugador|nombres?|equipos?|parejas?",
    "time": r"date|time|date ?(?:/|and|&)? ?time|time ?stamp|when|fecha|hora"
    r"|mins|minutes|minutos|duration|duracion|tiempo|fecha y hora|marca (?:temporal|de tiempo)",
    "winner": r"winners?|won by|who won|ganador(?:es)?|gano",
    "other": r"notes?|comments?|remarks?|dealer|result|sum|award|diff?\.?|difference|margin|lead|table|notas?"
    r"|comentarios?|observaciones|resultado|suma|dif\.|diferencia|ventaja|mesa|\+/-",
}

_Meaning = TypeVar("_Meaning", bound=str)
_STRAIGHT_QUOTES = str.maketrans("‘’‚ʼ“”„", "''''\"\"\"")


def fold(text: str) -> str:
    """Text without the differences of case, spacing, dash and quotation mark."""
    return " ".join(text.lower().split()) if text.isascii() else normalise(text).translate(_STRAIGHT_QUOTES)


def unaccented(folded: str) -> str:
    if folded.isascii():
        return folded
    return tidy(re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", folded)).replace("ı", "i"))


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def says(pattern: str, folded: str) -> bool:
    return bool(re.fullmatch(pattern, unaccented(folded)))


def meaning(words: Mapping[_Meaning, str], folded: str, then: str = "") -> _Meaning | None:
    """Which of these words the text is, with the pattern `then` after it."""
    bare = unaccented(folded)
    return next((key for key, each in words.items() if re.fullmatch(f"(?:{each}){then}", bare)), None)


def any_of(words: Mapping[_Meaning, str]) -> str:
    return f"(?:{'|'.join(words.values())})"
