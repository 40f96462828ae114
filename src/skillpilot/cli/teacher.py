"""`skillpilot teacher`."""

from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Annotated

import typer

from skillpilot.cli.environment import deployment_with, stored_data, warn
from skillpilot.cli.options import DataDir, origin
from skillpilot.config.deployment import Deployment
from skillpilot.config.errors import ConfigurationError

if TYPE_CHECKING:
    from skillpilot.store.database import Database

app = typer.Typer(help="Invite, list and revoke teachers.", no_args_is_help=True)

_LARGEST_NUMBER = 2**31 - 1
_UNKNOWN = "There is no teacher {} with access. `skillpilot teacher list` gives the numbers."


@app.command()
def invite(
    label: Annotated[
        str | None,
        typer.Option(metavar="TEXT", help="A note on who this is, which `teacher list` shows."),
    ] = None,
    days: Annotated[
        int, typer.Option(min=1, max=90, help="How many days the link works, up to 90.")
    ] = 7,
    replace: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=_LARGEST_NUMBER,
            metavar="NUMBER",
            help="End this teacher's lost or leaked key. The link leads back to their classes.",
        ),
    ] = None,
    url: Annotated[
        str | None, typer.Option(help="The server's address.", show_default="the public base URL")
    ] = None,
    data_dir: DataDir = None,
) -> None:
    """Print an invitation link with which one person becomes a teacher."""
    from skillpilot.access import teachers
    from skillpilot.learning.typed_text import tidied

    if replace and label:
        raise typer.BadParameter("A teacher keeps their label. Leave out --label.")
    deployment = deployment_with(data_dir=data_dir)
    base_url = origin(url, "--url") if url else deployment.base_url
    if not deployment.settings.classroom_enabled:
        warn("SKILLPILOT_CLASSROOM_ENABLED is off. The link works only once it is on.")
    now, lifetime, note = datetime.now(UTC), timedelta(days=days), tidied(label or "") or None
    try:
        with stored_data(deployment) as data, data.write() as transaction:
            token = teachers.invite(transaction, now, lifetime, label=note, teacher_key=replace)
    except teachers.UnknownTeacher:
        raise ConfigurationError(_UNKNOWN.format(replace)) from None
    print(f"Database: {deployment.database_name}")
    if replace:
        print(f"The old key of teacher {replace} has stopped working.")
    if not (url or deployment.settings.public_base_url):
        print("If you gave `serve` another --port, change the port in the link.")
    until = _local(now + lifetime, deployment)
    print(f"Give this link to the teacher alone. It works once, until {until}.")
    print(f"{base_url}/teacher#{token}")


@app.command("list")
def list_teachers(data_dir: DataDir = None) -> None:
    """List the teachers by number, and the invitations that nobody has used yet."""
    from skillpilot.access.teachers import status_of
    from skillpilot.store.classes import teachers

    deployment = deployment_with(data_dir=data_dir)
    with stored_data(deployment) as data, data.read() as connection:
        listed = teachers.listed(connection)
        unused = teachers.unused_invitations(connection, datetime.now(UTC))
    row = "{:>6}  {:<7}  {:>7}  {:>6}  {:<10}  {}".format
    if listed:
        print(row("Number", "Access", "Classes", "Pupils", "Last seen", "Label"))
    else:
        print("There are no teachers. `skillpilot teacher invite` makes a link for one.")
    for each in listed:
        access = status_of(each)
        day = _local(each.last_seen_at, deployment).split()[0]
        print(row(each.key, access, each.classes, each.pupils, day, each.label or "").rstrip())
    for invited in unused:
        until = _local(invited.expires_at, deployment)
        print(f"Unused invitation, good until {until}: {invited.label or 'no label'}")


@app.command()
def revoke(
    number: Annotated[
        int | None, typer.Argument(metavar="NUMBER", help="The teacher's number in `teacher list`.")
    ] = None,
    is_sure: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    invitations: Annotated[
        bool,
        typer.Option("--invitations", help="End all unused invitations, and revoke no teacher."),
    ] = False,
    data_dir: DataDir = None,
) -> None:
    """End a teacher's access, and delete their classes and material.

    This cannot be undone. Their pupils keep their progress.
    """
    if invitations == (number is not None):
        raise typer.BadParameter("Give either a teacher's number or --invitations.")
    with stored_data(deployment_with(data_dir=data_dir)) as data:
        if number is None:
            _end_invitations(data)
        else:
            _revoke(data, number, is_sure=is_sure)


def _end_invitations(data: "Database") -> None:
    from skillpilot.store.classes import teachers

    with data.write() as transaction:
        unused = teachers.unused_invitations(transaction, datetime.now(UTC))
        teachers.end_invitations(transaction)
    print(f"Ended {_counted(len(unused), 'invitation', 'invitations')} for new teachers.")


def _revoke(data: "Database", number: int, *, is_sure: bool) -> None:
    from skillpilot.coach.classroom import account
    from skillpilot.store.classes import teachers

    with data.read() as connection:
        found = next((each for each in teachers.listed(connection) if each.key == number), None)
    if found is None:
        raise ConfigurationError(_UNKNOWN.format(number))
    name = f"Teacher {number} ({found.label})" if found.label else f"Teacher {number}"
    if not (is_sure or found.revoked_at):
        classes = _counted(found.classes, "class", "classes")
        print(f"{name} has {classes} with {_counted(found.pupils, 'pupil', 'pupils')}.")
        print(f"If only the key is lost, use `skillpilot teacher invite --replace {number}`.")
        typer.confirm("End their access, and delete their classes and material?", abort=True)
    with data.write(is_long=True) as transaction:
        account.revoke(transaction, number, datetime.now(UTC))
    print(f"{name} is revoked. Their pupils keep their progress.")


def _counted(count: int, one: str, several: str) -> str:
    return f"{count} {one if count == 1 else several}"


def _local(moment: datetime, deployment: Deployment) -> str:
    return f"{moment.astimezone(deployment.settings.time_zone):%Y-%m-%d %H:%M %Z}"
