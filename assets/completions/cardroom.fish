cardroom completions fish | source
