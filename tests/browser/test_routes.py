"""The page's ways to the server: the `api.js` files name its routes, and one module carries them."""

import re
from collections import Counter

from block_dominoes.server.app import routers
from block_dominoes.site.running.saved_routes import saved_router
from tests.support import PAGE

SCRIPTS = {
    path.relative_to(PAGE).as_posix(): path.read_text("utf-8")
    for path in PAGE.rglob("*.js")
    if path.name != "service-worker.js"
}
APIS = {name: text for name, text in SCRIPTS.items() if name.endswith("/api.js")}
METHODS = {"get": "GET", "post": "POST", "remove": "DELETE", "socket": None}
CALL = re.compile(rf"\b({'|'.join(METHODS)})\((?:[\"`](/[^\"`]*)[\"`])?")


def scripts_with(pattern):
    return {name for name, text in SCRIPTS.items() if re.search(pattern, text)}


def shape(path):
    return re.sub(r"\$?\{[^}]*\}", "{}", path)


def test_one_module_makes_requests_and_opens_sockets():
    hosts = {"ui/host.js", "site/host.js"}
    assert scripts_with(r"\bfetch\(|XMLHttpRequest|sendBeacon|EventSource") == {*hosts, "site/download.js"}
    assert scripts_with(r"new WebSocket") == {"ui/host.js"}
    assert scripts_with(r"/api\b(?!\.js)") == {"ui/transport.js", "site/host.js"}
    assert scripts_with(r"transport\.js") == set(APIS)


def test_screens_take_their_address_from_their_host():
    """On the site a screen is a frame, whose own address and history are not the tab's."""
    for name in ("location", "history"):
        users = scripts_with(rf"(?<![\w.])(window\.)?{name}\.(hash|search|path|href|re|assign|push|state)")
        importers = scripts_with(rf'import \{{[^}}]*\b{name}\b[^}}]*\}} from "[./a-z]*/host\.js"')
        assert {it for it in users - importers if not it.startswith("site/")} == {"ui/host.js"} & users


def test_each_path_is_a_route_and_is_spelled_once():
    served = {
        (method, shape(route.path))
        for router in (*routers(), saved_router(PAGE))
        for route in router.routes
        for method in getattr(route, "methods", [None])
    }
    called = Counter(
        (METHODS[verb], f"/api{shape(path)}") for text in APIS.values() for verb, path in CALL.findall(text)
    )
    assert ("POST", "/api/tables/{}/moves") in called
    assert set(called) - served == set()
    assert [route for route, times in called.items() if times > 1] == []


def test_a_screen_reaches_only_into_its_own_folder_and_ui():
    assert scripts_with(r'"\.\./(?!ui/)\w[\w-]*/') == {"site/host.js"}  # which the build moves into ui/
    assert scripts_with(r'ui/api\.js"') <= set(APIS)


def test_each_route_function_is_used_and_each_one_used_exists():
    def named(name):
        lists = re.findall(r"export \{([^}]*)\}", APIS[name])
        return {*re.findall(r"export const (\w+)", APIS[name]), *re.findall(r"\w+", " ".join(lists))}

    for name in APIS:
        folder = name.removesuffix("api.js")
        own = " ".join(text for script, text in SCRIPTS.items() if script.startswith(folder))
        used = set(re.findall(r"\bapi\.(?!js\b)(\w+)", own))
        if folder == "ui/":
            lists = re.findall(r'\{([^}]*)\} from "\.\./ui/api\.js"', " ".join(APIS.values()))
            used |= set(re.findall(r"\w+", " ".join(lists)))
        assert used == named(name), name
