"""Publishes the contracts under `/docs`, as they are and as pages."""

from functools import cache, partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from skillpilot.coach.texts.wording import wording_for
from skillpilot.config.deployment import Deployment
from skillpilot.serving.pages import page
from skillpilot.serving.public import publish
from skillpilot.surfaces.site.examples import example_of
from skillpilot_generated.wire import document_names


def contract_routes(deployment: Deployment) -> list[Route]:
    names, document = document_names(), cache(deployment.document)

    def index(request: Request) -> Response:
        documents = {name: document(name) for name in names}
        return page("contracts", deployment, wording_for("en"), 200, documents=documents)

    def one(name: str, request: Request) -> Response:
        shown = document(name)
        values = {"id": name, "document": shown, "example": partial(example_of, shown)}
        return page("contract", deployment, wording_for("en"), 200, **values)

    return [
        Route("/docs", index),
        *(Route(f"/docs/{name}", partial(one, name)) for name in names),
        *(publish(f"/docs/{name}.json", partial(document, name)) for name in names),
    ]
