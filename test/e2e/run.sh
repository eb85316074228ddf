#!/usr/bin/env bash
# Runs the end-to-end suite. It needs Linux, root, micromamba, and the Debian packages that .ci/run installs.
set -euo pipefail
rig=$(bash scripts/conda-env.sh rig act=0.2.87 gitea=1.25.5 actionlint=1.7.12 nodejs=24 geckodriver=0.37.1 glab=1.91.0)
# act looks for an outward address at every start, so the suite runs where there is only loopback. WebKit needs a display.
PATH="$rig/bin:$PATH" unshare --net bash -c 'ip link set lo up && exec xvfb-run --auto-servernum --server-args="-screen 0 1400x1100x24" npx vitest run --project e2e "$@"' -- "$@"
