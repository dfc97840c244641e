"""axe-core, the accessibility checker, at the version that deno.json pins."""

from functools import cache

from build_support import deno


@cache
def axe_script() -> str:
    """The script to evaluate in a page, which defines `window.axe` there."""
    return deno.run("eval", 'import axe from "axe-core"; console.log(axe.source);')
