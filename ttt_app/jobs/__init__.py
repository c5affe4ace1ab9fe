"""What runs with nobody asking: the sweep, tidying, inboxes, notifications and catching up."""

import time

from ttt_app.activity import inbox
from ttt_app.jobs import sweep
from ttt_app.jobs.catching_up import LOOK_SECONDS, CatchingUp
from ttt_app.jobs.notifying import NOTIFY_SECONDS, notify
from ttt_app.jobs.servers import check_servers
from ttt_app.jobs.tidying import TIDY_SECONDS, tidy
from ttt_app.site.services import Site
from ttt_app.site.uptime import BEAT_SECONDS
from ttt_app.transport.chores import repeat
from ttt_app.transport.runtime import spawn


def start(site: Site) -> None:
    def beat() -> None:
        site.uptime.beat()
        check_servers(site)

    catching_up = CatchingUp(site)
    spawn(repeat, BEAT_SECONDS, beat)
    spawn(repeat, BEAT_SECONDS, lambda: site.database.tend(time.time()))
    spawn(repeat, TIDY_SECONDS, lambda: tidy(site, time.time()))
    spawn(repeat, LOOK_SECONDS, catching_up.send_moves)
    spawn(repeat, LOOK_SECONDS, catching_up.send_the_rest)
    spawn(repeat, 0, lambda: inbox.send_stirred(site))
    spawn(repeat, NOTIFY_SECONDS, lambda: notify(site))
    spawn(sweep.Sweep(site).run)
