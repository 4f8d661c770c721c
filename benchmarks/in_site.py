"""Running a function under the site's own Python and engine, in a worker of a real browser."""

import base64
import inspect
import pickle
from collections.abc import Callable
from typing import Any, TypeVar

from playwright.sync_api import Page

T = TypeVar("T")

_WORKER = """
onmessage = async ({ data: { scripts, archives, source, given } }) => {
  const [{ fetchArchives }, { startPython }] = [await import(`${scripts}download.js`), await import(`${scripts}python.js`)];
  const python = await startPython(await fetchArchives(Object.values(archives).flat(), () => {}));
  python.globals.set("given", given);
  postMessage(await python.runPythonAsync(source));
};
onunhandledrejection = ({ reason }) => reportError(reason);
"""  # noqa: E501
_CALL = """async ([worker, root, source, given]) => {
  const index = new DOMParser().parseFromString(await (await fetch(root)).text(), "text/html");
  const { archives } = JSON.parse(index.getElementById("contents").textContent);
  const scripts = new URL(".", new URL(index.querySelector("script[src]").getAttribute("src"), root)).href;
  const running = new Worker(URL.createObjectURL(new Blob([worker], { type: "text/javascript" })), { type: "module" });
  running.postMessage({ scripts, archives, source, given });
  return new Promise((resolve, reject) => {
    running.onmessage = ({ data }) => resolve(data);
    running.onerror = ({ message }) => reject(new Error(message));
  }).finally(() => running.terminate());
}"""  # noqa: E501
_SOURCE = """from __future__ import annotations
import base64, pickle
{source}
base64.b64encode(pickle.dumps({name}(*pickle.loads(base64.b64decode(given))))).decode()
"""


def in_site(page: Page, root: str, function: Callable[..., T], *arguments: Any) -> T:
    """`root` is the site's address. The function's source is sent alone, so it does its own importing."""
    page.goto(f"{root}licences.txt")  # of the site's origin, and with no policy that forbids the worker
    source = _SOURCE.format(source=inspect.getsource(function), name=function.__name__)
    given = base64.b64encode(pickle.dumps(arguments)).decode()
    result: T = pickle.loads(base64.b64decode(page.evaluate(_CALL, [_WORKER, root, source, given])))
    return result
