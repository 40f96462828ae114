"""The operations on a learner's ID, sessions and data."""

from dataclasses import dataclass

from skillpilot.access.revocation import RunningSession
from skillpilot.coach.cockpit import account, transfer
from skillpilot.coach.runtime.service import Coach
from skillpilot.coach.runtime.visit import Visit
from skillpilot.coach.texts.curricula import describe
from skillpilot.serving.problems import Denied
from skillpilot.serving.qr_codes import qr_rows
from skillpilot.surfaces.cockpit.export.archive import archive_of, as_format_2, export_of
from skillpilot_generated.cockpit_v2 import models as m
from skillpilot_generated.wire import Json


@dataclass(frozen=True)
class AccountHandlers:
    coach: Coach

    def get_account(self, visit: Visit) -> m.Account:
        return _account(visit, account.describe(visit))

    def revoke_sessions(self, visit: Visit, body: m.Revocation) -> m.Account:
        account.revoke(visit, body.handle)
        return self.get_account(visit)

    def replace_id(self, visit: Visit, body: m.IdChoice) -> m.NewLearner:
        try:
            return m.NewLearner(skillpilot_id=account.replace_id(visit, body.new_id))
        except account.IdTaken:
            raise Denied("conflict", "id_taken") from None

    def make_qr_code(self, body: m.QrCodeRequest) -> m.QrCode:
        return m.QrCode(rows=qr_rows(body.link))

    def delete_learner(self, visit: Visit) -> m.Done:
        transfer.delete(visit)
        return m.Done(done=True)

    def export_learner_v2(self, visit: Visit) -> m.LearnerExportV2:
        return as_format_2(self.export_learner_v3(visit))

    def export_learner_v3(self, visit: Visit) -> m.LearnerExportV3:
        with transfer.export(self.coach, visit) as archive:
            return export_of(archive, visit.now)

    def import_learner(self, visit: Visit, body: Json, *, course: str | None) -> m.ImportReceipt:
        incoming = archive_of(body)
        written = transfer.import_file(self.coach, visit, incoming, keeps_course=course == "own")
        return m.ImportReceipt(
            masteries=written.masteries,
            cards=written.cards,
            reviews=written.reviews,
            unknown_masteries=written.unknown_masteries or None,
            unknown_cards=written.unknown_cards or None,
        )


def _account(visit: Visit, described: account.Account) -> m.Account:
    sessions = [_chat(visit, session) for session in described.sessions]
    return m.Account(
        sessions=sessions, can_import=described.can_import, has_import=described.has_import or None
    )


def _chat(visit: Visit, session: RunningSession) -> m.ChatSession:
    standing = visit.standing_in(session.curriculum_id) if session.curriculum_id else None
    curriculum = standing.curriculum if standing else None
    goal = curriculum.goals.get(session.goal_id) if curriculum and session.goal_id else None
    return m.ChatSession(
        handle=session.handle,
        provider=session.provider,
        started_at=session.started_at,
        expires_at=session.expires_at,
        app_id=session.app_id,
        curriculum_title=describe(curriculum, visit.wording.language).title if curriculum else None,
        goal_title=visit.wording.titles([goal]) if goal else None,
    )
