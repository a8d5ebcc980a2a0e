#!/usr/bin/env bash
# Builds Parlour for Windows, and runs the tests under Wine. Arguments go to `cargo test`.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=scripts/windows_tools.sh
source scripts/windows_tools.sh
set_up_wine

# Git on Windows gives text files CRLF line ends, so the tests run in such a copy of this checkout.
checkout=$windows_folder/checkout
fresh=$(mktemp -d)
trap 'rm -rf "$fresh"' EXIT
export GIT_INDEX_FILE=$fresh/index
git add --all
git -c core.autocrlf=true checkout-index --all --prefix "$fresh/files/"
unset GIT_INDEX_FILE
# Only the files that have changed are copied, so that cargo builds no more than it must.
rsync --recursive --checksum --delete "$fresh/files/" "$checkout"

cd "$checkout"
export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine
INSTA_WORKSPACE_ROOT=$(winepath --windows "$checkout")
export INSTA_WORKSPACE_ROOT
# Windows' Python needs pipes for its standard streams under Wine.
true | windows_cargo test --lib --test suite "$@" 2>&1 | cat
