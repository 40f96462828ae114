"""Publishes the contracts under `/docs`, as they are and as pages."""

from functools import partial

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
    documents = {name: deployment.document(name) for name in document_names()}

    def rendered(path: str, template: str, **values: object) -> Route:
        def respond(request: Request) -> Response:
            return page(template, deployment, wording_for("en"), 200, **values)

        return Route(path, respond)

    routes = [rendered("/docs", "contracts", documents=documents)]
    for name, each in documents.items():
        example = partial(example_of, each)
        routes.append(
            rendered(f"/docs/{name}", "contract", id=name, document=each, example=example)
        )
        routes.append(publish(f"/docs/{name}.json", each))
    return routes
