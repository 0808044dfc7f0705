#compdef cratecrawl
# zsh completion for cratecrawl. It reads --help and `list --packs`, so it always
# matches the program.

local program=${~words[1]} command=play line
local -a help subcommands specs sources match mbegin mend

for line in ${(f)"$(_call_program commands ${(q)program} --help 2>/dev/null)"}; do
    [[ $line == (#b)'  '([a-z]##)' '##([^ ]*) ]] && subcommands+=("$match[1]:$match[2]")
done
if ((CURRENT == 2)); then
    sources=('commands:command:{_describe command subcommands}')
elif ((${subcommands[(I)${(b)words[2]}:*]})); then
    command=$words[2]
    shift words
    ((CURRENT--))
fi

# A long option's description is on a line of its own: join it to the line before.
local text=$(_call_program options ${(q)program} $command --help 2>/dev/null)
help=(${(f)${text//$'\n   '/  }})
for line in $help; do
    [[ $line == (#b)'  '(--[a-z-]##)(' '[^ ]##|)'  '' '#([^ ]*) ]] || continue
    local option=$match[1] value=${match[2]# } about=$match[3]
    # Choices are small letters or digits. Capitals stand for a value that cannot be completed.
    case $value in
    '') specs+=("${option}[$about]") ;;
    [[:lower:][:digit:]]*) specs+=("$option=[$about]:value:(${value//\|/ })") ;;
    *) specs+=("$option=[$about]:$value: ") ;;
    esac
done

local -a packs
case $help[1] in
*SOURCE*)
    packs=(${(f)"$(_call_program packs ${(q)program} list --packs 2>/dev/null)"})
    sources+=('packs:pack:compadd -a packs' 'files:level file:_files')
    ;;
*FILE*) sources+=('files:level file:_files') ;;
*FOLDER*) sources+=('folders:folder:_files -/') ;;
esac
(($#sources)) && specs+=('*:source:{_alternative $sources}')
_arguments -S $specs
