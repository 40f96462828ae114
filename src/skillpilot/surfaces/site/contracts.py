"""Publishes the contracts under `/docs`."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from skillpilot.coach.texts.wording import wording_for
from skillpilot.config.deployment import Deployment
from skillpilot.serving.pages import page
from skillpilot.serving.public import publish
from skillpilot_generated.wire import document_names


def contract_routes(deployment: Deployment) -> list[Route]:
    documents = {name: deployment.document(name) for name in document_names()}

    async def index(request: Request) -> Response:
        return page("contracts", deployment, wording_for("en"), documents=documents)

    return [
        Route("/docs", index),
        *(publish(f"/docs/{name}.json", each) for name, each in documents.items()),
    ]
