//! Asks the network about the positions of one search. They share most of their cascades, so what
//! it finds in each is kept.

use cardroom_spider::Spider;

use super::{
    Network,
    outline::Outline,
    survey::{Setting, Stage, Survey},
};
use crate::{
    network::{Fact, Row, add},
    spider::{board::Board, cascade::Cascades},
};

pub struct Judge<'a> {
    pub all: Cascades,
    network: &'a Network,
    setting: Setting,
    /// For each of the cascades.
    findings: Vec<(Row, Outline)>,
    facts: Vec<Fact>,
}

impl<'a> Judge<'a> {
    pub fn new(game: &Spider, network: &'a Network) -> Self {
        let (all, setting) = (Cascades::default(), Setting::of(game));
        Self { all, network, setting, findings: Vec::new(), facts: Vec::new() }
    }

    /// The logarithm of the odds of winning, with more moves to come before any deal.
    pub fn playing_on(&mut self, board: &Board) -> f32 {
        self.log_odds(board, Stage::PlayingOn)
    }

    /// The same, with a deal next.
    pub fn dealing(&mut self, board: &Board) -> f32 {
        self.log_odds(board, Stage::Dealing)
    }

    pub fn survey(&self, board: &Board, stage: Stage) -> Survey {
        Survey::of(board, stage, &self.setting, &self.all)
    }

    fn log_odds(&mut self, board: &Board, stage: Stage) -> f32 {
        for id in self.all.after(self.findings.len()) {
            self.setting.describe_cascade(id, &self.all, &mut self.facts);
            self.findings.push((self.network.finding(&self.facts), Outline::of(id, &self.all)));
        }
        let cascades = board.cascades.map(|id| &self.findings[id.index()]);
        let table = self.setting.describe_table(cascades.map(|(_, outline)| outline));
        let mut sum = self.network.finding(&table);
        for (finding, _) in cascades {
            add(&mut sum, 1.0, finding);
        }
        self.network.conclude(&sum, self.setting.number_of(stage)).log_odds
    }
}
