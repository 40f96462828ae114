"""A document for the routes with the permanent ID, which no published document has."""

from codegen.openapi import OpenApiContract, used_components
from tests.support.contracts import with_all_routes
from tests.support.curricula import ROOT

NAME = "id-routes"
_ID = {
    "name": "skillpilotId",
    "in": "path",
    "required": True,
    "schema": {"type": "string", "minLength": 1},
}


def id_routes():
    contract = OpenApiContract(ROOT / "contracts" / "start-code" / "v1")
    served, paths = with_all_routes(contract)["paths"], {}
    for route in contract.routes():
        if not route.advertised:
            parameters = [_ID] if "{skillpilotId}" in route.path else []
            operation = served[route.path][route.method] | {"parameters": parameters}
            paths[route.path.replace("{lang}", "en")] = {route.method.lower(): operation}
    components = used_components(contract.source["components"], paths)
    return contract.document() | {"paths": paths, "components": components}
