#!/bin/sh
# Installs DuckDB's command line unless it is there: from the system's packages, or else into a folder with micromamba.
# Usage: install-duckdb.sh FOLDER
set -eu
folder=$1

if command -v duckdb >/dev/null || [ -x "$folder/bin/duckdb" ]; then
	exit 0
elif apt-cache show duckdb >/dev/null 2>&1; then
	"$(dirname "$0")/install-packages.sh" duckdb
elif command -v micromamba >/dev/null; then
	echo "Installing DuckDB in $folder"
	micromamba create -q -y -p "$folder" -c conda-forge duckdb-cli
else
	echo "Please install DuckDB's command line, duckdb, or else micromamba, with which this script installs it." >&2
	exit 1
fi
