# shellcheck shell=bash
_vitrine() {
    local words=''
    case $3 in
    --timing) words='fast kafka' ;;
    --lang) words='en pt_BR' ;;
    *) [[ $2 == -* ]] && words='--dir --port --timing --attach --lang --help --version' ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}
complete -o default -F _vitrine vitrine
