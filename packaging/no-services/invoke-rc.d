#!/bin/sh
# Stands in for the helpers that start services during an installation, and starts nothing.
exit 0
