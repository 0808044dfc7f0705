# bash completion for cratecrawl. It reads --help and `list --packs`, so it always
# matches the program.

_cratecrawl() {
    local current=$2 previous=$3 help value words files=
    # bash splits "--to=sok" into three words.
    if [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    elif [[ $current == = ]]; then
        current=
    fi
    local program=${1/#\~/$HOME} command=play
    local commands
    commands=$("$program" --help 2>/dev/null | sed -n 's/^  \([a-z][a-z]*\) .*/\1/p')
    if ((COMP_CWORD > 1)) && grep -qxF -e "${COMP_WORDS[1]}" <<<"$commands"; then
        command=${COMP_WORDS[1]}
    fi
    help=$("$program" "$command" --help 2>/dev/null)

    value=$(awk -v option="$previous" 'index($0, "  " option " " $2) == 1 && /^  --/ { print $2 }' \
        <<<"$help")
    # Choices are small letters or digits. Capitals stand for a value that cannot be completed.
    if [[ $value == [[:lower:][:digit:]]* ]]; then
        words=${value//|/$'\n'}
    elif [[ $value ]]; then
        words=
    elif [[ $current == -* ]]; then
        words=$(sed -n 's/^  \(--[a-z-]*\).*/\1/p' <<<"$help")
    else
        local usage=${help%%$'\n'*}
        ((COMP_CWORD > 1)) || words=$commands$'\n'
        [[ $usage != *SOURCE* ]] || words+=$("$program" list --packs 2>/dev/null)
        [[ $usage != *SOURCE* && $usage != *FILE* && $usage != *FOLDER* ]] || files=yes
    fi

    # Not compgen -W, which would expand a pack's name as if it were a command line.
    local word candidates
    IFS=$'\n' read -rd '' -a candidates <<<"$words"
    COMPREPLY=()
    for word in "${candidates[@]}"; do
        [[ $word != "$current"* ]] || COMPREPLY+=("$word")
    done
    if [[ $files ]]; then
        while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -f -- "$current")
    fi
}

complete -o filenames -F _cratecrawl cratecrawl
