/// Which cards a plan or a proof may rest on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    /// Only those that the player has seen.
    AsSeen,
    /// The hidden ones too.
    EveryCard,
}
