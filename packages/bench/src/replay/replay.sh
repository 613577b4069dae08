#!/bin/sh
# Compiles each recording beside this script, and prints their GPU times as Markdown.
cd "$(dirname "$0")" || exit
export CFLAGS LDFLAGS
ls -- *.h | xargs -P "$(nproc)" -I @ sh -c \
  'cc -w -Wno-int-conversion $CFLAGS -DRECORDING=\"$1\" replay.c -o "${1%.h}.replay" $LDFLAGS -lEGL -lGLESv2 -lm' sh @
echo '| Job | Contender | Size | Draws | GPU ms | Elapsed ms | Mean colour | Renderer |'
echo '| --- | --- | --- | --- | --- | --- | --- | --- |'
for recording in *.h; do
  echo "| $(sed -n '1s|// ||p' "$recording") | $("./${recording%.h}.replay" 2>&1) |"
done
