"""Uploads and their previews on the wire, as the classroom and the cockpit both have them."""

import base64
from collections.abc import Iterable, Iterator, Sequence

from skillpilot.coach.material.orders import Content
from skillpilot.coach.material.shelf import Preview, Submission
from skillpilot.coach.runtime.declined import Declined, Why
from skillpilot.config.settings import Settings
from skillpilot.importing.draft import Upload
from skillpilot.importing.limits import MIB
from skillpilot.serving.inputs import BodyTooLarge
from skillpilot_generated.wire import Json

_PIECE_BYTES = 45_000
_MAX_PAIRS = 2_000


def submission_of(body: Json, settings: Settings) -> Submission:
    uploads = _uploads(body["files"], settings.material_mb_per_upload * MIB)
    return Submission(uploads, body.get("title", ""), frozenset(body.get("confirmedPairs", ())))


def _uploads(files: list[Json], most_bytes: int) -> Iterator[Upload]:
    size = 0
    for file in files:
        content = content_of(file["pieces"])
        if (size := size + len(content)) > most_bytes:
            raise BodyTooLarge(most_bytes)
        yield Upload(file["name"], content, file.get("encoding", ""))


def content_of(pieces: Iterable[str]) -> bytes:
    try:
        return b"".join(base64.b64decode(piece, validate=True) for piece in pieces)
    except ValueError:
        raise Declined(Why.BROKEN_PIECE) from None


def pieces_of(content: bytes) -> list[str]:
    starts = range(0, len(content), _PIECE_BYTES)
    return [base64.b64encode(content[at : at + _PIECE_BYTES]).decode() for at in starts]


def preview_of(found: Preview, endings: Sequence[Json] = ()) -> Json:
    """The fields of a `MaterialPreview`."""
    content, revision, choice = found.content, found.replaced_revision, found.encodings
    encodings = [{"name": k, "label": v} for k, v in choice.labels.items()] if choice else []
    return {
        "can_publish": not any(each.is_fault for each in found.findings),
        "findings": [
            {"severity": "fault" if is_fault else "remark", "place": place, "message": message}
            for is_fault, place, message in found.findings
        ],
        "content": _content(content, found.size) if content else None,
        "changes": _changes(content, revision, endings) if content and revision else None,
        "encoding_choice": {"files": choice.files, "encodings": encodings} if choice else None,
    }


def _content(content: Content, size: int) -> Json:
    copied = ("title", "goals", "cards", "exams", "exercises", "outline_omitted")
    outline = [each._asdict() for each in content.outline]
    return {name: getattr(content, name) for name in copied} | {"bytes": size, "outline": outline}


def _changes(content: Content, revision: int, endings: Sequence[Json]) -> Json:
    return {state: each._asdict() for state, each in content.changes.items()} | {
        "revision": revision,
        "doubtful_pairs": [each._asdict() for each in content.doubts[:_MAX_PAIRS]],
        "doubtful_pairs_omitted": len(content.doubts[_MAX_PAIRS:]),
        "ending_assignments": list(endings),
    }
