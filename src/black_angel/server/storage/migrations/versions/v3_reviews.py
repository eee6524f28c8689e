"""A review always has a result, and no date."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    # One that has none is started again when it is asked for.
    op.execute("DELETE FROM reviews WHERE result IS NULL")
    with op.batch_alter_table("reviews") as reviews:
        reviews.drop_column("updated")
        reviews.alter_column("result", existing_type=sa.Text, nullable=False)
