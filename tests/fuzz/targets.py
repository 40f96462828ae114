"""All that is fuzzed: the operations and tools of every published document."""

from skillpilot_generated.wire import document, document_names
from tests.fuzz.operations import operations_of
from tests.fuzz.tools import tools_of


def targets_of(name):
    published = document(name)
    if "openapi" in published:
        return operations_of(name, published)
    return tools_of(name, published) if "tools" in published else []


DOCUMENTS = {name: targets for name in document_names() if (targets := targets_of(name))}
TARGETS = {target.label: target for targets in DOCUMENTS.values() for target in targets}
