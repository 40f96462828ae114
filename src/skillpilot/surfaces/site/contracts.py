"""Publishes the contracts under `/docs`."""

from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from skillpilot.coach.wording import wording_for
from skillpilot.deployment import Deployment
from skillpilot.serving.pages import page
from skillpilot_generated.wire import document_names


def contract_routes(deployment: Deployment) -> list[Route]:
    documents = {name: deployment.document(name) for name in document_names()}

    async def index(request: Request) -> Response:
        return page("contracts", deployment, wording_for("en"), documents=documents)

    async def one(request: Request) -> Response:
        if document := documents.get(request.path_params["name"]):
            return JSONResponse(document, headers={"Access-Control-Allow-Origin": "*"})
        return PlainTextResponse("Not Found", 404)

    return [Route("/docs", index), Route("/docs/{name}.json", one)]
