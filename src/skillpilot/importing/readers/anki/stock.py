"""The note types that come with Anki. A text export names them, but holds no templates."""

import re
import unicodedata

from skillpilot.importing.readers.anki.notes import CardType, NoteType

_FIELDS = ("Front", "Back", "Add Reverse")
_FORWARD = CardType("Card 1", "{{Front}}", "{{Back}}")
_REVERSE = CardType("Card 2", "{{Back}}", "{{Front}}")
_GAPS = CardType("Cloze", "{{cloze:Front}}", "{{cloze:Front}}<br>{{Back}}")

BASIC = NoteType("Basic", _FIELDS[:2], [_FORWARD])
REVERSED = NoteType("Basic (and reversed card)", _FIELDS[:2], [_FORWARD, _REVERSE])
OPTIONALLY_REVERSED = NoteType("Basic (optional reversed card)", _FIELDS, [_FORWARD, _REVERSE])
CLOZE = NoteType("Cloze", _FIELDS[:2], [_GAPS], is_cloze=True)

# As Anki names them in English, German, French, Spanish and Italian. German has older names too.
_NAMES = {
    BASIC: (
        *("Basic", "Einfach", "Basique", "Básico", "Basilare"),
        "Basic (type in the answer)",
        "Einfach (Antwort eintippen)",
        "Basique (saisissez la réponse)",
        "Básico (teclear la respuesta)",
        "Basilare (digita la risposta)",
    ),
    REVERSED: (
        "Basic (and reversed card)",
        "Einfach (und die umgekehrte Richtung)",
        "Einfach (beide Richtungen)",
        "Généralités (deux sens)",
        "Básico (y tarjeta invertida)",
        "Basilare (e carta inversa)",
    ),
    OPTIONALLY_REVERSED: (
        "Basic (optional reversed card)",
        "Einfach (und wahlweise die umgekehrte Richtung)",
        "Einfach (eine oder zwei Richtungen)",
        "Basique (carte inversée optionnelle)",
        "Básico (tarjeta invertida opcional)",
        "Basilare (carta inversa opzionale)",
    ),
    CLOZE: ("Cloze", "Lückentext", "Texte à trous", "Respuesta anidada"),
}
_BY_NAME = {name.casefold(): kind for kind, names in _NAMES.items() for name in names}
_COPY = re.compile(r"(\+{1,20}|-[0-9a-f]{5,13})\Z")


def stock_type(name: str) -> NoteType | None:
    """Anki tells two types of one name apart by a `+` or a short code at the end."""
    return _BY_NAME.get(_COPY.sub("", unicodedata.normalize("NFC", name).casefold()))
