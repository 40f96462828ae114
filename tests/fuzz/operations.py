"""Sends a generated request to an HTTP operation, and checks the response."""

from schemathesis.core.parameters import ParameterLocation
from schemathesis.specs.openapi.checks import (
    ignored_auth,
    negative_data_rejection,
    positive_data_acceptance,
)

from tests.fuzz.inputs import Inputs, operations_in
from tests.fuzz.refusals import is_excused
from tests.fuzz.teachers import PATH_PARAMETERS

_PATH_CREDENTIALS = {
    "skillpilotId": "id",
    "chatSessionToken": "chat_token",
    "materialId": "own_course",
}


class Operation:
    def __init__(self, document_name, operation):
        self.name = operation.definition.raw["operationId"]
        self.label = f"{document_name}:{self.name}"
        self.inputs = Inputs(self.label, operation)
        self.writes = operation.method.upper() != "GET"
        self.needs_own_course = "{materialId}" in operation.path
        security = operation.definition.raw.get("security", ())
        self._scheme = next((name for each in security for name in each), None)
        self._needs_owner = operation.path.startswith("/api/ui/owner/")
        self._is_guard_probed = False

    def __repr__(self):
        return self.label

    def send(self, case, learner):
        """Returns whether it succeeded, and the response's body."""
        if not self.tests_credential(case) and case.path_parameters:
            case.path_parameters = {name: _real(name, learner) for name in case.path_parameters}
        stage, headers = learner.stage, self._authorization(learner)
        # Never the document's `servers`, which holds a placeholder.
        url = stage.own_computer.address if self._needs_owner else stage.url
        transport = {"base_url": url, "session": stage.session, "headers": headers}
        response = case.call(**transport)
        is_json = response.headers.get("content-type") == ["application/json"]
        body = response.json() if is_json and response.content else {}
        excluded = [ignored_auth] if self._is_guard_probed else []
        if response.status_code in {400, 410} and is_excused(body):
            excluded.append(positive_data_acceptance)
        if response.status_code == 413:
            excluded.append(negative_data_rejection)
        case.validate_response(
            response, excluded_checks=excluded, headers=headers, transport_kwargs=transport
        )
        succeeded = response.status_code == 200
        # After a success, `ignored_auth` repeats the request without and with a wrong key. As in
        # Schemathesis's own runner, once for each operation is enough.
        self._is_guard_probed |= succeeded
        if succeeded:
            learner.desk.note_success(self.name, body)
        return succeeded, body

    def tests_credential(self, case):
        """Whether the case is about the ID or token in the path, and so keeps the invented one."""
        return getattr(case.meta.phase.data, "parameter_location", None) is ParameterLocation.PATH

    def _authorization(self, learner):
        if self._scheme == "teacherKey":
            return {"Authorization": f"Bearer {learner.desk.teacher.key}"}
        if self._scheme == "skillpilotId":
            return {"Authorization": f"Bearer {learner.id}"}
        if self._scheme == "bearerAuth":
            return {"Authorization": f"Bearer {learner.stage.server.deployment.action_key}"}
        assert self._scheme is None, self._scheme
        return {}


def _real(name, learner):
    if name in PATH_PARAMETERS:
        return getattr(learner.desk, PATH_PARAMETERS[name])
    return getattr(learner, _PATH_CREDENTIALS[name])


def operations_of(name, document):
    return [Operation(name, operation) for operation in operations_in(document)]
