"""Apps that register themselves, and the grant that a session is bound to."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("learning_session", sa.Column("grant_hash", sa.String))
    op.create_table(
        "oauth_client",
        sa.Column("client_id", sa.String, primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("redirect_uris", sa.JSON, nullable=False),
        sa.Column("secret_hash", sa.String),
        sa.Column("registration_token_hash", sa.String, nullable=False),
        sa.Column("is_used", sa.Boolean, nullable=False),
        sa.Column("expires_at", sa.DateTime(timezone=True), nullable=False),
        sa.UniqueConstraint(
            "registration_token_hash", name="uq_oauth_client_registration_token_hash"
        ),
    )
    op.create_index("ix_oauth_client_is_used", "oauth_client", ["is_used", "expires_at"])
