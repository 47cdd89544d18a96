#!/bin/sh
# Registers a new init script as disabled, so that later upgrades leave it disabled too.
for word; do
    shift
    [ "$word" = defaults ] && word=defaults-disabled
    set -- "$@" "$word"
done
exec /usr/sbin/update-rc.d "$@"
