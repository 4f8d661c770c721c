"""The site's Python and its WebAssembly engine, held equal to the native ones."""

import pickle
import zlib
from importlib import import_module

import numpy as np
import pytest

import block_dominoes as bd
from benchmarks.file_host import file_host
from benchmarks.in_site import in_site
from tests.bots.test_expert import SIGNATURE, signature_of, signed_positions
from tests.browser.on_site import PATH
from tests.browser.pages import new_page
from tests.support import random_positions

GAMES = [bd.Rules(), bd.Rules(3, layout="spinner"), *map(bd.Rules.preset, ("dominican", "double-nine"))]


def survey(signed, rounds):
    """Run in the site: `expert`'s moves, and each kernel's first call at each position, before and after."""
    import pickle
    import pkgutil
    import zlib
    from functools import wraps
    from importlib import import_module
    from random import Random

    import block_dominoes as bd
    from block_dominoes import coach
    from block_dominoes.engine.runtime import compiling

    calls, compiled, position = {}, compiling.kernel, None

    def recorded(function):
        kernel, own = compiled(function), calls.setdefault((function.__module__, function.__name__), {})

        @wraps(function)
        def call(*arguments):
            if position in own:
                return kernel(*arguments)
            before, result = pickle.dumps(arguments), kernel(*arguments)
            own[position] = zlib.compress(before, 1), zlib.compress(pickle.dumps((result, arguments)), 1)
            return result

        return call

    compiling.kernel, compiling.recursive_kernel = recorded, lambda *_: recorded
    for module in pkgutil.walk_packages(bd.__path__, "block_dominoes."):
        import_module(module.name)  # so none needs a library that the build left out
    for position, round in enumerate(rounds):  # noqa: B007
        view = round.view(round.to_play)
        for name in ("sampler", "expert"):
            bd.bots.load(name).choose(view, Random(1))
        coach.replies(round.view((view.seat + 1) % len(round.hands)))
        coach.hints(view)
        bd.odds(view)
        if len(round.hands) == 2 and sum(map(len, round.hands)) <= 12:
            bd.solve(round)
            coach.hindsight(round)
    return [bd.bots.load("expert").choose(view, Random(seed)) for view, seed in signed], calls


@pytest.fixture(scope="module")
def surveyed(browser, built_site):
    rounds = [round for rules in GAMES for round in random_positions(rules, seed=3)[1:-1:4]]
    with file_host(built_site) as host:
        page = new_page(browser)
        yield in_site(page, host.url + PATH, survey, signed_positions(), rounds)
        page.context.close()


def bits(value):
    if isinstance(value, tuple):
        return [*map(bits, value)]
    if isinstance(value, np.ndarray):
        return value.dtype, value.shape, value.tobytes()
    return value.hex() if isinstance(value, float) else value


def test_experts_signature_is_the_same(surveyed):
    assert signature_of(surveyed[0]) == SIGNATURE


def test_every_kernel_gives_the_same_bits(surveyed):
    calls = surveyed[1]
    # One kernel is called only by another.
    assert [name for (_, name), each in calls.items() if not each] == ["_minimax"]
    for (module, name), each in calls.items():
        for call in each.values():
            arguments, in_the_site = (pickle.loads(zlib.decompress(it)) for it in call)
            result = getattr(import_module(module), name)(*arguments)
            assert bits((result, arguments)) == bits(in_the_site), name
