//! Classes and custom properties.

use core::marker::PhantomData;

use stagelet::Color;

/// The number that Tiled gives an object, which no other in its map has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ObjectId(pub u32);

/// The class of a map, layer, tile or object, which older versions of Tiled call its type.
///
/// A map's module has a constant for each, in `classes`. Those of one name are equal in every map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Class(#[doc(hidden)] pub &'static str);

impl Class {
    /// Of something that was given none.
    pub const NONE: Self = Self("");
}

/// The name of a custom property, with the type of its value.
///
/// A map's module has a constant for each, in `properties`. It works on any map.
#[derive(Clone, Copy, Debug)]
pub struct Property<T>(&'static str, PhantomData<T>);

impl<T> Property<T> {
    #[doc(hidden)]
    pub const fn new(name: &'static str) -> Self {
        Self(name, PhantomData)
    }
}

/// The members of a property whose type is a class.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Properties(#[doc(hidden)] pub &'static [(&'static str, Value)]);

impl Properties {
    /// No properties.
    pub const NONE: Self = Self(&[]);

    /// The value of `property`, unless it is not set or has another type here.
    pub fn get<T: PropertyType>(self, property: Property<T>) -> Option<T> {
        self.0.iter().find(|(name, _)| *name == property.0).and_then(|&(_, value)| T::of(value))
    }
}

/// The value of a property of any type.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// A `bool`, which is read as one.
    Bool(bool),
    /// An `int`, which is read as an `i32` or an `f32`.
    Int(i32),
    /// A `float`, which is read as an `f32`.
    Float(f32),
    /// A `color`.
    Color(Color),
    /// A `string`, or the path of a `file`.
    Text(&'static str),
    /// An `object`, which [`Map::object`](super::Map::object) finds.
    Object(ObjectId),
    /// A class, with the members that differ from their defaults.
    Class(Properties),
    /// A `list`.
    List(&'static [Value]),
}

/// A type that a [`Value`] can be read as.
pub trait PropertyType: Copy {
    /// What `value` holds, if it has this type.
    fn of(value: Value) -> Option<Self>;
}

macro_rules! property_types {
    ($($variant:ident: $type:ty),*) => {$(
        impl PropertyType for $type {
            fn of(value: Value) -> Option<Self> {
                if let Value::$variant(inner) = value { Some(inner) } else { None }
            }
        }
    )*};
}

property_types!(Bool: bool, Int: i32, Color: Color, Text: &'static str, Object: ObjectId);
property_types!(Class: Properties, List: &'static [Value]);

impl PropertyType for f32 {
    fn of(value: Value) -> Option<Self> {
        match value {
            Value::Float(number) => Some(number),
            Value::Int(number) => Some(number as f32),
            _ => None,
        }
    }
}

impl PropertyType for Value {
    fn of(value: Value) -> Option<Self> {
        Some(value)
    }
}
