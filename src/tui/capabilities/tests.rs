use super::*;
use crate::settings::{Graphics, Settings};

fn detect(variables: &str) -> Capabilities {
    let pairs = || variables.split(' ').filter_map(|pair| pair.split_once('='));
    Capabilities::from_variables(|name| {
        pairs().find(|(it, _)| *it == name).map(|(_, value)| value.into())
    })
}

#[test]
fn colour_depth_follows_the_terminal_and_the_players_choice() {
    for (variables, when, depth) in [
        ("TERM=xterm-256color COLORTERM=truecolor", ColorWhen::Auto, ColorDepth::True),
        ("TERM=tmux-256color NO_COLOR=", ColorWhen::Auto, ColorDepth::Indexed),
        ("TERM=linux", ColorWhen::Auto, ColorDepth::Sixteen),
        ("TERM=xterm MLTERM=3.9.0", ColorWhen::Auto, ColorDepth::Indexed),
        ("TERM=linux COLORTERM=truecolor", ColorWhen::Auto, ColorDepth::Sixteen),
        ("TERM=xterm STY=1.host COLORTERM=truecolor", ColorWhen::Auto, ColorDepth::Indexed),
        ("TERM=screen.xterm-kitty", ColorWhen::Auto, ColorDepth::Indexed),
        ("TERM=screen TMUX=/s,1,0 COLORTERM=truecolor", ColorWhen::Auto, ColorDepth::True),
        ("TERM=vt100", ColorWhen::Auto, ColorDepth::None),
        ("TERM=vt100", ColorWhen::Always, ColorDepth::Sixteen),
        ("TERM=xterm-256color NO_COLOR=1", ColorWhen::Auto, ColorDepth::None),
        ("TERM=xterm-256color NO_COLOR=1", ColorWhen::Always, ColorDepth::Indexed),
        ("TERM=xterm-kitty", ColorWhen::Never, ColorDepth::None),
    ] {
        assert_eq!(detect(variables).color_depth(when), depth, "{variables}");
    }
}

#[test]
fn a_terminal_that_gives_its_name_gets_the_colours_that_it_has() {
    for (variables, name, depth) in [
        ("TERM=xterm", "XTerm(379)", ColorDepth::True),
        ("TERM=xterm", "mlterm(3.9.0)", ColorDepth::Indexed),
        ("TERM=xterm", "unheard-of 1.0", ColorDepth::Indexed),
        ("TERM=vt100", "XTerm(379)", ColorDepth::None),
        ("TERM=xterm STY=1.host", "XTerm(379)", ColorDepth::True),
        ("TERM=screen COLORTERM=truecolor", "tmux 3.3a", ColorDepth::True),
    ] {
        let mut capabilities = detect(variables);
        capabilities.learn(named(name));
        assert_eq!(capabilities.color_depth(ColorWhen::Auto), depth, "{variables} {name}");
    }
}

fn named(name: &str) -> Reply {
    Reply::Name(Name::parse(name).unwrap())
}

/// What a terminal gets that has given these replies, and the size of its cells.
fn gets(variables: &str, replies: &[Reply]) -> Result<Protocol, NoPictures> {
    let mut capabilities = detect(variables);
    for reply in replies {
        capabilities.learn(reply.clone());
    }
    capabilities.learn(Reply::CellSize(Size::new(9, 18)));
    capabilities.protocol(&Settings::default())
}

#[test]
fn pictures_go_only_where_they_are_known_to_work() {
    use NoPictures::*;
    let sixel = || Reply::Attributes { has_sixel: true };
    let both = |name| vec![Reply::KittyGraphics, named(name), sixel()];
    let not_known = |name| Err(NotKnown(Name::parse(name).unwrap()));
    for (variables, replies, protocol) in [
        ("TERM=xterm", both("Konsole 22.12.3"), Ok(Protocol::Kitty)),
        ("TERM=xterm", both("ghostty 1.1.3"), Ok(Protocol::Kitty)),
        ("TERM=xterm TERM_PROGRAM=vscode", both("kitty(0.26.5)"), Ok(Protocol::Kitty)),
        ("TERM=xterm", both("WezTerm 20240203"), Ok(Protocol::Sixel)),
        ("TERM=xterm", both("iTerm2 3.5.0"), Ok(Protocol::Sixel)),
        ("TERM=xterm", vec![named("XTerm(379)"), sixel()], Ok(Protocol::Sixel)),
        ("TERM=xterm", vec![sixel()], Ok(Protocol::Sixel)),
        ("TERM=xterm WT_SESSION=1", vec![sixel()], Ok(Protocol::Sixel)),
        ("TERM=xterm WT_SESSION=1", vec![], Err(NotOffered)),
        ("TERM=xterm", vec![Reply::KittyGraphics], Err(NotOffered)),
        ("TERM=xterm", vec![Reply::SixelColors(16), sixel()], Err(FewColors)),
        ("TERM=xterm", both("xterm.js(5.6.0)"), not_known("xterm.js(5.6.0)")),
        ("TERM=xterm", both("contour 0.6"), not_known("contour 0.6")),
        ("TERM=xterm TERM_PROGRAM=vscode WT_SESSION=1", vec![sixel()], not_known("vscode")),
        ("TERM=xterm", both("Zellij(4301)"), Err(Zellij)),
        ("TERM=xterm ZELLIJ=0", vec![sixel()], Err(Zellij)),
        ("TERM=xterm ZELLIJ=0", both("foot(1.13.1)"), Err(DoubtfulSixel)),
        ("TERM=xterm ZELLIJ=0", both("kitty(0.26.5)"), Ok(Protocol::Kitty)),
        ("TERM=xterm-kitty TMUX=/s,1,0", both("kitty(0.26.5)"), Ok(Protocol::Kitty)),
        ("TERM=xterm-kitty STY=1", both("kitty(0.26.5)"), Ok(Protocol::Kitty)),
        ("TERM=screen", both("tmux 3.3a"), Err(TmuxIsSilent)),
        ("TERM=xterm", both("tmux 3.6"), Err(TmuxIsSilent)),
        ("TERM=xterm STY=1", vec![sixel()], Err(GnuScreen)),
        ("TERM=xterm NO_COLOR=1", both("kitty(0.26.5)"), Err(NoColor)),
    ] {
        assert_eq!(gets(variables, &replies), protocol, "{variables} {replies:?}");
    }
}

#[test]
fn pictures_need_a_cell_size_that_can_be_true_unless_they_are_forced() {
    let mut capabilities = detect("TERM=xterm");
    capabilities.learn(Reply::Attributes { has_sixel: true });
    capabilities.learn(Reply::CellSize(Size::new(0, 0)));
    let mut settings = Settings::default();
    assert_eq!(capabilities.protocol(&settings), Err(NoPictures::NoCellSize));
    settings.graphics = Graphics::Kitty;
    assert_eq!(capabilities.protocol(&settings), Ok(Protocol::Kitty));
    assert_eq!(detect("TERM=tmux").protocol(&settings), Ok(Protocol::Placeholders));
}

#[test]
fn under_tmux_every_client_has_to_be_able_to_show_pictures() {
    use NoPictures::*;
    let client = |name| Client {
        name: Name::parse(name),
        cell: Size::new(9, 18),
        has_true_color: true,
        has_utf8: true,
    };
    let kitty = || client("kitty(0.28.0)");
    for (allows_passthrough, clients, protocol) in [
        (Some(true), vec![kitty(), client("ghostty 1.0.0")], Ok(Protocol::Placeholders)),
        (Some(true), vec![kitty(), client("")], Err(NoPlaceholders)),
        (Some(true), vec![client("kitty(0.27.1)")], Err(NoPlaceholders)),
        (Some(true), vec![Client { has_true_color: false, ..kitty() }], Err(NoTrueColor)),
        (Some(true), vec![Client { has_utf8: false, ..kitty() }], Err(NoUtf8)),
        (Some(true), vec![kitty(), Client { cell: Size::new(7, 15), ..kitty() }], Err(UnlikeCells)),
        (Some(true), vec![], Err(Detached)),
        (Some(false), vec![kitty()], Err(NoPassthrough)),
        // The option would not help here, so it is not asked for.
        (Some(false), vec![client("foot(1.13.1)")], Err(NoPlaceholders)),
        (None, vec![kitty()], Err(OldTmux)),
    ] {
        let tmux = Tmux { allows_passthrough, clients };
        assert_eq!(gets("TERM=tmux", &[Reply::Tmux(tmux.clone())]), protocol, "{tmux:?}");
    }
}

#[test]
fn no_terminal_is_asked_what_it_would_print_or_take_for_a_title() {
    for variables in ["TERM=linux", "TERM=xterm TERM_PROGRAM=Apple_Terminal"] {
        assert_eq!(detect(variables).questions(Charset::Ascii), "", "{variables}");
    }
    for variables in ["TERM=xterm", "TERM=screen", "TERM=xterm TMUX=1", "TERM=xterm ZELLIJ=0"] {
        let questions = detect(variables).questions(Charset::Ascii);
        assert!(questions.contains(ASK_NAME) && !questions.contains("\x1b_"), "{variables}");
        let is_asked_next = |name| {
            let mut capabilities = detect(variables);
            capabilities.learn(named(name));
            capabilities.questions_after_its_name().is_some_and(|it| it.contains("\x1b_"))
        };
        assert_eq!(
            ["tmux 3.3a", "Zellij(4301)", "kitty(0.26.5)"].map(is_asked_next),
            [false, false, true]
        );
    }
}

#[test]
fn the_strongest_locale_variable_decides_on_unicode() {
    let cases = ["LANG=en_GB.UTF-8", "LC_ALL= LC_CTYPE=C.utf8", "LC_ALL=C LANG=C.UTF-8", ""];
    assert_eq!(cases.map(|it| detect(it).charset == Charset::Unicode), [true, true, false, false]);
}
