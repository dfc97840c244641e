"""Run the pinned Deno: `python -m build_support.deno ARGUMENTS`."""

import os
import subprocess
import sys
from importlib import metadata
from pathlib import Path

from build_support import ROOT, BuildError

CERTIFICATE_VARIABLES = ("NODE_EXTRA_CA_CERTS", "PIP_CERT", "REQUESTS_CA_BUNDLE", "SSL_CERT_FILE")
DOWNLOAD_ADVICE = (
    "Check the network. Behind a proxy, set HTTPS_PROXY, and DENO_CERT to its certificate; "
    "to use a mirror, set NPM_CONFIG_REGISTRY."
)
DOWNLOAD_SYMPTOMS = ("error sending request", "failed loading", "failed to download", "certificate")


def run(*arguments: str) -> str:
    """Return what Deno prints, or raise a BuildError that says what went wrong."""
    done = subprocess.run(
        [_executable(), *arguments],
        cwd=ROOT,
        env=_environment() | {"NO_COLOR": "1"},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    if done.returncode == 0:
        return done.stdout
    complaint = done.stderr.strip()
    if any(symptom in complaint.lower() for symptom in DOWNLOAD_SYMPTOMS):
        raise BuildError(f"a download from npm failed. {DOWNLOAD_ADVICE}\n{complaint}")
    raise BuildError(f"deno {arguments[0]} failed.\n{complaint}")


def _executable() -> str:
    # The package's own find_deno_bin() looks beside the interpreter, and pip's isolated builds
    # install their requirements elsewhere.
    try:
        files = metadata.files("deno") or []
    except metadata.PackageNotFoundError:
        files = []
    for file in files:
        if file.name in {"deno", "deno.exe"}:
            return str(file.locate())
    raise BuildError(f"the deno package is not installed for {sys.executable}.")


def _environment() -> dict[str, str]:
    """Deno ignores the system's certificates unless told, and so fails behind company proxies."""
    defaults = {"DENO_TLS_CA_STORE": "system,mozilla", "DENO_NO_UPDATE_CHECK": "1"}
    for variable in CERTIFICATE_VARIABLES:
        if Path(certificate := os.environ.get(variable, "")).is_file():
            defaults.setdefault("DENO_CERT", certificate)
    return defaults | dict(os.environ)


if __name__ == "__main__":
    sys.exit(subprocess.call([_executable(), *sys.argv[1:]], cwd=ROOT, env=_environment()))
