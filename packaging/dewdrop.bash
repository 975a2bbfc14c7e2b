# shellcheck shell=bash
# Completion for dewdrop. The words come from its own help and errors, so they cannot go out of date.
_dewdrop() {
    local word=${COMP_WORDS[COMP_CWORD]} last=${COMP_WORDS[COMP_CWORD - 1]} words=
    local command=("$1" "${COMP_WORDS[@]:1:2}")
    if ((COMP_CWORD == 1)); then
        words="$("$1" --help | awk '/^  / && $1 != "dewdrop" { print $1 }' | sort -u) --help --version"
    elif ((COMP_CWORD == 2)); then
        words=$("$1" --help | awk -v group="$last" '/^  / && $1 == group { print $2 }')
    elif [[ $last =~ ^--(rules|walker|style)$ ]]; then
        case $last in
        --rules) command=("$1" bubbles new) ;;
        --style) command=("$1" forest new) ;;
        *) command=("$1" forest walk -) ;;
        esac
        words=$("${command[@]}" "$last" '' 2>&1 </dev/null | sed -n 's/,//g; s/.*expected one of //p')
    elif [[ $word == -* ]]; then
        words=$("${command[@]}" --help 2>/dev/null | grep -oE '^ +(-., )?--[a-z]+' | grep -oE -- '--.*')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -o default -F _dewdrop dewdrop
