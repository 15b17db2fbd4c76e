#!/bin/sh
# Makes .venv and installs what is missing. Usage: setup.sh user|dev|node, and after dev: setup.sh browser
set -eu
cd "$(dirname "$0")/.."

stop() {
    printf '%s\nRun this, and then try again:\n  %s\n' "$1" "$2" >&2
    exit 1
}

# install WHAT DEBIAN_PACKAGES HOMEBREW_PACKAGES
install() {
    if [ "$(uname)" = Darwin ]; then
        command -v brew >/dev/null || stop "$1 is missing, and so is Homebrew (https://brew.sh)." "brew install $3"
        echo "Installing $1: brew install $3"
        brew install $3 || stop "$1 could not be installed." "brew install $3"
        return
    fi
    by_hand="sudo apt-get update && sudo apt-get install $2"
    command -v apt-get >/dev/null || stop "$1 is missing. On Debian and Ubuntu it is installed as below." "$by_hand"
    sudo=""
    if [ "$(id -u)" != 0 ]; then
        sudo="sudo"
        command -v sudo >/dev/null && { sudo -n true 2>/dev/null || [ -t 0 ]; } ||
            stop "$1 is missing, and only an administrator can install it." "$by_hand"
    fi
    echo "Installing $1: ${sudo:+sudo }apt-get install $2"
    { $sudo apt-get update -qq && $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $2 >/dev/null; } ||
        stop "$1 could not be installed." "$by_hand"
}

find_python() {
    for python in ${PYTHON:-} python3 python3.14 python3.13 python3.12 python3.11; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            return 0
        fi
    done
    return 1
}

has_pango() {
    if [ "$(uname)" = Darwin ]; then
        ls /opt/homebrew/lib/libpango-1.0*.dylib >/dev/null 2>&1 || ls /usr/local/lib/libpango-1.0*.dylib >/dev/null 2>&1
    else
        .venv/bin/python -c 'import ctypes
for name in ("pango-1.0", "pangoft2-1.0", "harfbuzz-subset"):
    ctypes.CDLL(f"lib{name}.so.0")' 2>/dev/null
    fi
}

if [ "$1" = browser ]; then
    # Ubuntu's package has another name. Homebrew's Chromium is unsigned, and macOS will not start it.
    package=$(grep -qsi ubuntu /etc/os-release && echo chromium-browser || echo chromium)
    .venv/bin/python -m tests.browser.chromium ||
        install "Chromium, which the app is tested in," "$package" "--cask google-chrome"
    exit
fi

if [ "$1" = node ]; then
    command -v npm >/dev/null || install "Node.js, which builds the site," npm node
    node -e 'process.exit(+(parseInt(process.versions.node) < 18))' ||
        stop "Node.js 18 or newer is needed, and this is $(node --version)." "sudo snap install node --classic"
    wanted=$(cksum <package-lock.json)
    if [ "$(cat node_modules/.stamp 2>/dev/null)" != "$wanted" ]; then
        echo "Installing Pyodide and axe-core into node_modules"
        npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error
        echo "$wanted" >node_modules/.stamp
    fi
    exit
fi

if [ ! -x .venv/bin/pip ]; then
    if ! find_python; then
        if command -v python3 >/dev/null && [ "$(uname)" != Darwin ]; then
            stop "Python 3.11 or newer is needed, and this is $(python3 --version)." \
                "sudo apt-get install python3.11 python3.11-venv"
        fi
        install "Python" "python3 python3-venv" python
        find_python || stop "Python 3.11 or newer is needed." "sudo apt-get install python3.11 python3.11-venv"
    fi
    "$python" -c 'import ensurepip' 2>/dev/null || install "Python's venv module" "${python##*/}-venv" python
    echo "Making a virtual environment in .venv"
    "$python" -m venv .venv
fi

has_pango || install "Pango, which sets the PDFs' text," "libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0" pango

wanted=$(cat pyproject.toml requirements-dev.lock | cksum)
if [ "$(cat ".venv/$1.stamp" 2>/dev/null)" != "$wanted" ]; then
    echo "Installing the Python packages into .venv"
    pinned="--quiet --constraint requirements-dev.lock"
    if [ "$1" = dev ]; then
        # uv is one of these packages, and installs the others in a fraction of pip's time.
        .venv/bin/pip install --disable-pip-version-check $pinned uv
        .venv/bin/uv pip install --python .venv/bin/python --compile-bytecode $pinned --editable ".[dev]"
    else
        .venv/bin/pip install --disable-pip-version-check $pinned --editable .
    fi
    # The development packages include the user's.
    echo "$wanted" | tee .venv/user.stamp >".venv/$1.stamp"
fi

# An editable install is not compiled, and Python may be told not to do it either.
.venv/bin/python -m compileall -q builder
