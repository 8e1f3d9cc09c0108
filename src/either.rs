//! Fields that take a word or a value, such as `"all"` or a list of hosts.
//!
//! Serde's untagged enums would do, but they lose the place and the cause of an error inside.

use serde::de::value::MapAccessDeserializer;
use serde::de::{
    Deserialize, Deserializer, Error, IntoDeserializer, MapAccess, SeqAccess, Unexpected, Visitor,
};
use std::{fmt, marker::PhantomData};

pub enum Either<T> {
    Word(String),
    Value(T),
}

impl<'de, T: Deserialize<'de>> Either<T> {
    pub fn read<D: Deserializer<'de>>(from: D, expected: &'static str) -> Result<Self, D::Error> {
        from.deserialize_any(Reader(expected, None, PhantomData))
    }

    /// The same where only one word will do, in any letter case.
    pub fn read_only<D: Deserializer<'de>>(
        from: D,
        word: &'static str,
        expected: &'static str,
    ) -> Result<Self, D::Error> {
        from.deserialize_any(Reader(expected, Some(word), PhantomData))
    }
}

/// What is expected, and the only word allowed.
struct Reader<T>(&'static str, Option<&'static str>, PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for Reader<T> {
    type Value = Either<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0)
    }

    fn visit_str<E: Error>(self, word: &str) -> Result<Self::Value, E> {
        if self.1.is_some_and(|only| !only.eq_ignore_ascii_case(word)) {
            return Err(E::invalid_value(Unexpected::Str(word), &self));
        }
        Ok(Either::Word(word.to_owned()))
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Self::Value, E> {
        T::deserialize(number.into_deserializer()).map(Either::Value)
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Self::Value, E> {
        T::deserialize(number.into_deserializer()).map(Either::Value)
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Self::Value, E> {
        T::deserialize(number.into_deserializer()).map(Either::Value)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Self::Value, A::Error> {
        T::deserialize(Listed(list)).map(Either::Value)
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Self::Value, A::Error> {
        T::deserialize(MapAccessDeserializer::new(fields)).map(Either::Value)
    }
}

/// A list, which only a list may be read from: serde's own adapter would fill a struct with it.
struct Listed<A>(A);

impl<'de, A: SeqAccess<'de>> Deserializer<'de> for Listed<A> {
    type Error = A::Error;

    fn deserialize_any<V: Visitor<'de>>(self, to: V) -> Result<V::Value, A::Error> {
        Err(A::Error::invalid_type(Unexpected::Seq, &to))
    }

    fn deserialize_seq<V: Visitor<'de>>(self, to: V) -> Result<V::Value, A::Error> {
        to.visit_seq(self.0)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct tuple tuple_struct map struct enum identifier ignored_any
    }
}
