"""A headless Chromium reaches no push service and shows no notification, so these stand in."""

import json

_PAGES = """
    const kept = (name) => localStorage.getItem(name);
    Object.defineProperty(Notification, "permission", { get: () => kept("allowed") ?? "default" });
    Notification.requestPermission = async () => (localStorage.allowed = ANSWER);
    const subscription = {
        toJSON: () => (SUBSCRIPTION),
        unsubscribe: async () => localStorage.removeItem("vapid"),
    };
    PushManager.prototype.getSubscription = async () => kept("vapid") && subscription;
    PushManager.prototype.subscribe = async ({ applicationServerKey }) =>
        (localStorage.vapid = applicationServerKey) && subscription;
    navigator.setAppBadge = async (count) => (window.badge = count);
"""


def can_be_notified(person, subscription=None, answer="granted"):
    script = _PAGES.replace("SUBSCRIPTION", json.dumps(subscription))
    person.runs(f"{{ {script.replace('ANSWER', json.dumps(answer))} }}")
    return person.with_worker()


def set_hidden(person, is_hidden):
    person.page.evaluate(
        """(value) => {
            Object.defineProperty(document, "hidden", { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
        }""",
        is_hidden,
    )


def worker_of(person, place):
    person.with_worker().open(place).page.wait_for_function(
        "() => navigator.serviceWorker.controller"
    )
    return person.context.service_workers[-1]
