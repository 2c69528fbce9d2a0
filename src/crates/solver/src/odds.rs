/// The chance whose odds are so many times this one's. It corrects an estimate that leans one way.
pub fn scaled(chance: f32, factor: f32) -> f32 {
    factor * chance / (factor * chance + (1.0 - chance))
}
