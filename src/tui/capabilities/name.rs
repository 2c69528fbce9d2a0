//! What a terminal calls itself.

use std::fmt;

/// A program and its version. It holds only letters, digits and dots, so it is safe to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    program: String,
    version: Vec<u32>,
}

impl Name {
    /// Reads such as `kitty(0.35.2)`, `iTerm2 3.5.0` and `vscode`.
    pub fn parse(given: &str) -> Option<Self> {
        let is_of_a_name =
            |character: &char| character.is_ascii_alphanumeric() || *character == '.';
        let program: String = given.chars().take_while(is_of_a_name).take(20).collect();
        let parts = given[program.len()..].split(['(', ')', ' ', '.', '-']).skip(1);
        let version = parts.map_while(|part| part.parse().ok()).take(3).collect();
        (!program.is_empty()).then_some(Self { program, version })
    }

    pub fn is_one_of(&self, programs: &[&str]) -> bool {
        programs.iter().any(|program| self.program.eq_ignore_ascii_case(program))
    }

    pub fn is_at_least(&self, program: &str, version: &[u32]) -> bool {
        self.is_one_of(&[program]) && self.version[..] >= *version
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let version: Vec<_> = self.version.iter().map(u32::to_string).collect();
        formatter.write_str(format!("{} {}", self.program, version.join(".")).trim_end())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_read_however_its_terminal_writes_it() {
        for (given, shown) in [
            ("kitty(0.35.2)", "kitty 0.35.2"),
            ("iTerm2 3.5.0", "iTerm2 3.5.0"),
            ("ghostty 1.1.3-main+a1b2", "ghostty 1.1.3"),
            ("xterm.js(5.6.0)", "xterm.js 5.6.0"),
            ("Warp(v0.2025.06.04)", "Warp"),
            ("odd\x1b[31m♠", "odd"),
        ] {
            assert_eq!(Name::parse(given).unwrap().to_string(), shown);
        }
        assert_eq!(Name::parse(""), None);
    }

    #[test]
    fn versions_are_compared_as_numbers() {
        let is_new = |given| Name::parse(given).unwrap().is_at_least("kitty", &[0, 28]);
        let given = ["kitty(0.9.1)", "kitty", "KITTY(0.28.0)", "kitty(0.100)", "kitty(1.0)"];
        assert_eq!(given.map(is_new), [false, false, true, true, true]);
    }
}
