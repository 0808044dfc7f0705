#!/bin/sh
# Prints the C source that defines the packs of store/packs/builtin.h. It uses POSIX tools alone, so a
# cross build runs nothing that it compiled.
#
# usage: embed.sh levels/N-NAME.sok...    N orders the packs, and NAME is what players type
set -eu

echo '/* Made by src/packaging/embed.sh. */'
echo '#include "store/packs/builtin.h"'

index=0
for file; do
    index=$((index + 1))
    bytes=$(od -An -v -tu1 "$file")
    echo "static const unsigned char pack_${index}[] = {"
    echo "$bytes" | sed 's/[0-9][0-9]*/&,/g'
    echo '};'
done

index=0
echo 'const BuiltinPack builtin_packs[] = {'
for file; do
    index=$((index + 1))
    name=$(basename "$file" .sok)
    echo "    {\"${name#*-}\", pack_$index, sizeof pack_$index},"
done
echo '};'
echo "const size_t builtin_pack_count = $#;"
