"""The tables. Times are whole seconds since 1970, UTC. A change here needs a migration."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    false,
    true,
)

metadata = MetaData(
    naming_convention={
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "pk": "pk_%(table_name)s",
    }
)

settings = Table(
    "settings",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

# Where ids appear in addresses, sqlite_autoincrement keeps a deleted one from being used again.
grownups = Table(
    "grownups",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False, unique=True),  # the name, whatever its letter case
    Column("password_hash", Text, nullable=False),
    Column("recovery_hash", Text),  # of the code that sets a forgotten password
    Column("is_sample", Boolean, nullable=False),  # only from before 1.7.0
    Column("language", Text),
    Column("created_at", BigInteger, nullable=False),
    sqlite_autoincrement=True,
)

sessions = Table(
    "sessions",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("grownup_id", ForeignKey("grownups.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("is_locked", Boolean, nullable=False),
    Column("active_at", BigInteger, nullable=False),
)

# Recent wrong passwords and join codes, by a hash of what is being counted.
guesses = Table(
    "guesses",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("key", Text, nullable=False, index=True),
    Column("at", BigInteger, nullable=False),
)

# So that a form sent twice acts once. web/grownups/once.py keeps secrets out of it.
sent_forms = Table(
    "sent_forms",
    metadata,
    Column("ticket_hash", Text, primary_key=True),
    Column("contents_hash", Text, nullable=False),
    Column("answer", Text),  # none while it is being worked on
    Column("at", BigInteger, nullable=False),
)

groups = Table(
    "groups",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("time_zone", Text, nullable=False),
    Column("is_sample", Boolean, nullable=False),
    Column("allows_seat_links", Boolean, nullable=False, server_default=true()),
    Column("created_at", BigInteger, nullable=False),
    sqlite_autoincrement=True,
)

memberships = Table(
    "memberships",
    metadata,
    Column("grownup_id", ForeignKey("grownups.id", ondelete="CASCADE"), primary_key=True),
    Column("group_id", ForeignKey("groups.id", ondelete="CASCADE"), primary_key=True, index=True),
)

# Who had a group when it was deleted, so that a restore gives it back to them alone.
last_members = Table(
    "last_members",
    metadata,
    Column("grownup_id", ForeignKey("grownups.id", ondelete="CASCADE"), primary_key=True),
    Column("group_id", Integer, primary_key=True),
    Column("group_created_at", BigInteger, primary_key=True),
)

invitations = Table(
    "invitations",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("inviter_id", ForeignKey("grownups.id", ondelete="CASCADE")),  # none: the command line
    Column("group_id", ForeignKey("groups.id", ondelete="CASCADE")),  # none: an account only
    Column("expires_at", BigInteger, nullable=False),
)

# Not hashed: a code is shown again while it lasts, and is too short for a hash to hide.
join_codes = Table(
    "join_codes",
    metadata,
    Column("code", Text, primary_key=True),
    Column("group_id", ForeignKey("groups.id", ondelete="CASCADE"), nullable=False, unique=True),
    Column("expires_at", BigInteger, nullable=False),
)

# A class, while its teacher leads it. store/classroom/rooms.py says what each column means.
rooms = Table(
    "rooms",
    metadata,
    Column("group_id", ForeignKey("groups.id", ondelete="CASCADE"), primary_key=True),
    Column("started_at", BigInteger, nullable=False),
    Column("ends_at", BigInteger, nullable=False),
    Column("led_at", BigInteger, nullable=False),
    Column("is_paused", Boolean, nullable=False),
    Column("is_muted", Boolean, nullable=False),
    Column("activity", Text, nullable=False),
    Column("activity_id", Text, nullable=False),
    Column("pairing_code", Text, nullable=False),
    Column("projector_hash", Text, nullable=False),
    Column("slide", Text, nullable=False),
    Column("question", Text, nullable=False),
    Column("is_revealed", Boolean, nullable=False),
    Column("wants_next_slide", Boolean, nullable=False),
    Column("is_seeking", Boolean, nullable=False, server_default=false()),
)

# store/classroom/errands.py says how these are read.
errands = Table(
    "errands",
    metadata,
    Column("id", Integer, primary_key=True),
    Column(
        "group_id", ForeignKey("rooms.group_id", ondelete="CASCADE"), nullable=False, index=True
    ),
    Column("destination", Text, nullable=False),
    Column("stage", Text, nullable=False),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE")),  # none: every child
    Column("device_id", ForeignKey("devices.id", ondelete="CASCADE")),  # none: any tablet
    Column("game_id", ForeignKey("games.id", ondelete="SET NULL"), index=True),
)

last_commands = Table(
    "last_commands",
    metadata,
    Column("group_id", ForeignKey("groups.id", ondelete="CASCADE"), primary_key=True),
    Column("page", Text, nullable=False),
    Column("number", Integer, nullable=False),
)

players = Table(
    "players",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("group_id", ForeignKey("groups.id", ondelete="CASCADE"), index=True),
    Column("nickname", Text),
    Column("face", Text),
    Column("color", Text),
    Column("has_sound", Boolean, nullable=False),
    Column("daily_minutes", Integer),
    Column("variant", Text, nullable=False),
    Column("variant_is_fixed", Boolean, nullable=False),
    Column("help", Text, nullable=False),
    Column("help_is_fixed", Boolean, nullable=False),
    Column("chances", JSON, nullable=False),
    Column("dials", JSON, nullable=False),
    Column("plays_cards", Boolean, nullable=False, server_default=false()),
    Column("gained", JSON, nullable=False, server_default="{}"),
    Column("taken_as_known", JSON, nullable=False, server_default="[]"),
    Column("secret", Text, nullable=False),  # not hashed: it is printed on her card
    Column("report_link_hash", Text, unique=True),
    # A link ends when its maker leaves. One from before format 0006 may have no known maker.
    Column("report_link_maker_id", Integer),  # a grown-up's
    Column("crown", Text),  # a lesson's id; empty once she has taken it off
    Column("castle", JSON, nullable=False, server_default="{}"),  # the fields of a `Castle`
    Column("tiles", JSON, nullable=False, server_default="[]"),
    Column("chosen_cards", Text),
    Column("fixed_cards", Text),
    Column("language", Text),
    Column("created_at", BigInteger, nullable=False),
    sqlite_autoincrement=True,
)

# Deleted, and nameless already. Each row goes when the last of her history has.
deleted_players = Table(
    "deleted_players",
    metadata,
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
)

devices = Table(
    "devices",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("token_hash", Text, nullable=False, unique=True),
    Column("group_id", ForeignKey("groups.id", ondelete="SET NULL"), index=True),
    Column("joined_at", BigInteger),
    Column("number", Integer),  # within its group; it stays when another tablet leaves
    # A joined tablet is the group's, or leaves with its owner. Neither: from before format 0006.
    Column("is_shared", Boolean, nullable=False, server_default=false()),
    Column("owner_id", Integer),  # a grown-up's
    # Every tablet keeps a guest of its own, who plays whenever no child is chosen.
    Column("guest_id", ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("player_id", ForeignKey("players.id", ondelete="SET NULL"), index=True),
    Column("has_chosen", Boolean, nullable=False),  # that player tapped her own animal
    Column("last_setup", Text, nullable=False),
    # These five are set only while its class's room is open.
    Column("seen_at", BigInteger),
    Column("answered", Text),  # the last question that it answered
    Column("answer", Text),
    Column("place", Text),  # what is on its screen
    Column("arrived_at", BigInteger),  # at that place
    Column("created_at", BigInteger, nullable=False),
    sqlite_autoincrement=True,
)

# Lessons and set-up positions are played on the same table, so they are games too.
games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("topic", Text, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("state", Text, nullable=False),
    Column("started_at", BigInteger, nullable=False),
    Column("played_at", BigInteger, nullable=False),
    Column("is_finished", Boolean, nullable=False),
    # `SavedGame` in records.py says what these mean.
    Column("is_begun", Boolean, nullable=False, server_default=false()),
    Column("is_match", Boolean, nullable=False, server_default=false()),
    Column("was_sent", Boolean, nullable=False, server_default=false()),
    Column("is_last_game", Boolean, nullable=False, server_default=false()),
    Column("is_closed", Boolean, nullable=False, server_default=false()),
    Column("earned_certificate", Boolean, nullable=False, server_default=false()),
    Column("news", Integer, nullable=False, server_default="0"),
)

seats = Table(
    "seats",
    metadata,
    Column("id", Integer, primary_key=True),  # rises, so it orders games begun in one second
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("number", Integer, nullable=False),
    Column("player_id", ForeignKey("players.id", ondelete="SET NULL"), index=True),
    Column("bot", Text),
    # Once finished, by its kind: a game's 1 for a win or 0; a check's number right; the moves
    # of the longest card chain that she made alone; else stars.
    Column("score", Integer),
)

# A seat on a visitor's device. store/play/seat_links.py says what each column means.
seat_links = Table(
    "seat_links",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("device_id", ForeignKey("devices.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("salt", Text, nullable=False),
    Column("link_hash", Text, index=True),
    Column("code_hash", Text, index=True),
    Column("expires_at", BigInteger, nullable=False),
    Column("visitor_hash", Text),
)

# For her minutes: each second in which she tapped, or was shown, a table as a visitor.
visit_times = Table(
    "visit_times",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    Column("at", BigInteger, nullable=False),
    Index(None, "player_id", "at"),
)

# Append-only: one row a tap, with the log entries that it led to.
moves = Table(
    "moves",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("revision", Integer, primary_key=True),
    Column("entries", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
)

attempts = Table(
    "attempts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("revision", Integer, nullable=False),
    Column("skill", Text, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("is_unaided", Boolean, nullable=False),
    Column("step", Integer),
    Column("feat", Text),
    Column("has_waited", Boolean, nullable=False, server_default=false()),
    Column("at", BigInteger, nullable=False),
    Index(None, "player_id", "at"),
)

assignments = Table(
    "assignments",
    metadata,
    Column("id", Integer, primary_key=True),  # of those that wait, the highest comes first
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("task", Text, nullable=False),
    Column("partner_id", ForeignKey("players.id", ondelete="SET NULL"), index=True),
    Column("given_at", BigInteger, nullable=False),
    Column("done_at", BigInteger),
    Column("game_id", ForeignKey("games.id", ondelete="SET NULL"), index=True),  # that did it
    Column("is_for_all", Boolean, nullable=False, server_default=false()),
    sqlite_autoincrement=True,
)

small_groups = Table(
    "small_groups",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("group_id", ForeignKey("groups.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("name", Text, nullable=False),
    sqlite_autoincrement=True,
)

small_group_members = Table(
    "small_group_members",
    metadata,
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column(
        "small_group_id",
        ForeignKey("small_groups.id", ondelete="CASCADE"),
        nullable=False,
        index=True,
    ),
)

# A class whose tablets call one child after another.
stations = Table(
    "stations",
    metadata,
    Column("group_id", ForeignKey("groups.id", ondelete="CASCADE"), primary_key=True),
    Column("turn_minutes", Integer, nullable=False),
)

# Only her latest. store/classroom/stations.py says what each column means.
station_turns = Table(
    "station_turns",
    metadata,
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("began_at", BigInteger),
    Column("called_at", BigInteger),
    Column("called_by", ForeignKey("devices.id", ondelete="SET NULL"), index=True),
    Column("away_until", BigInteger),
)
