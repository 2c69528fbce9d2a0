#compdef cardroom
eval "$(cardroom completions zsh)"
_cardroom "$@"
