# Sourced by ./play and ./check, from the top of the checkout.

fail() {
    echo "$1" >&2
    exit 1
}

is_recent() {
    "$1" -c 'import sys; sys.exit(sys.version_info < (3, 15))' 2>/dev/null
}

find_python() {
    for python in python3 python3.15 python; do
        if is_recent "$python"; then
            return
        fi
    done
    fail "Lungomare needs Python 3.15 or later. Install it from https://www.python.org/downloads/."
}

# set_up NAME REQUIREMENT: install into .venv unless that is done, and build the site if it is stale.
set_up() {
    find_python
    PYTHONPATH=src "$python" -m lungomare.builder
    if ! is_recent .venv/bin/python || ! .venv/bin/python -m pip --version >/dev/null 2>&1; then
        "$python" -m venv --clear .venv ||
            fail "Python cannot make a virtual environment. On Debian or Ubuntu, install python3-venv."
    fi
    wanted="$PWD $(cat pyproject.toml constraints.txt | cksum)"
    if [ "$(cat ".venv/installed-$1" 2>/dev/null)" != "$wanted" ]; then
        echo "Installing Python packages into .venv…"
        .venv/bin/python -m pip install --quiet --disable-pip-version-check \
            --constraint constraints.txt --editable "$2"
        echo "$wanted" >".venv/installed-$1"
    fi
}
