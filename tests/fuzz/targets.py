"""All that is fuzzed: the operations and tools of every published document, and the ID routes."""

from skillpilot_generated.wire import document, document_names
from tests.fuzz import id_routes
from tests.fuzz.operations import operations_of
from tests.fuzz.tools import tools_of


def targets_of(name):
    published = document(name)
    if "openapi" in published:
        return operations_of(name, published)
    return tools_of(name, published) if "tools" in published else []


DOCUMENTS = {name: targets for name in document_names() if (targets := targets_of(name))}
DOCUMENTS[id_routes.NAME] = operations_of(id_routes.NAME, id_routes.id_routes())
TARGETS = {target.label: target for targets in DOCUMENTS.values() for target in targets}
