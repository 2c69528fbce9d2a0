eval "$(cardroom completions bash)"
