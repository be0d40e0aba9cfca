"""Who may use each route. A new route fails test_access.py until it is listed here."""

from enum import Enum, auto


class Access(Enum):
    ANYONE = auto()  # it shows and changes only what is the visitor's own
    HER_GAME = auto()  # only someone with a seat in the game that its address names
    WAY_IN = auto()  # under /grownups, before signing in
    SIGNED_IN = auto()  # any grown-up, even while locked
    UNLOCKED = auto()  # any grown-up, about her own things
    THEIR_GROUP = auto()  # only a grown-up of the group that its address leads to


PUBLIC_BLUEPRINTS = ("demo", "guide", "sample")

_ENDPOINTS = {
    Access.ANYONE: """
        static healthz public.ask_for_a_code public.join public.privacy
        public.ask_who_the_guest_was public.give_the_guests_play
        public.orders.give public.report child.room.screen child.room.answer child.room.follow
        child.start.assigned child.station.call child.station.pass_over
        child.together.choose child.together.where child.together.rules child.together.deal
        child.together.fetch child.together.deal_to_a_pair public.table.at_home
        child.seat.ask_for_a_code child.seat.read_the_code child.seat.show child.seat.take
        child.home.show child.crowns.show child.crowns.wear child.castle.pick
        child.who.ask child.who.choose child.who.rest child.goodbye.show
        child.language.show child.language.choose
        child.start.choose child.start.deal child.start.choose_hers child.start.deal_hers
        child.start.preview child.start.set_up child.start.last_game
        child.certificate.show child.certificate.to_print public.certificate
        child.rules.show child.rules.tap child.learn.path child.learn.begin
        child.kitchen.choose child.kitchen.gather child.kitchen.set_up child.kitchen.talking_ladder
        child.kitchen.new_match child.kitchen.score child.kitchen.count
    """,
    Access.HER_GAME: """
        child.play.show child.play.tap public.table.news child.start.again
        child.play.hand_to_turtle child.play.come_back child.seat.cheer child.seat.offer
        child.learn.show child.learn.tap child.learn.retry
    """,
    Access.WAY_IN: """
        grownups.entry.sign_in grownups.entry.check_password
        grownups.entry.welcome grownups.entry.make_account grownups.entry.make_the_first_account
        grownups.recovery.ask grownups.recovery.recover
    """,
    Access.SIGNED_IN: "grownups.entry.sign_out",
    Access.UNLOCKED: """
        grownups.entry.accept grownups.groups.index grownups.groups.new grownups.groups.add
        grownups.children.first grownups.children.add_the_first
        grownups.account.show grownups.account.change_password grownups.account.invite
        grownups.account.invitation grownups.account.choose_language grownups.recovery.renew
        grownups.data.confirm_account grownups.data.delete_account
    """,
    Access.THEIR_GROUP: """
        grownups.groups.show grownups.groups.settings grownups.groups.change
        grownups.groups.confirm_unsharing grownups.cards.confirm_removal
        grownups.groups.stop_sharing grownups.account.invite_to_share
        grownups.tablets.show grownups.tablets.make_code grownups.tablets.join_this_one
        grownups.tablets.set_seat_links grownups.tablets.confirm_revoking grownups.tablets.revoke
        grownups.guests.ask grownups.guests.give
        grownups.children.new grownups.children.add grownups.children.settings
        grownups.children.save grownups.children.set_pictures grownups.children.where_to
        grownups.children.mixup grownups.children.move_games
        grownups.reports.certificate
        grownups.reports.show grownups.reports.games grownups.reports.game
        grownups.data.export_child grownups.data.export_group
        grownups.data.confirm_child grownups.data.delete_child
        grownups.data.confirm_group grownups.data.delete_group
        grownups.class_list.ask grownups.class_list.preview grownups.class_list.add
        grownups.cards.show grownups.cards.set_for_a_group
        grownups.class_report.skills grownups.class_report.results grownups.class_report.export
        grownups.class_report.make_link grownups.class_report.revoke_link
        grownups.class_report.make_links grownups.class_report.revoke_links
        grownups.class_report.slips grownups.class_report.confirm_revoking
        grownups.room.start grownups.room.show grownups.room.news grownups.room.command
        grownups.assignments.show grownups.assignments.give grownups.assignments.take_back
        grownups.assignments.give_to_each grownups.assignments.send_a_pair
        grownups.children.transfer
        grownups.small_groups.edit grownups.small_groups.save grownups.small_groups.keep
        grownups.small_groups.let_go grownups.small_groups.show
        grownups.stations.show grownups.stations.news grownups.stations.command
    """,
}
ACCESS = {name: access for access, names in _ENDPOINTS.items() for name in names.split()}


def access_to(endpoint):
    is_public = endpoint.partition(".")[0] in PUBLIC_BLUEPRINTS
    return ACCESS.get(endpoint, Access.ANYONE if is_public else None)
