# fish completion for cratecrawl. It reads --help and `list --packs`, so it always
# matches the program.

function __cratecrawl_commands
    cratecrawl --help | string replace -rf '^  ([a-z]+) +' '$1\t'
end

function __cratecrawl_command_is -a wanted
    set -l given (commandline -opc)[2]
    contains -- "$given" (__cratecrawl_commands | string split -f1 \t); or set given play
    test $given = $wanted
end

function __cratecrawl_describe -a command
    set -l complete complete -c cratecrawl -n "__cratecrawl_command_is $command"
    # A long option's description is on a line of its own: join it to the line before.
    set -l help (string replace -a \n'   ' '  ' (cratecrawl $command --help | string collect))
    for line in $help
        set -l parts (string match -r '^  --([a-z-]+)( \S+|)  +(.*)' -- $line); or continue
        # Choices are small letters or digits. Capitals stand for a value that cannot be completed.
        if test -z "$parts[3]"
            $complete -l $parts[2] -d $parts[4]
        else if string match -qr '^ [a-z0-9]' -- $parts[3]
            $complete -l $parts[2] -d $parts[4] -x -a (string replace -a '|' ' ' $parts[3])
        else
            $complete -l $parts[2] -d $parts[4] -x
        end
    end
    if string match -q -- '*SOURCE*' $help[1]
        $complete -d pack -a '(cratecrawl list --packs)'
    else if not string match -qr -- 'FILE|FOLDER' $help[1]
        $complete -f
    end
end

complete -c cratecrawl -n 'test (count (commandline -opc)) = 1' -a '(__cratecrawl_commands)'
for command in (__cratecrawl_commands | string split -f1 \t)
    __cratecrawl_describe $command
end
