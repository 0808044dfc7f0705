#compdef cratecrawl
# zsh completion for cratecrawl. It reads --help, so it always matches the program.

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
    case $value in
    '') specs+=("${option}[$about]") ;;
    *\|*) specs+=("$option=[$about]:value:(${value//\|/ })") ;;
    *) specs+=("$option=[$about]:$value: ") ;;
    esac
done

local -a packs=(${=${(M)help:#Packs: *}#Packs: })
[[ $text == *SOURCE* ]] && sources+=('packs:pack:compadd -a packs' 'files:level file:_files')
(($#sources)) && specs+=('*:source:{_alternative $sources}')
_arguments -S $specs
