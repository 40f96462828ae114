"""All that a server can teach: the operator's curricula, and the material that others own.

Each material is an edition of its own. So no id in it can hide another curriculum's, and rule 6
cannot carry progress into it or out of it.
"""

import re
import secrets
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from datetime import datetime
from typing import NamedTuple
from weakref import WeakValueDictionary

from cachetools import LRUCache
from sqlalchemy import Connection

from skillpilot.access.keys import Signer, hash_skillpilot_id, same_secret
from skillpilot.coach.runtime.cache import LearnerCache, LearnerVersion
from skillpilot.coach.runtime.edition import Edition
from skillpilot.coach.texts.curricula import CurriculumView, offered
from skillpilot.coach.texts.wording import Wording
from skillpilot.config.deployment import Deployment
from skillpilot.curriculum.catalogue import Catalogue
from skillpilot.curriculum.loader import load_catalogue
from skillpilot.store import learners, materials
from skillpilot.store.classes import teachers
from skillpilot.store.database import Database
from skillpilot.store.learners import LearnerRef
from skillpilot.store.materials import Stamp

CAPACITY_BYTES = 200_000_000
"""The budget for all material in memory, including the cached learners of each."""
TICKET_PARAMETER = "ticket"
_TEACHER = "t"
_HOUR = 3600
# These are upper bounds, and include a search index.
_EDITION_BYTES = 30_000
_GOAL_BYTES = 2_000
_BYTES_PER_FILE_BYTE = 6
_MATERIAL_ID = re.compile(r"material-[0-9a-f]{20}")

Reading = Callable[[], AbstractContextManager[Connection]]


def new_material_id() -> str:
    return f"material-{secrets.token_hex(10)}"


def is_material(curriculum_id: str | None) -> bool:
    return bool(curriculum_id and _MATERIAL_ID.fullmatch(curriculum_id))


class _Loaded(NamedTuple):
    stamp: Stamp
    edition: Edition
    size: int

    def size_with_learners(self) -> int:
        return min(self.size + self.edition.learners.bytes, CAPACITY_BYTES)


class Library:
    """Loads material on first use, and keeps it within a budget.

    Loading a learner asks the database whether they may open their material, and at which revision
    it is. Whatever changes either answer raises the learner's version, so a cached learner needs no
    such query.
    """

    def __init__(self, deployment: Deployment, catalogue: Catalogue, database: Database) -> None:
        self.public = Edition(catalogue, deployment)
        """The operator's curricula. A reload replaces it."""
        self._deployment, self._database = deployment, database
        self._loaded: LRUCache[str, _Loaded] = LRUCache(CAPACITY_BYTES, _Loaded.size_with_learners)
        self._signer = Signer(deployment.signing_secret)
        self._lock = threading.Lock()
        self._loading: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()

    def replace_public(self, edition: Edition) -> None:
        """A learner who is cached with some material knows what is due in the old edition."""
        self.public = edition
        with self._lock:
            for loaded in self._loaded.values():
                loaded.edition.learners = LearnerCache()

    def edition_of(self, curriculum_id: str, *, teacher_key: int) -> Edition | None:
        """The edition that holds the curriculum, or None if this teacher may not use it."""
        if not is_material(curriculum_id):
            return public if curriculum_id in (public := self.public).catalogue.curricula else None
        with self._database.read() as connection:
            found = materials.find(connection, curriculum_id=curriculum_id)
        if found is None or found.teacher_key != teacher_key:
            return None
        return self._at(curriculum_id, (found.revision, found.upload_digest), self._database.read)

    def material_of_learner(
        self, curriculum_id: str, learner_key: int, reading: Reading
    ) -> Edition | None:
        """None unless the material is open to the learner at this moment."""
        if not is_material(curriculum_id):
            return None
        with reading() as connection:
            stamp = materials.stamp_open_to(connection, curriculum_id, learner_key)
        return self._at(curriculum_id, stamp, reading) if stamp else None

    def offered_to_teacher(self, teacher_key: int, wording: Wording) -> list[CurriculumView]:
        with self._database.read() as connection:
            own = materials.owned(connection, teacher_key=teacher_key)
        return offered(own, self.public.catalogue, wording.language)

    def picture_ticket(self, curriculum_id: str, learner_key: int) -> str:
        """A browser sends no key for a picture, so each learner gets addresses of their own."""
        return self._ticket(curriculum_id, str(learner_key))

    def teachers_picture_ticket(self, curriculum_id: str, teacher_key: int) -> str:
        return self._ticket(curriculum_id, f"{_TEACHER}{teacher_key}")

    def picture(self, url_path: str, ticket: str) -> bytes | None:
        """A picture from the ticket's material, while that is open to the ticket's holder."""
        curriculum_id, holder, end = self._claim_of(ticket)
        if not url_path.isprintable() or end <= time.time():
            return None
        with self._database.read() as connection:
            name = url_path.removeprefix("/")
            if holder.startswith(_TEACHER):
                teacher_key = int(holder.removeprefix(_TEACHER))
                return materials.teachers_picture(connection, curriculum_id, teacher_key, name)
            return materials.picture(connection, curriculum_id, int(holder), name)

    def renewed(self, ticket: str, key: str) -> str | None:
        """A new ticket for one that has expired, if this is its holder's key."""
        curriculum_id, holder, end = self._claim_of(ticket)
        if not 0 < end <= time.time():
            return None
        find = teachers.find if holder.startswith(_TEACHER) else learners.find
        with self._database.read() as connection:
            found = find(connection, hash_skillpilot_id(key) or "")
        is_holder = found and str(found.key) == holder.removeprefix(_TEACHER)
        return self._ticket(curriculum_id, holder) if is_holder else None

    def cached(self, ref: LearnerRef, now: datetime) -> tuple[Edition, LearnerVersion] | None:
        """The learner at this very version, and the edition that they were read against."""
        edition = self.public
        if is_material(ref.curriculum_id):
            with self._lock:
                loaded = self._loaded.get(ref.curriculum_id or "")
            if loaded and (version := loaded.edition.learners.get(ref, now)):
                return loaded.edition, version
        version = edition.learners.get(ref, now)
        return (edition, version) if version else None

    def keep(self, edition: Edition, version: LearnerVersion) -> None:
        """Caches a learner, who then counts towards the size of their material."""
        edition.learners.keep(version)
        if is_material(curriculum_id := version.ref.curriculum_id or ""):
            with self._lock:
                if loaded := self._loaded.get(curriculum_id):
                    self._loaded[curriculum_id] = loaded

    def forget_learner(self, learner_key: int) -> None:
        with self._lock:
            editions = [self.public, *(each.edition for each in self._loaded.values())]
        for edition in editions:
            edition.learners.forget(learner_key)

    def forget(self, curriculum_id: str) -> None:
        with self._lock:
            self._loaded.pop(curriculum_id, None)

    def _ticket(self, curriculum_id: str, holder: str) -> str:
        """It lasts for one or two hours, and stays the same for one."""
        return self._signed(f"{curriculum_id}.{holder}.{(int(time.time()) // _HOUR + 2) * _HOUR}")

    def _claim_of(self, ticket: str) -> tuple[str, str, int]:
        """The material, the holder and the end, which is 0 for a ticket that is not ours."""
        claim = ticket.rpartition(".")[0]
        if claim.count(".") != 2 or not same_secret(ticket, self._signed(claim)):
            return "", "", 0
        curriculum_id, holder, end = claim.split(".")
        return curriculum_id, holder, int(end)

    def _signed(self, claim: str) -> str:
        return f"{claim}.{self._signer.derive('material picture', claim).hex()[:32]}"

    def _at(self, curriculum_id: str, stamp: Stamp, reading: Reading) -> Edition | None:
        if edition := self._in_memory(curriculum_id, stamp):
            return edition
        with self._lock:
            loading = self._loading.setdefault(curriculum_id, threading.Lock())
        with loading:  # A class that starts together waits for one result, and nobody else does.
            return self._in_memory(curriculum_id, stamp) or self._load(curriculum_id, reading)

    def _in_memory(self, curriculum_id: str, stamp: Stamp) -> Edition | None:
        with self._lock:
            loaded = self._loaded.get(curriculum_id)
        return loaded.edition if loaded and loaded.stamp == stamp else None

    def _load(self, curriculum_id: str, reading: Reading) -> Edition | None:
        with reading() as connection:
            content = materials.content_of(connection, curriculum_id)
        if content is None:
            return None
        catalogue = load_catalogue(content.files)
        if curriculum_id not in catalogue.curricula:
            return None
        edition, size = Edition(catalogue, self._deployment), _size_of(catalogue, content.files)
        with self._lock:
            self._loaded[curriculum_id] = _Loaded(content.stamp, edition, size)
        return edition


def _size_of(catalogue: Catalogue, files: Mapping[str, bytes]) -> int:
    loaded = (len(name) + len(content) for name, content in files.items() if name[0] != ".")
    goals = len(catalogue.sole_owners)
    return _EDITION_BYTES + _GOAL_BYTES * goals + _BYTES_PER_FILE_BYTE * sum(loaded)
