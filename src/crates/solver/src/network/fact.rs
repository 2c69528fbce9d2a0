//! The things that a network can be told, each with a number.

#[derive(Clone, Copy, Debug)]
pub struct Fact(u16);

impl Fact {
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A family of facts, one for each way of choosing its parts.
#[derive(Clone, Copy)]
pub struct Kind<const PARTS: usize> {
    first: usize,
    /// How many values each part has.
    sizes: [usize; PARTS],
}

impl<const PARTS: usize> Kind<PARTS> {
    pub const fn first(sizes: [usize; PARTS]) -> Self {
        Self { first: 0, sizes }
    }

    /// How many facts there are, up to its last.
    pub const fn end(self) -> usize {
        self.then([]).first
    }

    /// A part that is too large counts as the largest.
    #[inline]
    pub fn of(self, parts: [usize; PARTS]) -> Fact {
        let sized = parts.into_iter().zip(self.sizes);
        let within = sized.fold(0, |number, (part, size)| number * size + part.min(size - 1));
        Fact((self.first + within) as u16)
    }

    pub const fn then<const NEXT: usize>(self, sizes: [usize; NEXT]) -> Kind<NEXT> {
        let mut part = 0;
        let mut count = 1;
        while part < PARTS {
            count *= self.sizes[part];
            part += 1;
        }
        Kind { first: self.first + count, sizes }
    }
}
